package effects

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"

// Derelict lists the effects of mods/derelict, by file name. Most ring a little, as in a steel corridor.
func Derelict() map[string]Recipe {
	aboard := func(layers ...synth.Signal) synth.Signal { return inHall(synth.Mix(layers...), 0.2, 0.25) }
	gurgle := func(seconds, from, to float64) synth.Signal {
		return whoosh(seconds, from, to).Shape(synth.Wobble(31, 0.7)).Struck(seconds / 3)
	}
	return map[string]Recipe{
		"step": func() synth.Signal {
			return synth.Mix(thump(0.09, 85), synth.Metal(0.1, 410, 0.02).Gain(0.3), snap(900).Gain(0.5))
		},
		"door": func() synth.Signal {
			return aboard(whoosh(0.24, 3800, 1100).Faded(0.02, 0.1), snap(700), thump(0.14, 70).After(0.2))
		},
		"swing":  func() synth.Signal { return whoosh(0.14, 600, 2600).Faded(0.05, 0.06) },
		"strike": func() synth.Signal { return synth.Mix(snap(1500), thump(0.13, 120), gurgle(0.1, 1400, 500)).Drive(2) },
		"hurt": func() synth.Signal {
			grunt := growl(0.2, synth.Decay(260, 110, 0.06)).LowPass(synth.Fixed(1200), 2).Struck(0.07)
			return synth.Mix(thump(0.2, 65), grunt).Drive(2.5)
		},
		"gun": func() synth.Signal {
			return aboard(snap(2600), thump(0.16, 90), synth.Saw(0.16, synth.Decay(2100, 180, 0.03)).Struck(0.04).Gain(0.6))
		},
		"rail": func() synth.Signal {
			tail := growl(0.3, synth.Decay(3000, 90, 0.05)).Struck(0.09)
			return aboard(snap(4000), thump(0.3, 55), synth.Metal(0.4, 930, 0.1).Gain(0.5), tail)
		},
		"spit":  func() synth.Signal { return gurgle(0.3, 900, 3800) },
		"splat": func() synth.Signal { return aboard(gurgle(0.32, 1600, 220), thump(0.16, 75).Gain(0.7)) },
		"boom": func() synth.Signal {
			return aboard(synth.Noise(0.8, 5).LowPass(synth.Decay(4200, 160, 0.12), 1).Struck(0.22).Drive(3), thump(0.5, 44))
		},
		"take": func() synth.Signal { return synth.Mix(snap(1800).Gain(0.5), run(0.05, 0.22, 79, 86)) },
		"mend": func() synth.Signal {
			return aboard(whoosh(0.2, 5000, 3000).Struck(0.07).Gain(0.5), run(0.08, 0.45, 67, 72, 76))
		},
		"promote": func() synth.Signal { return aboard(run(0.09, 0.8, 60, 67, 72, 75, 79, 84)) },
		"lift": func() synth.Signal {
			motor := growl(1, synth.Sweep(95, 48, 1)).LowPass(synth.Fixed(600), 2).Faded(0.1, 0.2)
			return aboard(motor, thump(0.3, 50).After(0.9), run(0.18, 0.6, 79, 75).Gain(0.4).After(1))
		},
		"alert": func() synth.Signal {
			pitch := synth.Sweep(330, 620, 0.22).Times(synth.Wobble(38, 0.08))
			return aboard(growl(0.22, pitch).BandPass(synth.Fixed(1500), 1.5).Faded(0.02, 0.08))
		},
		"ping": func() synth.Signal { return aboard(twice(chime(0.25, 91), 0.14, 0.5)) },
		"zap": func() synth.Signal {
			return aboard(growl(0.45, synth.Sweep(1500, 70, 0.45)).Shape(synth.Wobble(60, 0.8)).Struck(0.16), snap(5000))
		},
		"refuse": func() synth.Signal {
			buzz := synth.Pulse(0.06, synth.Fixed(150), synth.Fixed(0.3)).LowPass(synth.Fixed(1400), 1).Faded(0.003, 0.02)
			return twice(buzz, 0.09, 0.8)
		},
		"flatline": func() synth.Signal {
			heartbeats := twice(twice(thump(0.25, 48), 0.2, 0.7), 0.7, 0.6)
			return aboard(heartbeats, synth.Sine(1.4, synth.Fixed(988)).Faded(0.01, 0.8).Gain(0.2).After(1.3))
		},
	}
}
