package sim

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/display"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// maxTouches is the most calls of on_touch in a tick.
	maxTouches = 50_000
	// touchWork is what each counts as, in steps of world.Work.
	touchWork = 400
)

// HitRecord is the table that on_hit and on_graze are given.
var HitRecord = schema.Record("Hit",
	schema.Required("bullet", schema.String, "The id of the bullet's definition."),
	schema.Required("damage", schema.Number, "The volley's `damage`, or else that of the bullet's definition."),
	schema.Required("source", entity.Type, "The entity that fired the bullet. It may have died since."),
	schema.Required("x", schema.Number, "The bullet's x at the moment of contact."),
	schema.Required("y", schema.Number, "The bullet's y at the moment of contact."),
)

// collisions finds a tick's hits and touches, and calls the scripts that handle them.
//
// A player sees the world as the server had it a round trip ago. So a hazard hurts them only
// where they saw it too.
type collisions struct {
	vm       *sandbox.VM
	tasks    *task.Scheduler
	scripts  *loader.Scripts
	world    *world.World
	entities *entity.Store
	bullets  *entity.Bullets
	players  *player.Seats
	events   *display.Events
	grazers  grazers
	targets  []motion.Vec // reused by findTargets
}

// resolve finds every hit and touch before any script hears of one, so that none
// depends on what another's handler did. Those whose party has died since are dropped.
func (c *collisions) resolve() {
	w := c.world
	c.grazers.place()
	hits := c.bullets.Sweep(&w.Space, &w.Ground, w.ID)
	touches := c.compensateLag(w.Contacts.Touches(maxTouches))
	w.Contacts.EndTick()
	w.Work.Limit = max(1, w.Work.Limit-touchWork*len(touches))
	for i := range hits {
		c.resolveHit(&hits[i])
	}
	c.bullets.Plans.Settle()
	w.Work.Add(c.bullets.Plans.TakeWork())
	for _, touch := range touches {
		c.resolveTouch(touch)
	}
}

func (c *collisions) resolveHit(hit *bullet.Hit[entity.Shot]) {
	stillThere := (hit.Terrain || hit.Graze) && c.world.Alive(hit.Target) || c.world.Looks.Strikable(hit.Target)
	if !stillThere {
		return
	}
	target := c.entities.Get(hit.Target)
	if p := player.Controlling(target); p != nil && !c.bullets.Seen(hit, c.world.Now()-p.Lag.Grace) {
		return // the bullet is not there on their screen yet
	}
	if !hit.Terrain && c.entities.Root(hit.Tag.Source) == c.entities.Root(target) {
		return // the target fired it, or is attached to what did
	}
	if landed := c.bullets.Apply(hit); !landed {
		return
	}
	if hit.Graze {
		c.callHandler(target, target.Def.OnGraze, hit)
	} else {
		c.sendStruck(target)
		c.callHandler(target, target.Def.OnHit, hit)
	}
}

// findTargets is bullet.Plans.FindTargets. Once the tick is over its budget, it finds none.
func (c *collisions) findTargets(target ecs.Entity, team int, except ecs.Entity) []motion.Vec {
	w := c.world
	c.targets = c.targets[:0]
	w.Work.Add(c.bullets.Plans.TakeWork())
	switch {
	case w.Alive(target):
		c.targets = append(c.targets, w.Transforms.Position(target))
	case target == ecs.None && !w.Work.OverLimit():
		for member := range w.Looks.Team(team).Entities {
			if member != except {
				c.targets = append(c.targets, w.Transforms.Position(member))
			}
		}
	}
	w.Work.Add(len(c.targets))
	return c.targets
}

func (c *collisions) callHandler(e *entity.Entity, handler *sandbox.Function, hit *bullet.Hit[entity.Shot]) {
	if handler == nil {
		return
	}
	script := c.scripts.OfDef(e.Def.Def, handler)
	// The table costs more than the call, so it is made only for a handler that can see it.
	described := lua.LNil
	if handler.Reads(2) {
		described = c.describeHit(hit)
		script.Payer.Account.Allocated(luavalue.RecordBytes)
	}
	c.tasks.Call(script, &e.Owner, e.Handle(), described)
}

func (c *collisions) describeHit(hit *bullet.Hit[entity.Shot]) *sandbox.Table {
	table := c.vm.NewTable()
	table.RawSetString("bullet", hit.Tag.Def.ID)
	table.RawSetString("damage", lua.LNumber(hit.Tag.Damage))
	table.RawSetString("source", hit.Tag.Source.Handle())
	table.RawSetString("x", lua.LNumber(hit.Position.X))
	table.RawSetString("y", lua.LNumber(hit.Position.Y))
	return table
}

func (c *collisions) resolveTouch(touch world.Touch) {
	e, other := c.entities.Get(touch.Entity), c.entities.Get(touch.Other)
	if e == nil || other == nil {
		return
	}
	handler := e.Def.OnTouch
	if touch.Terrain {
		handler = e.Def.OnTerrain
	}
	c.tasks.Call(c.scripts.OfDef(e.Def.Def, handler), &e.Owner, e.Handle(), other.Handle())
}

// compensateLag makes each player's touches with hazards those that their screen shows.
func (c *collisions) compensateLag(touches []world.Touch) []world.Touch {
	touches = slices.DeleteFunc(touches, c.isUnseen)
	for p := range c.players.All {
		if p.Entity != nil && p.Lag.Delay > 0 {
			touches = c.world.Lag.AppendShownTouches(touches, p.Entity.Entity, p.Lag)
		}
	}
	for _, touch := range touches {
		if p, _ := c.playerAndHazard(touch); p != nil {
			c.sendStruck(p.Entity)
		}
	}
	return touches
}

// isUnseen tells whether a touch is one that a player could not have seen coming,
// or one for AppendShownTouches to judge.
func (c *collisions) isUnseen(touch world.Touch) bool {
	p, hazard := c.playerAndHazard(touch)
	if p == nil {
		return false
	}
	if p.Lag.Delay > 0 && !touch.Terrain && c.world.Lag.HasTrail(hazard) {
		return true
	}
	return p.Lag.Grace > 0 && !c.world.Lag.WouldHaveTouched(p.Entity.Entity, hazard, touch.Terrain, p.Lag)
}

// playerAndHazard returns the player who steers one party to a touch, and the other party, if that is a hazard to them.
func (c *collisions) playerAndHazard(touch world.Touch) (*player.Player, ecs.Entity) {
	steered, hazard := c.entities.Get(touch.Entity), c.entities.Get(touch.Other)
	if steered.Controller == nil && !touch.Terrain {
		steered, hazard = hazard, steered
	}
	p := player.Controlling(steered)
	if p == nil || p.Entity != steered {
		return nil, ecs.None
	}
	if look := c.entities.Look(hazard); !touch.Terrain && !look.Threatens(c.entities.Look(steered).Team) {
		return nil, ecs.None
	}
	return p, hazard.Entity
}

// sendStruck lets a client compare each hit on its entity with what it showed. A contact that lasts is sent once.
func (c *collisions) sendStruck(e *entity.Entity) {
	p := player.Controlling(e)
	if p == nil || !c.world.Looks.Strikable(e.Entity) {
		return
	}
	if isNew := c.players.NoteStruck(p); isNew {
		c.events.Send(scene.Only(p.Seat), scene.Event{Kind: scene.StruckEvent, Tick: c.world.Now()})
	}
}
