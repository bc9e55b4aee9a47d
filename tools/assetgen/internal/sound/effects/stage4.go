package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// iceBreak is a crack, and the tinkle of what falls from it.
func iceBreak() synth.Signal {
	return inHall(synth.Mix(
		snap(3800).Gain(1.6),
		whoosh(0.16, 6500, 2600).Struck(0.05),
		thump(0.1, 150).Gain(0.5),
		run(0.028, 0.16, 100, 95, 103, 93, 98).Gain(0.3),
	), 0.12, 0.2)
}

// iceGrow is frost that creeps upward in pitch.
func iceGrow() synth.Signal {
	return inHall(synth.Mix(
		whoosh(0.5, 1800, 7000).Faded(0.3, 0.15).Gain(0.35),
		run(0.06, 0.3, 81, 85, 87, 88, 92, 93, 99).Gain(0.5),
	), 0.2, 0.3)
}
