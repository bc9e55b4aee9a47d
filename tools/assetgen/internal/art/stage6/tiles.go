package stage6

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// The bits of a tile's column: which of its neighbours are solid.
const (
	above = 1 << iota
	right
	below
	left
)

var flute = pixel.Ramp{
	pixel.Dusk3, pixel.Dusk3, pixel.Dusk2, pixel.Dusk0, pixel.Dusk1, pixel.Dusk1, pixel.Dusk2, pixel.Dusk2,
}

// tile is carved stone in rows 0-3, fluted column in 4-5 and lit glyphs in 6-7, with gilt on every open edge.
func tile(column, row int) *pixel.Canvas {
	p := centred(16, 16)
	p.fill(disc(16), pixel.Dusk0)
	block := relief.Box(-8, -8, 15, 15, 0)
	switch row {
	case 0:
		p.plate(block, pixel.Violet, 0.42)
		p.shade(relief.Box(-5, -5, 9, 9, 0).Rim(1), -1)
	case 1:
		p.plate(relief.Box(-8, -8, 15, 7, 0), pixel.Violet, 0.42)
		p.plate(relief.Box(-8, 0, 15, 7, 0), pixel.Violet, 0.42)
	case 2:
		p.plate(block, pixel.Violet, 0.42)
		p.at(-0.5, -0.5, 0).fill(around(relief.Disc(2.8, 0, 2.3), 4, 0), pixel.Dusk0)
	case 3:
		p.plate(block, pixel.Violet, 0.42)
		p.at(-0.5, -0.5, math.Pi/4).plate(relief.Box(-3.4, -3.4, 6.8, 6.8, 0), pixel.Violet, 0.5)
	case 4, 5:
		for x := range 16 {
			p.Rect(x, 0, 1, 16, flute[x%8])
		}
		p.Light(0, 15, 16*(row-4), 1, -1)
	default:
		p.plate(block, pixel.Violet, 0.25)
		glyph := []relief.Shape{disc(5).Minus(relief.Disc(2.5, -1, 4.2)), ring(5, 1.3).Or(disc(1.8))}[row-6]
		p.at(-0.5, -0.5, 0).glow(glyph, ember[1:3], 2)
	}
	gild(p.Canvas, column)
	return p.Canvas
}

func gild(c *pixel.Canvas, column int) {
	lit := pixel.Ramp{pixel.Ink, pixel.Rock4, pixel.Rust3, pixel.Rust2, pixel.Ink}
	unlit := pixel.Ramp{pixel.Ink, pixel.Rust2, pixel.Rust3, pixel.Rust3, pixel.Ink}
	for i := range 16 * 16 {
		x, y := i%16, i/16
		nearest := len(lit)
		for _, edge := range []struct {
			side, depth, along int
			ramp               pixel.Ramp
		}{{above, y, x, lit}, {left, x, y, lit}, {below, 15 - y, x, unlit}, {right, 15 - x, y, unlit}} {
			if column&edge.side == 0 && edge.depth < nearest {
				nearest = edge.depth
				c.Set(x, y, edge.ramp[nearest])
				if nearest == 3 && edge.along%4 == 3 {
					c.Set(x, y, pixel.Rust0)
				}
			}
		}
	}
}

func idol(frame int) *pixel.Canvas {
	p := centred(28, 52)
	statue(p.at(0, 26, 0), 0.36, stone[1:], ember[frame:frame+2])
	return p.Done()
}

// statue stands a hooded figure that holds a light on the origin. At a scale of 1 it is 140 pixels high.
func statue(p piece, scale float64, ramp, light pixel.Ramp) {
	carve := func(s relief.Shape, radius float64) { p.round(paired(s).Scale(scale), ramp, radius*scale) }
	p.round(relief.Disc(0, -116, 23).Rim(max(3, 1.6/scale)).Scale(scale), tarnish, 2)
	carve(curved(8, -102, 30, -118, 36, -70, 27, -16, 27, -16, 14, -60), 7)
	carve(curved(-6, -106, 20, -102, 19, -60, 24, -8, 24, -8, -6, -8, -6, -8), 12)
	for x := 3.0; x < 18; x += 6 {
		p.shade(paired(relief.Rod(0.8*x, -62, 1.15*x, -11, 0.6/scale)).Scale(scale), -1)
	}
	carve(curved(-3, -134, 2, -134, 14, -118, 14, -100, -3, -96), 8)
	p.fill(lancet(6.5, 21).Move(0, -103).Scale(scale), pixel.Void)
	carve(curved(14, -98, 23, -96, 24, -70, 12, -58, 3, -70, 15, -78), 6)
	p.glow(relief.Disc(0, -79, 7).Scale(scale), light, 6*scale)
	p.plate(relief.Box(-29, -10, 58, 10, 1).Scale(scale), ramp, 0.6)
}
