// Package synth makes and shapes sound: oscillators, envelopes, filters, echo
// and levels. Times are in seconds and frequencies in hertz.
package synth

import (
	"math"
	"slices"
)

// Rate is the number of samples a second.
const Rate = 44100

// A Signal is mono sound. Methods that return one work in place, so that they chain.
type Signal []float64

// Samples converts a time to a number of samples.
func Samples(seconds float64) int { return int(math.Round(seconds * Rate)) }

func secondsAt(sample int) float64 { return float64(sample) / Rate }

// Decibels converts a level to a factor of amplitude.
func Decibels(level float64) float64 { return math.Pow(10, level/20) }

// Mix sums layers into a signal as long as the longest.
func Mix(layers ...Signal) Signal {
	var sum Signal
	for _, layer := range layers {
		sum = append(sum, make(Signal, max(len(layer)-len(sum), 0))...)
		sum.Add(layer, 0, 1)
	}
	return sum
}

// Add mixes other in from a sample on, as far as it fits.
func (s Signal) Add(other Signal, start int, gain float64) {
	for i := range min(len(other), len(s)-start) {
		s[start+i] += other[i] * gain
	}
}

// After returns a copy that starts later.
func (s Signal) After(seconds float64) Signal {
	return slices.Concat(make(Signal, Samples(seconds)), s)
}

// Shape multiplies by an envelope.
func (s Signal) Shape(envelope Curve) Signal {
	for i := range s {
		s[i] *= envelope(secondsAt(i))
	}
	return s
}

// Gain multiplies by a factor.
func (s Signal) Gain(factor float64) Signal { return s.Shape(Fixed(factor)) }

// Struck gives the signal an instant attack and a decay that reaches silence at its end.
func (s Signal) Struck(timeConstant float64) Signal {
	return s.Shape(Decay(1, 0, timeConstant)).Faded(0.0005, secondsAt(len(s))/4)
}

// Faded fades both ends, for so many seconds each.
func (s Signal) Faded(in, out float64) Signal {
	end := secondsAt(len(s) - 1)
	return s.Shape(func(t float64) float64 { return min(t/in, (end-t)/out, 1) })
}

// Drive saturates, which thickens a sound and evens out its peaks.
func (s Signal) Drive(amount float64) Signal {
	for i := range s {
		s[i] = math.Tanh(s[i]*amount) / math.Tanh(amount)
	}
	return s
}

// Peak is the largest magnitude of a sample.
func (s Signal) Peak() float64 { return max(slices.Max(s), -slices.Min(s)) }
