package pixel

import (
	"image"
	"math"
	"slices"
)

// Canvas is a picture in palette colours. Outside its bounds, reads give Clear and writes do nothing.
type Canvas struct {
	W, H int
	// Wraps joins the left edge to the right, so that whatever is drawn tiles horizontally.
	Wraps bool
	pix   []Color
}

// New returns a transparent canvas.
func New(w, h int) *Canvas {
	return &Canvas{W: w, H: h, pix: make([]Color, w*h)}
}

// NewWrapping returns a transparent canvas that tiles horizontally.
func NewWrapping(w, h int) *Canvas {
	c := New(w, h)
	c.Wraps = true
	return c
}

func (c *Canvas) offset(x, y int) (int, bool) {
	if c.Wraps {
		x = (x%c.W + c.W) % c.W
	}
	return y*c.W + x, x >= 0 && y >= 0 && x < c.W && y < c.H
}

// At returns the colour of a pixel.
func (c *Canvas) At(x, y int) Color {
	if i, ok := c.offset(x, y); ok {
		return c.pix[i]
	}
	return Clear
}

// Set colours a pixel.
func (c *Canvas) Set(x, y int, color Color) {
	if i, ok := c.offset(x, y); ok {
		c.pix[i] = color
	}
}

// Plot colours the pixel that holds a point.
func (c *Canvas) Plot(x, y float64, color Color) {
	c.Set(int(math.Floor(x)), int(math.Floor(y)), color)
}

// Rect fills a rectangle.
func (c *Canvas) Rect(x, y, w, h int, color Color) {
	for i := range w * h {
		c.Set(x+i%w, y+i/w, color)
	}
}

// Light lightens what is already drawn in a rectangle, or darkens it if steps is negative.
func (c *Canvas) Light(x, y, w, h, steps int) {
	for i := range w * h {
		c.Set(x+i%w, y+i/w, c.At(x+i%w, y+i/w).Lit(steps))
	}
}

// Line draws a line one pixel thick, with both its ends.
func (c *Canvas) Line(x0, y0, x1, y1 float64, color Color) {
	steps := max(1, math.Ceil(max(math.Abs(x1-x0), math.Abs(y1-y0))))
	for i := 0.0; i <= steps; i++ {
		c.Plot(x0+(x1-x0)*i/steps+0.5, y0+(y1-y0)*i/steps+0.5, color)
	}
}

// Draw copies the opaque pixels of src, with its top left at x, y.
func (c *Canvas) Draw(src *Canvas, x, y int) *Canvas {
	for i, color := range src.pix {
		if color != Clear {
			c.Set(x+i%src.W, y+i/src.W, color)
		}
	}
	return c
}

// Center draws src in the middle.
func (c *Canvas) Center(src *Canvas) *Canvas {
	return c.Draw(src, (c.W-src.W)/2, (c.H-src.H)/2)
}

// Map returns a canvas of the same size, coloured pixel by pixel.
func (c *Canvas) Map(paint func(x, y int, old Color) Color) *Canvas {
	out := New(c.W, c.H)
	out.Wraps = c.Wraps
	for i, old := range c.pix {
		out.pix[i] = paint(i%c.W, i/c.W, old)
	}
	return out
}

// Radial returns a canvas coloured by each pixel's offset from the centre.
func Radial(w, h int, paint func(dx, dy float64) Color) *Canvas {
	return New(w, h).Map(func(x, y int, _ Color) Color {
		return paint(float64(x)+0.5-float64(w)/2, float64(y)+0.5-float64(h)/2)
	})
}

// Lit returns a copy that is so many steps lighter, or darker if steps is negative.
func (c *Canvas) Lit(steps int) *Canvas {
	return c.Map(func(_, _ int, old Color) Color { return old.Lit(steps) })
}

// Recolor returns a copy in which each colour of from is swapped for its counterpart in to.
func (c *Canvas) Recolor(from, to Ramp) *Canvas {
	return c.Map(func(_, _ int, old Color) Color {
		if i := slices.Index(from, old); i >= 0 {
			return to[i]
		}
		return old
	})
}

// Outline returns a copy with a one-pixel border around everything drawn.
func (c *Canvas) Outline(color Color) *Canvas {
	return c.Map(func(x, y int, old Color) Color {
		if old == Clear && c.At(x-1, y)|c.At(x+1, y)|c.At(x, y-1)|c.At(x, y+1) != Clear {
			return color
		}
		return old
	})
}

// Resize returns a copy stretched to a new size, without blending.
func (c *Canvas) Resize(w, h int) *Canvas {
	return New(w, h).Map(func(x, y int, _ Color) Color {
		return c.At((2*x+1)*c.W/(2*w), (2*y+1)*c.H/(2*h))
	})
}

// Image returns the canvas as an indexed image.
func (c *Canvas) Image() *image.Paletted {
	img := image.NewPaletted(image.Rect(0, 0, c.W, c.H), Palette())
	for i, color := range c.pix {
		img.Pix[i] = uint8(color)
	}
	return img
}

// Flipped returns a copy that faces the other way. Its shading flips too, so it suits flames and not hulls.
func (c *Canvas) Flipped() *Canvas {
	return c.Map(func(x, y int, _ Color) Color { return c.At(c.W-1-x, y) })
}
