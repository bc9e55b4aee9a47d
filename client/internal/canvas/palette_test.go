package canvas

import (
	"math"
	"testing"
)

type rgb [3]float32

func (s ColorShift) times(c rgb) (out rgb) {
	for i := range s {
		out[i/3] += s[i] * c[i%3]
	}
	return out
}

func (s ColorShift) apply(c rgb) rgb {
	for i, more := range s.times(c) {
		c[i] = max(0, min(c[i]+more, 1))
	}
	return c
}

func apart(a, b rgb) float64 {
	return math.Hypot(math.Hypot(float64(a[0]-b[0]), float64(a[1]-b[1])), float64(a[2]-b[2]))
}

func TestAPalettePartsTheColoursThatItsEyesConfuse(t *testing.T) {
	for palette, pair := range map[string][2]rgb{
		"protanopia":   {{0.9, 0.3, 0.2}, {0.2, 0.4, 0.2}},
		"deuteranopia": {{0.8, 0.3, 0.2}, {0.3, 0.52, 0.2}},
		"tritanopia":   {{0.3, 0.5, 0.8}, {0.25, 0.63, 0.4}},
	} {
		eye := perceived[palette]
		shift := ColorShiftFor(palette)
		grey := rgb{0.5, 0.5, 0.5}
		before := apart(eye.times(pair[0]), eye.times(pair[1]))
		after := apart(eye.times(shift.apply(pair[0])), eye.times(shift.apply(pair[1])))
		if after < 2*before || apart(shift.apply(grey), grey) > 0.01 {
			t.Errorf("%s: they were %.2f apart and are %.2f, and grey is %v", palette, before, after, shift.apply(grey))
		}
	}
}
