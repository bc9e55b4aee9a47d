package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// tinkle is soft and short, as it is heard many times a second.
func tinkle() synth.Signal {
	return synth.Mix(chime(0.14, 83), whoosh(0.06, 2600, 1200).Struck(0.02).Gain(0.3))
}

// toll is a great bell on B, with a bell's minor third.
func toll() synth.Signal {
	sum := snap(1900)
	for i, ratio := range []float64{0.5, 1, 1.19, 1.5, 2, 2.51, 3.01, 4.16} {
		sum = synth.Mix(sum, synth.Sine(1.4, synth.Fixed(ratio*synth.Hertz(59))).Struck(0.5-0.05*float64(i)).Gain(0.4))
	}
	return inHall(sum, 0.3, 0.3)
}
