package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var entitySection = Section{
	Title:      "Entity",
	Name:       "Entity",
	Doc:        "A handle stays readable after its entity is destroyed, but a change to it is then an error.",
	Self:       entity.Type,
	Properties: slices.Concat(entityProperties, bodyProperties, []Property{facesProperty}, traitProperties()),
	Functions: slices.Concat(
		motionMethods, bodyMethods,
		[]Function{fireMethod}, componentMethods, lifeMethods, terrainMethods,
		[]Function{spawnObjectsMethod, playMethod, flashMethod},
	),
}

// entityProperty takes nil for set if the property is read-only. Set is called only for a living entity.
func entityProperty(
	field schema.Field,
	get func(c Call, e *entity.Entity) lua.LValue,
	set func(c Call, e *entity.Entity, value lua.LValue),
) Property {
	p := Property{Field: field, Get: func(c Call, self any) lua.LValue { return get(c, self.(*entity.Entity)) }}
	if set != nil {
		p.Set = func(c Call, self any, value lua.LValue) { set(c, c.living(self.(*entity.Entity)), value) }
	}
	return p
}

// entityNumber is entityProperty for a number that is read often.
func entityNumber(
	field schema.Field,
	get func(entities *entity.Store, e *entity.Entity) float64,
	set func(c Call, e *entity.Entity, value lua.LValue),
) Property {
	p := entityProperty(field, nil, set)
	p.Get = nil
	p.Number = func(s *sim.Sim, self any) float64 { return get(s.Entities, self.(*entity.Entity)) }
	return p
}

var entityProperties = []Property{
	entityProperty(
		schema.Required("id", schema.Integer(1, schema.MaxNumber), "A number that no other entity of the match has."),
		func(_ Call, e *entity.Entity) lua.LValue { return lua.LNumber(e.ID) },
		nil),
	entityProperty(
		schema.Required("kind", schema.String, "The id of the entity's definition."),
		func(_ Call, e *entity.Entity) lua.LValue { return e.Def.Kind },
		nil),
	entityProperty(
		schema.Required("alive", schema.Boolean, "The entity has not been destroyed."),
		func(_ Call, e *entity.Entity) lua.LValue { return lua.LBool(e.Alive()) },
		nil),
	entityProperty(
		schema.Optional("parent", entity.Type, "What the entity is attached to."),
		func(c Call, e *entity.Entity) lua.LValue { return c.Sim.Entities.Parent(e).Value() },
		nil),
	entityProperty(
		schema.Optional("player", player.Type, "The player who controls the entity."),
		func(_ Call, e *entity.Entity) lua.LValue { return player.Controlling(e).Value() },
		nil),
	entityProperty(
		schema.Required("data", schema.Table, "A table for scripts' own use, which outlasts a reload."),
		func(c Call, e *entity.Entity) lua.LValue {
			if e.Data == nil {
				e.Data = c.newTable()
			}
			return e.Data
		},
		func(_ Call, e *entity.Entity, value lua.LValue) { e.Data = value.(*sandbox.Table) }),
	entityNumber(
		schema.Required("x", schema.Number,
			"The entity's x in the field. Assigning it makes the entity jump; its motion goes on from there."),
		func(entities *entity.Store, e *entity.Entity) float64 { return entities.Position(e).X },
		func(c Call, e *entity.Entity, value lua.LValue) {
			to := motion.Vec{X: schema.ToNumber(value), Y: c.Sim.Entities.Position(e).Y}
			c.Sim.World.Transforms.SetPosition(c.movable(e).Entity, to)
		}),
	entityNumber(
		schema.Required("y", schema.Number,
			"The entity's y in the field. Assigning it makes the entity jump; its motion goes on from there."),
		func(entities *entity.Store, e *entity.Entity) float64 { return entities.Position(e).Y },
		func(c Call, e *entity.Entity, value lua.LValue) {
			to := motion.Vec{X: c.Sim.Entities.Position(e).X, Y: schema.ToNumber(value)}
			c.Sim.World.Transforms.SetPosition(c.movable(e).Entity, to)
		}),
	entityProperty(
		schema.Required("position", schema.Vec, "The entity's `x` and `y`. Assigning it makes the entity jump."),
		func(c Call, e *entity.Entity) lua.LValue { return schema.FromVec(c.Sim.Entities.Position(e)) },
		func(c Call, e *entity.Entity, value lua.LValue) {
			c.Sim.World.Transforms.SetPosition(c.movable(e).Entity, schema.ToVec(value))
		}),
	entityNumber(
		schema.Required("angle", schema.Number, "How the entity's sprite is turned, in degrees: 0 is right, and 90 is down."),
		func(entities *entity.Store, e *entity.Entity) float64 { return entities.Angle(e) },
		func(c Call, e *entity.Entity, value lua.LValue) {
			c.Sim.World.Transforms.SetAngle(c.movable(e).Entity, schema.ToNumber(value))
		}),
	entityNumber(
		schema.Required("vx", schema.Number,
			"The entity's velocity to the right, leaving out that of what carries it. Only a body's can be assigned."),
		func(entities *entity.Store, e *entity.Entity) float64 { return entities.Velocity(e).X },
		setSpeed(motion.X)),
	entityNumber(
		schema.Required("vy", schema.Number,
			"The entity's velocity downward, leaving out that of what carries it. Only a body's can be assigned."),
		func(entities *entity.Store, e *entity.Entity) float64 { return entities.Velocity(e).Y },
		setSpeed(motion.Y)),
	entityProperty(
		schema.Required("velocity", schema.Vec, "The entity's `vx` and `vy`. Only a body's can be assigned."),
		func(c Call, e *entity.Entity) lua.LValue { return schema.FromVec(c.Sim.Entities.Velocity(e)) },
		setVelocity),
}

