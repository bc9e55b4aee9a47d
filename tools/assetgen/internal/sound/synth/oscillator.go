package synth

import (
	"math"
	"math/rand/v2"
)

// oscillate runs wave over the phase, from 0 to 1, and how far that moves in a sample.
func oscillate(seconds float64, pitch Curve, wave func(t, phase, step float64) float64) Signal {
	s, phase := make(Signal, Samples(seconds)), 0.0
	for i := range s {
		t := secondsAt(i)
		step := pitch(t) / Rate
		s[i] = wave(t, phase, step)
		_, phase = math.Modf(phase + step)
	}
	return s
}

// Sine is a pure tone.
func Sine(seconds float64, pitch Curve) Signal {
	return oscillate(seconds, pitch, func(_, phase, _ float64) float64 { return math.Sin(2 * math.Pi * phase) })
}

// Saw is a band-limited sawtooth.
func Saw(seconds float64, pitch Curve) Signal {
	return oscillate(seconds, pitch, func(_, phase, step float64) float64 { return smoothSaw(phase, step) })
}

// Pulse is a band-limited rectangle; a width of 0.5 is a square.
func Pulse(seconds float64, pitch, width Curve) Signal {
	return oscillate(seconds, pitch, func(t, phase, step float64) float64 {
		_, shifted := math.Modf(phase + width(t))
		return smoothSaw(phase, step) - smoothSaw(shifted, step)
	})
}

// smoothSaw rounds the jump over two samples (polyBLEP), which keeps aliases out of earshot.
func smoothSaw(phase, step float64) float64 {
	value := 2*phase - 1
	if after := 1 - phase/step; after > 0 {
		return value + after*after
	}
	if before := 1 - (1-phase)/step; before > 0 {
		return value - before*before
	}
	return value
}

// A Modulator bends the phase of an FM tone. A whole Ratio to the pitch sounds
// harmonic and any other metallic; the Index is the brightness.
type Modulator struct {
	Ratio float64
	Index Curve
}

// FM is a sine whose phase is bent by the sum of the modulators.
func FM(seconds float64, pitch Curve, modulators ...Modulator) Signal {
	cycles := 0.0
	return oscillate(seconds, pitch, func(t, _, step float64) float64 {
		angle := 2 * math.Pi * cycles
		bent := angle
		for _, m := range modulators {
			bent += m.Index(t) * math.Sin(angle*m.Ratio)
		}
		cycles += step
		return math.Sin(bent)
	})
}

// Noise is white, and the same for the same seed.
func Noise(seconds float64, seed uint64) Signal {
	s, random := make(Signal, Samples(seconds)), rand.NewPCG(seed, seed)
	for i := range s {
		s[i] = float64(int64(random.Uint64())) / (1 << 63)
	}
	return s
}

// Metal rings like a struck plate: partials that share no fundamental, the higher dying sooner.
func Metal(seconds, lowest, timeConstant float64) Signal {
	var sum Signal
	for i, ratio := range []float64{1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43} {
		if hertz, weight := lowest*ratio, 1/(1+0.5*float64(i)); hertz < Rate/3 {
			sum = Mix(sum, Sine(seconds, Fixed(hertz)).Struck(timeConstant*weight).Gain(0.35*weight))
		}
	}
	return sum
}
