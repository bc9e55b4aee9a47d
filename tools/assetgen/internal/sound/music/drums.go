package music

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

func kickDrum(score.Note) synth.Signal {
	return synth.Mix(
		synth.Sine(0.2, synth.Decay(230, 52, 0.018)).Struck(0.07),
		synth.Noise(0.02, 1).BandPass(synth.Fixed(3200), 0.8).Struck(0.005).Gain(0.7),
	).Drive(2)
}

func snareDrum(score.Note) synth.Signal {
	return synth.Mix(
		synth.Sine(0.14, synth.Decay(310, 185, 0.012)).Struck(0.04).Gain(0.8),
		synth.Sine(0.1, synth.Fixed(335)).Struck(0.025).Gain(0.3),
		synth.Noise(0.22, 2).HighPass(900).LowPass(synth.Decay(9500, 5000, 0.08), synth.Flat).Struck(0.07),
	).Drive(2.4)
}

func tomDrum(n score.Note) synth.Signal {
	return synth.Mix(
		synth.Sine(0.36, n.Pitch.Times(synth.Decay(1.8, 0.95, 0.045))).Struck(0.11),
		synth.Noise(0.06, 3).BandPass(synth.Fixed(1800), 0.7).Struck(0.014).Gain(0.6),
	).Drive(1.8)
}

// cymbal is clashing squares and hiss, with all below the cutoff taken away.
func cymbal(seconds, cutoff float64) synth.Signal {
	sum := synth.Noise(seconds, 4).Gain(1.6)
	for _, hertz := range []float64{317, 461, 587, 743, 883, 1129} {
		sum.Add(synth.Pulse(seconds, synth.Fixed(hertz), synth.Fixed(0.5)), 0, 0.6)
	}
	return sum.HighPass(cutoff).HighPass(cutoff).LowPass(synth.Fixed(12000), synth.Flat)
}

func closedHat(score.Note) synth.Signal   { return cymbal(0.07, 6500).Struck(0.02) }
func ringingHat(score.Note) synth.Signal  { return cymbal(0.22, 6000).Struck(0.1) }
func crashCymbal(score.Note) synth.Signal { return cymbal(2, 3200).Struck(0.5) }
