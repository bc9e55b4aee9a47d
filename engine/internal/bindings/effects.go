package bindings

import (
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var effectOptions = schema.Record("EffectOptions",
	schema.Optional("x", schema.Number, "The effect's x in the field, or with `on`, from that entity."),
	schema.Optional("y", schema.Number, "The effect's y in the field, or with `on`, from that entity."),
	schema.At,
	schema.Optional("angle", schema.Number, "Turns the arcs in which the effect's particles fly."),
	schema.Optional("scale", schema.Range(0, 100), "A factor on the effect's size.").Or(1),
	playerField,
	schema.Optional("on", entity.Type, "An entity that the effect moves with."),
).OrVec()

var floatOptions = schema.Record("FloatOptions",
	schema.Optional("x", schema.Number, "The x in the field at which the text starts."),
	schema.Optional("y", schema.Number, "The y in the field at which the text starts."),
	schema.At,
	schema.Optional("color", schema.Color, "The text's colour; white by default."),
	fontField,
	playerField,
).OrVec()

var effectsSection = Section{
	Title: "Effects",
	Name:  "fx",
	Functions: []Function{{
		Name:   "play",
		Doc:    "Plays an effect.",
		Params: Params(schema.Required("effect", schema.ID("effect"), ""), schema.Optional("options", effectOptions, "")),
		Run:    playEffect,
	}, {
		Name:   "text",
		Doc:    "Floats a few words up from a point, such as a score.",
		Params: Params(schema.Required("text", schema.Text(64), ""), schema.Optional("options", floatOptions, "")),
		Run: func(c Call) int {
			options := c.Record(1)
			return playEvent(c, audienceOf(options), scene.Event{
				Kind:     scene.TextEvent,
				Text:     c.Text(0),
				Ref:      c.ref("font", options.String("font")),
				Position: options.Vec("x", "y"),
				Color:    options.Color("color"),
			})
		},
	}, {
		Name: "shake",
		Doc:  "Shakes the field.",
		Params: Params(
			schema.Required("pixels", schema.Range(0, 100), ""),
			schema.Optional("seconds", durationType, "").Or(0.3),
		),
		Run: func(c Call) int {
			return playEvent(c, scene.Everyone, scene.Event{Kind: scene.ShakeEvent, Amount: c.Number(0), Seconds: c.Number(1)})
		},
	}, {
		Name:   "glare",
		Doc:    "Covers the field with a colour that fades.",
		Params: Params(schema.Required("color", schema.Color, ""), schema.Optional("seconds", durationType, "").Or(0.3)),
		Run: func(c Call) int {
			return playEvent(c, scene.Everyone, scene.Event{
				Kind:    scene.GlareEvent,
				Color:   schema.ToColor(c.Arg(0)),
				Seconds: c.Number(1),
			})
		},
	}},
}

func playEffect(c Call) int {
	options := c.Record(1)
	event := scene.Event{
		Kind:     scene.EffectEvent,
		Ref:      c.ref("effect", c.Text(0)),
		Position: options.Vec("x", "y"),
		Angle:    options.Number("angle"),
		Amount:   options.Number("scale"),
	}
	if on := entity.FromLua(options.Get("on")); on != nil {
		event.Entity = on.ID
	}
	return playEvent(c, audienceOf(options), event)
}

// playEvent ends a call that has clients show or sound something once, and returns nothing.
func playEvent(c Call, to scene.Audience, event scene.Event) int {
	c.chargeTime(showCost)
	c.needRoom(c.Sim.Scene.Events.Len(), scene.MaxEvents, "effects and sounds in one second")
	c.Sim.Events.Play(to, event, c.now())
	return 0
}
