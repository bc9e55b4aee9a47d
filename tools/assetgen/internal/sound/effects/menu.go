package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

func menuMove() synth.Signal { return synth.Mix(chime(0.08, 83), snap(2500).Gain(0.25)) }

func menuAccept() synth.Signal {
	return inHall(synth.Mix(run(0.05, 0.25, 76, 83, 88), thump(0.1, 165).Gain(0.5)), 0.12, 0.25)
}

func menuBack() synth.Signal {
	return synth.Mix(run(0.06, 0.18, 76, 71), whoosh(0.14, 2200, 700).Struck(0.05).Gain(0.3))
}

func menuError() synth.Signal { return twice(klaxon(0.09, synth.Fixed(165)), 0.12, 1) }
