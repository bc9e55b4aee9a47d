package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// Signals with a pitch keep to D, E, G and A, which suit the keys of most pieces.

func respawn() synth.Signal {
	swell := synth.Mix(
		growl(0.45, synth.Sweep(147, 587, 0.4)).LowPass(synth.Sweep(400, 4500, 0.45), 2), whoosh(0.45, 500, 6000).Gain(0.5),
	).Faded(0.3, 0.08)
	return inHall(synth.Mix(swell.Gain(0.7), run(0.055, 0.45, 74, 81, 86, 93).After(0.25)), 0.2, 0.3)
}

func pickup() synth.Signal {
	body := growl(0.22, synth.Decay(147, 294, 0.04)).LowPass(synth.Sweep(700, 3500, 0.2), 2).Struck(0.12)
	return inHall(synth.Mix(run(0.045, 0.3, 74, 79, 81, 86), body.Gain(0.7)), 0.12, 0.25)
}

func gem() synth.Signal { return twice(run(0.04, 0.16, 88, 93), 0.07, 0.2) }

func graze() synth.Signal { return synth.Mix(chime(0.06, 100).Gain(0.6), snap(5000).Gain(0.5)) }

func extraLife() synth.Signal {
	return inHall(synth.Mix(
		run(0.075, 0.6, 74, 81, 86, 79, 86, 91, 88, 93), brass(0.5, 62, 69, 76).Gain(0.6).After(0.525),
	), 0.25, 0.3)
}

// brass is a bright chord on MIDI keys.
func brass(seconds float64, keys ...float64) (sum synth.Signal) {
	for _, key := range keys {
		sum = synth.Mix(sum, growl(seconds, synth.Fixed(synth.Hertz(key))))
	}
	return sum.LowPass(synth.Decay(900, 6000, 0.02).Times(synth.Decay(1, 0.35, 0.2)), 1.3).Struck(seconds).Gain(0.6)
}

func stageStart() synth.Signal {
	const landing = 0.3
	return inHall(synth.Mix(
		twice(synth.Mix(brass(0.12, 57, 64, 69), thump(0.12, 90).Gain(0.5)), landing/2, 1),
		synth.Mix(
			brass(0.75, 62, 69, 74), thump(0.4, 55), chime(0.8, 86).Gain(0.4),
			synth.Noise(0.8, 6).HighPass(4500).Struck(0.2).Gain(0.3),
		).After(landing),
	), 0.3, 0.3)
}

// klaxon is two horns a tritone apart.
func klaxon(seconds float64, pitch synth.Curve) synth.Signal {
	return synth.Mix(growl(seconds, pitch), growl(seconds, pitch.Scaled(1.414)).Gain(0.5)).
		Drive(1.6).LowPass(synth.Fixed(2300), 1.6).Faded(0.015, seconds/5)
}

func siren() (sum synth.Signal) {
	const whoops, period = 3, 0.92
	for i := range whoops {
		whoop := synth.Mix(klaxon(0.78, synth.Decay(220, 523, 0.2)), thump(0.5, 55).Gain(0.8))
		sum = synth.Mix(sum, whoop.After(float64(i)*period))
	}
	return inHall(sum, 0.4, 0.3)
}

func warning() synth.Signal { return inHall(twice(klaxon(0.13, synth.Fixed(659)), 0.18, 1), 0.12, 0.2) }

func tally() synth.Signal { return synth.Mix(chime(0.05, 88), snap(3000).Gain(0.25)) }
