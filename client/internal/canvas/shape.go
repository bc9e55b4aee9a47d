package canvas

import (
	"image"
	"math"

	"github.com/perilune-engine/perilune/net/motion"
)

// solid is the middle of the white square in the corner of a page.
var solid = Picture{area: image.Rect(1, 1, solidSize-1, solidSize-1)}

// Fill paints an area.
func (c *Canvas) Fill(area motion.Rect, tint Tint) { c.add(solid, cornersOf(area), tint) }

// Outline paints the inside edge of an area.
func (c *Canvas) Outline(area motion.Rect, width float64, tint Tint) {
	c.RotatedBox(area, width, motion.Pose{}, tint)
}

// RotatedBox paints an area that is relative to a pose: its inside edge, or with no width all of it.
func (c *Canvas) RotatedBox(area motion.Rect, width float64, pose motion.Pose, tint Tint) {
	turn := motion.Direction(pose.Angle)
	fill := func(x, y, width, height float64) {
		corners := cornersOf(Box(x, y, width, height))
		for i := range corners {
			corners[i] = pose.Position.Add(corners[i].Turn(turn))
		}
		c.add(solid, corners, tint)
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

// Line paints a straight line between two points.
func (c *Canvas) Line(from, to motion.Vec, width float64, tint Tint) {
	along := to.Sub(from)
	c.RotatedBox(Box(0, -width/2, along.Len(), width), 0, motion.Pose{Position: from, Angle: along.Angle()}, tint)
}

// Circle paints the inside edge of a circle, or with no width all of it.
func (c *Canvas) Circle(centre motion.Vec, radius, width float64, tint Tint) {
	inner := 0.0
	if width > 0 {
		inner = max(0, radius-width)
	}
	sides := 16
	for sides < 128 && float64(sides) < radius*c.Camera.Zoom/2 {
		sides *= 2
	}
	// One that is off the screen must not use up the budget of those that are on it.
	reach := math.Abs(radius * c.Camera.Zoom)
	if !Screen().Grow(motion.Vec{X: reach, Y: reach}).Contains(c.Camera.ToScreen(centre)) {
		c.quadsLeft--
		return
	}
	rim := func(side int, radius float64) motion.Vec {
		return centre.Add(motion.Direction(360 * float64(side) / float64(sides)).Scale(radius))
	}
	if inner == 0 {
		for side := 0; side < sides; side += 2 { // each of a quad's two triangles is a slice
			c.add(solid, [4]motion.Vec{rim(side, radius), rim(side+1, radius), centre, rim(side+2, radius)}, tint)
		}
		return
	}
	for side := range sides {
		c.add(solid, [4]motion.Vec{rim(side, radius), rim(side+1, radius), rim(side, inner), rim(side+1, inner)}, tint)
	}
}
