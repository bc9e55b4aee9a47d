package canvas

import (
	"image"

	"github.com/perilune-engine/perilune/net/motion"
)

// solid is the middle of the white square in the corner of a page.
var solid = Picture{area: image.Rect(1, 1, solidSize-1, solidSize-1)}

// Fill paints an area.
func (c *Canvas) Fill(area motion.Rect, ink Ink) { c.add(solid, cornersOf(area), ink) }

// Outline paints the inside edge of an area.
func (c *Canvas) Outline(area motion.Rect, width float64, ink Ink) {
	c.TurnedBox(area, width, motion.Pose{}, ink)
}

// TurnedBox paints an area that is relative to a pose: its inside edge, or with no width all of it.
func (c *Canvas) TurnedBox(area motion.Rect, width float64, pose motion.Pose, ink Ink) {
	turn := motion.Direction(pose.Angle)
	fill := func(x, y, width, height float64) {
		corners := cornersOf(Box(x, y, width, height))
		for i := range corners {
			corners[i] = pose.Position.Add(corners[i].Turn(turn))
		}
		c.add(solid, corners, ink)
	}
	size := area.Max.Sub(area.Min)
	if width <= 0 || 2*width >= min(size.X, size.Y) {
		fill(area.Min.X, area.Min.Y, size.X, size.Y)
		return
	}
	fill(area.Min.X, area.Min.Y, size.X, width)
	fill(area.Min.X, area.Max.Y-width, size.X, width)
	fill(area.Min.X, area.Min.Y+width, width, size.Y-2*width)
	fill(area.Max.X-width, area.Min.Y+width, width, size.Y-2*width)
}

// Circle paints the inside edge of a circle, or with no width all of it.
func (c *Canvas) Circle(centre motion.Vec, radius, width float64, ink Ink) {
	inner := 0.0
	if width > 0 {
		inner = max(0, radius-width)
	}
	sides := 16
	for sides < 128 && float64(sides) < radius*c.Camera.Zoom/2 {
		sides *= 2
	}
	from := motion.Vec{X: 1}
	for side := 1; side <= sides; side++ {
		to := motion.Direction(360 * float64(side) / float64(sides))
		c.add(solid, [4]motion.Vec{
			centre.Add(from.Scale(radius)), centre.Add(to.Scale(radius)),
			centre.Add(from.Scale(inner)), centre.Add(to.Scale(inner)),
		}, ink)
		from = to
	}
}
