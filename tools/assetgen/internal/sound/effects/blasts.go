package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// fireball is noise that darkens as it dies, roughened by a slower noise.
func fireball(seconds float64, seed uint64) synth.Signal {
	fire := synth.Noise(seconds, seed).LowPass(synth.Decay(5500, 420, seconds/6), 1.1)
	for i, rough := range synth.Noise(seconds, seed+100).LowPass(synth.Fixed(60), synth.Flat) {
		fire[i] *= 1 + 12*rough
	}
	// A narrower band holds less energy; make that up, or the tail vanishes.
	return fire.Shape(synth.Decay(1.2, 4, seconds/2)).Struck(seconds / 4)
}

// blast is a crack, a thump and a fireball; the seed also tells one from the next.
func blast(seconds, pitch float64, seed uint64) synth.Signal {
	return synth.Mix(snap(2600), thump(0.6*seconds, pitch).Gain(0.7), fireball(seconds, seed)).Drive(1.7)
}

// debris is bits of hull that ring and fall away.
func debris(seconds float64, pieces int, lowest float64) (sum synth.Signal) {
	for i, chance := range synth.Noise(1, 5)[:pieces] {
		progress := float64(i) / float64(pieces)
		piece := synth.Metal(0.12, lowest*(1.6+0.6*chance), 0.035).Gain(1 - 0.85*progress)
		sum = synth.Mix(sum, piece.After(seconds*progress*(1+0.1*chance)))
	}
	return sum
}

func blastSmall() synth.Signal { return blast(0.3, 105, 10) }

func blastMedium() synth.Signal {
	return synth.Mix(blast(0.65, 70, 11), blast(0.3, 95, 12).Gain(0.45).After(0.07), debris(0.35, 4, 700).Gain(0.15))
}

func blastBig() synth.Signal {
	return inHall(synth.Mix(
		blast(1.2, 48, 13), blast(0.5, 75, 14).Gain(0.6).After(0.11), blast(0.6, 60, 15).Gain(0.45).After(0.27),
		debris(0.8, 8, 520).Gain(0.18).After(0.1),
	).Drive(1.1), 0.3, 0.2)
}

// blastBoss is a quickening chain, a breath, and the last detonation.
func blastBoss() synth.Signal {
	const climax = 1.9
	sum := synth.Mix(
		whoosh(climax-0.05, 200, 3000).Shape(synth.Sweep(0.1, 0.5, climax)).Faded(0.1, 0.04),
		blast(2.8, 40, 16).Gain(1.3).After(climax),
		growl(2, synth.Sweep(190, 38, 2)).LowPass(synth.Fixed(700), 1).Struck(0.7).Gain(0.5).After(climax),
		debris(1.7, 14, 450).Gain(0.2).After(climax+0.2),
	)
	for i, start := range []float64{0, 0.3, 0.55, 0.78, 0.97, 1.14, 1.29, 1.42, 1.53} {
		sum.Add(blast(0.5, 60+float64(i*17%40), uint64(20+i)), synth.Samples(start), 0.55)
	}
	return inHall(sum.Drive(1.1), 0.4, 0.25)
}

// shipLost has a falling wail, which no enemy's death has.
func shipLost() synth.Signal {
	wail := synth.Pulse(1.1, synth.Sweep(1250, 90, 1.1).Times(synth.Wobble(15, 0.09)), synth.Fixed(0.3)).
		LowPass(synth.Fixed(3200), 1).Struck(0.6)
	return inHall(synth.Mix(blast(1, 54, 17), wail.Gain(0.45), debris(0.6, 6, 900).Gain(0.2)), 0.25, 0.25)
}

func shieldBreak() synth.Signal {
	fizzle := synth.FM(0.35, synth.Sweep(1100, 210, 0.35), synth.Modulator{Ratio: 2.76, Index: synth.Fixed(1.8)})
	return inHall(synth.Mix(
		debris(0.3, 9, 1500), whoosh(0.3, 7000, 2200).Struck(0.08).Gain(0.6), fizzle.Struck(0.12).Gain(0.45),
		thump(0.15, 110).Gain(0.5),
	), 0.15, 0.25)
}
