package player

import (
	"cmp"
	"math"
	"math/bits"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/display"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/event"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Seats is the players of a match, by seat from 1. It tells scripts what they do, and the scene who they are.
type Seats struct {
	Cues Cues
	// Metatable is that of players' handles. It must be set before Join.
	Metatable *sandbox.Table

	present [scene.MaxSeats + 1]*Player
	away    [scene.MaxSeats + 1]*Player // those who may come back

	vm     *sandbox.VM
	scene  *scene.Scene
	world  *world.World
	tasks  *task.Scheduler
	loaded *loader.Loaded
	hud    *display.HUD
}

// NewSeats returns one with nobody in it.
func NewSeats(
	vm *sandbox.VM, s *scene.Scene, w *world.World, tasks *task.Scheduler, loaded *loader.Loaded, hud *display.HUD,
) *Seats {
	return &Seats{Cues: Cues{scene: s}, vm: vm, scene: s, world: w, tasks: tasks, loaded: loaded, hud: hud}
}

// At returns the player in a seat, or nil.
func (s *Seats) At(seat int) *Player { return s.present[seat] }

// Holder returns the player who has a seat, even if they are away; or nil.
func (s *Seats) Holder(seat int) *Player { return cmp.Or(s.present[seat], s.away[seat]) }

// All yields the players who are present, in order of seat.
func (s *Seats) All(yield func(*Player) bool) {
	for _, p := range &s.present {
		if p != nil && !yield(p) {
			return
		}
	}
}

// Join puts a player in a seat that is free.
func (s *Seats) Join(seat int, name, key string) {
	p := &Player{Seat: seat, Name: name, Key: key, Data: s.vm.NewTable()}
	p.Handle = &lua.LUserData{Value: p, Metatable: s.Metatable}
	s.seat(p)
	s.tasks.Emit(event.PlayerJoined, p.Handle)
}

// Resume undoes Suspend.
func (s *Seats) Resume(seat int) {
	p := s.away[seat]
	s.seat(p)
	s.tasks.Emit(event.PlayerJoined, p.Handle, lua.LTrue)
}

func (s *Seats) seat(p *Player) {
	p.Left = false
	s.present[p.Seat] = p
	s.away[p.Seat] = nil
	s.publish(p)
}

// Leave frees a seat that is taken, or kept for someone who is away.
func (s *Seats) Leave(seat int) {
	s.away[seat] = nil
	if p := s.present[seat]; p != nil {
		s.unseat(p, p.Handle)
	}
}

// Suspend is Leave for a player who may come back.
func (s *Seats) Suspend(seat int) {
	p := s.present[seat]
	s.away[seat] = p
	s.unseat(p, p.Handle, lua.LTrue)
}

// unseat has the player let go of every action first, and then emits player_left with some values.
func (s *Seats) unseat(p *Player, values ...lua.LValue) {
	s.setHeld(p.Seat, motion.Controls{})
	p.Left = true
	s.present[p.Seat] = nil
	s.tasks.Emit(event.PlayerLeft, values...)
	s.ReleaseEntity(p)
	for _, m := range s.loaded.Mods {
		s.hud.Remove(m.ID, func(key display.Key) bool { return key.Audience == scene.Only(p.Seat) })
	}
	s.Cues.RemoveAll(p)
	s.scene.Seats.Remove(scene.ID(p.Seat))
}

// SetControls sets what the player in a seat does from now on, and emits each press and release.
func (s *Seats) SetControls(seat int, controls motion.Controls) {
	s.setAim(seat, controls)
	s.setHeld(seat, controls)
}

// setHeld is SetControls without turning what faces the player.
func (s *Seats) setHeld(seat int, controls motion.Controls) {
	p, now := s.present[seat], s.world.Now()
	controls.Held &= s.loaded.Set.Actions
	changed := p.Controls.Held ^ controls.Held
	p.Controls = controls
	for pressed := changed & controls.Held; pressed != 0; pressed &= pressed - 1 {
		p.pressTicks[bits.TrailingZeros64(pressed)] = now
	}
	for ; changed != 0; changed &= changed - 1 {
		action := bits.TrailingZeros64(changed)
		id := lua.LString(s.loaded.Set.Catalog.Actions[action].ID)
		if controls.Holds(action) {
			s.tasks.Emit(event.ActionPressed, p.Handle, id)
		} else {
			s.tasks.Emit(event.ActionReleased, p.Handle, id, p.SecondsHeld(action, now))
		}
	}
}

// Controls returns what the player in a seat is doing, which for a free seat is nothing.
func (s *Seats) Controls(seat int) motion.Controls {
	if p := s.present[seat]; p != nil {
		return p.Controls
	}
	return motion.Controls{}
}

// SetGrace sets how many ticks old the knowledge of the player in a seat is.
func (s *Seats) SetGrace(seat, ticks int) {
	s.present[seat].Lag.Grace = ticks
	s.world.Lag.KeepHistory()
}

// SetDelay sets after how many ticks the client of the player in a seat puts a forecast into effect.
func (s *Seats) SetDelay(seat, ticks int) {
	s.present[seat].Lag.Delay = ticks
	s.world.Lag.KeepHistory()
	s.world.Lag.KeepTrails()
}

// SetTeam sets whose entities a player can order, and whose knowledge they are sent.
func (s *Seats) SetTeam(p *Player, team int) {
	p.Team = team
	s.publish(p)
}

// SetFocus moves a player's camera, even to where it was last moved.
func (s *Seats) SetFocus(p *Player, focus scene.Focus) {
	focus.Count = p.focus.Count%math.MaxUint16 + 1
	p.focus = focus
	s.publish(p)
}

// ControlEntity lets a player steer a living entity, in place of any that they had, and of whoever had this one.
func (s *Seats) ControlEntity(p *Player, e *entity.Entity, pilot motion.Pilot) {
	if other := Controlling(e); other != nil && other != p {
		s.ReleaseEntity(other)
	}
	if p.Entity != e {
		s.ReleaseEntity(p)
	}
	p.Entity = e
	p.steering = pilot.Steering
	e.Controller = p.Handle
	s.world.Steering.Pilot(e.Entity, p.Seat, pilot)
	s.publish(p)
}

// ReleaseEntity leaves the entity that a player controls, if any, standing where it is.
func (s *Seats) ReleaseEntity(p *Player) {
	if p.Entity == nil {
		return
	}
	s.world.Steering.Unpilot(p.Entity.Entity)
	p.Entity.Controller = nil
	p.Entity = nil
	s.publish(p)
}

// NoteDestroyed takes an entity that is being destroyed from its player. It goes on naming them as its Controller.
func (s *Seats) NoteDestroyed(e *entity.Entity) {
	if p := Controlling(e); p != nil && p.Entity == e {
		p.Entity = nil
		s.publish(p)
	}
}

// NoteStruck records that a hazard touches a player's entity, and tells whether that contact is new in this tick.
func (s *Seats) NoteStruck(p *Player) (isNew bool) {
	now := s.world.Now()
	isNew = now > p.struckTick+1
	p.struckTick = now
	return isNew
}

// CountMemory adds the players, who count for every mod.
func (s *Seats) CountMemory(census *sandbox.Census) {
	for seat := range s.present {
		census.Visit(s.present[seat].Value())
		census.Visit(s.away[seat].Value())
	}
}

func (s *Seats) publish(p *Player) {
	if p.Left {
		return
	}
	seat := scene.Seat{Name: p.Name, Steering: p.steering, Team: p.Team, Focus: p.focus}
	if p.Entity != nil {
		seat.Entity = p.Entity.ID
	}
	s.scene.Seats.Set(scene.ID(p.Seat), seat)
}
