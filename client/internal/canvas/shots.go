package canvas

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// smallSize is the width plus height, on the screen, up to which a picture is charged to the
// budget whole, however little of it shows, and a volley of it may overrun the budget.
const smallSize = 256

// DrawShots draws a picture at each of a volley's shots, as Draw would, but works out only
// once what they share. With rotate, each points the way that it flies. Place gives the pivot and the scale.
func (c *Canvas) DrawShots(picture Picture, place Placement, tint Tint, shots []scene.Shot, rotate bool) {
	size := picture.Size()
	scale := place.Scale.Scale(c.Camera.Zoom)
	half := motion.Vec{X: size.X * scale.X, Y: size.Y * scale.Y}.Scale(0.5)
	small := half.X > 0 && half.Y > 0 && half.X+half.Y < smallSize/2
	if !small || picture.page.Freed() || !tint.visible() || c.Full() {
		for i := range shots {
			place.At = shots[i].Position
			place.Rotation = motion.Vec{}
			if rotate {
				place.Rotation = flightDirection(&shots[i])
			}
			c.Draw(picture, place, tint)
		}
		return
	}

	s := shotTemplate{Quad: Quad{Tint: tint}, camera: c.Camera, half: half}
	s.Min, s.Max = picture.source()
	s.middle = half.Sub(motion.Vec{X: place.Pivot.X * scale.X, Y: place.Pivot.Y * scale.Y})
	quads := slices.Grow(c.Quads, len(shots))
	room := quads[len(quads):][:len(shots)]
	var count int
	var area float64
	if rotate {
		count, area = s.rotated(room, shots)
	} else {
		count, area = s.upright(room, shots)
	}
	c.Quads = quads[:len(quads)+count]
	c.quadsLeft -= len(shots)
	c.areaLeft -= area
	if count > 0 {
		c.batchFor(picture.page).Count += count
	}
}

// shotTemplate is what the quads of a volley share. Its methods write those that are on the
// screen to the start of a slice, and return their number and the area of their bounds.
type shotTemplate struct {
	Quad
	camera       Camera
	middle, half motion.Vec // on the screen: from the pivot to the middle, and from there to a corner
}

func (s *shotTemplate) upright(quads []Quad, shots []scene.Shot) (count int, area float64) {
	toLow, toHigh := s.camera.Origin.Add(s.middle).Sub(s.half), s.camera.Origin.Add(s.middle).Add(s.half)
	for i := range shots {
		at := shots[i].Position.Scale(s.camera.Zoom)
		low, high := pointOf(at.Add(toLow)), pointOf(at.Add(toHigh))
		if high.X > 0 && low.X < Width && high.Y > 0 && low.Y < Height {
			q := &quads[count]
			q.Corners[0], q.Corners[1] = low, Point{high.X, low.Y}
			q.Corners[2], q.Corners[3] = Point{low.X, high.Y}, high
			q.Min, q.Max = s.Min, s.Max
			q.Tint = s.Tint
			count++
		}
	}
	return count, 4 * s.half.X * s.half.Y * float64(count)
}

func (s *shotTemplate) rotated(quads []Quad, shots []scene.Shot) (count int, area float64) {
	for i := range shots {
		turn := flightDirection(&shots[i])
		at := s.camera.Origin.Add(shots[i].Position.Scale(s.camera.Zoom)).Add(s.middle.Turn(turn))
		right := turn.Scale(s.half.X)
		down := motion.Vec{X: -turn.Y, Y: turn.X}.Scale(s.half.Y)
		extent := motion.Vec{X: math.Abs(right.X) + math.Abs(down.X), Y: math.Abs(right.Y) + math.Abs(down.Y)}
		// NaN fails these, and so does a heading that is far from a unit vector.
		if at.X > -extent.X && at.X < Width+extent.X &&
			at.Y > -extent.Y && at.Y < Height+extent.Y &&
			extent.X+extent.Y < smallSize {
			q := &quads[count]
			top := at.Sub(down)
			bottom := at.Add(down)
			q.Corners[0], q.Corners[1] = pointOf(top.Sub(right)), pointOf(top.Add(right))
			q.Corners[2], q.Corners[3] = pointOf(bottom.Sub(right)), pointOf(bottom.Add(right))
			q.Min, q.Max = s.Min, s.Max
			q.Tint = s.Tint
			count++
			area += 4 * extent.X * extent.Y
		}
	}
	return count, area
}

// flightDirection returns the way that a shot moves, which is against its heading once it has reversed.
func flightDirection(shot *scene.Shot) motion.Vec {
	if shot.Speed < 0 {
		return shot.Heading.Scale(-1)
	}
	return shot.Heading
}
