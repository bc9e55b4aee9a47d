package api

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var entitySection = section{title: "Entity", name: "Entity", self: entityType,
	doc:        "A handle stays readable after its entity is destroyed, but a change to it is then an error.",
	properties: slices.Concat(entityProperties, traitProperties()),
	functions:  slices.Concat(moveMethods, fireMethods, componentMethods, lifeMethods, terrainMethods, flashMethods),
}

func ofEntity(field schema.Field, get func(c call, e *entity) lua.LValue, set func(c call, e *entity, value lua.LValue)) property {
	p := property{Field: field, get: func(c call, self any) lua.LValue { return get(c, self.(*entity)) }}
	if set != nil {
		p.set = func(c call, self any, value lua.LValue) { set(c, c.living(self.(*entity)), value) }
	}
	return p
}

var entityProperties = []property{
	ofEntity(schema.Need("id", schema.Integer(1, schema.MaxNumber), "A number that no other entity of the match has."),
		func(_ call, e *entity) lua.LValue { return lua.LNumber(e.id) }, nil),
	ofEntity(schema.Need("kind", schema.String, "Its definition's id."),
		func(_ call, e *entity) lua.LValue { return e.def.Kind }, nil),
	ofEntity(schema.Need("alive", schema.Boolean, "It has not been destroyed."),
		func(_ call, e *entity) lua.LValue { return lua.LBool(e.remains == nil) }, nil),
	ofEntity(schema.May("parent", entityType, "What it is attached to."),
		func(c call, e *entity) lua.LValue {
			if e.remains != nil {
				return e.remains.parent.value()
			}
			return c.parent(e).value()
		}, nil),
	ofEntity(schema.May("player", playerType, "Who controls it."),
		func(_ call, e *entity) lua.LValue { return e.player.value() }, nil),
	ofEntity(schema.Need("data", schema.Table, "For scripts' own use: plain values, tables and handles."),
		func(c call, e *entity) lua.LValue {
			if e.data == nil {
				c.setData(e, c.lua.CreateTable(0, 0))
			}
			return e.data
		},
		func(c call, e *entity, value lua.LValue) { c.setData(e, value.(*lua.LTable)) }),
	ofEntity(schema.Need("x", schema.Number, "In the field. Assigning it makes the entity jump; its motion goes on from there."),
		func(c call, e *entity) lua.LValue { return lua.LNumber(c.position(e).X) },
		func(c call, e *entity, value lua.LValue) {
			c.World.SetPosition(c.moving(e).Entity, motion.Vec{X: schema.ToNumber(value), Y: c.position(e).Y})
		}),
	ofEntity(schema.Need("y", schema.Number, "Likewise."),
		func(c call, e *entity) lua.LValue { return lua.LNumber(c.position(e).Y) },
		func(c call, e *entity, value lua.LValue) {
			c.World.SetPosition(c.moving(e).Entity, motion.Vec{X: c.position(e).X, Y: schema.ToNumber(value)})
		}),
	ofEntity(schema.Need("angle", schema.Number, "How its sprite is turned."),
		func(c call, e *entity) lua.LValue {
			if e.remains != nil {
				return lua.LNumber(e.remains.pose.Angle)
			}
			return lua.LNumber(c.World.Angle(e.Entity))
		},
		func(c call, e *entity, value lua.LValue) {
			c.World.SetAngle(c.moving(e).Entity, schema.ToNumber(value))
		}),
	ofEntity(schema.Need("vx", schema.Number, "Its velocity, leaving out that of what carries it."),
		func(c call, e *entity) lua.LValue { return lua.LNumber(c.velocity(e).X) }, nil),
	ofEntity(schema.Need("vy", schema.Number, "Likewise."),
		func(c call, e *entity) lua.LValue { return lua.LNumber(c.velocity(e).Y) }, nil),
}

func traitProperties() (properties []property) {
	for _, trait := range defs.Traits {
		properties = append(properties, ofEntity(trait.Field,
			func(c call, e *entity) lua.LValue { return trait.Get(c.Set, new(c.look(e))) },
			func(c call, e *entity, value lua.LValue) {
				before := c.look(e)
				look := before
				c.must(trait.Assign(c.Set, &look, value))
				if look.Sprite != before.Sprite {
					look.Since = c.World.Now()
				}
				c.World.SetLook(e.Entity, look)
			}))
	}
	return properties
}

var lifeMethods = []function{{
	name:    "task",
	doc:     "Runs a function as a task that ends with this entity.",
	params:  params(body),
	rest:    "its arguments",
	returns: "Task",
	call: func(c call) int {
		e := c.livingSelf()
		if e.run != nil && c.tasks.Owner().Root == e.run {
			return c.startTask(e.run)
		}
		return c.startTask(&e.owner)
	},
}, {
	name: "destroy", doc: "Ends it, its children and its tasks, at once. It does nothing to one that is dead.",
	call: func(c call) int {
		c.destroy(c.self().(*entity))
		c.chargeRelinking()
		return 0
	},
}}

func (c call) living(e *entity) *entity {
	if e.remains != nil {
		c.fail("%v is dead: test its alive first", e)
	}
	return e
}

func (c call) livingSelf() *entity { return c.living(c.self().(*entity)) }

// moving charges for placing a living entity anew, with all that it carries.
func (c call) moving(e *entity) *entity {
	c.vm.Charge(2 * visitCost * c.World.Load(c.living(e).Entity))
	return e
}

// chargeRelinking pays for the searches that entities have made to leave their parents and anchors.
func (c call) chargeRelinking() { c.vm.ChargeTime(c.World.TakeSearched() / 8) }

func (r *Runtime) parent(e *entity) *entity { return r.entityOf(r.World.Parent(e.Entity)) }

func (r *Runtime) position(e *entity) motion.Vec {
	if e.remains != nil {
		return e.remains.pose.Position
	}
	return r.World.Position(e.Entity)
}

func (r *Runtime) velocity(e *entity) motion.Vec {
	if e.remains != nil {
		return motion.Vec{}
	}
	return r.World.Velocity(e.Entity)
}

func (r *Runtime) look(e *entity) scene.Look {
	if e.remains != nil {
		return e.remains.look
	}
	return r.World.Look(e.Entity)
}
