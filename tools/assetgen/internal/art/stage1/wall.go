package stage1

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const bayWidth = 160

// innerWall is the inside of the wheel: bays of plating between ribs, holed here and there.
func innerWall() *pixel.Canvas {
	m := newLayer()
	for i := range fieldWidth / bayWidth {
		m.Draw(bay(i), i*bayWidth, 0)
	}
	holes := relief.Oval(238, 168, 62, 52).Or(relief.Oval(284, 120, 30, 34)).Or(relief.Oval(566, 226, 46, 34)).
		Ragged(18, 13, 3)
	m.Shade(holes.Grow(8), -1)
	m.Fill(holes.Grow(1), pixel.Steel4)
	m.Fill(holes.Grow(1).Minus(holes.Grow(1).Move(-2, -2)), pixel.Steel6)
	m.Fill(holes, pixel.Clear)
	frame := newLayer()
	frame.Truss(160, 196, 320, 196, 10, pixel.Steel)
	frame.Truss(216, 100, 222, 164, 8, pixel.Steel)
	frame.Truss(590, 180, 590, 280, 10, pixel.Steel)
	m.Each(holes, func(x, y int, _ float64) { m.Set(x, y, frame.At(x, y)) })
	for x := 0.0; x < fieldWidth; x += bayWidth {
		wallRib(m, x)
	}
	dimmed := m.Map(func(x, y int, old pixel.Color) pixel.Color {
		// The wall curves away into the dark at the top and bottom, where terrain must stand out from it.
		if (math.Abs(float64(y)-fieldHeight/2)-96)/50 > pixel.Bayer(x, y) {
			return old.Lit(-1)
		}
		return old
	})
	return dimmed.Recolor(pixel.Steel, wallShades)
}

func bay(index int) *pixel.Canvas {
	m := relief.New(bayWidth, fieldHeight)
	m.Rect(0, 0, m.W, m.H, pixel.Steel1)
	for i := range 4 * 12 {
		x, y := i%4*40, i/4*30
		m.Plate(relief.Box(float64(x), float64(y), 39, 29, 1), pixel.Steel, pixel.Between(0.3, 0.46, index, i))
		m.Rivet(x+3, y+3)
		m.Rivet(x+35, y+3)
		if pixel.Hash(index, i, 1) < 0.2 {
			m.Vent(x+12, y+10, 8, 9)
		}
	}
	for _, y := range []int{44, 276} {
		duct := relief.New(bayWidth, 36)
		duct.Machinery(relief.Box(-9, 0, bayWidth+18, 36, 0), pixel.Steel[:5], index+y)
		m.Draw(duct.Canvas, 0, y)
		m.Tube(relief.Box(-4, float64(y-6), bayWidth+8, 8, 0), pixel.Steel[:6])
		m.Tube(relief.Box(-4, float64(y+32), bayWidth+8, 6, 0), pixel.Steel[:6])
	}
	for i := range 7 {
		pane := relief.Box(float64(26+16*i), 100, 12, 9, 1)
		m.Recess(pane, pixel.Ink)
		if pixel.Hash(index, i, 2) < 0.45 {
			m.Glow(pane.Grow(-1), pixel.Rust[1:3], 2)
		}
	}
	switch index {
	case 0:
		airlock(m)
	case 2:
		viewports(m)
	}
	return m.Canvas
}

func airlock(m relief.Model) {
	door := relief.Box(32, 134, 96, 112, 18)
	m.Round(door, pixel.Steel, 7)
	m.Recess(door.Grow(-9), pixel.Steel1)
	left := relief.Poly(30, 130, 73, 130, 73, 182, 86, 196, 86, 250, 30, 250)
	m.Plate(door.Grow(-12).And(left), pixel.Steel, 0.44)
	m.Plate(door.Grow(-12).Minus(left.Grow(2)), pixel.Steel, 0.44)
	m.Each(relief.Box(44, 210, 72, 9, 0), func(x, y int, _ float64) {
		if (x+y)/6%2 == 0 {
			m.Set(x, y, pixel.Rust1)
		}
	})
	m.Vent(52, 162, 7, 14)
	m.Vent(94, 162, 7, 14)
	m.Rect(74, 137, 12, 2, pixel.Rust2)
}

func viewports(m relief.Model) {
	for x := 24.0; x < 130; x += 39 {
		port := relief.Box(x, 138, 35, 96, 9)
		m.Round(port, pixel.Steel, 4)
		m.Recess(port.Grow(-4), pixel.Ink)
		m.Fill(port.Grow(-6), pixel.Clear)
		m.Tube(relief.Box(x+3, 200, 29, 4, 0), pixel.Steel)
	}
}

func wallRib(m relief.Model, x float64) {
	m.Shade(relief.Box(x+10, -4, 9, fieldHeight+8, 0), -1)
	rib := relief.Poly(x-22, -4, x+22, -4, x+22, 50, x+11, 84, x+11, 184, x-11, 184, x-11, 84, x-22, 50)
	m.Pillar(rib.Mirror(fieldHeight/2), pixel.Steel[:6])
	for y := 96.0; y < 260; y += 30 {
		m.Recess(relief.Box(x-4, y, 8, 18, 2), pixel.Steel1)
	}
	for _, y := range []float64{84, 270} {
		m.Pillar(relief.Box(x-14, y, 28, 6, 1), pixel.Steel)
	}
}
