package api

// What is only shown or heard, and changes nothing in the match.

import (
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// show numbers what scripts put in the scene.
type show struct {
	lastEvent, lastWidget, lastNotice, lastCue, lastPanel, lastRow scene.ID
	delay, delayed                                                 int // the ticks of beats, and the tick in which they were made
}

var (
	forPlayer = schema.May("player", playerType, "The only one who is sent it; by default, all are.")
	atX       = schema.May("x", schema.Number, "In the field.")
	atY       = schema.May("y", schema.Number, "Likewise.")
	fade      = schema.May("fade", schema.Range(0, 600), "Seconds that the change takes.")
	duration  = schema.Range(0, 60)
)

// audience returns who an options table is for. One who has left is nobody, though their seat may be another's by now.
func audience(options schema.Values) scene.Audience {
	switch p := unwrap[player](options.Get("player")); {
	case p == nil:
		return scene.Everyone
	case p.left:
		return 0
	default:
		return scene.Only(p.seat)
	}
}

func (c call) announce(to scene.Audience, event scene.Event) int {
	c.vm.ChargeTime(showCost)
	c.needRoom(c.Scene.Events.Len(), scene.MaxEvents, "effects and sounds in one second")
	event.Tick, event.Delay = c.World.Now(), c.delay()
	// Whole pixels are half the bytes, and nobody sees the difference.
	event.Position = motion.Vec{X: float64(int(event.Position.X)), Y: float64(int(event.Position.Y))}
	c.Scene.Events.SetFor(to, c.Scene.Events.NextID(&c.show.lastEvent), event)
	return 0
}

// needRoom fails a call that would add to the scene more than a client takes.
func (c call) needRoom(count, limit int, what string) {
	if count >= limit {
		c.fail("a player can be sent at most %d %s", limit, what)
	}
}

var fxSection = section{title: "Effects", name: "fx", functions: []function{{
	name: "play", doc: "Plays an effect.",
	params: params(schema.Need("effect", schema.ID("effect"), ""), schema.May("options", schema.Record("EffectOptions",
		atX, atY, schema.May("angle", schema.Number, "Turns the arcs of its particles."),
		schema.May("scale", schema.Range(0, 100), "A factor on its size.").Or(1), forPlayer,
		schema.May("on", entityType, "What it moves with. `x` and `y` are then from that."),
	), "")),
	call: func(c call) int {
		options := c.record(1)
		event := scene.Event{
			Kind: scene.EffectEvent, Ref: c.Set.Ref("effect", c.text(0)), Position: options.Vec("x", "y"),
			Angle: options.Number("angle"), Amount: options.Number("scale"),
		}
		if on := unwrap[entity](options.Get("on")); on != nil {
			event.Entity = on.id
		}
		return c.announce(audience(options), event)
	},
}, {
	name: "text", doc: "Floats a few words up from a point, such as a score.",
	params: params(schema.Need("text", schema.Text(64), ""), schema.May("options", schema.Record("FloatOptions",
		atX, atY, schema.May("color", schema.Color, "White by default."), forPlayer,
	), "")),
	call: func(c call) int {
		options := c.record(1)
		return c.announce(audience(options), scene.Event{
			Kind:     scene.TextEvent,
			Text:     c.text(0),
			Position: options.Vec("x", "y"),
			Color:    options.Color("color"),
		})
	},
}, {
	name: "shake", doc: "Shakes the field.",
	params: params(schema.Need("pixels", schema.Range(0, 100), ""), schema.May("seconds", duration, "").Or(0.3)),
	call: func(c call) int {
		return c.announce(scene.Everyone, scene.Event{Kind: scene.ShakeEvent, Amount: c.number(0), Seconds: c.number(1)})
	},
}, {
	name: "glare", doc: "Covers the field with a colour that fades.",
	params: params(schema.Need("color", schema.Color, ""), schema.May("seconds", duration, "").Or(0.3)),
	call: func(c call) int {
		return c.announce(scene.Everyone, scene.Event{
			Kind:    scene.GlareEvent,
			Color:   schema.ToColor(c.arg(0)),
			Seconds: c.number(1),
		})
	},
}}}

var flashMethods = []function{{
	name: "flash", doc: "Draws it in a colour for a moment, as when it is hit.",
	params: params(schema.May("color", schema.Color, "").Or("#ffffff"), schema.May("seconds", duration, "").Or(0.0625)),
	call: func(c call) int {
		return c.announce(scene.Everyone, scene.Event{
			Kind:    scene.FlashEvent,
			Entity:  c.livingSelf().id,
			Color:   schema.ToColor(c.arg(0)),
			Seconds: c.number(1),
		})
	},
}}

var audioSection = section{title: "Sound", name: "audio", functions: []function{{
	name: "play", doc: "Plays a sound.",
	params: params(schema.Need("sound", schema.ID("sound"), ""), schema.May("options", schema.Record("SoundOptions",
		schema.May("x", schema.Number, "Where in the field it comes from; by default, the middle."),
		schema.May("y", schema.Number, "Likewise. A game with a camera or fog needs both, or else all hear it."),
		schema.May("volume", schema.Range(0, 4), "A factor.").Or(1), schema.May("pitch", schema.Range(0.125, 8), "A factor.").Or(1), forPlayer,
	), "")),
	call: func(c call) int {
		options := c.record(1)
		event := scene.Event{
			Kind:   scene.SoundEvent,
			Ref:    c.Set.Ref("sound", c.text(0)),
			Amount: options.Number("volume"),
			Pitch:  options.Number("pitch"),
		}
		event.Position.X = c.Set.Catalog.Field.X / 2
		if options.Has("x") {
			event.Position, event.Placed = options.Vec("x", "y"), options.Has("y")
		}
		return c.announce(audience(options), event)
	},
}, {
	name: "music", doc: "Changes the music, or with nil, stops it. A piece that is playing goes on.",
	params: params(schema.May("music", schema.ID("music"), ""), schema.May("options", schema.Record("MusicOptions", fade), "")),
	call: func(c call) int {
		return c.editStage(func(stage *scene.Stage) {
			if music := c.Set.Ref("music", c.text(0)); music != stage.Music {
				stage.Music, stage.MusicSince, stage.MusicFade = music, c.World.Now(), c.record(1).Number("fade")
			}
		})
	},
}}}

var sceneryFunctions = []function{unlockFunction, {
	name: "background", doc: "Changes the background. Its layers start where they are defined, and move with the scroll.",
	params: params(schema.May("background", schema.ID("background"), ""), schema.May("options", schema.Record("BackgroundOptions", fade), "")),
	call: func(c call) int {
		return c.editStage(func(stage *scene.Stage) {
			stage.Previous, stage.PreviousBase = stage.Background, stage.ScrollBase
			stage.Background, stage.ScrollBase = c.Set.Ref("background", c.text(0)), stage.Scroll.At(float64(c.World.Now()), nil).X
			stage.BackgroundSince, stage.Fade = c.World.Now(), c.record(1).Number("fade")
		})
	},
}, {
	name:   "scroll",
	doc:    "Sets the speed at which backgrounds pass to the left. It moves no entity: give terrain the same speed with `move`.",
	params: params(schema.Need("speed", schema.Range(-1e5, 1e5), ""), schema.May("options", schema.Record("ScrollOptions", fade), "")),
	call: func(c call) int {
		return c.editStage(func(stage *scene.Stage) {
			now, seconds := float64(c.World.Now()), c.record(1).Number("fade")
			// The difference between the two speeds dies away evenly, which is a glide that eases out.
			excess := stage.Scroll.VelocityAt(now, nil).X - c.number(0)
			stage.Scroll = motion.Path{
				Start:    c.World.Now(),
				Origin:   stage.Scroll.At(now, nil),
				Velocity: motion.Vec{X: c.number(0)},
			}
			if seconds > 0 {
				stage.Scroll.Glide = motion.Glide{By: motion.Vec{X: excess * seconds / 2}, Seconds: seconds, Ease: motion.EaseOut}
			}
		})
	},
}}

func (c call) editStage(edit func(*scene.Stage)) int {
	c.vm.ChargeTime(showCost)
	stage := c.Scene.Stage()
	edit(&stage)
	c.Scene.SetStage(stage)
	return 0
}
