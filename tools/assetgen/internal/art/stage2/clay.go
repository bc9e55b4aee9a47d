package stage2

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// clay is a picture with depth, modelled from round forms that sink into each other. Z is towards the viewer.
type clay struct {
	w, h   int
	wraps  bool
	pixels []sample
}

type sample struct {
	skin   *skin
	z      float64
	normal solid.Vec
}

// A knot is a point that a limb is drawn through or towards, and the limb's radius there.
type knot struct{ x, y, r float64 }

func newClay(w, h int) *clay {
	return &clay{w: w, h: h, pixels: make([]sample, w*h)}
}

// newLayer returns clay the size of the screen, which tiles horizontally.
func newLayer() *clay {
	c := newClay(screenWidth, screenHeight)
	c.wraps = true
	return c
}

// at returns a pixel's sample. Outside the picture, that is a blank one.
func (c *clay) at(x, y int) *sample {
	if c.wraps {
		x = (x%c.w + c.w) % c.w
	}
	if x < 0 || y < 0 || x >= c.w || y >= c.h {
		return &sample{}
	}
	return &c.pixels[y*c.w+x]
}

func (c *clay) put(x, y int, s sample) {
	if old := c.at(x, y); old.skin == nil || s.z > old.z {
		*old = s
	}
}

func (c *clay) oval(s *skin, cx, cy, z, rx, ry float64) {
	for y := max(0, int(cy-ry)); y <= min(c.h-1, int(cy+ry)); y++ {
		for x := int(cx-rx) - 1; x <= int(cx+rx); x++ {
			dx, dy := (float64(x)+0.5-cx)/rx, (float64(y)+0.5-cy)/ry
			if left := 1 - dx*dx - dy*dy; left > 0 {
				dz := math.Sqrt(left)
				c.put(x, y, sample{s, z + dz*min(rx, ry), solid.Vec{X: dx, Y: dy, Z: dz}})
			}
		}
	}
}

func (c *clay) ball(s *skin, x, y, z, r float64) { c.oval(s, x, y, z, r, r) }

// along returns the knot at a share of the way along the Bézier curve of some knots.
func along(t float64, knots ...knot) knot {
	rest := append([]knot(nil), knots...)
	for n := len(rest) - 1; n > 0; n-- {
		for i, a := range rest[:n] {
			b := rest[i+1]
			rest[i] = knot{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t, a.r + (b.r-a.r)*t}
		}
	}
	return rest[0]
}

// limb sweeps a ball along a curve.
func (c *clay) limb(s *skin, z float64, knots ...knot) {
	length := 1.0
	for i, k := range knots[1:] {
		length += math.Hypot(k.x-knots[i].x, k.y-knots[i].y)
	}
	c.beads(s, z, int(2*length), knots...)
}

// beads strings so many balls along a curve, which makes a ringed limb.
func (c *clay) beads(s *skin, z float64, count int, knots ...knot) {
	for i := range count {
		k := along(float64(i)/float64(count-1), knots...)
		c.ball(s, k.x, k.y, z, k.r)
	}
}

// slab adds a flat shape whose edge curves away over radius pixels.
func (c *clay) slab(s *skin, z, radius float64, shape relief.Shape) {
	for i := range c.pixels {
		x, y := float64(i%c.w)+0.5, float64(i/c.w)+0.5
		if d := shape(x, y); d < 0 {
			const reach = 1.5 // wide enough to round off a polygon's ridges
			out := solid.Vec{X: shape(x+reach, y) - shape(x-reach, y), Y: shape(x, y+reach) - shape(x, y-reach)}
			slope := max(0, 1+d/radius)
			rise := math.Sqrt(1 - slope*slope)
			c.put(i%c.w, i/c.w, sample{s, z + rise*radius, solid.Vec{Z: rise}.Plus(out, slope/(2*reach)).Unit()})
		}
	}
}

// stain changes the skin of what is already within a shape.
func (c *clay) stain(s *skin, shape relief.Shape) {
	for i := range c.pixels {
		if c.pixels[i].skin != nil && shape.Holds(i%c.w, i/c.w) {
			c.pixels[i].skin = s
		}
	}
}

// shadow is the tone that a pixel loses to what stands over it:
// a crease beside it, and a shadow cast from the top left.
func (c *clay) shadow(x, y int) (loss float64) {
	here := c.at(x, y)
	over := func(dx, dy int, by float64) bool {
		other := c.at(x+dx, y+dy)
		return other.skin != nil && other.z > here.z+by
	}
	if over(-1, 0, 3) || over(0, -1, 3) || over(1, 0, 3.5) || over(0, 1, 3.5) {
		loss += 0.3
	}
	if over(-1, -2, 4) || over(-3, -4, 9) {
		loss += 0.16
	}
	return loss
}

// paint lights the clay.
func (c *clay) paint() *pixel.Canvas {
	const smallSprite = 44 // up to this height, dither would read as noise
	canvas, dither := pixel.New(c.w, c.h), 0.0
	canvas.Wraps = c.wraps
	if c.h > smallSprite {
		dither = 0.4
	}
	return canvas.Map(func(x, y int, _ pixel.Color) pixel.Color {
		s := c.at(x, y)
		if s.skin == nil {
			return pixel.Clear
		}
		return s.skin.colour(s.normal, c.shadow(x, y), dither, x, y)
	})
}

// done is paint with a dark outline.
func (c *clay) done() *pixel.Canvas { return c.paint().Outline(pixel.Ink) }

// pointRight mirrors what was drawn facing left.
// The game turns it half round and flips it, which puts the light back at the top left.
func (c *clay) pointRight() *pixel.Canvas { return c.done().Flipped() }
