package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// thump is the low body of an impact: a sine that drops to a pitch.
func thump(seconds, pitch float64) synth.Signal {
	return synth.Sine(seconds, synth.Decay(3.5*pitch, pitch, seconds/9)).Struck(seconds / 3.5)
}

// snap is the first instant of an impact.
func snap(centre float64) synth.Signal {
	return synth.Noise(0.03, 1).BandPass(synth.Fixed(centre), 0.9).Struck(0.006)
}

// whoosh is air whose pitch moves.
func whoosh(seconds, from, to float64) synth.Signal {
	return synth.Noise(seconds, 2).BandPass(synth.Sweep(from, to, seconds), 2).Gain(2)
}

// growl is a thick electric tone.
func growl(seconds float64, pitch synth.Curve) synth.Signal {
	return synth.Mix(
		synth.Saw(seconds, pitch),
		synth.Saw(seconds, pitch.Scaled(1.013)).Gain(0.7),
		synth.Pulse(seconds, pitch.Scaled(0.5), synth.Fixed(0.4)).Gain(0.5),
	).Gain(0.5)
}

// chime is a glassy note on a MIDI key.
func chime(seconds, key float64) synth.Signal {
	pitch := synth.Fixed(synth.Hertz(key))
	return synth.Mix(
		synth.FM(seconds, pitch, synth.Modulator{Ratio: 2, Index: synth.Decay(1.5, 0.2, seconds/6)}),
		synth.Sine(seconds, pitch.Scaled(2.006)).Gain(0.25),
	).Struck(seconds / 4)
}

// run plays chimes a gap apart; the last rings for longer.
func run(gap, ring float64, keys ...float64) (sum synth.Signal) {
	for i, key := range keys {
		seconds := ring / 2
		if i == len(keys)-1 {
			seconds = ring
		}
		sum = synth.Mix(sum, chime(seconds, key).After(float64(i)*gap))
	}
	return sum
}

// twice repeats a sound after a gap, at a gain.
func twice(s synth.Signal, gap, gain float64) synth.Signal {
	return synth.Mix(s, s.After(gap).Gain(gain))
}

// inHall adds a tail of so many seconds.
func inHall(s synth.Signal, seconds, wet float64) synth.Signal {
	s = append(s, make(synth.Signal, synth.Samples(seconds))...)
	s.Add(s.Reverb(2 * seconds)[0], 0, wet)
	return s.Faded(0.0005, seconds)
}
