package synth

import "math"

// Stereo is a left and a right signal of one length.
type Stereo [2]Signal

// Silence is so many samples of nothing.
func Silence(samples int) Stereo { return Stereo{make(Signal, samples), make(Signal, samples)} }

// Place mixes a signal in from a sample on, panned between -1 and 1 at constant power.
func (s Stereo) Place(signal Signal, start int, gain, pan float64) {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	s[0].Add(signal, start, gain*left)
	s[1].Add(signal, start, gain*right)
}

// Add mixes other in.
func (s Stereo) Add(other Stereo, gain float64) {
	for side := range s {
		s[side].Add(other[side], 0, gain)
	}
}

// Wrapped cuts to a loop of so many samples, with the tail ringing on over its start.
func (s Stereo) Wrapped(samples int) Stereo {
	for side, whole := range s {
		s[side] = whole[:samples]
		s[side].Add(whole[samples:], 0, 1)
	}
	return s
}
