package orrery

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

func (l livery) ships() []pixel.Sheet {
	return l.sheets(3, map[string]func(int) *pixel.Canvas{
		"scout": l.scout, "fighter": l.fighter, "corvette": l.corvette, "cruiser": l.cruiser, "carrier": l.carrier,
		"command": l.command, "hauler": l.hauler, "miner": l.miner, "mender": l.mender,
	})
}

// underWay outlines a hull, and puts a flame behind it at each row.
func (l livery) underWay(m relief.Model, frame, length, width int, rows ...int) *pixel.Canvas {
	c := pixel.New(m.W, m.H)
	for i, row := range rows {
		c.Draw(effects.Flame(length, width, frame+i, l.paint[2:]), 0, row-width/2)
	}
	return c.Draw(m.Done(), 0, 0)
}

// small draws a craft from the upper half of its grid and its middle row, in which j to m stand for its side's paint.
func (l livery) small(frame int, half string) *pixel.Canvas {
	top := pixel.Grid(half).Recolor(pixel.Plasma[:4], l.paint[1:5])
	m := relief.New(top.W+5, 2*top.H+1)
	for y := range top.H {
		for x := range top.W {
			m.Set(x+4, 2*top.H-1-y, top.At(x, y).Lit(-1))
			m.Set(x+4, y+1, top.At(x, y))
		}
	}
	return l.underWay(m, frame, 5, 3, top.H)
}

func (l livery) scout(frame int) *pixel.Canvas {
	return l.small(frame, `
		mml..........
		.lmll........
		..kllll......
		..2kk5666....
		3456666#m665.
		2345555#lW556`)
}

func (l livery) fighter(frame int) *pixel.Canvas {
	return l.small(frame, `
		..mmll5.
		.llk....
		.k566...
		345#m566`)
}

func (l livery) miner(frame int) *pixel.Canvas {
	return l.small(frame, `
		....4566J.
		.mml3...JI
		lllll5....
		3kts#66.`+[]string{"u.", ".t", "t."}[frame]+`
		2kst#m5II.`)
}

func (l livery) mender(frame int) *pixel.Canvas {
	return l.small(frame, `
		.mmll..56.
		..kk.455.`+[]string{"i", "h", "."}[frame]+`
		.66h66....
		46hih66...
		35ghg5m#..`)
}

func (l livery) corvette(frame int) *pixel.Canvas {
	m := relief.New(29, 19)
	m.Plate(relief.Poly(4, 1, 12, 1, 21, 7, 7, 8).Mirror(9.5), l.paint, 0.58)
	m.Fill(relief.Box(13, 2, 6, 1, -1).Mirror(9.5), pixel.Steel5)
	m.Tube(relief.Box(5, 7, 5, 5, 0), dark)
	m.Tube(relief.Poly(8, 6, 19, 6, 28, 9.5, 19, 13, 8, 13), hull)
	m.Paint(relief.Box(11, 5, 2, 9, 0), hull, l.paint)
	m.Draw(pixel.Grid(".###. #Wml# .###."), 17, 8)
	return l.underWay(m, frame, 6, 5, 9)
}

func (l livery) cruiser(frame int) *pixel.Canvas {
	m := relief.New(46, 27)
	m.Plate(relief.Poly(12, 3, 25, 3, 32, 10, 12, 10).Mirror(13.5), dark, 0.5)
	for _, y := range []float64{2, 19} {
		m.Tube(relief.Box(6, y, 16, 6, 1), hull)
		m.Paint(relief.Box(10, y, 12, 6, -1), hull, l.paint)
	}
	m.Plate(relief.Poly(8, 9, 22, 7, 34, 8, 45, 12, 45, 14, 8, 14).Mirror(13.5), hull, 0.58)
	m.Paint(relief.Poly(36, 6, 46, 6, 46, 21, 36, 21, 40, 13.5), hull, l.paint)
	m.Vent(10, 11, 3, 5)
	m.Plate(relief.Box(17, 10, 7, 7, 1), l.paint, 0.6)
	m.Draw(pixel.Grid("W m l"), 22, 12)
	m.Fill(relief.Box(30, 12, 8, 1, 0).Mirror(13.5).Or(relief.Box(30, 12, 8, 1, -1).Mirror(13.5)), pixel.Steel0)
	m.Ball(29, 13.5, 3.4, dark)
	return l.underWay(m, frame, 7, 5, 5, 22)
}

