package defs

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Trait is a part of an entity's look: a field of its definition, and a property that
// scripts read and assign. Nil resets it to its default.
type Trait struct {
	schema.Field
	Get func(s *Set, look *scene.Look) lua.LValue
	Put func(s *Set, look *scene.Look, value lua.LValue) error
}

// exactlyOne refines a record to those that have one of some fields.
func exactlyOne(record *schema.Type, names ...string) *schema.Type {
	return record.Refine(record.Name, func(value lua.LValue) *schema.Problem {
		given := 0
		for _, name := range names {
			if record.Read(value).Has(name) {
				given++
			}
		}
		if given != 1 {
			return schema.Problemf("expected exactly one of %q", names)
		}
		return nil
	})
}

var (
	shape = exactlyOne(schema.Record("Shape",
		schema.Optional("circle", schema.Size, "The radius of a circle to draw."),
		schema.Optional("box", schema.XY(schema.Size), "The width and height of a box to draw."),
		schema.Optional("line", schema.Size, "The length of a line to draw, from the entity along its angle."),
		schema.Optional("width", schema.Size,
			"The thickness of a line (3 by default), or of an outline. Without one, a circle or a box is filled."),
		schema.Optional("color", schema.Color, "The shape's colour; white by default."),
	), "circle", "box", "line")
	roles = []string{"plain", "prize", "weak_point", "obstacle", "harmless"}
)

// Traits are all the traits.
var Traits = append([]Trait{
	{
		Field: schema.Optional("sprite", schema.ID("sprite"), "What the entity looks like."),
		Get:   getSprite,
		Put:   putSprite,
	},
	animationTrait,
	{
		Field: schema.Optional("team", TeamName, "The entity's team, which may have any name."),
		Get:   getTeam,
		Put:   putTeam,
	},
	{
		Field: schema.Optional("hitbox", hitbox,
			"What the entity collides as, centred on it. Without one, it collides with nothing. Reading it gives a copy."),
		Get: getHitbox,
		Put: PutHitbox,
	},
	booleanTrait(
		schema.Optional("sensor", schema.Boolean,
			"Bullets pass through the entity's hitbox, but it still touches and is touched."),
		func(l *scene.Look) *bool { return &l.Sensor }),
	numberTrait(
		schema.Optional("scale", schema.Range(0, 1000), "A factor on the size of the entity's sprite.").Or(1),
		func(l *scene.Look) *float64 { return &l.Scale }),
	factorTrait(
		schema.Optional("scale_x", schema.Range(0, 1000), "A further factor on the width of the entity's sprite.").Or(1),
		func(l *scene.Look) *scene.Factor { return &l.ScaleX }),
	factorTrait(
		schema.Optional("scale_y", schema.Range(0, 1000), "A further factor on the height of the entity's sprite.").Or(1),
		func(l *scene.Look) *scene.Factor { return &l.ScaleY }),
	factorTrait(
		schema.Optional("opacity", schema.Range(0, 1), "How solid the entity's sprite, shape and terrain look.").Or(1),
		func(l *scene.Look) *scene.Factor { return &l.Opacity }),
	{
		Field: schema.Optional("tint", schema.Color, "Multiplies the colours of the entity's sprite."),
		Get:   func(_ *Set, l *scene.Look) lua.LValue { return schema.FromColor(l.Tint) },
		Put: func(_ *Set, l *scene.Look, v lua.LValue) error {
			l.Tint = schema.ToColor(v)
			return nil
		},
	},
	numberTrait(
		schema.Optional("frame", schema.Integer(0, scene.MaxRef),
			"The frame of the entity's sprite to show, from 1 and row by row; 0 animates.").Or(0),
		func(l *scene.Look) *int { return &l.Frame }),
	numberTrait(
		schema.Optional("layer", schema.Integer(-scene.MaxLayer, scene.MaxLayer),
			"An entity on a higher layer is drawn in front; within a layer, the later spawned is.").Or(0),
		func(l *scene.Look) *int { return &l.Layer }),
	booleanTrait(
		schema.Optional("flip_x", schema.Boolean, "The entity's sprite is mirrored from side to side."),
		func(l *scene.Look) *bool { return &l.FlipX }),
	booleanTrait(
		schema.Optional("flip_y", schema.Boolean, "The entity's sprite is upside down."),
		func(l *scene.Look) *bool { return &l.FlipY }),
	booleanTrait(
		schema.Optional("auto_flip", schema.Boolean,
			"The entity's sprite is mirrored once it moves left, until it moves right, with no delay. "+
				"If it `faces` an aim, it is instead kept upright as that points left."),
		func(l *scene.Look) *bool { return &l.AutoFlip }),
	booleanTrait(
		schema.Optional("blink", schema.Boolean, "The entity flickers."),
		func(l *scene.Look) *bool { return &l.Blink }),
	{
		Field: schema.Optional("shape", shape, "Plain geometry, drawn under the entity's sprite."),
		Get:   getShape,
		Put:   putShape,
	},
	{
		Field: schema.Optional("role", schema.Enum(roles...),
			"What bots do with the entity: dodge and shoot a `plain` one, collect a `prize`, shoot a `weak_point` first, "+
				"only dodge an `obstacle`, and ignore a `harmless` one.").Or("plain"),
		Get: func(_ *Set, l *scene.Look) lua.LValue { return lua.LString(roles[l.Role]) },
		Put: func(_ *Set, l *scene.Look, v lua.LValue) error {
			l.Role = scene.Role(slices.Index(roles, schema.ToString(v)))
			return nil
		},
	},
}, strategyTraits...)

