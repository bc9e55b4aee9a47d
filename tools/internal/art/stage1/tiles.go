package stage1

import (
	"github.com/perilune-engine/perilune/tools/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/internal/art/relief"
)

const tileSize = 16

// The bits of a tile's column, each set if the neighbour on that side is solid.
const (
	solidAbove = 1 << iota
	solidRight
	solidBelow
	solidLeft
)

// hullInteriors share a conduit along the foot and a seam down the side, so any two of them join.
var hullInteriors = pixel.Strip(`
	3333333333333320 3333333333333320 3333333033333320 3333333333333320
	3222222222222210 3222222222222210 3222221032222210 3200000000000210
	3242222222224210 3220000000002210 3242221032000210 320bcb0343430310
	3212222222221210 3223333333332210 32122210320d0310 320ccb0232320310
	3222222222222210 3220000000002210 3222221032233310 320bcb0232320310
	3222222222222210 3223333333332210 3222221032222210 320bbb0121210310
	3222222222222210 3220000000002210 3222221021111110 3200000000000310
	3222222222222110 3223333333332210 3222211000000000 3223333333333310
	3242222222214110 3222222222222110 3222121033333320 3222222222222110
	2111111111111110 2111111111111110 2111111021111110 2111111111111110
	################ ################ ################ ################
	0000000000000000 0002300000000000 0000000000qp0000 0000000000000000
	cccccccccccccccc ccc341cccccccccc ccccccccccqpnccc cccccc0232#ccccc
	bbbbbbbbbbbbbbbb bbb230bbbbbbbbbb bbbbbbbbbbponbbb bbbbbb0121#bbbbb
	aaaaaaaaaaaaaaaa aaa120aaaaaaaaaa aaaaaaaaaaonnaaa aaaaaa0010#aaaaa
	################ ################ ################ ################`)

func tile(mask, row int) *pixel.Canvas {
	switch {
	case row < 4:
		return hullTile(mask, row).Canvas
	case row < 6:
		return trussTile(mask, row-4).Canvas
	}
	return scorchedTile(mask, row-6).Canvas
}

// footprint is a tile's solid area. It runs on past each side that has a neighbour, so no edge is drawn there.
func footprint(mask int) relief.Shape {
	past := func(bit int) float64 {
		if mask&bit != 0 {
			return tileSize
		}
		return 0
	}
	left, top := past(solidLeft), past(solidAbove)
	return relief.Box(-left, -top, left+tileSize+past(solidRight), top+tileSize+past(solidBelow), 2)
}

// rimTile lays bright armour of the given thickness along each exposed side.
func rimTile(m relief.Model, mask int, thickness float64, ramp pixel.Ramp) {
	area := footprint(mask).Grow(-1)
	for _, side := range []struct {
		bit  int
		slab relief.Shape
		tone float64
	}{
		{solidLeft, relief.Box(0, -4, thickness, 24, 0), 0.66},
		{solidRight, relief.Box(tileSize-thickness, -4, thickness, 24, 0), 0.52},
		{solidBelow, relief.Box(-4, tileSize-thickness-1, 24, thickness+1, 0), 0.56},
		{solidAbove, relief.Box(-4, 0, 24, thickness+1, 0), 0.7},
	} {
		if mask&side.bit == 0 {
			m.Plate(side.slab.And(area), ramp, side.tone)
		}
	}
}

// trimTile clears what lies outside an outline, and draws the outline.
func trimTile(m relief.Model, outline relief.Shape) {
	m.Fill(relief.Box(0, 0, tileSize, tileSize, 0).Minus(outline), pixel.Clear)
	m.Fill(outline.Rim(1), pixel.Ink)
}

func hullTile(mask, variant int) relief.Model {
	m := relief.New(tileSize, tileSize)
	m.Draw(hullInteriors[variant], 0, 0)
	rimTile(m, mask, 6, pixel.Steel)
	if mask&solidBelow == 0 {
		dressDeck(m, 9, variant)
	}
	if mask&solidAbove == 0 {
		dressDeck(m, 1, variant)
	}
	for bit, x := range map[int]int{solidLeft: 1, solidRight: 10} {
		if mask&bit == 0 && mask&(solidAbove|solidBelow) == solidAbove|solidBelow {
			m.Light(x, 15, 5, 1, -2)
			m.Rivet(x+2, 2)
			m.Rivet(x+2, 11)
		}
	}
	trimTile(m, footprint(mask))
	return m
}

// dressDeck details a floor's or ceiling's armour, whose first row is top.
func dressDeck(m relief.Model, top, variant int) {
	m.Light(15, top+1, 1, 5, -2)
	switch variant {
	case 1:
		m.Hazard(relief.Box(0, float64(top+1), 15, 4, 0), pixel.Steel, 4)
	case 2:
		m.Draw(pixel.Grid("111111 1sutr1 566665"), 5, top+2)
	case 3:
		m.Vent(4, top+2, 4, 2)
	default:
		m.Rivet(2, top+2)
		m.Rivet(12, top+2)
	}
}

func trussTile(mask, variant int) relief.Model {
	m := relief.New(tileSize, tileSize)
	m.Plate(relief.Rod(-4, 20, 20, -4, 1.5), pixel.Steel, 0.42)
	m.Plate(relief.Rod(-4, -4, 20, 20, 1.5), pixel.Steel, 0.55)
	m.Plate(relief.Box(5, 5, 6, 6, 1), []pixel.Ramp{pixel.Steel, pixel.Amber}[variant], 0.55)
	m.Rivet(7, 7)
	m.Canvas = m.Done()
	rimTile(m, mask, 4, pixel.Steel)
	trimTile(m, footprint(mask))
	return m
}

func scorchedTile(mask, variant int) relief.Model {
	m := relief.New(tileSize, tileSize)
	burnt := pixel.Ramp{pixel.Ink, pixel.Rust0, pixel.Rock0, pixel.Rock1, pixel.Rock2}
	m.Draw(hullInteriors[variant].Recolor(pixel.Steel[:5], burnt).Recolor(pixel.Teal[:3], pixel.Rust[1:]), 0, 0)
	m.Paint(relief.Disc(6+4*float64(variant), 4, 4).Ragged(2, 3, variant), burnt, pixel.Rust[:5])
	rimTile(m, mask, 6, pixel.Bone)
	m.Paint(relief.Rod(3, 3, 12, 13, 3.5).Ragged(3, 3, mask+variant), pixel.Bone[2:], pixel.Rust[2:])
	outline := footprint(mask)
	// A bite from the middle of each exposed side leaves the ends whole, where the neighbours meet.
	for i, bit := range []int{solidAbove, solidRight, solidBelow, solidLeft} {
		if mask&bit == 0 {
			bite := []relief.Shape{relief.Poly(3, -1, 6, 2, 8, 1, 10, 3, 13, -1), relief.Poly(5, -1, 7, 2, 11, -1)}[variant]
			outline = outline.Minus(bite.Turn(8, 8, pixel.Phase(i, 4)))
		}
	}
	if variant == 1 {
		m.Draw(pixel.Grid("#.... .#w.. .#yw# ..#.."), 6, 4)
	}
	trimTile(m, outline)
	return m
}
