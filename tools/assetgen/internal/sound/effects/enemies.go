package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// spit is rounder and more hollow than the player's shot, so that the ear tells them apart.
func spit(seconds, pitch float64) synth.Signal {
	return synth.Mix(
		synth.FM(seconds, synth.Decay(2.6*pitch, pitch, seconds/4).Times(synth.Wobble(55, 0.07)),
			synth.Modulator{Ratio: 0.5, Index: synth.Decay(2.6, 0.6, seconds/3)}).Struck(seconds/3),
		whoosh(seconds/2, 6*pitch, 2*pitch).Struck(seconds/8).Gain(0.6),
	)
}

func enemyShot() synth.Signal { return spit(0.15, 310) }

func enemyShotBig() synth.Signal {
	return synth.Mix(spit(0.4, 140), thump(0.28, 62).Gain(0.8), snap(1500)).Drive(1.7)
}

func lockOn() synth.Signal {
	beep := synth.Mix(
		synth.Pulse(0.055, synth.Fixed(1480), synth.Fixed(0.5)),
		synth.Sine(0.055, synth.Fixed(2093)).Gain(0.5),
	).LowPass(synth.Fixed(4000), synth.Flat).Faded(0.003, 0.02)
	return inHall(twice(beep, 0.085, 1), 0.08, 0.15)
}

func dash() synth.Signal {
	const seconds = 0.45
	return synth.Mix(
		whoosh(seconds, 3000, 450),
		growl(seconds, synth.Sweep(330, 110, seconds)).LowPass(synth.Sweep(2500, 400, seconds), 1.5).Gain(0.55),
	).Faded(0.08, 0.32)
}

func laserCharge() synth.Signal {
	const seconds = 1
	pitch := synth.Sweep(130, 1040, seconds)
	quickening := synth.Sine(seconds, synth.Sweep(7, 38, seconds))
	tone := synth.Mix(
		growl(seconds, pitch).LowPass(pitch.Scaled(4), 2.5),
		synth.FM(seconds, pitch.Scaled(1.5), synth.Modulator{Ratio: 1.41, Index: synth.Fixed(1)}).Gain(0.3),
		whoosh(seconds, 400, 5000).Gain(0.5),
	)
	for i := range tone {
		tone[i] *= 1 + 0.4*quickening[i]
	}
	return tone.Shape(synth.Sweep(0.3, 1, seconds)).Faded(0.05, 0.03)
}

func laser() synth.Signal {
	const seconds = 1.5
	return synth.Mix(
		growl(seconds, synth.Decay(420, 104, 0.04)).LowPass(synth.Wobble(9, 0.4).Scaled(2300), 2.5),
		synth.FM(seconds, synth.Wobble(27, 0.03).Scaled(624),
			synth.Modulator{Ratio: 1.5, Index: synth.Fixed(1.7)}).Gain(0.22),
		whoosh(seconds, 3600, 1800).Gain(0.35),
		thump(0.3, 60),
	).Drive(1.5).Shape(synth.Decay(1, 0.7, 0.2)).Faded(0.002, 0.35)
}

// shutter is a latch, a motor dragging a ratchet, and the slam.
func shutter() synth.Signal {
	const travel = 0.55
	motor := synth.Mix(growl(travel, synth.Sweep(70, 105, travel)), whoosh(travel, 350, 800)).
		LowPass(synth.Fixed(1200), 1.5).Shape(synth.Wobble(21, 0.6)).Faded(0.05, 0.04)
	latch := synth.Mix(synth.Metal(0.15, 420, 0.04), snap(1800))
	slam := synth.Mix(thump(0.4, 52), synth.Metal(0.45, 165, 0.14), fireball(0.25, 4).Gain(0.5), snap(1400))
	return inHall(synth.Mix(latch.Gain(0.7), motor.Gain(0.4), slam.After(travel)).Drive(1.4), 0.2, 0.2)
}

func clang() synth.Signal {
	return inHall(synth.Mix(
		synth.Metal(0.6, 310, 0.22), synth.Metal(0.4, 787, 0.13).Gain(0.7), thump(0.22, 70).Gain(0.8), snap(3000).Gain(1.5),
	).Drive(2), 0.15, 0.2)
}
