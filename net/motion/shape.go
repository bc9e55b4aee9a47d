package motion

import "math"

// Rect is an upright rectangle that includes its edges.
type Rect struct{ Min, Max Vec }

// Contains tells whether a point is inside.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Grow moves every edge outward.
func (r Rect) Grow(by Vec) Rect { return Rect{r.Min.Sub(by), r.Max.Add(by)} }

// Include returns the least rectangle that holds both r and p.
func (r Rect) Include(p Vec) Rect {
	return Rect{Vec{min(r.Min.X, p.X), min(r.Min.Y, p.Y)}, Vec{max(r.Max.X, p.X), max(r.Max.Y, p.Y)}}
}

// Clamp returns the point of r that is nearest to p.
func (r Rect) Clamp(p Vec) Vec {
	return Vec{max(r.Min.X, min(p.X, r.Max.X)), max(r.Min.Y, min(p.Y, r.Max.Y))}
}

// Hitbox is an upright box of half-size Half, padded all round by Radius. A circle
// has no Half and a box no Radius. Two hitboxes touch when the offset between their
// centres lies in their Sum, so one routine serves every pair of shapes.
type Hitbox struct {
	Half   Vec
	Radius float64
}

// Sum returns the shape that h sweeps out when its centre covers other.
func (h Hitbox) Sum(other Hitbox) Hitbox {
	return Hitbox{h.Half.Add(other.Half), h.Radius + other.Radius}
}

// Extent returns the half-size of the least box that holds h.
func (h Hitbox) Extent() Vec { return Vec{h.Half.X + h.Radius, h.Half.Y + h.Radius} }

// Gap returns the distance to h from a point at an offset from its centre: zero or
// less if the point is inside.
func (h Hitbox) Gap(offset Vec) float64 {
	outside := Vec{math.Abs(offset.X) - h.Half.X, math.Abs(offset.Y) - h.Half.Y}
	if outside.X < 0 {
		outside.X = 0
	}
	if outside.Y < 0 {
		outside.Y = 0
	}
	return outside.Len() - h.Radius
}
