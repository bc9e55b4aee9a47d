package stage3

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// cutter is a fighter with wings swept forward. It faces left.
func cutter(frame int) *pixel.Canvas {
	m := relief.New(34, 22)
	m.Plate(relief.Poly(6, 1, 16, 1, 25, 7, 24, 10, 16, 10, 14, 5).Mirror(11), paint, 0.66)
	m.Plate(relief.Box(3, 1, 8, 2, 0).Mirror(11), pixel.Chrome, 0.6)
	m.Tube(relief.Box(21, 8, 6, 6, 1), pixel.Steel)
	m.Tube(relief.Poly(1, 11, 7, 8, 14, 7, 23, 8, 23, 14, 14, 15, 7, 14), ivory)
	m.Paint(relief.Box(18, 7, 2, 9, 0), ivory, paint)
	m.Draw(pixel.Grid("..####. ##Wml## #lkkj#. .####.."), 8, 8)
	return m.Done().Draw(effects.Flame(7, 5, frame, pixel.Fire[2:]).Flipped(), 27, 9)
}

// corvette is a ram-bowed escort with a mortar on its back. It faces left.
func corvette(frame int) *pixel.Canvas {
	m := relief.New(78, 42)
	m.Plate(relief.Poly(50, 16, 58, 3, 65, 3, 62, 16), paint, 0.6)
	m.Plate(relief.Poly(38, 30, 56, 30, 60, 40, 50, 40), paint, 0.45)
	m.Tube(relief.Rod(15, 7, 26, 15, 3.4), pixel.Steel)
	m.Fill(relief.Disc(14.5, 6.5, 1.8), pixel.Ink)
	m.Ball(28, 17, 7, brass)
	m.Plate(relief.Poly(36, 17, 38, 9, 48, 9, 52, 17), ivory, 0.65)
	m.Draw(pixel.Grid("######## #mlmlmk# ########"), 38, 11)
	for _, y := range []float64{16, 25} {
		m.Tube(relief.Box(56, y, 12, 8, 1), pixel.Steel)
	}
	m.Tube(relief.Poly(9, 16, 58, 16, 62, 20, 62, 30, 54, 34, 14, 34, 1, 31, 11, 25), ivory)
	m.Paint(relief.Poly(0, 28, 64, 28, 64, 36, 0, 36).Or(relief.Poly(20, 14, 25, 14, 20, 28, 15, 28)), ivory, paint)
	m.Groove(44, 17, 44, 32)
	m.Vent(48, 21, 5, 4)
	for i := range 3 {
		m.Lamp(28+5*float64(i), 24, 1.3, pixel.Amber, i == frame)
	}
	flame := effects.Flame(10, 6, frame, pixel.Fire[2:]).Flipped()
	return m.Done().Draw(flame, 68, 17).Draw(flame, 68, 26)
}

// torpedo points right, as the game turns it.
func torpedo(frame int) *pixel.Canvas {
	m := relief.New(34, 13)
	m.Plate(relief.Poly(9, 1, 13, 1, 18, 6.5, 11, 6.5).Mirror(6.5), paint, 0.66)
	m.Tube(relief.Poly(10, 4, 20, 3, 28, 3, 33, 6.5, 28, 10, 20, 10, 10, 9), ivory)
	m.Paint(relief.Box(26, 0, 8, 13, 0), ivory, paint)
	m.Light(22, 3, 1, 7, -2)
	return m.Done().Draw(effects.Flame(10, 7, frame, pixel.Fire[2:]), 0, 3)
}

// flakMark is the closing sight that shows where a shell will burst.
func flakMark(frame int) *pixel.Canvas {
	radius := 15 - 1.5*float64(frame)
	return pixel.Radial(35, 35, func(dx, dy float64) pixel.Color {
		r, offAxis := math.Hypot(dx, dy), min(math.Abs(dx), math.Abs(dy))
		switch {
		case math.Abs(r-radius) < 0.9 && offAxis > 3:
			return pixel.Pink3
		case offAxis < 0.6 && math.Abs(r-radius+2) < 3.5, r < 1.2:
			return pixel.Pink4
		}
		return pixel.Clear
	}).Outline(pixel.Ink)
}

func pilotFlame(frame int) *pixel.Canvas { return effects.Flame(30, 44, frame, pixel.Fire[:6]) }

// plume is an engine at full thrust. It keeps its length and girth, so that it shows truly what it will burn.
func plume(frame int) *pixel.Canvas {
	const w, h = 420, 56
	noise := pixel.Noise{Seed: frame}
	return pixel.New(w, h).Map(func(x, y int, _ pixel.Color) pixel.Color {
		back, dy := float64(w-x), math.Abs(float64(y)+0.5-h/2)
		radius := 25 * min(1, 0.8+back/120) * min(1, math.Sqrt(float64(x)/50))
		inside := 1 - dy/(radius+0.01) + 0.42*(noise.Fractal(back/26, float64(y)/3.5, 2)-0.5)
		if inside <= 0 {
			return pixel.Clear
		}
		diamond := max(0, math.Abs(math.Mod(back+float64(14*frame), 42)/21-1)-dy/13)
		return pixel.Fire.Dither(inside*(0.86-0.3*back/w)+0.34*diamond+0.08, 0.4, x, y)
	})
}

// scrap is a torn plate that tumbles.
func scrap(frame int) *pixel.Canvas {
	m := relief.New(20, 20)
	plate := relief.Poly(2, 7, 12, 5, 18, 8, 14, 10, 16, 14, 5, 13).Turn(10, 10, pixel.Phase(frame, 8))
	m.Plate(plate, iron, 0.42+0.12*float64(frame%2))
	m.Paint(plate.And(relief.Disc(5+3*float64(frame), 8, 4)), iron, oxide)
	m.Rivet(10, 9)
	return m.Done()
}
