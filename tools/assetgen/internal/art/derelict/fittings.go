package derelict

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

func fittings() []pixel.Sheet {
	return []pixel.Sheet{
		sprite("lamp", 4, lamp), sprite("pod", 4, pod), sprite("remains", 4, remains),
		sprite("flame", 4, flame), sprite("reticle", 4, reticle),
		sprite("lift", 4, func(frame int) *pixel.Canvas { return lift(frame, pixel.Green2) }),
		sprite("lift_locked", 4, func(frame int) *pixel.Canvas { return lift(frame, pixel.Red2) }),
	}
}

// lamp is flush with the floor, so that it looks like nothing to pick up.
func lamp(frame int) *pixel.Canvas {
	m := relief.New(20, 20)
	slab(m, 1, 1, 18, 18, pixel.Steel2)
	m.Rect(3, 3, 14, 14, pixel.Steel1)
	for i := range 4 {
		slab(m, 4+i%2*7, 4+i/2*7, 5, 5, pixel.Steel5.Lit(-(i+1)/4*(frame/3)))
	}
	return m.Canvas
}

func lift(frame int, signal pixel.Color) *pixel.Canvas {
	m := relief.New(32, 32)
	stripes(m, 1, 1, 30, 30)
	m.Rect(4, 4, 24, 24, pixel.Ink)
	m.Plate(relief.Box(5, 5, 22, 22, 2), pixel.Steel, 0.5)
	m.Recess(relief.Box(8, 8, 16, 16, 2), pixel.Steel0)
	for i := range 3 {
		color := signal.Lit(-1)
		if i == frame {
			color = signal.Lit(1)
		}
		for y := float64(9 + 4*i); y < float64(11+4*i); y++ {
			m.Line(11, y, 15, y+4, color)
			m.Line(20, y, 16, y+4, color)
		}
	}
	return m.Done()
}

func pod(frame int) *pixel.Canvas {
	m := relief.New(44, 44)
	stripes(m, 3, 26, 38, 15)
	m.Recess(relief.Box(6, 28, 32, 10, 2), pixel.Steel0)
	m.Plate(relief.Poly(22, 14, 39, 35, 5, 35), pixel.Red, 0.5)
	m.Round(relief.Oval(22, 20, 11, 18).And(relief.Box(0, 0, 44, 35, 0)), pixel.Chrome, 8)
	m.Recess(relief.Box(16, 19, 12, 15, 3), pixel.Steel0)
	m.Glow(relief.Box(18, 21, 8, 12, 2), pixel.Amber, 4)
	m.Ball(22, 12, 4, pixel.Sky)
	m.Lamp(9, 32, 1.5, pixel.Green, frame < 2)
	m.Lamp(35, 32, 1.5, pixel.Green, frame >= 2)
	return m.Done()
}

// remains are two of flesh, and two of metal.
func remains(which int) *pixel.Canvas {
	m := relief.New(cell, cell)
	stain := [2]pixel.Color{pixel.Green0, pixel.Ink}[which/2]
	m.Fill(relief.Oval(12, 14, 8, 5).Ragged(3, 3, which), stain)
	for i := range 7 {
		x, y := int(pixel.Between(2, 20, which, i)), int(pixel.Between(6, 20, i, which, 2))
		m.Rect(x, y, 2, 1+i%2, stain)
		if i > 3 {
			m.Draw(pixel.Strip("HI. 43.\n.GH 232")[which/2], 4+x/2, 6+y/2)
		}
	}
	return m.Canvas
}

func flame(frame int) *pixel.Canvas {
	m := relief.New(16, 16)
	m.Draw(pixel.Grid(`xxyx5 wwww4`), 2, 11)
	m.Glow(relief.Oval(9, 8, 3.5, 6).Ragged(2, 2, frame), pixel.Fire, 2.5)
	return m.Canvas
}

func reticle(frame int) *pixel.Canvas {
	reach := 11.5 + float64(frame/2)
	return pixel.Radial(30, 30, func(dx, dy float64) pixel.Color {
		if x, y := math.Abs(dx), math.Abs(dy); max(x, y) == reach && min(x, y) > reach-5 {
			return pixel.Amber2
		}
		return pixel.Clear
	}).Outline(pixel.Ink)
}
