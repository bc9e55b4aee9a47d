package music

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

// vibrato comes in late, so that only long notes sing.
func vibrato(pitch synth.Curve, depth float64) synth.Curve {
	const hertz, delay, swell = 5.8, 0.16, 0.25
	return func(t float64) float64 {
		return pitch(t) * (1 + depth*min(max(t-delay, 0)/swell, 1)*math.Sin(2*math.Pi*hertz*t))
	}
}

// pulseLead is two detuned pulses over a quiet square an octave down.
func pulseLead(n score.Note) synth.Signal {
	const release = 0.05
	length, pitch := n.Seconds+release/3, vibrato(n.Pitch, 0.014)
	return synth.Mix(
		synth.Pulse(length, pitch.Scaled(0.9985), synth.Wobble(1.3, 0.3).Scaled(0.27)),
		synth.Pulse(length, pitch.Scaled(1.004), synth.Fixed(0.4)).Gain(0.5),
		synth.Pulse(length, pitch.Scaled(0.5), synth.Fixed(0.5)).Gain(0.25),
	).LowPass(synth.Decay(7500, 4200, 0.15), 0.9).Shape(synth.Decay(1, 0.72, 0.12)).Faded(0.004, release)
}

// hollowLead is reedy and soft, to sit under the lead.
func hollowLead(n score.Note) synth.Signal {
	return synth.FM(n.Seconds+0.03, vibrato(n.Pitch, 0.009),
		synth.Modulator{Ratio: 2, Index: synth.Decay(1.9, 1.2, 0.1)},
	).Shape(synth.Decay(1, 0.75, 0.15)).Faded(0.012, 0.06)
}

// fmBrass starts flat and dull, blares, and settles. The saw fills the gaps in the FM spectrum.
func fmBrass(n score.Note) synth.Signal {
	length, pitch := n.Seconds+0.02, vibrato(n.Pitch, 0.006).Times(synth.Decay(0.98, 1, 0.02))
	blare := synth.Decay(0.2, 1, 0.018).Times(synth.Decay(1, 0.62, 0.2))
	return synth.Mix(
		synth.FM(length, pitch, synth.Modulator{Ratio: 1, Index: blare.Scaled(3.4)}),
		synth.Saw(length, pitch.Scaled(1.003)).LowPass(blare.Scaled(6000), 1).Gain(0.9),
	).Shape(synth.Decay(1, 0.7, 0.2)).Faded(0.01, 0.06)
}

// fmBass has a slap on top, which carries it on small speakers, and a sine beneath.
func fmBass(n score.Note) synth.Signal {
	length := 0.94 * n.Seconds
	return synth.Mix(
		synth.FM(length, n.Pitch,
			synth.Modulator{Ratio: 1, Index: synth.Decay(4.2, 1.6, 0.09)},
			synth.Modulator{Ratio: 4, Index: synth.Decay(1.1, 0.25, 0.07)},
			synth.Modulator{Ratio: 11, Index: synth.Decay(1.2, 0, 0.015)},
		).HighPass(130), // its own fundamental would cancel the sine
		synth.Sine(length, n.Pitch),
	).Shape(synth.Decay(0.7, 0.4, 0.15)).Drive(1.3).Faded(0.002, 0.012)
}

func fmBell(n score.Note) synth.Signal {
	length := min(n.Seconds+0.7, 2.2)
	return synth.Mix(
		synth.FM(length, n.Pitch, synth.Modulator{Ratio: 3.5, Index: synth.Decay(1.5, 0.15, 0.18)}).Gain(0.6),
		synth.FM(length, n.Pitch.Scaled(1.002), synth.Modulator{Ratio: 1, Index: synth.Decay(1.2, 0.4, 0.3)}),
	).Struck(0.25 + n.Seconds/2)
}

func fmPiano(n score.Note) synth.Signal {
	return synth.FM(n.Seconds+0.08, n.Pitch,
		synth.Modulator{Ratio: 1, Index: synth.Decay(1.9, 0.6, 0.3)},
		synth.Modulator{Ratio: 14, Index: synth.Decay(0.3, 0, 0.05)},
	).Struck(0.7)
}

func sawPad(n score.Note) synth.Signal {
	length := n.Seconds + 0.14
	return synth.Mix(
		synth.Saw(length, n.Pitch.Times(synth.Wobble(0.7, 0.002))),
		synth.Saw(length, n.Pitch.Scaled(1.005)).Gain(0.6),
		synth.Saw(length, n.Pitch.Scaled(1.997)).Gain(0.35),
	).LowPass(synth.Decay(1100, 2600, 0.5), synth.Flat).Faded(0.07, 0.2)
}

func pluck(n score.Note) synth.Signal {
	return synth.Pulse(n.Seconds+0.08, n.Pitch, synth.Fixed(0.22)).
		LowPass(synth.Decay(8000, 1300, 0.05), 1.6).Struck(0.09)
}
