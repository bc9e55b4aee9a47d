package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
)

// bodyCost is the instructions billed for changing a body.
const bodyCost = 40

var bodyProperties = []Property{
	entityProperty(defs.BodyField, getBody, setBody),
	entityProperty(
		schema.Required("grounded", schema.Boolean, "The entity's body stands on terrain or on a solid body."),
		func(c Call, e *entity.Entity) lua.LValue {
			body := c.Sim.World.Bodies.Get(e.Entity)
			return lua.LBool(body != nil && body.Grounded)
		},
		nil),
	entityProperty(
		schema.Optional("ground", entity.Type, "What the entity's body stands on."),
		func(c Call, e *entity.Entity) lua.LValue {
			return c.Sim.Entities.Get(c.Sim.World.Bodies.Ground(e.Entity)).Value()
		},
		nil),
	entityProperty(
		schema.Required("dashing", schema.Boolean, "The entity is in a dash that its player made."),
		func(c Call, e *entity.Entity) lua.LValue {
			body := c.Sim.World.Bodies.Get(e.Entity)
			return lua.LBool(body != nil && body.Piloting.DashLeft > 0)
		},
		nil),
}

var bodyMethods = []Function{{
	Name: "push",
	Doc: "Adds to the velocity of the entity's body, whatever its mass, and frees it from any path that it follows. " +
		"If a player steers it, the push wears off by 1,800 pixels a second in each second, unless gravity ends it.",
	Params: Params(schema.X("vx"), schema.Required("vy", schema.Number, "")),
	Run: func(c Call) int {
		e := c.withBody(c.self().(*entity.Entity))
		c.Must(c.Sim.World.Bodies.Push(e.Entity, c.vec(0)))
		return 0
	},
}, {
	Name: "drop",
	Doc:  "Has the entity's body fall through the one-way tiles that it stands on, if it stands on nothing else.",
	Run: func(c Call) int {
		c.Sim.World.Bodies.Drop(c.withBody(c.self().(*entity.Entity)).Entity)
		return 0
	},
}}

// withBody is movable, and also fails unless the entity has a body.
func (c Call) withBody(e *entity.Entity) *entity.Entity {
	if c.Sim.World.Bodies.Get(c.movable(e).Entity) == nil {
		c.Fail("%v has no body: give its definition one, such as body = {}", e)
	}
	c.chargeTime(bodyCost)
	return e
}

func getBody(c Call, e *entity.Entity) lua.LValue {
	if body := c.Sim.World.Bodies.Get(e.Entity); body != nil {
		return c.defs().FromBody(&body.Physics, new(c.Sim.Entities.Look(e)))
	}
	return lua.LNil
}

func setBody(c Call, e *entity.Entity, value lua.LValue) {
	if value != lua.LNil && e.Def.Look.Terrain != 0 {
		c.Sim.VM.Raise("%v", defs.ErrBodyWithTerrain)
	}
	c.charge(spawnCost)
	look := c.Sim.Entities.Look(e)
	gaits := look.Gaits
	c.Must(c.defs().PutGaits(&look, value))
	c.Sim.Entities.SetBody(c.movable(e), defs.ToPhysics(value))
	if look.Gaits != gaits {
		c.Sim.World.Looks.Set(e.Entity, look)
	}
}

// setSpeed returns the setter of vx or vy.
func setSpeed(axis int) func(Call, *entity.Entity, lua.LValue) {
	return func(c Call, e *entity.Entity, value lua.LValue) {
		if c.Sim.World.Bodies.Get(e.Entity) == nil {
			c.Sim.VM.Raise("the velocity of %v is read-only, as it has no body: use move", e)
		}
		c.chargeTime(bodyCost)
		if err := c.Sim.World.Bodies.SetVelocity(c.movable(e).Entity, axis, schema.ToNumber(value)); err != nil {
			c.Sim.VM.Raise("%v: %v", e, err)
		}
	}
}

func setVelocity(c Call, e *entity.Entity, value lua.LValue) {
	velocity := schema.ToVec(value)
	setSpeed(motion.X)(c, e, lua.LNumber(velocity.X))
	setSpeed(motion.Y)(c, e, lua.LNumber(velocity.Y))
}

// keepFalling leaves a body with gravity its vertical speed, in a new path that gives it none and leaves it free.
func keepFalling(c Call, e *entity.Entity, options schema.Values, path *motion.Path) {
	body := c.Sim.World.Bodies.Get(e.Entity)
	if body == nil || body.Gravity == 0 {
		return
	}
	for _, term := range [...]string{"vy", "velocity", "wave", "to", "orbit", "chase"} {
		if options.Has(term) {
			return
		}
	}
	path.Velocity.Y = body.Velocity.PerSecond().Y
}
