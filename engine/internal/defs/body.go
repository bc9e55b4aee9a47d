package defs

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/wire"
)

// ErrBodyWithTerrain is why an entity cannot be given a body.
var ErrBodyWithTerrain = errors.New("body: an entity with terrain cannot have one; move it along a path instead")

var bodyRecord = schema.Record("Body",
	schema.Optional("gravity", schema.Range(-motion.MaxBodyAccel, motion.MaxBodyAccel),
		"The body's acceleration downward, in whole pixels a second squared. Without it, the body is seen from above."),
	schema.Optional("max_fall", schema.Range(1, motion.MaxBodySpeed), "The fastest that the body falls."),
	schema.Optional("bounce", schema.Range(0, 1), "The share of its speed with which the body rebounds."),
	schema.Optional("friction", schema.Range(0, scene.MaxBodyFactor),
		"How fast the body slows on the ground, as a multiple of its gravity; without gravity, of 1,000, everywhere. "+
			"A body that a player steers has none."),
	schema.Optional("solid", schema.Boolean, "The body blocks, carries and pushes other bodies."),
	schema.Optional("mass", schema.Range(0.001, scene.MaxBodyFactor),
		"Other bodies can shove a solid one only if it has a mass. One without a mass shoves as if it were 1."),
	schema.Optional("step", schema.Range(0, motion.MaxBodySize/2),
		"The height of the ledges that the body walks up and down without a jump or a fall."),
	schema.Optional("animations", gaitsRecord,
		"The animations of its sprite that the body shows by itself, with no delay, unless it is given another to `play`."),
)

// BodyField is `body`, in a definition and on a handle.
var BodyField = schema.Optional("body", bodyRecord,
	"Terrain and solid bodies block the entity, as the upright box around its hitbox, and it can fall. "+
		"That holds while its motion is a velocity, an acceleration, a chase or a player's; "+
		"on any other path, or attached, it passes through everything.")

var bodyHandlerFields = []schema.Field{
	schema.Optional("on_jump", schema.Callback("fun(self: Entity, air_jumps: integer)"),
		"Called when the entity's player makes it jump, with 0 from the ground, 1 for the first jump in the air, and so on."),
	schema.Optional("on_dash", schema.Callback("fun(self: Entity)"), "Called when the entity's player makes it dash."),
	schema.Optional("on_land", schema.Callback("fun(self: Entity, speed: number, ground: Entity)"),
		"Called when the entity's body comes down on terrain or a solid body, even if it bounces."),
	schema.Optional("on_bump", schema.Callback("fun(self: Entity, side: string, speed: number, other: Entity)"),
		"Called when the entity's body runs into anything but its floor. "+
			"The side of it that struck is `left`, `right`, `up` or `down`."),
	schema.Optional("on_crush", schema.Callback("fun(self: Entity)"),
		"Called when the entity's body is caught inside terrain or a solid body, with no short way out."),
}

// BodyHandlers is what an entity's definition has for the events of its body.
type BodyHandlers struct{ OnJump, OnDash, OnLand, OnBump, OnCrush *sandbox.Function }

func (e *Entity) readBody(v schema.Values) error {
	e.Body = ToPhysics(v.Get("body"))
	e.BodyHandlers = BodyHandlers{
		v.Function("on_jump"), v.Function("on_dash"), v.Function("on_land"), v.Function("on_bump"), v.Function("on_crush"),
	}
	if e.Body != nil && e.Look.Terrain != 0 {
		return ErrBodyWithTerrain
	}
	return nil
}

// ToPhysics reads a value that BodyField has checked. It returns nil for nil.
func ToPhysics(value lua.LValue) *motion.Physics {
	if value == lua.LNil {
		return nil
	}
	v := bodyRecord.Read(value)
	return &motion.Physics{
		Gravity:  motion.ToAccel(v.Number("gravity")),
		MaxFall:  motion.ToSpeed(v.Number("max_fall")),
		Step:     motion.ToUnits(v.Number("step")),
		Bounce:   wire.Round(v.Number("bounce")),
		Friction: wire.Round(v.Number("friction")),
		Mass:     wire.Round(v.Number("mass")),
		Solid:    v.Bool("solid"),
	}
}

// FromBody returns a table that ToPhysics and PutGaits would read as the same.
func (s *Set) FromBody(p *motion.Physics, look *scene.Look) *sandbox.Table {
	table := s.record()
	table.RawSetString("gravity", lua.LNumber(p.Gravity))
	table.RawSetString("bounce", lua.LNumber(p.Bounce))
	table.RawSetString("friction", lua.LNumber(p.Friction))
	table.RawSetString("solid", lua.LBool(p.Solid))
	table.RawSetString("step", lua.LNumber(float64(p.Step)/motion.Units))
	if p.MaxFall > 0 {
		table.RawSetString("max_fall", lua.LNumber(float64(p.MaxFall)/motion.SpeedUnits))
	}
	if look.Gaits != (scene.Gaits{}) {
		table.RawSetString("animations", s.fromGaits(look))
	}
	if p.Mass > 0 {
		table.RawSetString("mass", lua.LNumber(p.Mass))
	}
	return table
}