func (l livery) carrier(frame int) *pixel.Canvas {
	m := relief.New(58, 35)
	m.Plate(relief.Box(10, 9, 42, 17, 1), pixel.Gunmetal, 0.45)
	for x := range 8 {
		m.Rect(22+4*x, 17, 2, 1, []pixel.Color{pixel.Amber3, pixel.Amber0, pixel.Amber0}[(x+3-frame)%3])
	}
	for _, y := range []float64{4, 24} {
		m.Tube(relief.Box(6, y, 8, 7, 1), dark)
	}
	sponson := relief.Poly(11, 2, 40, 2, 50, 5, 57, 11, 11, 11).Mirror(17.5)
	m.Plate(sponson, hull, 0.56)
	m.Paint(relief.Poly(40, 0, 46, 0, 51, 12, 45, 12).Or(relief.Box(11, 2, 28, 3, 0)).Mirror(17.5), hull, l.paint)
	for _, y := range []int{7, 26} {
		m.Vent(15, y, 4, 2)
		m.Vent(29, y, 5, 2)
	}
	m.Plate(relief.Box(9, 12, 11, 11, 2), l.paint, 0.58)
	m.Plate(relief.Box(12, 15, 6, 5, 1), hull, 0.7)
	m.Draw(pixel.Grid("m l k"), 16, 16)
	return l.underWay(m, frame, 7, 5, 7, 27)
}

func (l livery) command(frame int) *pixel.Canvas {
	m := relief.New(66, 45)
	wing := relief.Poly(10, 1, 20, 1, 34, 9, 40, 18, 14, 18, 17, 10).Mirror(22.5)
	m.Plate(wing, l.paint, 0.56)
	m.Plate(relief.Poly(19, 5, 30, 10, 34, 17, 21, 17).Mirror(22.5), hull, 0.5)
	m.Plate(relief.Box(18, 1, 16, 2, 0).Mirror(22.5), pixel.Amber, 0.7)
	for _, y := range []float64{12, 19, 26} {
		m.Tube(relief.Box(8, y, 10, 7, 1), dark)
	}
	m.Tube(relief.Poly(14, 15, 36, 13, 50, 16, 65, 20, 56, 21, 56, 24, 65, 25, 50, 29, 36, 32, 14, 30), hull)
	m.Paint(relief.Poly(44, 12, 48, 12, 53, 22.5, 49, 22.5).Mirror(22.5), hull, l.paint)
	m.Vent(17, 19, 3, 7)
	m.Groove(42, 16, 42, 28)
	m.Round(relief.Disc(32, 22.5, 8), pixel.Amber, 3)
	m.Shade(relief.Disc(32, 22.5, 6), -4)
	m.Glow(relief.Disc(32, 22.5, 5), l.paint[2:], 4+float64(frame))
	m.Lamp(57, 22.5, 1.4, l.paint, frame != 1)
	return l.underWay(m, frame, 9, 5, 15, 22, 29)
}

func (l livery) hauler(frame int) *pixel.Canvas {
	m := relief.New(33, 19)
	m.Tube(relief.Box(5, 7, 22, 5, 0), dark)
	for i, ramp := range []pixel.Ramp{pixel.Teal, pixel.Bone, pixel.Bone, pixel.Teal} {
		x, y := 8+8*(i%2), 1+10*(i/2)
		m.Plate(relief.Box(float64(x), float64(y), 7, 7, 0), ramp, 0.6)
		m.Vent(x+2, y+2, 2, 3)
	}
	m.Round(relief.Box(24, 5, 8, 9, 2), l.paint, 3)
	m.Draw(pixel.Grid("#W #m #l"), 28, 8)
	return l.underWay(m, frame, 6, 5, 9)
}
