// Package canvas turns pictures, shapes and text into a list of textured quads, in
// as few batches as their order allows. It knows no window: whoever has one draws the list.
package canvas

import (
	"cmp"

	"github.com/perilune-engine/perilune/net/motion"
)

// The size of the screen that a Canvas covers, whatever the window's.
const (
	Width  = 1920
	Height = 1080
)

// What may be drawn between two calls of BeginPass, so that no scene can stall the graphics card.
const (
	maxQuads = 1 << 18
	maxArea  = 48 * Width * Height
	// maxCoordinate is where a float32 starts to lose fractions of a pixel.
	maxCoordinate = 1 << 20
)

// Point is a place on the screen or on a Page.
type Point struct{ X, Y float32 }

func pointOf(v motion.Vec) Point { return Point{float32(v.X), float32(v.Y)} }

// Quad shows the part of a page from Min to Max. Its corners are those of that
// part, in the order top left, top right, bottom left, bottom right.
type Quad struct {
	Corners  [4]Point
	Min, Max Point
	Tint     Tint
}

// Batch is the next Count quads, which share a page.
type Batch struct {
	Page  *Page // nil if they are all plain colour
	Count int
	Clip  motion.Rect // as in Canvas
}

// Camera maps points to the screen.
type Camera struct {
	Origin motion.Vec // where 0, 0 is shown
	Zoom   float64
}

// Fit returns the camera that shows all of an area of a size, in the middle of the screen.
func Fit(size motion.Vec) Camera {
	zoom := min(Width/size.X, Height/size.Y)
	return Camera{Origin: Screen().Max.Sub(size.Scale(zoom)).Scale(0.5), Zoom: zoom}
}

// ToScreen returns where a point is shown.
func (c Camera) ToScreen(p motion.Vec) motion.Vec { return c.Origin.Add(p.Scale(c.Zoom)) }

// FromScreen undoes ToScreen.
func (c Camera) FromScreen(p motion.Vec) motion.Vec { return p.Sub(c.Origin).Scale(1 / c.Zoom) }

// Canvas is one frame's drawing, from back to front. It leaves out what is off the
// screen, not a number, or over budget. Call Clear before use.
type Canvas struct {
	Quads      []Quad
	Batches    []Batch
	Camera     Camera      // for what is drawn next
	Clip       motion.Rect // bounds what is drawn next, also beyond the screen; zero is the screen
	ColorShift ColorShift  // of all its colours

	quadsLeft int
	areaLeft  float64
}

// Clear starts a new frame.
func (c *Canvas) Clear() {
	clear(c.Batches)
	c.Quads, c.Batches = c.Quads[:0], c.Batches[:0]
	c.Clip = motion.Rect{}
	c.BeginPass()
}

// BeginPass starts a part of the frame that is drawn however costly the last was:
// it renews the budget, and points the camera at the screen.
func (c *Canvas) BeginPass() {
	c.quadsLeft = maxQuads
	c.areaLeft = maxArea
	c.Camera = Camera{Zoom: 1}
}

// Full tells whether the budget is spent. Quads that are left out count too, so
// a loop that draws may rely on it to end.
func (c *Canvas) Full() bool { return c.quadsLeft <= 0 || c.areaLeft <= 0 }

// Placement is where and how a picture is drawn.
type Placement struct {
	At       motion.Vec // where its pivot goes
	Pivot    motion.Vec // in its own pixels
	Scale    motion.Vec // a negative factor flips it, before it is turned
	Rotation motion.Vec // a unit vector; zero leaves it upright
}

// Draw draws a picture.
func (c *Canvas) Draw(picture Picture, place Placement, tint Tint) {
	turn := place.Rotation
	size := picture.Size()
	if turn == (motion.Vec{}) {
		turn.X = 1
	}
	right := turn.Scale(place.Scale.X)
	down := motion.Vec{X: -turn.Y, Y: turn.X}.Scale(place.Scale.Y)
	corner := place.At.Sub(right.Scale(place.Pivot.X)).Sub(down.Scale(place.Pivot.Y))
	right, down = right.Scale(size.X), down.Scale(size.Y)
	corners := [4]motion.Vec{corner, corner.Add(right), corner.Add(down), corner.Add(right).Add(down)}
	c.addPicture(picture, corners, tint)
}

// DrawStretched draws a picture over an area. Areas that share an edge leave no seam.
func (c *Canvas) DrawStretched(picture Picture, area motion.Rect, tint Tint) {
	c.addPicture(picture, cornersOf(area), tint)
}

// DrawCorners draws a picture with its corners at some points, in the order of a Quad's.
func (c *Canvas) DrawCorners(picture Picture, corners [4]motion.Vec, tint Tint) {
	c.addPicture(picture, corners, tint)
}

func cornersOf(area motion.Rect) [4]motion.Vec {
	return [4]motion.Vec{area.Min, {X: area.Max.X, Y: area.Min.Y}, {X: area.Min.X, Y: area.Max.Y}, area.Max}
}

func (c *Canvas) addPicture(picture Picture, corners [4]motion.Vec, tint Tint) {
	if picture.page == nil || picture.page.Freed() {
		c.quadsLeft--
		return
	}
	c.add(picture, corners, tint)
}

// add appends a quad. A picture without a page is plain colour.
func (c *Canvas) add(picture Picture, corners [4]motion.Vec, tint Tint) {
	if c.Full() {
		return
	}
	c.quadsLeft--
	quad := Quad{Tint: tint}
	quad.Min, quad.Max = picture.source()
	for i := range corners {
		quad.Corners[i] = pointOf(c.Camera.ToScreen(corners[i]))
	}
	covered := quad.coverage(cmp.Or(c.Clip, Screen()))
	if covered == 0 || !tint.visible() {
		return
	}
	c.areaLeft -= float64(covered)
	c.Quads = append(c.Quads, quad)
	c.batchFor(picture.page).Count++
}

// coverage returns how much of an area is within a quad's bounds, or zero if it cannot be drawn.
func (q *Quad) coverage(area motion.Rect) float32 {
	low, high := q.Corners[0], q.Corners[0]
	for _, p := range q.Corners {
		inRange := p.X > -maxCoordinate && p.X < maxCoordinate && p.Y > -maxCoordinate && p.Y < maxCoordinate
		if !inRange { // which NaN is not either
			return 0
		}
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	first, last := pointOf(area.Min), pointOf(area.Max)
	return max(0, min(high.X, last.X)-max(low.X, first.X)) * max(0, min(high.Y, last.Y)-max(low.Y, first.Y))
}

// batchFor extends the last batch if it can: plain colour goes with any page that has its white square.
func (c *Canvas) batchFor(page *Page) *Batch {
	if n := len(c.Batches); n > 0 && c.Batches[n-1].Clip == c.Clip {
		last := &c.Batches[n-1]
		if last.Page == nil && page != nil && !page.noSolid {
			last.Page = page
		}
		if page == last.Page || page == nil && !last.Page.noSolid {
			return last
		}
	}
	c.Batches = append(c.Batches, Batch{Page: page, Clip: c.Clip})
	return &c.Batches[len(c.Batches)-1]
}
