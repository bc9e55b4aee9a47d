package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// squelch is something wet that bursts: a slap, and then bubbles.
func squelch() synth.Signal {
	sum := synth.Mix(thump(0.18, 85), snap(1700), whoosh(0.26, 2600, 380).Shape(synth.Wobble(38, 0.8)).Struck(0.09))
	for i, pitch := range []float64{520, 340, 710, 430} {
		bubble := synth.Sine(0.07, synth.Sweep(pitch, 2.2*pitch, 0.07)).Struck(0.025)
		sum = synth.Mix(sum, bubble.Gain(0.45).After(0.04+0.045*float64(i)))
	}
	return sum.Drive(1.6)
}

// chomp is teeth that meet.
func chomp() synth.Signal {
	teeth := synth.Mix(snap(2400).Gain(2), synth.Metal(0.08, 640, 0.015))
	bite := synth.Mix(twice(teeth, 0.03, 0.8), thump(0.3, 58), whoosh(0.16, 1200, 300).Struck(0.05))
	return inHall(bite.Drive(2), 0.15, 0.2)
}

// serpentRoar is a rattling throat under a hiss.
func serpentRoar() synth.Signal {
	const seconds = 1.1
	pitch := synth.Decay(60, 150, 0.1).Times(synth.Sweep(1, 0.55, seconds))
	return inHall(synth.Mix(
		growl(seconds, pitch).BandPass(synth.Sweep(1100, 420, seconds), 2).Gain(2),
		growl(seconds, pitch.Scaled(0.71)).LowPass(synth.Fixed(400), 1),
		whoosh(seconds, 5200, 2400).Gain(0.45),
	).Shape(synth.Wobble(27, 0.5)).Drive(2).Faded(0.08, 0.5), 0.3, 0.3)
}
