package stage1

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// propMetal is darker than the terrain's edge, and props have no outline, so they do not look solid.
var propMetal = pixel.Gunmetal[1:]

func antenna(frame int) *pixel.Canvas {
	m := relief.New(18, 40)
	m.Line(8, 16, 1, 39, pixel.Steel1)
	m.Line(9, 16, 16, 39, pixel.Steel1)
	m.Pillar(relief.Box(8, 3, 2, 36, 0), propMetal)
	for i, reach := range []float64{3, 5, 7} {
		m.Plate(relief.Box(9-reach, 8+4*float64(i), 2*reach, 1, 0), propMetal, 0.4)
	}
	m.Pillar(relief.Box(7, 26, 4, 12, 0), propMetal)
	m.Plate(relief.Box(4, 36, 10, 6, 1), propMetal, 0.45)
	m.Rect(8, 1, 2, 2, []pixel.Color{pixel.Amber1, pixel.Rust1}[frame])
	return m.Canvas
}

func dish() *pixel.Canvas {
	m := relief.New(30, 30)
	m.Pillar(relief.Poly(15, 14, 19, 14, 22, 28, 12, 28), propMetal)
	m.Plate(relief.Box(9, 26, 16, 6, 1), propMetal, 0.45)
	tilt := func(s relief.Shape) relief.Shape { return s.Turn(13, 12, -0.7) }
	m.Round(tilt(relief.Oval(13, 12, 13, 8).And(relief.Box(0, 12, 26, 9, 0))), propMetal, 5)
	m.Plate(tilt(relief.Oval(13, 12, 13, 4.5)), propMetal, 0.68)
	m.Shade(tilt(relief.Oval(12, 11.5, 10, 2.8)), -1)
	m.Line(13, 12, 6, 4, pixel.Steel4)
	m.Rect(5, 3, 2, 2, pixel.Amber0)
	return m.Canvas
}

func beacon(frame int) *pixel.Canvas {
	m := relief.New(16, 22)
	halo := []float64{7.5, 5.5, 0, 0}[frame]
	m.Each(relief.Disc(8, 8, halo), func(x, y int, depth float64) {
		if depth/5 > pixel.Bayer(x, y) {
			m.Set(x, y, pixel.Rust2)
		}
	})
	m.Pillar(relief.Box(6, 11, 4, 9, 0), propMetal)
	m.Plate(relief.Box(3, 18, 10, 6, 1), propMetal, 0.45)
	m.Draw(pixel.Grid(".ss. stts sutr stsr").Lit([]int{0, -1, -3, -3}[frame]), 6, 6)
	m.Plate(relief.Box(5, 10, 6, 2, 0), propMetal, 0.5)
	return m.Canvas
}

func tank() *pixel.Canvas {
	m := relief.New(38, 22)
	m.Pillar(relief.Box(17, 1, 5, 5, 0), propMetal)
	m.Round(relief.Rod(9, 11, 29, 11, 8), pixel.Teal[:4], 8)
	m.Corrode(pixel.Teal[:4], 0.34, 2)
	for _, x := range []float64{8, 27} {
		m.Tube(relief.Box(x, 2, 3, 18, 0), propMetal)
		m.Plate(relief.Box(x-2, 19, 7, 5, 1), propMetal, 0.45)
	}
	m.Draw(pixel.Grid("..r.. .r#r. rr#rr .rrr. ..p.."), 17, 9)
	return m.Canvas
}
