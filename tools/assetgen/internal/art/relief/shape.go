// Package relief draws machinery as layered flat shapes, shaded by one light from the top left.
// Shapes are placed and turned before they are shaded, so the light never turns with them.
package relief

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// Shape gives the distance from a point to its edge, negative inside. It may understate but never overstate it.
type Shape func(x, y float64) float64

// Disc is a circle.
func Disc(cx, cy, r float64) Shape {
	return func(x, y float64) float64 { return math.Hypot(x-cx, y-cy) - r }
}

// Oval is an ellipse.
func Oval(cx, cy, rx, ry float64) Shape {
	return func(x, y float64) float64 { return (math.Hypot((x-cx)/rx, (y-cy)/ry) - 1) * min(rx, ry) }
}

// Box is a rectangle whose corners are cut off by chamfer pixels.
func Box(left, top, w, h, chamfer float64) Shape {
	return func(x, y float64) float64 {
		dx, dy := math.Abs(x-left-w/2)-w/2, math.Abs(y-top-h/2)-h/2
		return max(dx, dy, (dx+dy+chamfer+0.5)/math.Sqrt2)
	}
}

// Rod is a line with round ends and radius r.
func Rod(x0, y0, x1, y1, r float64) Shape {
	return func(x, y float64) float64 { return math.Sqrt(squaredGap(x-x0, y-y0, x1-x0, y1-y0)) - r }
}

// Poly is a polygon, given as x, y pairs.
func Poly(xy ...float64) Shape {
	return func(x, y float64) float64 {
		nearest, side := math.Inf(1), 1.0
		x0, y0 := xy[len(xy)-2], xy[len(xy)-1]
		for i := 0; i < len(xy); i += 2 {
			x1, y1 := xy[i], xy[i+1]
			nearest = min(nearest, squaredGap(x-x0, y-y0, x1-x0, y1-y0))
			if (y0 > y) != (y1 > y) && x < x0+(y-y0)*(x1-x0)/(y1-y0) {
				side = -side
			}
			x0, y0 = x1, y1
		}
		return side * math.Sqrt(nearest)
	}
}

// squaredGap is the squared distance from x, y to the segment from the origin to dx, dy.
func squaredGap(x, y, dx, dy float64) float64 {
	t := max(0, min(1, (x*dx+y*dy)/(dx*dx+dy*dy+1e-9)))
	return (x-t*dx)*(x-t*dx) + (y-t*dy)*(y-t*dy)
}

// Or joins two shapes.
func (s Shape) Or(other Shape) Shape {
	return func(x, y float64) float64 { return min(s(x, y), other(x, y)) }
}

// And keeps what two shapes share.
func (s Shape) And(other Shape) Shape {
	return func(x, y float64) float64 { return max(s(x, y), other(x, y)) }
}

// Minus cuts other out of the shape.
func (s Shape) Minus(other Shape) Shape {
	return func(x, y float64) float64 { return max(s(x, y), -other(x, y)) }
}

// Grow moves the edge outwards, or inwards if by is negative.
func (s Shape) Grow(by float64) Shape {
	return func(x, y float64) float64 { return s(x, y) - by }
}

// Rim keeps a band of the given width just inside the edge.
func (s Shape) Rim(width float64) Shape {
	return s.Minus(s.Grow(-width))
}

// Move shifts the shape.
func (s Shape) Move(dx, dy float64) Shape {
	return func(x, y float64) float64 { return s(x-dx, y-dy) }
}

// Scale enlarges the shape about the origin.
func (s Shape) Scale(by float64) Shape {
	return func(x, y float64) float64 { return by * s(x/by, y/by) }
}

// Turn rotates the shape clockwise about a point.
func (s Shape) Turn(cx, cy, radians float64) Shape {
	sin, cos := math.Sincos(radians)
	return func(x, y float64) float64 {
		return s(cx+(x-cx)*cos+(y-cy)*sin, cy-(x-cx)*sin+(y-cy)*cos)
	}
}

// Mirror adds the reflection, below the row at axis, of what lies above it.
func (s Shape) Mirror(axis float64) Shape {
	return func(x, y float64) float64 { return s(x, axis-math.Abs(y-axis)) }
}

// Ragged tears the edge by up to depth pixels, in bites about size pixels wide.
func (s Shape) Ragged(depth, size float64, seed int) Shape {
	noise := pixel.Noise{Seed: seed}
	return func(x, y float64) float64 {
		d := s(x, y)
		if d > 2*depth {
			return d - depth
		}
		return (d + depth*(2*noise.Fractal(x/size, y/size, 2)-1)) / 2
	}
}

// Holds reports whether the shape covers a pixel.
func (s Shape) Holds(x, y int) bool {
	return s(float64(x)+0.5, float64(y)+0.5) < 0
}
