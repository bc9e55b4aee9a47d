package canvas

import "github.com/perilune-engine/perilune/net/scene"

// Ink is what a picture's pixels are multiplied by. It is premultiplied, so ink
// with no alpha adds light, and additive sprites need no batch of their own.
type Ink struct {
	R, G, B, A float32
	// Flat at 1 makes the picture's pixels white first, which leaves its silhouette.
	Flat float32
}

// InkOf returns the ink of a colour.
func InkOf(color scene.Color) Ink {
	channel := func(shift int) float32 { return float32(color>>shift&0xFF) / 0xFF }
	alpha := channel(0)
	return Ink{R: channel(24) * alpha, G: channel(16) * alpha, B: channel(8) * alpha, A: alpha}
}

// Plain returns the ink that changes nothing.
func Plain() Ink { return Ink{R: 1, G: 1, B: 1, A: 1} }

// Faded multiplies the opacity by a factor, which is clamped to 0..1.
func (i Ink) Faded(opacity float64) Ink {
	factor := float32(max(0, min(opacity, 1)))
	return Ink{i.R * factor, i.G * factor, i.B * factor, i.A * factor, i.Flat}
}

// Additive returns ink that adds light and hides nothing.
func (i Ink) Additive() Ink {
	i.A = 0
	return i
}

// Silhouette returns ink that draws only a picture's form.
func (i Ink) Silhouette() Ink {
	i.Flat = 1
	return i
}

// visible is false for ink that is not a number, too.
func (i Ink) visible() bool { return i.R+i.G+i.B+i.A > 0 }
