package stage1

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
	m.Light(0, 2, tileSize, 8, -(variant % 2))
	rimTile(m, mask, 6, pixel.Steel)
	if mask&solidBelow == 0 {
		dressDeck(m, 9, variant)
	}
	if mask&solidAbove == 0 {
		dressDeck(m, 1, variant)
	}
	if mask&solidAbove != 0 && mask&solidBelow != 0 {
		if mask&solidLeft == 0 {
			dressWall(m, 1)
		}
		if mask&solidRight == 0 {
			dressWall(m, 10)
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

// dressWall details a wall's armour, whose first column is left.
func dressWall(m relief.Model, left int) {
	m.Light(left, 15, 5, 1, -2)
	m.Rivet(left+2, 2)
	m.Rivet(left+2, 11)
}

func trussTile(mask, variant int) relief.Model {
	m := relief.New(tileSize, tileSize)
	m.Plate(relief.Rod(-4, 20, 20, -4, 1.5), pixel.Steel, 0.42)
	m.Plate(relief.Rod(-4, -4, 20, 20, 1.5), pixel.Steel, 0.55)
	m.Plate(relief.Box(5, 5, 6, 6, 1), []pixel.Ramp{pixel.Steel, pixel.Rust}[variant], 0.55)
	m.Rivet(7, 7)
	m.Canvas = m.Done()
	rimTile(m, mask, 4, pixel.Steel)
	trimTile(m, footprint(mask))
	return m
}

// scorchedInteriors are the hull's plates and conduit after a fire, so a burnt stretch lines up with a sound one.
var scorchedInteriors = pixel.Strip(`
	HHHHpppHHHHHHGG# HHHHHH#HHHppHHG#
	HGGGoopoGGGGGGF# HGGGGG#HGGooGGF#
	HGHGGoooGGGGHGF# HGHGGF#HGGGoHGF#
	HGFGGoGoGGGGFGF# HGFGGF##HGGGFGF#
	HGGGGoGGGGGGGFF# HGGGGGF#o#GGGGF#
	pGGGGGGGGGGGFGF# HGGGGGFF#HF#GFF#
	poGGGGGGGGGFGFF# HGGGGGGF#HGFFGF#
	pooGGGGGGFGFFFF# HGGGGGF#HGGFGFF#
	onooGGGFGFFFHFF# HGHGGFF#GGFFHFF#
	onnnFFFFFFFFFFF# GFFFFFF#FFFFFFF#
	################ ################
	0000000000000000 0000000000on0000
	pppppppppppppppp ppppo##oppqpnppp
	oooooooooooooooo oooon##noopon0oo
	nnnnnnnnnnnnnnnn nnnnn#nnnnonnnnn
	################ ################`)

func scorchedTile(mask, variant int) relief.Model {
	m := relief.New(tileSize, tileSize)
	rimTile(m, mask, 6, pixel.Bone[:5])
	outline := footprint(mask)
	// Each exposed side is torn in the middle and whole at the ends, where its neighbours meet it.
	bite := []relief.Shape{relief.Poly(4, -1, 6, 2, 8, 1, 11, 3, 14, -1), relief.Poly(8, -1, 9, 1, 10, -1)}[variant]
	for i, bit := range []int{solidAbove, solidRight, solidBelow, solidLeft} {
		if mask&bit == 0 {
			torn := bite.Turn(8, 8, pixel.Phase(i, 4))
			outline = outline.Minus(torn)
			m.Paint(torn.Grow(2.4).Ragged(1.5, 2, mask), pixel.Bone[:5], pixel.Rust[:5])
			sin, cos := math.Sincos(pixel.Phase(i, 4))
			m.Rivet(int(8+3.5*sin-4.5*cos), int(8-3.5*cos-4.5*sin))
		}
	}
	m.Canvas = pixel.New(tileSize, tileSize).Draw(scorchedInteriors[variant], 0, 0).Draw(m.Canvas, 0, 0)
	trimTile(m, outline)
	return m
}
