package stage1

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// The wheel's radius, and the angles between which it has been torn away.
const (
	wheelRadius            = 172
	breachStart, breachEnd = 0.25, 0.95
)

// Station returns the wrecked wheel from afar. At scale 1 it is 420 × 220.
func Station(scale float64) *pixel.Canvas {
	metal := pixel.Ramp{
		pixel.Ink, pixel.Steel0, pixel.Steel0, pixel.Steel1, pixel.Steel1, pixel.Steel2, pixel.Steel2, pixel.Steel3,
	}
	return solid.Body{
		Pose:     func(v solid.Vec) solid.Vec { return v.Roll(0.2).Pitch(-1.17) },
		Distance: func(p solid.Vec) float64 { return scale * stationDistance(solid.Vec{}.Plus(p, 1/scale)) },
		Paint: func(p solid.Vec, light float64, x, y int) pixel.Color {
			p = solid.Vec{}.Plus(p, 1/scale)
			r, angle := math.Hypot(p.X, p.Y), math.Atan2(p.Y, p.X)
			around := int(math.Floor(angle * 52))
			onRim := r > wheelRadius-16
			switch {
			case onRim && math.Abs(breachDistance(p)) < 1.5:
				return pixel.Rust.At(0.75 * pixel.Noise{}.At(r/2.5, p.Z/1.5))
			case onRim && math.Abs(p.Z) < 0.9/scale && around%2 == 0 && pixel.Hash(around/6) < 0.55:
				return pixel.Rust2
			case r < 31 && math.Abs(p.Z-4) < 0.8/scale && x%3 == 0:
				return pixel.Teal2
			}
			panel := pixel.Hash(around/4, int(r/7), int(math.Floor(p.Z/6)))
			if !onRim {
				panel = pixel.Hash(int(angle*3+10), int(r/9), int(math.Floor(p.Z/7)))
			}
			return metal.Dither(light*(0.66+0.32*panel)+0.06, 0.3, x, y)
		},
	}.Render(int(420*scale), int(220*scale))
}

// sector turns a point into the first of count equal sectors about the axis.
func sector(p solid.Vec, count int) solid.Vec {
	step := pixel.Phase(1, count)
	return p.Roll(-step * math.Round(math.Atan2(p.Y, p.X)/step))
}

func breachDistance(p solid.Vec) float64 {
	q := p.Roll(-(breachStart + breachEnd) / 2)
	sin, cos := math.Sincos((breachEnd - breachStart) / 2)
	tear := 22 * pixel.Noise{Seed: 1}.At(q.X/6, q.Z/5)
	return 0.5 * max(math.Abs(q.Y)*cos-q.X*sin+tear-11, 95-q.X+tear)
}

func stationDistance(p solid.Vec) float64 {
	r := math.Hypot(p.X, p.Y)
	outwards := solid.Vec{X: -1}
	tube := func(radius, z, w, h float64) float64 {
		dr, dz := math.Abs(r-radius)-w, math.Abs(p.Z-z)-h
		return max(dr, dz, (dr+dz+min(w, h)/2)/math.Sqrt2)
	}
	rib, spoke := sector(p, 36).Plus(outwards, wheelRadius), sector(p, 6)
	wheel := min(
		tube(wheelRadius, 0, 13, 10),
		rib.Box(14, 1.5, 11.5),
		spoke.Plus(outwards, wheelRadius).Box(18, 13, 14),
		spoke.Plus(outwards, wheelRadius).Box(6, 6, 22),
		spoke.Plus(outwards, 95).Box(72, 3.5, 3.5),
		spoke.Plus(outwards, 84).Box(11, 7, 6),
		tube(84, 0, 2, 2),
	)
	// The keel and a few ribs outlast the plating across the breach.
	stumps := max(rib.Box(11, 1, 9), -rib.Box(8.5, 9, 6.5), tube(wheelRadius+8, -5, 12, 11))
	skeleton := min(tube(wheelRadius+9, -7, 1.2, 1.2), stumps)
	hub := min(
		tube(0, 2, 30, 12), tube(0, 0, 15, 40), tube(0, 44, 23, 5), tube(0, -44, 21, 7),
		tube(0, 0, 6, 74), tube(0, 0, 1.4, 108), tube(0, 72, 10, 3),
		sector(p, 4).Plus(solid.Vec{X: -24, Z: -20}, 1).Box(9, 4, 7),
	)
	return min(max(wheel, -breachDistance(p)), skeleton, hub)
}
