package stage5

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const tileSize = 16

// The bits of a tile's column, each set if the neighbour on that side is solid.
const (
	solidAbove = 1 << iota
	solidRight
	solidBelow
	solidLeft
)

// tile has four rows of firebrick, three of cast iron and three of molten metal.
func tile(mask, row int) *pixel.Canvas {
	switch {
	case row < 4:
		return edged(firebrick(row), mask, row)
	case row < 7:
		return edged(casting(row-4), mask, 1)
	}
	return molten(mask, row-7)
}

func firebrick(variant int) relief.Model {
	m := relief.New(tileSize, tileSize)
	m.Rect(0, 0, tileSize, tileSize, pixel.Rust0)
	if variant == 3 {
		m.Draw(pixel.Grid("..vwv...... ....w...... ....r...... ....w...... .vwrrrwv... ........w.. ........v.."), 3, 3)
	}
	for i := range 4 * 3 {
		x, y := i%3*8-i/3%2*4, i/3*4
		face := pixel.Rust1
		if whole := x >= 0 && x <= 8; whole && pixel.Hash(variant, i) < 0.3 {
			face = []pixel.Color{pixel.Red0, pixel.Rock0}[i%2]
		}
		m.Rect(x, y, 7, 3, face)
		m.Rect(x, y, 1+i/3%2*2, 1, pixel.Rust2)
	}
	return m
}

func casting(variant int) relief.Model {
	m := relief.New(tileSize, tileSize)
	m.Rect(0, 0, tileSize, tileSize, pixel.Ink)
	m.Plate(relief.Box(0, 0, 15, 15, 0), iron, 0.42)
	switch variant {
	case 0:
		m.Recess(relief.Box(3, 4, 9, 7, 0), pixel.Ink)
		m.Draw(pixel.Grid("v.v.v.v v.w.w.v w.r.r.w r.s.s.r"), 4, 6)
	case 1:
		m.Plate(relief.Rod(3, 3, 12, 12, 1).Or(relief.Rod(3, 12, 12, 3, 1)), iron, 0.5)
	default:
		for i := range 4 {
			m.Rivet(3+i%2*8, 3+i/2*8)
		}
	}
	m.Canvas = m.Recolor(iron[1:], iron[:5]) // darker than its edges, which are what a pilot must see
	return m
}

// edged binds each exposed side of a tile in iron.
func edged(m relief.Model, mask, variant int) *pixel.Canvas {
	if mask&solidLeft == 0 {
		m.Plate(relief.Box(1, -4, 5, 24, 0), iron, 0.66)
		m.Rivet(3, 7)
		m.Rect(0, 0, 1, tileSize, pixel.Ink)
	}
	if mask&solidRight == 0 {
		m.Plate(relief.Box(10, -4, 5, 24, 0), iron, 0.56)
		m.Rivet(12, 7)
		m.Rect(15, 0, 1, tileSize, pixel.Ink)
	}
	deck := func(top, outline int) {
		m.Plate(relief.Box(-4, float64(top), 24, 7, 0), iron, 0.66)
		m.Light(15, top+1, 1, 5, -2)
		switch variant {
		case 1:
			m.Draw(pixel.Grid("FFFFFFFFFFF FwrssssrrwF .IIIIIIIIII"), 2, top+2)
		case 2:
			m.Vent(3, top+2, 5, 2)
		default:
			m.Rivet(3, top+3)
			m.Rivet(11, top+3)
		}
		m.Rect(0, outline, tileSize, 1, pixel.Ink)
	}
	if mask&solidBelow == 0 {
		deck(8, 15)
	}
	if mask&solidAbove == 0 {
		deck(1, 0)
	}
	return m.Canvas
}

// molten is hot at its surface, and crusts over below. Variants agree at their edges, so that any two join.
func molten(mask, variant int) *pixel.Canvas {
	shared, own := pixel.Noise{Seed: 5, Period: 2}, pixel.Noise{Seed: 6 + variant}
	return pixel.New(tileSize, tileSize).Map(func(x, y int, _ pixel.Color) pixel.Color {
		px, py := float64(x), float64(y)
		inward := math.Sin(math.Pi * px / tileSize)
		streak := shared.At(px/8, py/1.6)*(1-inward) + own.At(px/8, py/1.6)*inward
		if mask&solidAbove != 0 {
			return embers.At(0.62 * streak)
		}
		return append(embers[:5:5], pixel.Amber2).At(0.45*streak + 0.62*math.Exp(-py/6) + 0.08)
	})
}