// traitProperties returns a property for each part of an entity's look.
func traitProperties() (properties []Property) {
	for _, trait := range defs.Traits {
		get := func(c Call, e *entity.Entity) lua.LValue { return trait.Get(c.defs(), new(c.Sim.Entities.Look(e))) }
		set := func(c Call, e *entity.Entity, value lua.LValue) {
			look := c.Sim.Entities.Look(e)
			spriteBefore, animationBefore := look.Sprite, look.Animation
			c.Must(trait.Assign(c.defs(), &look, value))
			if look.Animation != animationBefore || look.Sprite != spriteBefore && !carriesOn(c, &look) {
				look.Since = c.now()
			}
			c.Sim.World.Looks.Set(e.Entity, look)
		}
		properties = append(properties, entityProperty(trait.Field, get, set))
	}
	return properties
}

var lifeMethods = []Function{{
	Name:    "task",
	Doc:     "Runs a function as a task that ends with this entity.",
	Params:  Params(fnParam),
	Rest:    "its arguments",
	Returns: "Task",
	Run:     func(c Call) int { return startTask(c, c.livingSelf().TaskOwner(c.Sim.Tasks.Owner())) },
}, {
	Name: "destroy",
	Doc:  "Ends the entity, its children and its tasks, at once. It does nothing to one that is dead.",
	Run: func(c Call) int {
		c.Sim.Entities.Destroy(c.self().(*entity.Entity))
		c.chargeUnlinking()
		return 0
	},
}}

var flashMethod = Function{
	Name: "flash",
	Doc:  "Draws the entity in a colour for a moment, as when it is hit.",
	Params: Params(
		schema.Optional("color", schema.Color, "").Or("#ffffff"),
		schema.Optional("seconds", durationType, "").Or(0.0625),
	),
	Run: func(c Call) int {
		return playEvent(c, scene.Everyone, scene.Event{
			Kind:    scene.FlashEvent,
			Entity:  c.livingSelf().ID,
			Color:   schema.ToColor(c.Arg(0)),
			Seconds: c.Number(1),
		})
	},
}

// living fails if an entity is dead.
func (c Call) living(e *entity.Entity) *entity.Entity {
	if !e.Alive() {
		c.Fail("%v is dead: test its alive first", e)
	}
	return e
}

func (c Call) livingSelf() *entity.Entity { return c.living(c.self().(*entity.Entity)) }

// movable is living, and also charges for placing the entity anew, with all that it carries.
func (c Call) movable(e *entity.Entity) *entity.Entity {
	c.charge(2 * visitCost * c.Sim.World.Transforms.TreeSize(c.living(e).Entity))
	return e
}

// chargeUnlinking pays for the searches that entities have made to leave their parents and anchors.
func (c Call) chargeUnlinking() { c.chargeTime(c.Sim.World.Work.TakeSearched() / 8) }
