package stage6

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// seraph is the second form's body: a masked figure, with a socket for the lamp in the middle.
func seraph(frame int) *pixel.Canvas {
	p := centred(100, 200)
	throb := swing(frame, 4)
	halo := p.at(0, -52, 0)
	halo.round(around(leaf(22, 42, 2.4), 14, pixel.Phase(frame, 56)), gold[1:], 2)
	halo.round(ring(30, 4), gold[1:], 2)
	halo.glow(disc(26), plum[:4], 16)

	for i := 3.0; i >= 0; i-- {
		fold := leaf(0, 88-13*i, 8-i).Turn(0, 0, math.Pi/2-0.13*i*(1+0.07*throb)).Move(3*i, 10)
		p.round(paired(fold), gold[1:], 2)
		p.round(paired(fold.Grow(-1.8)), []pixel.Ramp{ivory, plum}[int(i)%2], 5)
	}
	p.round(paired(curved(-6, -32, 24, -30, 27, -2, 13, 26, 0, 42, -6, 30)), pixel.Violet, 10)
	for y := 17.0; y < 34; y += 6 {
		p.round(paired(relief.Rod(0, y+4, 30-0.7*y, y-2, 1.6)), gold[1:], 1.6)
	}
	for i := 2.0; i >= 0; i-- {
		plume := leaf(0, 36-4*i, 7).Turn(0, 0, 0.45*i-0.3).Move(11, -27)
		p.round(paired(plume), []pixel.Ramp{gold[1:], ivory, ivory}[int(i)], 5)
	}
	p.jewel(-22, -28, 3, throb)
	p.jewel(22, -28, 3, throb)
	p.fill(disc(18), pixel.Ink)

	head := p.at(0, -51, 0)
	head.round(paired(curved(-4, -22, 12, -21, 19, -6, 17, 12, 20, 24, 20, 24, -4, 22)), pixel.Violet, 7)
	head.round(paired(curved(-6, -17, 11, -17, 14, -2, 10, 12, 2, 20, -6, 20)), ivory[1:], 10)
	head.shade(relief.Poly(0, -4, 3, 7, 0, 8), -1)
	head.shade(relief.Box(-2, 7, 4, 1, 0), -2)
	head.fill(paired(leaf(-5, 5, 2.6).Turn(0, 0, -0.3).Move(7, -2)), pixel.Dusk0)
	head.fill(paired(leaf(-3.4, 3.4, 1.1).Turn(0, 0, -0.3).Move(7, -2)), ember.At(0.75+0.2*throb))
	head.fill(paired(relief.Box(7, 1, 1, 8, 0)), pixel.Rust3)
	head.fill(leaf(-4, 4, 1.2).Move(0, 12), pixel.Pink0)
	head.round(relief.Disc(0, -23, 15).Minus(relief.Disc(0, -29, 14)), gold[1:], 3)
	head.jewel(0, -12, 2.2, throb)
	return p.Done()
}

// wings returns the drawing of a pair that reaches out at an angle. Its beat takes two rows of four frames.
func wings(angle, length float64) func(frame, row int) *pixel.Canvas {
	const feathers = 10
	return func(frame, row int) *pixel.Canvas {
		p := centred(252, 252)
		beat := math.Sin(pixel.Phase(4*row+frame, 8) + angle)
		pose := func(s relief.Shape) relief.Shape { return paired(s.Turn(0, 0, angle+0.11*beat).Move(16, -14)) }
		// The feathers hang from an arched bone, and fan out toward its end.
		feather := func(along, share, width float64) relief.Shape {
			droop := 1.25*math.Pow(1-along, 0.55)*(1+0.1*beat) + 0.05
			blade := leaf(-3, share*length*(0.36+0.16*along), width).Turn(0, 0, droop)
			return blade.Move(length*(0.14+0.38*along), -9*math.Sin(2.4*along))
		}
		for i := range feathers {
			along := float64(i) / (feathers - 1)
			p.round(pose(feather(along, 1, 5.6)), ivory[1:], 4)
			p.paint(pose(feather(along, 1, 5.6).Minus(feather(along, 0.8, 9))), ivory[1:], gold[1:])
		}
		for i := range feathers {
			p.round(pose(feather(float64(i)/(feathers-1), 0.52, 4)), plum, 3)
		}
		bone := curved(-4, -3, 0.3*length, -14, 0.52*length, -11, 0.7*length, -9,
			0.7*length, -9, 0.5*length, -2, 0.3*length, -4, -4, 6)
		p.round(pose(bone), gold[1:], 3)
		p.round(pose(relief.Disc(0.5*length, -6, 6)), gold[1:], 3)
		p.glow(pose(relief.Disc(0.5*length, -6, 3.8)), ember, 3.6)
		return p.Done()
	}
}

// jewel is a muzzle that glows before it fires.
func jewel(frame int) *pixel.Canvas {
	p := centred(26, 26)
	p.round(around(leaf(4, 12, 2.4), 4, pixel.Phase(frame, 16)), ivory[1:], 2)
	p.jewel(0, 0, 5, swing(frame, 4))
	return p.Done()
}
