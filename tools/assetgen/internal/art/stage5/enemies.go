package stage5

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

func wingnut(frame int) *pixel.Canvas {
	m, wings := relief.New(28, 24), relief.New(36, 32)
	beat := []float64{-0.85, -0.45, 0.15, -0.45}[frame]
	wing := relief.Poly(0, -1.5, 7, -2, 10, -5, 14, -4, 15.5, 0, 13, 4, 0, 2).Turn(0, 0, beat).Move(15, 13)
	wings.Plate(func(x, y float64) float64 { return wing(14+math.Abs(x-18), y-4) }, pixel.Chrome, 0.62)
	m.Pillar(relief.Box(11, 17, 6, 6, 1), pixel.Steel)
	m.Light(11, 20+frame%2, 6, 1, -2)
	m.Plate(relief.Poly(7, 13, 10.5, 7, 17.5, 7, 21, 13, 17.5, 19, 10.5, 19), brass, 0.58)
	m.Draw(pixel.Grid(".####. #wxxw# #xuyx# #xyxw# #wxwv# .####."), 11, 10)
	return wings.Done().Center(m.Done())
}

func ripsaw(frame int, blade pixel.Ramp) *pixel.Canvas {
	const teeth = 8
	m := relief.New(32, 32)
	disc := relief.Disc(16, 16, 11)
	for i := range teeth {
		disc = disc.Or(relief.Poly(25, 10, 31.5, 12, 25, 21).Turn(16, 16, -pixel.Phase(4*i+frame, 4*teeth)))
	}
	m.Plate(disc, blade, 0.6)
	for i := range 2 {
		m.Shade(relief.Poly(16, 16, 4, 8, 9, 4).Turn(16, 16, pixel.Phase(i, 2)+0.12*float64(frame%2)), 1)
	}
	m.Shade(relief.Disc(16, 16, 9.5).Rim(1), -2)
	m.Ball(16, 16, 6.5, pixel.Red)
	m.Lamp(16, 16, 2.4, brass, true)
	return m.Done()
}

// shunter is a rocket built like a railway engine. It faces right, as it comes from behind.
func shunter(frame int) *pixel.Canvas {
	m := relief.New(52, 28)
	m.Draw(effects.Flame(14, 9, frame, pixel.Fire), 0, 10)
	m.Tube(relief.Poly(11, 9, 17, 11, 17, 18, 11, 20), pixel.Steel)
	m.Pillar(relief.Poly(33, 2, 41, 2, 39, 10, 35, 10), pixel.Steel)
	m.Rect(34, 1, 6, 1, melt[2+frame])
	m.Ball(30, 8, 3, brass)
	m.Tube(relief.Box(22, 8, 22, 13, 3), pixel.Red)
	m.Tube(relief.Box(32, 8, 2, 13, 0).Or(relief.Box(38, 8, 2, 13, 0)), brass)
	m.Plate(relief.Poly(14, 3, 26, 3, 26, 21, 16, 21, 16, 6), pixel.Steel, 0.6)
	m.Draw(pixel.Grid("###### #utts# #tssr# ######"), 18, 7)
	m.Plate(relief.Poly(38, 17, 44, 17, 51, 26, 38, 26), pixel.Chrome, 0.6)
	m.Vent(41, 21, 3, 4)
	m.Lamp(44.5, 13, 2, brass, true)
	for x := 20.0; x < 38; x += 7 {
		m.Ball(x, 22.5, 3.8, pixel.Steel)
	}
	sin, cos := math.Sincos(pixel.Phase(frame, 3))
	m.Line(20+1.5*cos, 22+1.5*sin, 33+1.5*cos, 22+1.5*sin, pixel.Amber2)
	return m.Done()
}

// ladleYoke is the rotor and frame from which a ladle swings. Its middle is the ladle's axle.
func ladleYoke(frame int) *pixel.Canvas {
	m := relief.New(48, 60)
	m.Pillar(relief.Box(22, 2, 4, 6, 0), pixel.Steel)
	reach := []float64{22, 14, 7}[frame]
	m.Tube(relief.Oval(24, 3, reach, 1.8), pixel.Chrome)
	m.Plate(relief.Poly(20, 12, 28, 12, 26.5, 30, 21.5, 30), pixel.Steel, 0.66)
	m.Round(relief.Box(14, 6, 20, 10, 3), pixel.Red, 4)
	m.Lamp(18.5, 11, 1.8, brass, frame != 2)
	m.Vent(25, 9, 3, 4)
	m.Ball(24, 30, 4, brass)
	return m.Done()
}

// ladle tips to the left, further in each frame.
func ladle(frame int) *pixel.Canvas {
	m := relief.New(48, 48)
	tip := func(s relief.Shape) relief.Shape { return s.Move(24, 24).Turn(24, 24, -0.36*float64(frame)) }
	blaze(m, tip(relief.Oval(-1, -7, 12, 3.6)), melt[1:], 2, frame)
	m.Round(tip(relief.Poly(-14, -5, 14, -5, 13, 8, 8, 16, -8, 16, -13, 8)), pixel.Steel, 9)
	m.Paint(tip(relief.Box(-15, 10, 30, 8, 0)), pixel.Steel, pixel.Red[:5])
	m.Hazard(tip(relief.Box(-15, 3, 30, 4, 0)), pixel.Steel, 3)
	m.Plate(tip(relief.Poly(-19, -8, 15, -7, 15, -3, -14, -2)), pixel.Chrome, 0.55)
	if frame > 1 {
		blaze(m, tip(relief.Rod(-8, -9, -18, -9, 2.2)), melt[2:], 1.5, frame)
	}
	return m.Done()
}

