package defs

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	visibilities = []string{"sight", "remembered", "always", "team"}
	senseRadius  = schema.Range(0, 100_000)
	light        = schema.Record("Light",
		schema.Required("radius", senseRadius, "How far the light reaches."),
		schema.Optional("color", schema.Color, "The light's colour; white by default."),
	)
)

// strategyTraits are those for games that have a pointer, a camera or fog.
var strategyTraits = []Trait{
	numberTrait(
		schema.Optional("selectable", schema.Integer(0, 255),
			"If not 0, the players of the entity's team can select it, and this is its class. "+
				"A drag takes classes of 100 and over only if it holds no others.").Or(0),
		func(l *scene.Look) *uint8 { return &l.Selectable }),
	{
		Field: schema.Optional("gauge", schema.Number,
			"How full a bar over the entity is, from 0 to 1. It is drawn only between those, and is kept in 32nds.").Or(0),
		Get: func(_ *Set, l *scene.Look) lua.LValue { return lua.LNumber(l.Gauge) / scene.GaugeSteps },
		Put: func(_ *Set, l *scene.Look, v lua.LValue) error {
			l.Gauge = uint8(math.Ceil(max(0, min(schema.ToNumber(v), 1)) * scene.GaugeSteps))
			return nil
		},
	},
	{
		Field: schema.Optional("blip", schema.Color,
			"The colour of the entity's dot on a panel's `map`. Without one, it has no dot."),
		Get: getBlip,
		Put: func(_ *Set, l *scene.Look, v lua.LValue) error {
			l.Blip = colorOrNone(v)
			return nil
		},
	},
	numberTrait(
		schema.Optional("sight", senseRadius, "How far the entity sees for its team, in a game with `fog`.").Or(0),
		func(l *scene.Look) *float64 { return &l.Vision.Sight }),
	{
		Field: schema.Optional("light", light,
			"The light that the entity casts, if the game's fog has an `ambient`. Reading it gives a copy."),
		Get: getLight,
		Put: putLight,
	},
	{
		Field: schema.Optional("visible", schema.Enum(visibilities...),
			"When other teams are sent the entity, in a game with `fog`: `sight` while they see its centre; "+
				"`remembered` then, and afterwards as they last saw it; `always`, with its whole path; or `team` for never. "+
				"One with terrain is always sent.").Or("sight"),
		Get: func(_ *Set, l *scene.Look) lua.LValue { return lua.LString(visibilities[l.Vision.Visible]) },
		Put: func(_ *Set, l *scene.Look, v lua.LValue) error {
			l.Vision.Visible = scene.Visibility(slices.Index(visibilities, schema.ToString(v)))
			return nil
		},
	},
}

// colorOrNone returns 0 for nil.
func colorOrNone(v lua.LValue) scene.Color {
	if v == lua.LNil {
		return 0
	}
	return schema.ToColor(v)
}

func getBlip(_ *Set, l *scene.Look) lua.LValue {
	if l.Blip == 0 {
		return lua.LNil
	}
	return schema.FromColor(l.Blip)
}

func getLight(s *Set, l *scene.Look) lua.LValue {
	table := s.record()
	if l.Vision.Light == 0 {
		return lua.LNil
	}
	table.RawSetString("radius", lua.LNumber(l.Vision.Light))
	table.RawSetString("color", schema.FromColor(l.Vision.LightColor))
	return table
}

func putLight(_ *Set, l *scene.Look, v lua.LValue) error {
	given := light.Read(v)
	l.Vision.Light = given.Number("radius")
	l.Vision.LightColor = 0
	if v != lua.LNil {
		l.Vision.LightColor = given.Color("color")
	}
	return nil
}
