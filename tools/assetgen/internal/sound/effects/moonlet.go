package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

func dock() synth.Signal {
	chime := run(0.05, 0.18, 74, 81).After(0.06).Gain(0.5)
	return synth.Mix(thump(0.12, 130), synth.Metal(0.2, 620, 0.05).Gain(0.5), snap(1500).After(0.05), chime)
}

func launch() synth.Signal {
	return synth.Mix(thump(0.14, 90), snap(1100), whoosh(0.35, 2600, 500).Struck(0.14).Gain(0.8),
		growl(0.3, synth.Decay(520, 130, 0.08)).LowPass(synth.Fixed(1800), 1).Struck(0.1).Gain(0.5))
}

func recall() synth.Signal {
	rising := synth.FM(0.25, synth.Sweep(330, 880, 0.25), synth.Modulator{Ratio: 2, Index: synth.Fixed(1)})
	return rising.Shape(synth.Wobble(30, 0.5)).Faded(0.02, 0.1)
}

// ray is a Moonlet's laser. Each of the three plays it at its own pitch.
func ray() synth.Signal {
	return synth.FM(0.26, synth.Decay(1500, 420, 0.07), synth.Modulator{Ratio: 0.5, Index: synth.Decay(3, 0.6, 0.08)}).
		Shape(synth.Wobble(55, 0.4)).LowPass(synth.Fixed(3800), 1).Struck(0.09)
}
