// Package solid draws things that tumble or lie at an angle, by casting rays at a three-dimensional shape.
// Units are pixels. X runs right, Y down and Z towards the viewer.
package solid

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// Sun points at the light that all art shares.
var Sun = Vec{-0.58, -0.62, 0.53}

// Plus returns v moved along a direction.
func (v Vec) Plus(direction Vec, by float64) Vec {
	return Vec{v.X + direction.X*by, v.Y + direction.Y*by, v.Z + direction.Z*by}
}

// Dot returns the dot product.
func (v Vec) Dot(other Vec) float64 {
	return v.X*other.X + v.Y*other.Y + v.Z*other.Z
}

// Len returns the length.
func (v Vec) Len() float64 {
	return math.Sqrt(v.Dot(v))
}

// Unit returns v scaled to length 1.
func (v Vec) Unit() Vec {
	return Vec{}.Plus(v, 1/(v.Len()+1e-9))
}

// Roll turns v about the Z axis.
func (v Vec) Roll(radians float64) Vec {
	sin, cos := math.Sincos(radians)
	return Vec{v.X*cos - v.Y*sin, v.X*sin + v.Y*cos, v.Z}
}

// Pitch turns v about the X axis.
func (v Vec) Pitch(radians float64) Vec {
	sin, cos := math.Sincos(radians)
	return Vec{v.X, v.Y*cos - v.Z*sin, v.Y*sin + v.Z*cos}
}

// Box returns the distance from v to a box at the origin, given half its sides.
func (v Vec) Box(x, y, z float64) float64 {
	return max(math.Abs(v.X)-x, math.Abs(v.Y)-y, math.Abs(v.Z)-z)
}

// Body is a shape, and how it lies and is coloured.
type Body struct {
	// Pose turns a vector from the viewer's axes to the body's.
	Pose func(Vec) Vec
	// Distance measures from a point, in the body's axes, to the surface. It is negative inside.
	Distance func(Vec) float64
	// Paint colours pixel x, y, which shows point p under a light from 0 to 1.
	Paint func(p Vec, light float64, x, y int) pixel.Color
}

// Render draws the body about the middle of a canvas, with the shadows it casts on itself.
func (b Body) Render(w, h int) *pixel.Canvas {
	reach := float64(max(w, h))
	away, sun := b.Pose(Vec{0, 0, -1}), b.Pose(Sun)
	return pixel.New(w, h).Map(func(x, y int, _ pixel.Color) pixel.Color {
		eye := b.Pose(Vec{float64(x-w/2) + 0.5, float64(y-h/2) + 0.5, reach / 2})
		p, hit := b.cast(eye, away, reach)
		if !hit {
			return pixel.Clear
		}
		normal := b.normal(p)
		direct := max(0, normal.Dot(sun))
		if _, shaded := b.cast(p.Plus(normal, 0.7), sun, reach); shaded {
			direct *= 0.25
		}
		openness := max(0, min(1, b.Distance(p.Plus(normal, 3))/3))
		return b.Paint(p, 0.8*direct+0.2*openness, x, y)
	})
}

func (b Body) cast(from, direction Vec, reach float64) (Vec, bool) {
	for travelled := 0.0; travelled < reach; {
		p := from.Plus(direction, travelled)
		d := b.Distance(p)
		if d < 0.1 {
			return p, true
		}
		travelled += 0.9 * d
	}
	return Vec{}, false
}

func (b Body) normal(p Vec) Vec {
	slope := func(axis Vec) float64 { return b.Distance(p.Plus(axis, 0.35)) - b.Distance(p.Plus(axis, -0.35)) }
	return Vec{slope(Vec{X: 1}), slope(Vec{Y: 1}), slope(Vec{Z: 1})}.Unit()
}
