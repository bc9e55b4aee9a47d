package synth

import "math"

// Flat is the resonance at which a filter has no peak.
const Flat = math.Sqrt2 / 2

// LowPass removes what is above the cutoff, at 12 dB an octave.
func (s Signal) LowPass(cutoff Curve, resonance float64) Signal {
	return s.filter(cutoff, resonance, func(low, _, _ float64) float64 { return low })
}

// BandPass keeps what is near the centre; more resonance is narrower.
func (s Signal) BandPass(centre Curve, resonance float64) Signal {
	return s.filter(centre, resonance, func(_, band, _ float64) float64 { return band })
}

// HighPass removes what is below the cutoff, at 12 dB an octave.
func (s Signal) HighPass(cutoff float64) Signal {
	return s.filter(Fixed(cutoff), Flat, func(_, _, high float64) float64 { return high })
}

// filter is a trapezoidal state-variable filter, which stays stable while it sweeps.
func (s Signal) filter(cutoff Curve, resonance float64, pick func(low, band, high float64) float64) Signal {
	const retuneEvery = 8 // samples; the tangent is costly
	var tuning, bandState, lowState float64
	damping := 1 / resonance
	for i, in := range s {
		if i%retuneEvery == 0 {
			tuning = math.Tan(math.Pi * min(cutoff(secondsAt(i))/Rate, 0.45))
		}
		band := (bandState + tuning*(in-lowState)) / (1 + tuning*(tuning+damping))
		low := lowState + tuning*band
		bandState, lowState = 2*band-bandState, 2*low-lowState
		s[i] = pick(low, damping*band, in-damping*band-low)
	}
	return s
}
