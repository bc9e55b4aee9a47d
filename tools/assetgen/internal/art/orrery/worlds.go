package orrery

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const worldFrames = 32

// ground gives the material and the brightness of a place on a world. Both of its coordinates run from 0 to 1.
type ground func(east, south float64) (ramp pixel.Ramp, albedo float64)

// terrain is noise that wraps round a world.
func terrain(seed, features int, east, south float64) float64 {
	return pixel.Noise{Seed: seed, Period: features}.Fractal(east*float64(features), south*float64(features)/2, 3)
}

// globe draws a world that turns once in the frames, with a rim of air if that is not Clear.
func globe(radius float64, air pixel.Color, surface ground) func(int) *pixel.Canvas {
	size := int(2*radius) + 4
	return func(frame int) *pixel.Canvas {
		return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
			x, y := dx/radius, dy/radius
			if x*x+y*y > 1 {
				return pixel.Clear
			}
			z := math.Sqrt(1 - x*x - y*y)
			light := -0.5*x - 0.55*y + 0.67*z
			if air != pixel.Clear && math.Hypot(dx, dy) > radius-1.3 {
				return air.Lit(int(math.Floor(2.5*light - 0.6)))
			}
			tiltedX, tiltedY := 0.95*x+0.31*y, 0.95*y-0.31*x
			east := math.Atan2(tiltedX, z)/(2*math.Pi) + 2 - float64(frame)/worldFrames
			ramp, albedo := surface(math.Mod(east, 1), math.Asin(max(-1, min(tiltedY, 1)))/math.Pi+0.5)
			shade := max(0.16, min(1, 0.3+0.85*light))
			if ramp[0] == pixel.Fire[0] { // it shines by itself
				shade = max(shade, 0.7)
			}
			return ramp.Dither(albedo*shade, 0.5, int(dx+64), int(dy+64))
		}).Outline(pixel.Ink)
	}
}

func ocean(east, south float64) (pixel.Ramp, float64) {
	switch land := terrain(3, 7, east, south); {
	case math.Abs(south-0.5) > 0.3+0.15*land || terrain(8, 6, east, 2.6*south) > 0.66:
		return pixel.Chrome, 0.92
	case land > 0.53:
		return pixel.Green, 1.25 - land
	default:
		return pixel.Sky, 0.3 + 0.7*land
	}
}

func desert(east, south float64) (pixel.Ramp, float64) {
	return pixel.Rust, 0.35 + 0.95*terrain(21, 6, east, 1.8*south)
}

func ice(east, south float64) (pixel.Ramp, float64) {
	if height := terrain(14, 6, east, south); math.Abs(height-0.5) > 0.03 {
		return pixel.Steel, 0.62 + 0.5*height
	}
	return pixel.Teal, 0.68
}

func lava(east, south float64) (pixel.Ramp, float64) {
	height := terrain(33, 7, east, south)
	if rift := math.Abs(height - 0.5); rift < 0.04 {
		return pixel.Fire, 0.75 - 12*rift
	}
	return pixel.Bone, 0.15 + 0.6*height
}

func bands(east, south float64) (pixel.Ramp, float64) {
	if math.Hypot(2.2*(east-0.5), 2*(south-0.6)) < 0.13 {
		return pixel.Orchid, 0.8
	}
	stripe := math.Sin(30*south + 5*terrain(5, 6, east, south))
	if stripe > 0.55 {
		return pixel.Orchid, 0.66
	}
	return pixel.Violet, 0.8 + 0.14*stripe
}

func craters(east, south float64) (pixel.Ramp, float64) {
	if terrain(40, 8, east, south) < 0.42 {
		return pixel.Bone, 0.55
	}
	return pixel.Bone, 0.82
}

// giant has rings, whose far half passes behind it.
func giant(frame int) *pixel.Canvas {
	rings := func(near bool) *pixel.Canvas {
		return pixel.Radial(120, 76, func(dx, dy float64) pixel.Color {
			along, across := 0.95*dx+0.31*dy, 0.95*dy-0.31*dx
			out := math.Hypot(along, 3.6*across)
			if out < 43 || out > 59 || math.Abs(out-52.5) < 1 || near != (across > 0) {
				return pixel.Clear
			}
			return pixel.Bone.Dither(0.55-dx/260+0.08*math.Sin(out), 0.4, int(dx+64), int(dy+64))
		})
	}
	return rings(false).Center(globe(34, pixel.Dusk4, bands)(frame)).Center(rings(true))
}

// asteroid tumbles, and shows its veins of ore.
func asteroid(seed int) func(int) *pixel.Canvas {
	return func(frame int) *pixel.Canvas {
		const c = 19
		m, turn := relief.New(2*c, 2*c), pixel.Phase(frame, 24)
		m.Round(relief.Oval(c, c, 15, 10+float64(seed)).Ragged(3, 7, seed).Turn(c, c, turn), pixel.Bone, 5)
		for i := range 7 {
			x, y := polar(c, pixel.Between(2, 9, seed, i), turn+pixel.Phase(i, 7))
			if i%2 == 1 {
				m.Recess(relief.Disc(x, y, 2.2), pixel.Rock1)
			} else {
				m.Draw(pixel.Grid(".6. eed .c."), int(x)-1, int(y)-1)
			}
		}
		return m.Done()
	}
}
