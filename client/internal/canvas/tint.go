package canvas

import "github.com/perilune-engine/perilune/net/scene"

// Tint is what a picture's pixels are multiplied by. It is premultiplied, so a tint
// with no alpha adds light, and additive sprites need no batch of their own.
type Tint struct {
	R, G, B, A float32
	// Flat at 1 makes the picture's pixels white first, which leaves its silhouette.
	Flat float32
}

// TintOf returns the tint of a colour.
func TintOf(color scene.Color) Tint {
	channel := func(shift int) float32 { return float32(color>>shift&0xFF) / 0xFF }
	alpha := channel(0)
	return Tint{R: channel(24) * alpha, G: channel(16) * alpha, B: channel(8) * alpha, A: alpha}
}

// White returns the tint that changes nothing.
func White() Tint { return Tint{R: 1, G: 1, B: 1, A: 1} }

// Faded multiplies the opacity by a factor, which is clamped to 0..1.
func (i Tint) Faded(opacity float64) Tint {
	factor := float32(max(0, min(opacity, 1)))
	return Tint{i.R * factor, i.G * factor, i.B * factor, i.A * factor, i.Flat}
}

// Times returns the tint that has the effect of two.
func (i Tint) Times(other Tint) Tint {
	return Tint{i.R * other.R, i.G * other.G, i.B * other.B, i.A * other.A, i.Flat}
}

// Additive returns a tint that adds light and hides nothing.
func (i Tint) Additive() Tint {
	i.A = 0
	return i
}

// Silhouette returns a tint that draws only a picture's form.
func (i Tint) Silhouette() Tint {
	i.Flat = 1
	return i
}

// visible is false for a tint that is not a number, too.
func (i Tint) visible() bool { return i.R+i.G+i.B+i.A > 0 }