func salamander(frame int) *pixel.Canvas {
	m := relief.New(44, 26)
	spine := func(x float64) float64 { return 14 + (34-x)/9*math.Sin(x/6+pixel.Phase(frame, 4)) }
	for x := 5.0; x < 32; x += 5 {
		y := spine(x)
		blaze(m, relief.Poly(x-4, y-5-x/4, x+4, y-2, x-2, y), pixel.Fire[1:6], 1.5, frame)
	}
	for i, x := range []float64{16, 28} {
		kick := 2 * math.Cos(pixel.Phase(frame+2*i, 4))
		m.Round(relief.Rod(x, spine(x)+2, x-4+kick, spine(x)+8, 1.5), brass, 2)
	}
	for x := 4.0; x < 32; x += 3.8 {
		m.Ball(x, spine(x), min(5, 1.6+x/6), pixel.Chrome[:6])
	}
	m.Plate(relief.Poly(31, 15, 41, 17+float64(frame%2), 39, 20, 32, 19), brass, 0.5)
	m.Round(relief.Poly(29, 10, 35, 8, 43, 13, 42, 15, 30, 17), pixel.Red, 3)
	m.Draw(pixel.Grid("##. uW# .##"), 35, 10)
	return m.Done()
}

// welder is a head behind a visor, with gas bottles on its back and a torch under its chin.
func welder(frame int, open bool) *pixel.Canvas {
	m := relief.New(44, 44)
	for i, x := range []float64{33, 27} {
		blaze(m, relief.Poly(x+1, 32, x+6, 32, x+3.5, 39+2*float64((frame+i)%3)), pixel.Fire[2:], 2, frame)
		m.Pillar(relief.Box(x+2, 8, 3, 4, 0), brass)
		m.Pillar(relief.Box(x, 11, 8, 22, 2), []pixel.Ramp{brass, pixel.Red}[i])
	}
	m.Hose(pixel.Rust, 1.6, [6]float64{29, 30, 24, 41, 17, 36})
	m.Tube(relief.Box(6, 34, 13, 4, 1), brass)
	m.Draw(effects.Flame(7, 5, frame, pixel.Fire[2:]), 0, 34)
	m.Ball(20, 22, 10, pixel.Red)
	m.Recess(relief.Disc(17, 22, 5.5), pixel.Ink)
	blaze(m, relief.Disc(16.5, 22, 4.2), pixel.Fire[2:], 3, frame)
	lift := 0.0
	if open {
		lift = 1.35
	}
	swing := func(s relief.Shape) relief.Shape { return s.Turn(24, 19, lift) }
	m.Round(swing(relief.Poly(9, 12, 14, 8, 24, 9, 26, 20, 20, 26, 16, 33, 8, 33, 6, 24)), pixel.Chrome, 5)
	m.Fill(swing(relief.Box(6.5, 16, 11, 6, 0)), pixel.Ink)
	m.Fill(swing(relief.Box(8, 18, 8, 2, 0)), melt[2+frame])
	m.Shade(swing(relief.Box(9, 26, 6, 1, 0).Or(relief.Box(9, 29, 5, 1, 0))), -3)
	m.Ball(24, 19, 2.8, brass)
	return m.Done()
}

// governor whirls two weights about a spindle.
func governor(frame int) *pixel.Canvas {
	m := relief.New(60, 64)
	sin, cos := math.Sincos(pixel.Phase(frame, 12))
	weight := func(side float64) {
		x, y := 30+21*cos*side, 26+3*sin*side
		m.Plate(relief.Rod(30, 7, x, y, 1.4).Or(relief.Rod(30, 34, (30+x)/2, 17, 1)), pixel.Chrome, 0.55+0.15*sin*side)
		m.Ball(x, y, 7+sin*side, brass)
	}
	weight(-1)
	m.Pillar(relief.Box(27, 5, 6, 38, 0), pixel.Chrome)
	m.Ball(30, 6, 4.5, pixel.Red)
	m.Pillar(relief.Box(24, 32, 12, 5, 1), brass)
	weight(1)
	m.Pillar(relief.Poly(20, 39, 40, 39, 46, 46, 46, 58, 14, 58, 14, 46), pixel.Red)
	m.Plate(relief.Box(8, 57, 44, 7, 1), pixel.Steel, 0.6)
	m.Hazard(relief.Box(10, 59, 40, 3, 0), pixel.Steel, 3)
	m.Round(relief.Disc(30, 48, 8), pixel.Chrome, 3)
	blaze(m, relief.Disc(30, 48, 5), pixel.Fire[1:], 4, frame)
	m.Rivet(18, 50)
	m.Rivet(41, 50)
	return m.Done()
}

// slag is molten shot. Its rim is the pink of all enemy fire, which nothing in the foundry shares.
func slag(frame, size int) *pixel.Canvas {
	ramp := pixel.Ramp{pixel.Pink3, pixel.Pink3, pixel.Red3, pixel.Amber3, pixel.White, pixel.White}
	return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
		radius := (float64(size)/2 - 1.2) * (1 + 0.07*math.Sin(3*math.Atan2(dy, dx)+pixel.Phase(frame, 4)))
		if inside := 1 - math.Hypot(dx, dy)/radius; inside > 0 {
			return ramp.At(inside * (1.25 + 0.2*float64(frame%2)))
		}
		return pixel.Clear
	}).Outline(pixel.Ink)
}
