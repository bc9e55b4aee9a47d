package bindings

import (
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var soundOptions = schema.Record("SoundOptions",
	schema.Optional("x", schema.Number, "The x in the field that the sound comes from; by default, the middle."),
	schema.Optional("y", schema.Number,
		"The y in the field that the sound comes from. A game with a camera or fog needs `x` and `y`, or else all hear it."),
	schema.At,
	schema.Optional("volume", schema.Range(0, 4), "A factor on the sound's volume.").Or(1),
	schema.Optional("pitch", schema.Range(0.125, 8), "A factor on the sound's pitch.").Or(1),
	playerField,
).OrVec()

var soundSection = Section{
	Title: "Sound",
	Name:  "audio",
	Functions: []Function{{
		Name:   "play",
		Doc:    "Plays a sound.",
		Params: Params(schema.Required("sound", schema.ID("sound"), ""), schema.Optional("options", soundOptions, "")),
		Run:    playSound,
	}, {
		Name: "music",
		Doc:  "Changes the music, or with nil, stops it. A piece that is already playing goes on.",
		Params: Params(
			schema.Optional("music", schema.ID("music"), ""),
			schema.Optional("options", schema.Record("MusicOptions", fadeField), ""),
		),
		Run: setMusic,
	}},
}

func playSound(c Call) int {
	options := c.Record(1)
	event := scene.Event{
		Kind:     scene.SoundEvent,
		Ref:      c.ref("sound", c.Text(0)),
		Position: motion.Vec{X: c.defs().Catalog.Field.X / 2},
		Amount:   options.Number("volume"),
		Pitch:    options.Number("pitch"),
	}
	if options.Has("x") {
		event.Position = options.Vec("x", "y")
		event.Placed = options.Has("y")
	}
	return playEvent(c, audienceOf(options), event)
}

func setMusic(c Call) int {
	return editStage(c, func(stage *scene.Stage) {
		if music := c.ref("music", c.Text(0)); music != stage.Music {
			stage.Music = music
			stage.MusicSince = c.now()
			stage.MusicFade = c.Record(1).Number("fade")
		}
	})
}
