package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// stamp is a hammer on an anvil, in a large room.
func stamp() synth.Signal {
	return inHall(synth.Mix(
		snap(2200).Gain(1.4),
		thump(0.32, 52).Gain(1.5),
		synth.Metal(0.45, 196, 0.16),
		synth.Metal(0.3, 784, 0.08).Gain(0.5),
	).Drive(1.8), 0.3, 0.25)
}

// steam is a valve that lets go.
func steam() synth.Signal {
	return synth.Mix(snap(1400), whoosh(0.55, 2600, 6200).Faded(0.03, 0.4))
}

// whistle is a works hooter, which blows when the line changes speed.
func whistle() synth.Signal {
	const seconds = 0.9
	sum := whoosh(seconds, 1800, 2400).Gain(0.35)
	for _, key := range []float64{67, 70, 74} {
		pitch := synth.Decay(0.9, 1, 0.07).Scaled(synth.Hertz(key))
		sum = synth.Mix(sum, synth.FM(seconds, pitch, synth.Modulator{Ratio: 2, Index: synth.Fixed(0.9)}).Gain(0.3))
	}
	return inHall(sum.Faded(0.05, 0.25), 0.4, 0.3)
}
