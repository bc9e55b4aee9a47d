package stage3

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// The citadel's frame. It is symmetric about its axis, on which the reactor lies at the end of a recess.
const (
	citadelWidth, citadelHeight = 200, 170
	axis                        = citadelHeight / 2
	reactorX                    = 86
)

func bothSides(y float64, draw func(y float64)) {
	draw(y)
	draw(citadelHeight - y)
}

func citadel(frame int, broken bool) *pixel.Canvas {
	m := relief.New(citadelWidth, citadelHeight)
	m.Machinery(relief.Poly(36, 86, 36, 40, 70, 20, 160, 16, 182, 44, 182, 86).Mirror(axis), iron[:5], 11)
	recess(m, frame)
	wounds := relief.Oval(124, 26, 26, 16).Or(relief.Oval(62, 130, 17, 11)).Or(relief.Oval(140, 138, 20, 14)).
		Or(relief.Oval(58, 42, 12, 9)).Ragged(5, 6, 7)
	if broken {
		heat := pixel.Noise{Seed: frame}
		m.Each(wounds.Grow(3), func(x, y int, depth float64) {
			if old := m.At(x, y); old != pixel.Clear && old <= pixel.Ink {
				m.Set(x, y, pixel.Fire[:5].At(min(depth, 7)/20+0.5*heat.At(float64(x)/5, float64(y)/5)))
			}
		})
	}
	boilers(m, frame)
	shell := jaws(frame)
	if broken {
		shell.Shade(wounds.Grow(4), -2)
		shell.Fill(wounds, pixel.Clear)
	}
	m.Stack(shell)
	return m.Done()
}

// recess is the passage to the reactor, with lights that run inward to show the way.
func recess(m relief.Model, frame int) {
	m.Recess(relief.Box(30, axis-24, 62, 48, 0), pixel.Rust0)
	for i := range 4 {
		x := 36 + 8*float64(i)
		m.Fill(relief.Poly(x, axis-7, x+3, axis-7, x+8, axis, x+5, axis).Mirror(axis), oxide[2+(i+frame)%2])
	}
	m.Round(relief.Disc(reactorX, axis, 35).And(relief.Box(reactorX-8, 0, 60, citadelHeight, 0)), brass, 6)
	m.Recess(relief.Disc(reactorX, axis, 25), pixel.Rust0)
	for i := -2; i <= 2; i++ {
		m.Plate(relief.Box(reactorX+23, axis-3, 15, 6, 1).Turn(reactorX, axis, 0.6*float64(i)), pixel.Steel, 0.6)
	}
}

// boilers are the heat exchangers behind the reactor, and the nozzles on which the citadel flies.
func boilers(m relief.Model, frame int) {
	for _, y := range []float64{54, axis, 116} {
		m.Tube(relief.Poly(178, y-8, 198, y-13, 198, y+13, 178, y+8), pixel.Steel)
		m.Tube(relief.Box(180, y-11, 4, 22, 1), brass)
	}
	m.Tube(relief.Box(128, axis-19, 50, 38, 6), armour)
	m.Recess(relief.Box(136, axis-10, 33, 20, 2), pixel.Rust0)
	for i := range 6 {
		m.Glow(relief.Box(139+5*float64(i), axis-7, 2, 14, 0), pixel.Amber[1+(i+frame)%2:4], 1)
	}
	bothSides(62, func(y float64) { m.Hose(oxide, 3, [6]float64{110, y, 140, y + (y-axis)/5, 176, y + (axis-y)/5}) })
}

