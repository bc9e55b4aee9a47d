package defs

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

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
	hitbox = exactlyOne(schema.Record("Hitbox",
		schema.May("circle", schema.Size, "A radius."),
		schema.May("box", schema.Pair(schema.Size), "Width and height. A box stays upright, and `scale` changes neither shape."),
	), "circle", "box")
	shape = exactlyOne(schema.Record("Shape",
		schema.May("circle", schema.Size, "A radius."),
		schema.May("box", schema.Pair(schema.Size), "Width and height."),
		schema.May("line", schema.Size, "A length, from the entity along its angle."),
		schema.May("width", schema.Size, "Of a line (3 by default), or of an outline. Without one, a shape is filled."),
		schema.May("color", schema.Color, "White by default."),
	), "circle", "box", "line")
	roles = []string{"plain", "prize", "weak_point", "obstacle", "harmless"}
)

// Traits are all the traits.
var Traits = append([]Trait{
	{schema.May("sprite", schema.ID("sprite"), "What it looks like."), getSprite, putSprite},
	{schema.May("team", TeamName, "Any name."), getTeam, putTeam},
	{
		schema.May("hitbox", hitbox, "Centred on it. Without one, it collides with nothing. Reading it gives a copy."),
		getHitbox, putHitbox,
	},
	flag("sensor", "Bullets pass through its hitbox, but it still touches and is touched.", func(l *scene.Look) *bool { return &l.Sensor }),
	{
		schema.May("scale", schema.Range(0, 1000), "A factor on its sprite's size.").Or(1),
		func(_ *Set, l *scene.Look) lua.LValue { return lua.LNumber(l.Scale) },
		func(_ *Set, l *scene.Look, v lua.LValue) error { l.Scale = schema.ToNumber(v); return nil },
	},
	{
		schema.May("tint", schema.Color, "Multiplies its sprite's colours."),
		func(_ *Set, l *scene.Look) lua.LValue { return schema.FromColor(l.Tint) },
		func(_ *Set, l *scene.Look, v lua.LValue) error { l.Tint = schema.ToColor(v); return nil },
	},
	whole(schema.May("frame", schema.Integer(0, scene.MaxRef), "The frame to show, from 1 and row by row; 0 animates.").Or(0),
		func(l *scene.Look) *int { return &l.Frame }),
	whole(schema.May("layer", schema.Integer(-scene.MaxLayer, scene.MaxLayer), "Higher is drawn in front; within a layer, the later spawned is.").Or(0),
		func(l *scene.Look) *int { return &l.Layer }),
	flag("flip_x", "Its sprite is mirrored from side to side.", func(l *scene.Look) *bool { return &l.FlipX }),
	flag("flip_y", "Its sprite is upside down.", func(l *scene.Look) *bool { return &l.FlipY }),
	flag("blink", "It flickers.", func(l *scene.Look) *bool { return &l.Blink }),
	{schema.May("shape", shape, "Plain geometry, drawn under its sprite."), getShape, putShape},
	{
		schema.May("role", schema.Enum(roles...), "What bots should make of it: dodge and shoot it, collect it, shoot it first, "+
			"only dodge it, or ignore it.").Or("plain"),
		func(_ *Set, l *scene.Look) lua.LValue { return lua.LString(roles[l.Role]) },
		func(_ *Set, l *scene.Look, v lua.LValue) error {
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

func flag(name, doc string, of func(*scene.Look) *bool) Trait {
	return Trait{
		schema.May(name, schema.Boolean, doc),
		func(_ *Set, l *scene.Look) lua.LValue { return lua.LBool(*of(l)) },
		func(_ *Set, l *scene.Look, v lua.LValue) error { *of(l) = v == lua.LTrue; return nil },
	}
}

func whole(field schema.Field, of func(*scene.Look) *int) Trait {
	return Trait{
		field,
		func(_ *Set, l *scene.Look) lua.LValue { return lua.LNumber(*of(l)) },
		func(_ *Set, l *scene.Look, v lua.LValue) error { *of(l) = int(schema.ToNumber(v)); return nil },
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
func (s *Set) record(fields int) *lua.LTable {
	const recordCost = 30
	s.Charge(recordCost)
	return s.L.CreateTable(0, fields)
}

func (s *Set) pair(v motion.Vec) *lua.LTable {
	pair := s.L.CreateTable(2, 0)
	pair.Append(lua.LNumber(v.X))
	pair.Append(lua.LNumber(v.Y))
	return pair
}

func getHitbox(s *Set, l *scene.Look) lua.LValue {
	if l.Hitbox == (motion.Hitbox{}) {
		return lua.LNil
	}
	table := s.record(1)
	if l.Hitbox.Radius > 0 {
		table.RawSetString("circle", lua.LNumber(l.Hitbox.Radius))
	} else {
		table.RawSetString("box", s.pair(l.Hitbox.Half.Scale(2)))
	}
	return table
}

func putHitbox(_ *Set, l *scene.Look, v lua.LValue) error {
	const point = 1e-6 // a hitbox of no size is still one, but the zero value is none
	given := hitbox.Read(v)
	l.Hitbox = (motion.Hitbox{Half: given.Pair("box").Scale(0.5), Radius: given.Number("circle")})
	if v != lua.LNil && l.Hitbox == (motion.Hitbox{}) {
		l.Hitbox.Radius = point
	}
	return nil
}

func getShape(s *Set, l *scene.Look) lua.LValue {
	table := s.record(3)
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
