package pixel

import "math"

// Ramp is a material: its colours from darkest to lightest.
type Ramp []Color

// Materials that every stage shares.
var (
	Chrome   = Ramp{Steel1, Steel2, Steel3, Steel4, Steel5, Steel6, White}
	Steel    = Ramp{Steel0, Steel1, Steel2, Steel3, Steel4, Steel5, Steel6}
	Gunmetal = Ramp{Ink, Steel0, Steel1, Steel2, Steel3, Steel4}
	Teal     = Ramp{Teal0, Teal1, Teal2, Teal3, Teal4, Steel6}
	Green    = Ramp{Teal0, Green0, Green1, Green2, Green3, White}
	Sky      = Ramp{Steel0, Sky0, Sky1, Sky2, Sky3, White}
	Rust     = Ramp{Ink, Rust0, Rust1, Rust2, Rust3, Rock4}
	Amber    = Ramp{Rust1, Rust2, Amber0, Amber1, Amber2, Amber3}
	Red      = Ramp{Rust0, Red0, Red1, Red2, Red3, Amber3}
	Orchid   = Ramp{Dusk1, Pink0, Pink1, Pink2, Pink4, White}
	Violet   = Ramp{Dusk0, Dusk1, Dusk2, Dusk3, Dusk4, Steel6}
	Bone     = Ramp{Rock0, Rock1, Rock2, Rock3, Rock4, Amber3}
	Fire     = Ramp{Red0, Red1, Red2, Red3, Amber2, Amber3, White}
	Plasma   = Ramp{Sky0, Sky1, Sky2, Sky3, White}
	Hostile  = Ramp{Pink1, Pink3, Pink4, White}
)

// At returns the colour nearest to tone, which runs from 0 to 1 and is clamped.
func (r Ramp) At(tone float64) Color {
	return r[max(0, min(len(r)-1, int(math.Floor(tone*float64(len(r))))))]
}

// Dither is At with an ordered dither between bands. A spread of 1 blends them fully; less leaves flat areas.
func (r Ramp) Dither(tone, spread float64, x, y int) Color {
	return r.At(tone + (Bayer(x, y)-0.5)*spread/float64(len(r)))
}

// Bayer returns the 4 × 4 ordered-dither threshold of a pixel, between 0 and 1.
func Bayer(x, y int) float64 {
	matrix := [16]float64{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5}
	return (matrix[y&3*4+x&3] + 0.5) / 16
}
