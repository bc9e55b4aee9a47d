package defs

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var hitbox = exactlyOne(schema.Record("Hitbox",
	schema.Optional("circle", schema.Size, "The radius of a round hitbox."),
	schema.Optional("box", schema.XY(schema.Size),
		"The width and height of a hitbox that is a box. It stays upright unless it `turns`. No hitbox has a `scale`."),
	schema.Optional("capsule", schema.Pair(schema.Size),
		"The length and the radius of a hitbox that is a line with round ends. It lies along the entity's angle."),
	schema.Optional("turns", schema.Boolean, "The box turns with the entity."),
	schema.Optional("offset", schema.Number,
		"How far ahead of the entity, along its angle, the hitbox's centre is. Half a capsule's length makes it a beam."),
), "circle", "box", "capsule")

func getHitbox(s *Set, l *scene.Look) lua.LValue {
	if l.Hitbox == (motion.Hitbox{}) {
		return lua.LNil
	}
	table, shape := s.record(), l.Hitbox
	if l.Turns() {
		shape = l.Oriented.Hitbox
		table.RawSetString("turns", lua.LTrue)
		table.RawSetString("offset", lua.LNumber(l.Oriented.Offset))
	}
	switch {
	case shape.Half == motion.Vec{}:
		table.RawSetString("circle", lua.LNumber(shape.Radius))
	case shape.Radius > 0:
		table.RawSetString("capsule", s.pair(motion.Vec{X: 2 * shape.Half.X, Y: shape.Radius}))
	default:
		table.RawSetString("box", s.pair(shape.Half.Scale(2)))
	}
	return table
}

// PutHitbox gives a look a hitbox that has been checked, or with nil, none.
func PutHitbox(_ *Set, l *scene.Look, v lua.LValue) error {
	const point = 1e-6 // a hitbox of no size is still one, but the zero value is none
	given := hitbox.Read(v)
	shape := motion.Hitbox{Half: given.Pair("box").Scale(0.5), Radius: given.Number("circle")}
	if given.Has("capsule") {
		capsule := given.Pair("capsule")
		shape = motion.Hitbox{Half: motion.Vec{X: capsule.X / 2}, Radius: max(capsule.Y, point)}
	}
	if v != lua.LNil && shape == (motion.Hitbox{}) {
		shape.Radius = point
	}
	offset := given.Number("offset")
	if offset != 0 && given.Has("box") && !given.Bool("turns") {
		return errors.New("hitbox: a box with an offset needs turns = true")
	}
	l.Hitbox = shape
	l.Oriented = motion.Oriented{}
	if given.Has("capsule") || given.Has("box") && given.Bool("turns") || offset != 0 {
		l.Oriented = motion.Oriented{Hitbox: shape, Offset: offset}
		l.Hitbox = l.Oriented.Bound()
	}
	return nil
}
