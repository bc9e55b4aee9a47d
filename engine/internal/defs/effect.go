package defs

import (
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	span      = schema.OneOf(schema.Number, schema.Pair(schema.Number))
	particles = schema.Record("Particles",
		schema.Required("sprite", schema.ID("sprite"), "What each particle looks like."),
		schema.Optional("count", schema.Integer(1, 256), "How many particles there are.").Or(1),
		schema.Optional("delay", span, "Seconds until each particle appears: a number, or the bounds of a random one."),
		schema.Optional("life", span,
			"Seconds that each particle lasts: a number, or the bounds of a random one. By default, one run of its frames."),
		schema.Optional("speed", span, "The speed at which each particle sets out: a number, or the bounds of a random one."),
		schema.Optional("spread", schema.Range(0, 360),
			"The arc that the particles fly in, centred on the effect's angle.").Or(360),
		schema.Optional("scatter", schema.Size, "The radius within which the particles start."),
		schema.Optional("damping", schema.Size, "How fast the particles' speed decays, per second."),
		schema.Optional("drift", schema.XY(schema.Number), "A velocity that all the particles share."),
		schema.Optional("scale", schema.Range(0, 100), "A factor on the particles' size.").Or(1),
		schema.Optional("tint", schema.Color, "Multiplies the particles' colours."),
		schema.Optional("fade", schema.Boolean, "The particles fade out."),
		schema.Optional("rotate", schema.Boolean, "Each particle points the way that it flies."),
	)
	effectKind = Kind{
		Name: "effect",
		Doc:  "Particles, a sound and a shake that clients play out alone, for the price of one event. See `fx.play`.",
		Type: schema.Record("EffectDef",
			schema.Optional("particles", schema.List(particles).AtMost(64),
				"The effect's groups of particles, which are drawn in this order."),
			schema.Optional("sound", schema.ID("sound"), "A sound that is played where the effect is."),
			schema.Optional("pitch", schema.Range(0.125, 8), "A factor on the pitch of the effect's `sound`.").Or(1),
			schema.Optional("shake", schema.Range(0, 100), "Pixels by which the field shakes, briefly."),
		),
	}
)

func (s *Set) addEffect(def *Def, v schema.Values) error {
	effect := scene.Effect{
		ID:    def.ID,
		Sound: s.Ref("sound", v.String("sound")),
		Pitch: v.Number("pitch"),
		Shake: v.Number("shake"),
	}
	for item := range schema.Items(v.Get("particles")) {
		p := particles.Read(item)
		bounds := func(name string) scene.Range { return scene.Range{p.Pair(name).X, p.Pair(name).Y} }
		effect.Particles = append(effect.Particles, scene.Particles{
			Sprite:  s.Ref("sprite", p.String("sprite")),
			Count:   p.Int("count"),
			Delay:   bounds("delay"),
			Life:    bounds("life"),
			Speed:   bounds("speed"),
			Spread:  p.Number("spread"),
			Scatter: p.Number("scatter"),
			Damping: p.Number("damping"),
			Drift:   p.Pair("drift"),
			Scale:   p.Number("scale"),
			Tint:    p.Color("tint"),
			Fade:    p.Bool("fade"),
			Rotate:  p.Bool("rotate"),
		})
	}
	setAt(&s.Catalog.Effects, def.Ref, effect)
	return nil
}
