package canvas

import (
	"github.com/perilune-engine/perilune/net/motion"
)

// Screen returns the whole screen.
func Screen() motion.Rect { return Box(0, 0, Width, Height) }

// Box returns the rectangle with a top left corner and a size.
func Box(x, y, width, height float64) motion.Rect {
	return motion.Rect{Min: motion.Vec{X: x, Y: y}, Max: motion.Vec{X: x + width, Y: y + height}}
}

// Around returns the rectangle with a centre and half its size.
func Around(centre, half motion.Vec) motion.Rect {
	return motion.Rect{Min: centre, Max: centre}.Grow(half)
}

// Between returns the rectangle with two opposite corners, in any order.
func Between(a, b motion.Vec) motion.Rect { return motion.Rect{Min: a, Max: a}.Include(b) }

// Centre returns the middle of a rectangle.
func Centre(area motion.Rect) motion.Vec { return area.Min.Add(area.Max).Scale(0.5) }

// WidthOf returns a rectangle's width.
func WidthOf(area motion.Rect) float64 { return area.Max.X - area.Min.X }

// HeightOf returns a rectangle's height.
func HeightOf(area motion.Rect) float64 { return area.Max.Y - area.Min.Y }

// Clamp limits a value that a server may have sent to a range. NaN gives low.
func Clamp(value, low, high float64) float64 {
	if value > low {
		return min(value, high)
	}
	return low
}
