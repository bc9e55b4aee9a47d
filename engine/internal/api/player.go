package api

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// player is what a handle holds.
type player struct {
	seat     int
	name     string
	key      string
	handle   *lua.LUserData
	data     *lua.LTable
	entity   *entity
	steering motion.Steering
	controls motion.Controls
	pressed  [motion.MaxActions]int // the tick at which each action was
	team     int
	focus    scene.Focus
	left     bool
	lag      world.Lag
	struck   int // the tick at which a hazard last touched their entity
	cues     map[string]scene.ID
}

func (p *player) String() string { return fmt.Sprintf("player %d (%s)", p.seat, p.name) }

// value returns the handle of a player who may be nil.
func (p *player) value() lua.LValue {
	if p == nil {
		return lua.LNil
	}
	return p.handle
}

var (
	playerType  = schema.Handle[*player]("Player")
	actionParam = schema.Need("action", schema.String, "")
)

func ofPlayer(field schema.Field, get func(p *player) lua.LValue) property {
	return property{Field: field, get: func(_ call, self any) lua.LValue { return get(self.(*player)) }}
}

var playerSection = section{title: "Player", name: "Player", self: playerType,
	doc: "What a player controls stays in the world when they leave, standing still, for the game to deal with. One whose connection drops leaves with `may_return`, " +
		"and their seat is kept for a minute: if they come back, they join with `returning`, and the same handle and `data`.",
	properties: []property{
		ofPlayer(schema.Need("id", schema.Integer(1, scene.MaxSeats), "Their seat: the lowest that was free, from 1."),
			func(p *player) lua.LValue { return lua.LNumber(p.seat) }),
		ofPlayer(schema.Need("name", schema.String, "As they typed it."), func(p *player) lua.LValue { return lua.LString(p.name) }),
		ofPlayer(schema.Need("key", schema.String, "Who they are, from one match to the next. Nobody else can have it."),
			func(p *player) lua.LValue { return lua.LString(p.key) }),
		ofPlayer(schema.May("entity", entityType, "What they control, while it lives."), func(p *player) lua.LValue { return p.entity.value() }),
		ofPlayer(schema.Need("data", schema.Table, "For scripts' own use."), func(p *player) lua.LValue { return p.data }),
		ofPlayer(schema.Need("present", schema.Boolean, "They have not left."), func(p *player) lua.LValue { return lua.LBool(!p.left) }),
		teamProperty,
	},
	functions: []function{{
		name: "control", call: control,
		doc: "Lets the player steer an entity within the field, predicted on their client, until its motion is replaced. With nil, they let go.",
		params: params(schema.May("entity", entityType, ""), schema.May("steering", schema.Record("Steering",
			schema.May("speed", schema.Range(0, 1e6), "At full push, in any direction.").Or(500),
			schema.May("accel", schema.Size, "By default, it reaches any speed at once."),
			schema.May("damping", schema.Size, "How fast speed decays when they let go, per second; by default it brakes at `accel`."),
			schema.May("slow", schema.Record("Slowing", schema.Need("action", schema.String, "The one to hold."), schema.Need("speed", schema.Range(0, 1e6), "At full push.")),
				"Another speed, for as long as an action is held."),
			schema.May("margin", schema.OneOf(schema.Number, schema.Pair(schema.Number)), "How far its centre stays from the field's sides, and its top and bottom."),
		), "")),
	}, cueMethod, lookMethod, {
		name:    "held",
		doc:     "Returns the seconds for which they have held an action, or nil.",
		params:  params(actionParam),
		returns: "number?",
		call: func(c call) int {
			p, action := c.self().(*player), c.action(c.text(0))
			if !p.controls.Holds(action) {
				return c.give(lua.LNil)
			}
			return c.give(c.heldFor(p, action))
		},
	}, {
		name: "pointer", doc: "Returns the x and y of their pointer in the field.", returns: "number, number",
		call: func(c call) int {
			controls := c.self().(*player).controls
			return c.give(lua.LNumber(controls.PointerX), lua.LNumber(controls.PointerY))
		},
	}},
}

func (c call) action(id string) int {
	actions := c.Set.Catalog.Actions
	i := slices.IndexFunc(actions, func(action scene.Action) bool { return action.ID == id })
	if i < 0 || id == "" {
		var known []string
		for _, action := range actions {
			known = append(known, action.ID)
		}
		schema.ChargeHint(c.registry, id, known)
		c.fail("there is no action %.100q%s", id, schema.HintID(id, known))
	}
	return i
}

func (r *Runtime) heldFor(p *player, action int) lua.LValue {
	return lua.LNumber(float64(r.World.Now()-p.pressed[action]) / motion.TickRate)
}

func control(c call) int {
	p, e, options := c.self().(*player), unwrap[entity](c.arg(0)), c.record(1)
	var slowWith uint64
	if options.Has("slow") {
		slowWith = 1 << c.action(options.Record("slow").String("action"))
	}
	if e != nil {
		c.moving(e)
		if p.left {
			c.fail("%v has left", p)
		}
		if e.player != nil && e.player != p {
			c.release(e.player)
		}
	}
	if p.entity != e {
		c.release(p)
	}
	if e != nil {
		field := c.Set.Catalog.Field
		margin := motion.Rect{Min: field.Scale(-1), Max: field.Scale(0.5)}.Clamp(options.Pair("margin"))
		p.entity, e.player = e, p
		p.steering = motion.Steering{
			Speed: options.Number("speed"), Accel: options.Number("accel"), Damping: options.Number("damping"),
			SlowWith: slowWith, SlowSpeed: options.Record("slow").Number("speed"),
			Bounds: motion.Rect{Min: margin, Max: field.Sub(margin)},
		}
		c.World.Pilot(e.Entity, p.seat, p.steering)
		c.publishSeat(p)
		c.chargeRelinking()
	}
	return 0
}

func (r *Runtime) release(p *player) {
	if p.entity != nil {
		r.World.Unpilot(p.entity.Entity)
		p.entity.player, p.entity = nil, nil
		r.publishSeat(p)
	}
}

func (r *Runtime) publishSeat(p *player) {
	if p.left {
		return
	}
	seat := scene.Seat{Name: p.name, Steering: p.steering, Team: p.team, Focus: p.focus}
	if p.entity != nil {
		seat.Entity = p.entity.id
	}
	r.Scene.Seats.Set(scene.ID(p.seat), seat)
}
