package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// shot is heard ten times a second, so it is short and has little treble.
func shot() synth.Signal {
	pitch := synth.Decay(1700, 380, 0.028)
	return synth.Mix(
		synth.Pulse(0.11, pitch, synth.Fixed(0.35)).LowPass(synth.Decay(4500, 900, 0.03), 1.2).Struck(0.032),
		thump(0.07, 150).Gain(0.5),
		snap(2400).Gain(0.5),
	)
}

func missile() synth.Signal {
	return synth.Mix(
		thump(0.1, 110).Gain(0.7),
		whoosh(0.36, 500, 2200).Shape(synth.Wobble(47, 0.3)).Struck(0.2).Faded(0.03, 0.1),
		growl(0.3, synth.Sweep(140, 330, 0.3)).LowPass(synth.Fixed(1100), 1).Struck(0.1).Gain(0.4),
	)
}

// charge rises by a whole tone, so that replays at rising pitch join into one climb.
func charge() synth.Signal {
	const seconds = 0.34
	pitch := synth.Sweep(294, 330, seconds)
	return synth.Mix(
		synth.FM(seconds, pitch, synth.Modulator{Ratio: 2, Index: synth.Sweep(0.5, 1.8, seconds)}),
		growl(seconds, pitch).LowPass(synth.Sweep(500, 2000, seconds), 2).Gain(0.5),
		whoosh(seconds, 1200, 2400).Gain(0.15),
	).Shape(synth.Sweep(0.5, 1, seconds).Times(synth.Wobble(24, 0.22))).Faded(0.04, 0.05)
}

func chargeFull() synth.Signal {
	return inHall(synth.Mix(run(0.04, 0.35, 81, 86, 93), whoosh(0.25, 3000, 7000).Struck(0.08).Gain(0.3)), 0.15, 0.3)
}

// discharge is a released beam, as long as it is heavy.
func discharge(seconds, pitch float64) synth.Signal {
	return synth.Mix(
		growl(seconds, synth.Decay(7*pitch, pitch, seconds/5)).
			LowPass(synth.Sweep(7000, 600, seconds), 2.5).Struck(seconds/2.5),
		synth.FM(seconds/2, synth.Decay(2400, 2*pitch, seconds/8), synth.Modulator{Ratio: 1.5, Index: synth.Fixed(1.6)}).
			Struck(seconds/7).Gain(0.4),
		whoosh(seconds, 4200, 500).Struck(seconds/3).Gain(0.7),
		thump(seconds/2, pitch/2),
	).Drive(1.5)
}

func beam() synth.Signal { return discharge(0.42, 170) }

func beamBig() synth.Signal {
	return inHall(synth.Mix(discharge(0.9, 98), fireball(0.6, 3).Gain(0.45)).Drive(1.6), 0.25, 0.25)
}

func hit() synth.Signal {
	return synth.Mix(
		snap(1900),
		synth.FM(0.05, synth.Decay(950, 480, 0.012), synth.Modulator{Ratio: 1.41, Index: synth.Decay(2, 0.3, 0.01)}).
			Struck(0.013).Gain(0.7),
	)
}

func deflect() synth.Signal { return synth.Mix(synth.Metal(0.18, 1650, 0.05), snap(4000).Gain(0.4)) }
