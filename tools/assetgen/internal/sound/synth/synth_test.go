package synth

import (
	"math"
	"testing"
)

func TestAFullScaleKilohertzMeasuresAsTheStandardSays(t *testing.T) {
	s := Silence(Samples(3.99))
	s.Place(Sine(4, Fixed(997)), 0, 1, -1)
	if got := s.Loudness(); math.Abs(got+3.01) > 0.1 {
		t.Errorf("%.2f LUFS", got)
	}
}

func TestAHighSawHasNoAudibleAliasBelowItsPitch(t *testing.T) {
	const pitch, alias = 1400, 700 // the 31st harmonic folds to 700 Hz, 30 dB down in a plain saw
	var sum float64
	for i, sample := range Saw(1, Fixed(pitch)) {
		sum += sample * math.Sin(2*math.Pi*alias*secondsAt(i)) / (Rate / 2)
	}
	if math.Abs(sum) > Decibels(-70) {
		t.Errorf("an alias of %g", sum)
	}
}

func TestLimitHoldsTheCeiling(t *testing.T) {
	s := Stereo{Noise(0.1, 1).Gain(3), Noise(0.1, 2)}
	s.Limit(0.5)
	if s[0].Peak() > 0.5001 {
		t.Errorf("a peak of %v", s[0].Peak())
	}
}