// Assign puts a value that has been checked, or nil, into a look.
func (t *Trait) Assign(s *Set, look *scene.Look, value lua.LValue) error {
	if value == lua.LNil && t.Default != nil {
		value = t.Default
	}
	return t.Put(s, look, value)
}

func booleanTrait(field schema.Field, of func(*scene.Look) *bool) Trait {
	return Trait{
		Field: field,
		Get:   func(_ *Set, l *scene.Look) lua.LValue { return lua.LBool(*of(l)) },
		Put: func(_ *Set, l *scene.Look, v lua.LValue) error {
			*of(l) = v == lua.LTrue
			return nil
		},
	}
}

func numberTrait[T int | uint8 | float64](field schema.Field, of func(*scene.Look) *T) Trait {
	return Trait{
		Field: field,
		Get:   func(_ *Set, l *scene.Look) lua.LValue { return lua.LNumber(*of(l)) },
		Put: func(_ *Set, l *scene.Look, v lua.LValue) error {
			*of(l) = T(schema.ToNumber(v))
			return nil
		},
	}
}

func factorTrait(field schema.Field, of func(*scene.Look) *scene.Factor) Trait {
	return Trait{
		Field: field,
		Get:   func(_ *Set, l *scene.Look) lua.LValue { return lua.LNumber(of(l).Value()) },
		Put: func(_ *Set, l *scene.Look, v lua.LValue) error {
			*of(l) = scene.FactorOf(schema.ToNumber(v))
			return nil
		},
	}
}

func getSprite(s *Set, l *scene.Look) lua.LValue {
	if sprite := s.Catalog.Sprites.At(l.Sprite); sprite != nil {
		return lua.LString(sprite.ID)
	}
	return lua.LNil
}

func putSprite(s *Set, l *scene.Look, v lua.LValue) error {
	l.Sprite = s.Ref("sprite", schema.ToString(v))
	return nil
}

func getTeam(s *Set, l *scene.Look) lua.LValue {
	if l.Team == 0 {
		return lua.LNil
	}
	return lua.LString(s.teams.Name(l.Team))
}

func putTeam(s *Set, l *scene.Look, v lua.LValue) (err error) {
	l.Team, err = s.teams.Number(schema.ToString(v))
	return err
}

// record returns an empty table for a trait's copy, at the price of one that a script makes.
func (s *Set) record() *sandbox.Table {
	const recordCost = 30
	s.Charge(recordCost)
	return s.vm.NewTable()
}

func (s *Set) pair(v motion.Vec) *sandbox.Table {
	pair := s.vm.NewTable()
	pair.Append(lua.LNumber(v.X))
	pair.Append(lua.LNumber(v.Y))
	return pair
}

func getShape(s *Set, l *scene.Look) lua.LValue {
	table := s.record()
	switch l.Shape.Kind {
	case scene.NoShape:
		return lua.LNil
	case scene.Circle:
		table.RawSetString("circle", lua.LNumber(l.Shape.Size.X))
	case scene.Box:
		table.RawSetString("box", s.pair(l.Shape.Size))
	case scene.Line:
		table.RawSetString("line", lua.LNumber(l.Shape.Size.X))
	}
	table.RawSetString("width", lua.LNumber(l.Shape.Width))
	table.RawSetString("color", schema.FromColor(l.Shape.Color))
	return table
}

func putShape(_ *Set, l *scene.Look, v lua.LValue) error {
	const lineWidth = 3
	given := shape.Read(v)
	l.Shape = scene.Shape{Width: given.Number("width"), Color: given.Color("color")}
	switch {
	case given.Has("circle"):
		l.Shape.Kind, l.Shape.Size.X = scene.Circle, given.Number("circle")
	case given.Has("box"):
		l.Shape.Kind, l.Shape.Size = scene.Box, given.Pair("box")
	case given.Has("line"):
		l.Shape.Kind, l.Shape.Size.X = scene.Line, given.Number("line")
		if l.Shape.Width == 0 {
			l.Shape.Width = lineWidth
		}
	default:
		l.Shape = scene.Shape{}
	}
	return nil
}
