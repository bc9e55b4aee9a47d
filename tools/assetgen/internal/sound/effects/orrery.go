package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// Orrery lists the effects of the strategy game, by file name. Its signals are chimes in C minor, the key of its music.
func Orrery() map[string]Recipe {
	return map[string]Recipe{
		"bolt": func() synth.Signal {
			return synth.Pulse(0.11, synth.Sweep(1500, 420, 0.11), synth.Fixed(0.25)).LowPass(synth.Fixed(3800), 1).Struck(0.035)
		},
		"shell": func() synth.Signal {
			return synth.Mix(snap(1500), thump(0.26, 82), whoosh(0.22, 1400, 300).Struck(0.07).Gain(0.6)).Drive(1.5)
		},
		"lance": func() synth.Signal {
			tail := growl(0.4, synth.Decay(1100, 170, 0.07)).LowPass(synth.Sweep(6000, 700, 0.4), 2).Struck(0.13)
			return synth.Mix(snap(4200), tail)
		},
		"wreck": func() synth.Signal { return synth.Mix(blast(0.45, 88, 41), debris(0.25, 3, 900).Gain(0.12)) },
		"ruin": func() synth.Signal {
			blasts := synth.Mix(blast(1.4, 42, 42), blast(0.5, 80, 43).Gain(0.5).After(0.2),
				blast(0.6, 62, 44).Gain(0.4).After(0.5))
			return inHall(blasts, 0.4, 0.25)
		},
		"aye": func() synth.Signal { return run(0.05, 0.14, 79, 84) },
		"placed": func() synth.Signal {
			return synth.Mix(thump(0.16, 130), twice(synth.Metal(0.12, 620, 0.03), 0.08, 0.6).Gain(0.5))
		},
		"built": func() synth.Signal { return inHall(run(0.08, 0.5, 72, 79, 84, 87), 0.25, 0.25) },
		"launched": func() synth.Signal {
			return synth.Mix(whoosh(0.4, 300, 2400).Faded(0.12, 0.2).Gain(0.5), chime(0.3, 79).After(0.2).Gain(0.5))
		},
		"refused": func() synth.Signal {
			return twice(growl(0.09, synth.Fixed(131)).LowPass(synth.Fixed(1200), 1).Faded(0.004, 0.02), 0.13, 1)
		},
		"alarm": func() synth.Signal {
			whoop := synth.Pulse(0.24, synth.Sweep(520, 790, 0.24), synth.Fixed(0.4))
			whoop = whoop.LowPass(synth.Fixed(2200), 1).Faded(0.01, 0.06)
			return inHall(twice(whoop, 0.3, 1), 0.2, 0.2)
		},
		"flare": func() synth.Signal {
			drone := growl(2, synth.Sweep(65, 49, 2)).LowPass(synth.Sweep(1500, 200, 2), 1.5)
			return inHall(synth.Mix(drone, whoosh(2, 2600, 200).Gain(0.5), thump(0.8, 44)).Faded(0.02, 1.2), 0.4, 0.3)
		},
		"triumph": func() synth.Signal {
			voices := synth.Mix(run(0.15, 1.8, 60, 67, 72, 76, 79, 84), run(0.15, 1.8, 48, 55, 64, 67, 72, 76).Gain(0.6))
			return inHall(voices, 0.6, 0.35)
		},
		"downfall": func() synth.Signal {
			return inHall(synth.Mix(run(0.3, 1.8, 72, 68, 67, 63, 60), thump(1.4, 49).After(1.2)), 0.6, 0.35)
		},
	}
}