// jaws is the armour above and below the recess.
func jaws(frame int) relief.Model {
	m := relief.New(citadelWidth, citadelHeight)
	m.Round(relief.Poly(96, 20, 108, 6, 160, 6, 184, 24, 188, 42, 170, 54, 104, 52).Mirror(axis), armour, 10)
	m.Paint(relief.Poly(152, 0, 164, 0, 176, 56, 164, 56).Mirror(axis), armour, oxide)
	jaw := relief.Poly(4, 58, 14, 42, 44, 24, 100, 16, 122, 28, 126, 44, 112, 54, 84, 52, 74, 61, 10, 61)
	m.Round(jaw.Mirror(axis), ivory, 9)
	stripes := relief.Poly(84, 10, 100, 10, 84, 62, 68, 62).Or(relief.Poly(104, 10, 108, 10, 92, 62, 88, 62))
	m.Paint(stripes.Mirror(axis), ivory, paint)
	m.Hazard(relief.Box(4, 54, 62, 7, 0).Mirror(axis), ivory, 4)
	for _, line := range [][4]float64{
		{12, 52, 68, 52}, {32, 33, 36, 51}, {62, 23, 62, 34}, {62, 34, 54, 51}, {102, 38, 124, 38},
		{132, 8, 136, 52}, {136, 30, 184, 30},
	} {
		m.Groove(line[0], line[1], line[2], line[3])
		m.Groove(line[0], citadelHeight-1-line[1], line[2], citadelHeight-1-line[3])
	}
	bothSides(42, func(y float64) {
		for i := range 3 {
			m.Round(relief.Disc(144+10*float64(i), y, 4.5), pixel.Steel, 2)
			m.Lamp(144+10*float64(i), y, 1.8, pixel.Red, (i+frame)%2 == 0)
		}
		m.Vent(103, int(y+(axis-y)/14)-2, 6, 4)
		m.Vent(18, int(y+(axis-y)/10)-2, 5, 4)
	})
	bothSides(18, func(y float64) { m.Vent(139, int(y)-3, 6, 7) })
	for _, p := range [][2]int{
		{40, 33}, {48, 28}, {68, 26}, {72, 34}, {112, 29}, {117, 34}, {114, 12}, {126, 12}, {178, 35},
	} {
		m.Rivet(p[0], p[1])
		m.Rivet(p[0], citadelHeight-1-p[1])
	}
	return m
}

// bridge is the conning tower, whose windows look left.
func bridge(frame int) *pixel.Canvas {
	m := relief.New(110, 76)
	m.Truss(74, 40, 74, 6, 7, pixel.Steel)
	m.Plate(relief.Box(62, 12, 24, 2, 0).Or(relief.Box(52, 4, 2, 24, 0)), pixel.Steel, 0.7)
	m.Lamp(74, 4, 2, pixel.Red, frame == 0)
	m.Pillar(relief.Poly(90, 22, 106, 20, 100, 74, 80, 74), armour)
	m.Paint(relief.Box(80, 26, 30, 6, 0), armour, paint)
	m.Pillar(relief.Poly(36, 48, 78, 48, 88, 75, 26, 75), armour)
	m.Vent(46, 62, 10, 7)
	m.Ball(38, 22, 8, brass)
	m.Round(relief.Poly(2, 30, 12, 22, 72, 22, 84, 32, 82, 50, 70, 57, 20, 57, 10, 50), ivory, 6)
	m.Paint(relief.Poly(62, 20, 72, 20, 72, 58, 62, 58), ivory, paint)
	m.Fill(relief.Poly(4, 31, 57, 31, 54, 45, 10, 45), pixel.Ink)
	for i := range 6 {
		x := 6 + 8.2*float64(i)
		m.Glow(relief.Poly(x, 33, x+7, 33, x+7.5, 43, x+2.5, 43), pixel.Fire[3:6], 2+float64((i+frame)%2))
	}
	m.Groove(14, 49, 60, 49)
	m.Vent(75, 36, 3, 8)
	return m.Done()
}

// reactor is a ball of fire in a turning cage.
func reactor(frame int) *pixel.Canvas {
	m := relief.New(46, 46)
	ball := relief.Disc(23, 23, 21)
	m.Glow(ball, pixel.Fire[1:], 18+2*math.Sin(pixel.Phase(frame, 6)))
	for i := range 3 {
		x := 21 * math.Cos(math.Pi*(float64(i)+float64(frame)/6)/3)
		half := relief.Box(23+math.Copysign(12, x)-12, 0, 24, 46, 0)
		m.Fill(relief.Oval(23, 23, max(2, math.Abs(x)), 21).Rim(1.3).And(half), pixel.Red0)
	}
	m.Round(relief.Box(15, 1, 16, 6, 2).Mirror(23), pixel.Steel, 2)
	return m.Done()
}

// door is the upper of the two leaves that shut the recess.
func door() *pixel.Canvas {
	m := relief.New(20, 30)
	m.Pillar(relief.Box(1, 1, 18, 28, 2), pixel.Steel)
	m.Hazard(relief.Box(1, 20, 18, 8, 0), pixel.Steel, 3)
	m.Vent(6, 6, 4, 9)
	return m.Done()
}
