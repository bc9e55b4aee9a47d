package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// Platformer lists the effects of the template of that name, by file name.
func Platformer() map[string]Recipe {
	return map[string]Recipe{
		"jump":  func() synth.Signal { return hop(0.14, 260, 620) },
		"star":  func() synth.Signal { return run(0.05, 0.25, 84, 91) },
		"stomp": func() synth.Signal { return synth.Mix(thump(0.14, 110), hop(0.2, 300, 900).Gain(0.6)) },
		"hurt":  func() synth.Signal { return synth.Mix(thump(0.2, 60), hop(0.35, 520, 110)) },
	}
}

// TwinStick lists the effects of the template of that name, by file name.
func TwinStick() map[string]Recipe {
	return map[string]Recipe{
		"shot":  func() synth.Signal { return synth.Mix(snap(2400).Gain(0.6), hop(0.08, 1400, 420)) },
		"burst": func() synth.Signal { return synth.Mix(thump(0.22, 80), whoosh(0.2, 2600, 300).Struck(0.07)).Drive(2) },
		"hurt":  func() synth.Signal { return synth.Mix(thump(0.25, 55), hop(0.3, 420, 90)).Drive(2) },
		"wave":  func() synth.Signal { return run(0.09, 0.45, 64, 71, 76) },
	}
}

// hop is a hollow tone that slides.
func hop(seconds, from, to float64) synth.Signal {
	tone := synth.Pulse(seconds, synth.Sweep(from, to, seconds), synth.Fixed(0.4))
	return tone.LowPass(synth.Fixed(2600), 1).Struck(seconds / 2.5)
}
