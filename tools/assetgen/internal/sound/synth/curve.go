package synth

import "math"

// A Curve is a value that changes with time: a pitch, a level, a cutoff.
type Curve func(seconds float64) float64

// Hertz is the frequency of a MIDI key; 69 is the A above middle C.
func Hertz(key float64) float64 { return 440 * math.Exp2((key-69)/12) }

// Fixed never changes.
func Fixed(value float64) Curve { return func(float64) float64 { return value } }

// Decay covers 63% of the way that is left in each timeConstant.
func Decay(from, to, timeConstant float64) Curve {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-t/timeConstant) }
}

// Sweep moves by equal ratios, as the ear likes pitch to, and then stays.
func Sweep(from, to, seconds float64) Curve {
	return func(t float64) float64 { return from * math.Pow(to/from, min(t/seconds, 1)) }
}

// Wobble swings about 1, for vibrato and tremolo.
func Wobble(hertz, depth float64) Curve {
	return func(t float64) float64 { return 1 + depth*math.Sin(2*math.Pi*hertz*t) }
}

// Times multiplies two curves.
func (c Curve) Times(other Curve) Curve {
	return func(t float64) float64 { return c(t) * other(t) }
}

// Scaled multiplies a curve by a factor.
func (c Curve) Scaled(factor float64) Curve { return c.Times(Fixed(factor)) }
