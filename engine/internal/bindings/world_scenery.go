package bindings

import (
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var sceneryFunctions = []Function{{
	Name: "background",
	Doc:  "Changes the background. Its layers start where they are defined, and move with the scroll.",
	Params: Params(
		schema.Optional("background", schema.ID("background"), ""),
		schema.Optional("options", schema.Record("BackgroundOptions", fadeField), ""),
	),
	Run: setBackground,
}, {
	Name: "scroll",
	Doc: "Sets the speed at which backgrounds pass to the left. " +
		"It moves no entity: give terrain the same speed with `move`.",
	Params: Params(
		schema.Required("speed", schema.Range(-1e5, 1e5), ""),
		schema.Optional("options", schema.Record("ScrollOptions", fadeField), ""),
	),
	Run: setScroll,
}}

func setBackground(c Call) int {
	return editStage(c, func(stage *scene.Stage) {
		stage.Previous, stage.PreviousBase = stage.Background, stage.ScrollBase
		stage.Background = c.ref("background", c.Text(0))
		stage.ScrollBase = stage.Scroll.At(float64(c.now()), nil).X
		stage.BackgroundSince = c.now()
		stage.Fade = c.Record(1).Number("fade")
	})
}

func setScroll(c Call) int {
	speed, seconds := c.Number(0), c.Record(1).Number("fade")
	return editStage(c, func(stage *scene.Stage) {
		now := float64(c.now())
		excess := stage.Scroll.VelocityAt(now, nil).X - speed
		stage.Scroll = motion.Path{Start: c.now(), Origin: stage.Scroll.At(now, nil), Velocity: motion.Vec{X: speed}}
		if seconds > 0 {
			// The difference between the two speeds dies away evenly, which is a glide that eases out.
			stage.Scroll.Glide = motion.Glide{By: motion.Vec{X: excess * seconds / 2}, Seconds: seconds, Ease: motion.EaseOut}
		}
	})
}

// editStage is the whole of a call that changes the scene's Stage, and returns nothing.
func editStage(c Call, edit func(*scene.Stage)) int {
	c.chargeTime(showCost)
	stage := c.Sim.Scene.Stage()
	edit(&stage)
	c.Sim.Scene.SetStage(stage)
	return 0
}
