package canvas

import (
	"math"
	"slices"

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

// Overlap tells whether two rectangles share more than an edge.
func Overlap(a, b motion.Rect) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

// Moved returns a rectangle that has been shifted.
func Moved(area motion.Rect, by motion.Vec) motion.Rect {
	return motion.Rect{Min: area.Min.Add(by), Max: area.Max.Add(by)}
}

// Aside returns the shift that takes an area clear of those that are taken, and keeps it on the screen: up or down
// towards the middle if there is room, or else sideways. It is zero if there is no room at all.
func Aside(area motion.Rect, taken []motion.Rect) motion.Vec {
	inwards := Centre(Screen()).Sub(Centre(area))
	down, right := math.Copysign(1, inwards.Y), math.Copysign(1, inwards.X)
	for _, way := range [...]motion.Vec{{Y: down}, {X: right}, {Y: -down}, {X: -right}} {
		shift := PushClear(area, taken, way)
		reach := Screen().Include(area.Min).Include(area.Max)
		if moved := Moved(area, shift); reach.Contains(moved.Min) && reach.Contains(moved.Max) {
			return shift
		}
	}
	return motion.Vec{}
}

// PushClear returns the shift along one axis at which an area overlaps nothing.
func PushClear(area motion.Rect, taken []motion.Rect, way motion.Vec) (shift motion.Vec) {
	for range taken {
		moved := Moved(area, shift)
		i := slices.IndexFunc(taken, func(other motion.Rect) bool { return Overlap(moved, other) })
		if i < 0 {
			break
		}
		distance := max(taken[i].Max.Sub(moved.Min).Dot(way), taken[i].Min.Sub(moved.Max).Dot(way))
		shift = shift.Add(way.Scale(math.Ceil(distance)))
	}
	return shift
}
