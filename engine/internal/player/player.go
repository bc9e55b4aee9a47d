// Package player is the people in a match, as scripts know them: their seats, their controls,
// the entities that they steer, and their cues.
package player

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// memoryBytes estimates what Go holds for a player.
const memoryBytes = 1024

// Player is what a script's handle holds. Seats changes it.
type Player struct {
	Seat     int
	Name     string
	Key      string
	Handle   *lua.LUserData
	Data     *sandbox.Table
	Entity   *entity.Entity // that they control, while it lives
	Controls motion.Controls
	Team     int
	Left     bool
	Lag      world.Lag

	steering   motion.Steering
	focus      scene.Focus
	pressTicks [motion.MaxActions]int // when each action was last pressed
	struckTick int                    // when a hazard last touched their entity
	cues       map[string]scene.ID
}

// Type is that of the handles of players.
var Type = schema.Handle[*Player]("Player")

// FromLua returns the player that a value is the handle of, or nil.
func FromLua(value lua.LValue) *Player { return luavalue.Unwrap[Player](value) }

// Controlling returns the player who controls an entity, or did when it died; or nil.
func Controlling(e *entity.Entity) *Player {
	if e.Controller == nil {
		return nil
	}
	return e.Controller.Value.(*Player)
}

func (p *Player) String() string { return fmt.Sprintf("player %d (%s)", p.Seat, p.Name) }

// Value returns the handle of a player who may be nil.
func (p *Player) Value() lua.LValue {
	if p == nil {
		return lua.LNil
	}
	return p.Handle
}

// SecondsHeld returns how long before a tick they last pressed an action.
func (p *Player) SecondsHeld(action, now int) lua.LNumber {
	return lua.LNumber(float64(now-p.pressTicks[action]) / motion.TickRate)
}

// Payer implements sandbox.Holder.
func (p *Player) Payer() *sandbox.Account { return nil }

// CountMemory implements sandbox.Holder.
func (p *Player) CountMemory(census *sandbox.Census) {
	census.Add(memoryBytes)
	census.Visit(p.Data)
}
