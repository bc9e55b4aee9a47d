package stage1

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// bossEye is a hot glass ball with sights on it, so that it reads as the thing to shoot.
func bossEye(frame int) *pixel.Canvas {
	m := relief.New(34, 34)
	throb := []float64{0, 1, 2, 1}[frame]
	m.Glow(relief.Disc(17, 17, 16), pixel.Fire[:5], 13-2*throb)
	m.Shade(relief.Disc(17, 17, 16).Minus(relief.Disc(15, 14, 16)), -1)
	m.Fill(relief.Disc(17, 17, 10).Rim(1), pixel.Red0)
	for i := range 4 {
		m.Fill(relief.Poly(32, 14, 24, 17, 32, 20).Turn(17, 17, pixel.Phase(i, 4)), pixel.Rust0)
	}
	m.Fill(relief.Disc(17, 17, 5+throb/2), pixel.Red0)
	m.Glow(relief.Disc(17, 17, 3.6+throb/2), pixel.Fire[4:], 3)
	m.Fill(relief.Oval(9, 8.5, 3.2, 1.4).Turn(9, 8.5, -0.75), pixel.White)
	return m.Done()
}

// bossShutter is a pair of toothed doors that slide apart inside a rim.
func bossShutter(frame int) *pixel.Canvas {
	m := relief.New(40, 40)
	port := relief.Disc(20, 20, 18)
	dome := relief.New(40, 40)
	dome.Ball(20, 20, 18, pixel.Steel)
	dome.Hazard(relief.Box(0, 14, 40, 12, 0), pixel.Steel, 3)
	for _, y := range []int{13, 26} {
		dome.Light(0, y, 40, 1, -2)
	}
	dome.Vent(15, 6, 6, 3)
	dome.Vent(15, 30, 6, 3)
	gap := []int{0, 3, 7, 12, 20}[frame]
	m.Each(port, func(x, y int, _ float64) {
		split := 20
		if x >= 14 && x < 26 {
			split = 22
		}
		switch {
		case y == split-gap-1 || y == split+gap:
			m.Set(x, y, pixel.Ink)
		case y < split-gap:
			m.Set(x, y, dome.At(x, y+gap))
		case y > split+gap:
			m.Set(x, y, dome.At(x, y-gap))
		}
	})
	m.Round(port.Grow(1).Rim(2.6), pixel.Steel, 1.6)
	return m.Done()
}

func bossJoint() *pixel.Canvas {
	m := relief.New(20, 20)
	m.Ball(10, 10, 9, pixel.Chrome)
	for i := range 8 {
		m.Shade(relief.Rod(16, 10, 19, 10, 0.6).Turn(10, 10, pixel.Phase(2*i+1, 16)), -2)
	}
	m.Round(relief.Disc(10, 10, 5.2), pixel.Amber, 3)
	m.Draw(pixel.Grid(".##. #64# #42# .##."), 8, 8)
	return m.Done()
}

func bossClaw(frame int) *pixel.Canvas {
	const axis, knuckleX, knuckleY = 24, 20, 17
	m := relief.New(56, 2*axis)
	swing := func(s relief.Shape) relief.Shape {
		return s.Turn(knuckleX, knuckleY, -0.24*float64(frame)).Mirror(axis)
	}
	m.Tube(relief.Box(20, 21, 12, 6, 1), pixel.Rust)
	m.Plate(swing(relief.Poly(30, 15, 33, 22, 36, 17, 39, 23, 42, 18, 45, 20, 40, 13)), pixel.Steel, 0.7)
	finger := swing(relief.Poly(17, 13, 28, 8, 40, 10, 49, 16, 54, 24, 47, 22, 40, 17, 30, 16, 20, 21))
	m.Round(finger, pixel.Amber, 4)
	m.Paint(swing(relief.Box(43, 8, 12, 16, 0)).And(finger), pixel.Amber, pixel.Chrome[1:])
	m.Hazard(swing(relief.Box(28, 6, 11, 12, 0)).And(finger), pixel.Amber, 3)
	m.Tube(relief.Poly(8, 17, 14, 13, 23, 15, 25, 24, 23, 33, 14, 35, 8, 31), pixel.Teal)
	m.Ball(9, axis, 7.5, pixel.Steel)
	m.Lamp(9, axis, 2.2, pixel.Red, true)
	m.Ball(knuckleX, knuckleY, 3.5, pixel.Steel)
	m.Ball(knuckleX, 2*axis-knuckleY, 3.5, pixel.Steel)
	return m.Done()
}

func bossCannon(frame int) *pixel.Canvas {
	m := relief.New(44, 22)
	m.Tube(relief.Box(18, 7, 20, 8, 0), pixel.Steel)
	m.Tube(relief.Box(35, 5, 8, 12, 1), pixel.Steel)
	for _, x := range []float64{24, 28, 32} {
		m.Tube(relief.Box(x, 5, 2, 12, 0), []pixel.Ramp{pixel.Rust, pixel.Hostile}[frame])
	}
	m.Tube(relief.Poly(1, 6, 6, 1, 16, 1, 23, 5, 23, 17, 16, 21, 6, 21, 1, 16), pixel.Bone)
	m.Paint(relief.Box(17, 0, 3, 22, 0), pixel.Bone, pixel.Red)
	m.Ball(10, 11, 5.5, pixel.Steel)
	m.Lamp(10, 11, 2.4, pixel.Orchid, frame == 1)
	m.Vent(37, 8, 2, 5)
	if frame == 1 {
		m.Glow(relief.Oval(42, 11, 4, 6).And(relief.Box(0, 0, 43, 22, 0)), pixel.Hostile[1:], 3)
	}
	return m.Done()
}

func bossThruster(frame int) *pixel.Canvas {
	return effects.Flame(44, 24, frame, pixel.Fire[1:]).Flipped()
}
