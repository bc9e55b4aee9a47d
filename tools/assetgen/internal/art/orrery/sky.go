package orrery

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const skyFrames = 8

func skySheets() []pixel.Sheet {
	gold := pixel.Ramp{pixel.Rust1, pixel.Amber0, pixel.Amber1, pixel.Amber2, pixel.Amber3, pixel.White}
	return []pixel.Sheet{
		sheet("sky/ocean", worldFrames, globe(30, pixel.Sky3, ocean)),
		sheet("sky/desert", worldFrames, globe(26, pixel.Rock4, desert)),
		sheet("sky/ice", worldFrames, globe(24, pixel.Teal4, ice)),
		sheet("sky/lava", worldFrames, globe(24, pixel.Red2, lava)),
		sheet("sky/moon", worldFrames, globe(11, pixel.Clear, craters)),
		sheet("sky/giant", worldFrames, giant),
		sheet("sky/asteroid1", 24, asteroid(1)), sheet("sky/asteroid2", 24, asteroid(2)),
		sheet("sky/asteroid3", 24, asteroid(3)),
		sheet("sky/star1", skyFrames, star(gold)),
		sheet("sky/star2", skyFrames, star(pixel.Fire[:6])),
		sheet("sky/star3", skyFrames, star(pixel.Ramp{pixel.Sky0, pixel.Sky1, pixel.Sky2, pixel.Sky3, pixel.White})),
		sheet("sky/black_hole", skyFrames, blackHole), sheet("sky/storm", skyFrames, storm),
		sheet("sky/meteor", 3, meteor), sheet("sky/nebula", 1, nebula),
	}
}

// seething is noise that changes with the frames, and comes back to where it began.
func seething(seed, period, frame int, x, y float64) float64 {
	phase := pixel.Phase(frame, skyFrames)
	at := func(layer int) float64 {
		return pixel.Noise{Seed: seed + 7*layer, Period: period}.Fractal(x, y, 2) - 0.5
	}
	return 0.5 + at(0)*math.Cos(phase) + at(1)*math.Sin(phase)
}

func star(ramp pixel.Ramp) func(int) *pixel.Canvas {
	const radius, size = 48, 170
	return func(frame int) *pixel.Canvas {
		return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
			out, x, y := math.Hypot(dx, dy), int(dx+size), int(dy+size)
			if out < radius {
				z := math.Sqrt(1 - out*out/(radius*radius))
				cells := seething(1, 0, frame, dx/(3+4*z)+30, dy/(3+4*z)+30)
				return ramp.Dither(0.3+0.46*z+0.42*(cells-0.5), 0.5, x, y)
			}
			height := out - radius
			tongue := seething(2, 26, frame, 26*(math.Atan2(dy, dx)/(2*math.Pi)+1), height/22)
			if heat := 1 - height/(2+24*tongue*tongue); heat > 0 {
				return ramp.Dither(0.15+0.6*heat, 0.6, x, y)
			} else if 0.75*math.Pow(max(0, 1-height/36), 2) > pixel.Bayer(x, y) {
				return ramp[0]
			}
			return pixel.Clear
		})
	}
}

// blackHole is a dark disc in a thin ring of light, down to which two arms of gas wind.
func blackHole(frame int) *pixel.Canvas {
	const horizon, size = 30, 220
	gas := pixel.Ramp{pixel.Dusk1, pixel.Pink0, pixel.Pink1, pixel.Pink3, pixel.Red3, pixel.Amber2, pixel.Amber3}
	return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
		out, x, y := math.Hypot(dx, dy), int(dx+size), int(dy+size)
		switch {
		case out < horizon:
			return pixel.Void
		case out < horizon+1.6:
			return pixel.White
		}
		wound := math.Atan2(dy, dx) + 3.2*math.Log(out) + pixel.Phase(frame, 2*skyFrames)
		threads := pixel.Noise{Seed: 4, Period: 9}.Fractal(9*wound/math.Pi, out/30, 2)
		heat := math.Pow(max(0, 1-(out-horizon)/(size/2-horizon)), 1.4) * (0.42 + 0.2*math.Sin(2*wound) + 0.65*threads)
		if heat < 0.1*pixel.Bayer(x, y)+0.01 {
			return pixel.Clear
		}
		return gas.Dither(heat, 0.6, x, y)
	})
}

// storm is a thin cloud, veined with lightning. The game adds it to what is behind.
func storm(frame int) *pixel.Canvas {
	const size = 210
	glow := pixel.Ramp{pixel.Rust0, pixel.Rust0, pixel.Red0, pixel.Rust1, pixel.Rust2}
	return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
		out, x, y := math.Hypot(dx, dy)/(size/2), int(dx+size), int(dy+size)
		sin, cos := math.Sincos(2.2 * out)
		u, v := (dx*cos-dy*sin)/30+9, (dx*sin+dy*cos)/30+9
		density := min(1, 2.6*(1-out)) * (0.15 + pixel.Noise{Seed: 6}.Fractal(u, v, 3))
		if density < 0.2+0.25*pixel.Bayer(x, y) {
			return pixel.Clear
		} else if density > 0.55 && math.Abs(seething(9, 0, frame, u, v)-0.5) < 0.012 {
			return pixel.Amber1
		}
		return glow.Dither(density-0.1, 0.8, x, y)
	})
}

func meteor(frame int) *pixel.Canvas {
	m := relief.New(56, 22)
	m.Round(relief.Disc(45, 11, 8).Ragged(1.6, 4, 2).Turn(45, 11, pixel.Phase(frame, 24)), pixel.Bone, 4)
	m.Recess(relief.Disc(43, 10, 2), pixel.Rock1)
	m.Paint(relief.Disc(45, 11, 11).Minus(relief.Disc(42, 11, 8.5)), pixel.Bone, pixel.Fire)
	return pixel.New(56, 22).Draw(effects.Flame(45, 20, frame, pixel.Fire[:6]), 0, 1).Draw(m.Done(), 0, 0)
}

// nebula is wider than the screen by as much as the camera can move it.
func nebula(int) *pixel.Canvas {
	violet := pixel.Ramp{pixel.Void, pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2}
	teal := pixel.Ramp{pixel.Void, pixel.Ink, pixel.Ink, pixel.Teal0, pixel.Teal0, pixel.Teal1}
	return pixel.New(768, 488).Map(func(x, y int, _ pixel.Color) pixel.Color {
		u, v := float64(x)/130, float64(y)/110
		warp := pixel.Noise{Seed: 11}.Fractal(u, v, 3)
		across := (v - 3.6 + 0.5*u + 1.6*(warp-0.5)) / 1.5
		lane := math.Exp(-across * across)
		density := 0.12 + (0.35+0.75*lane)*math.Pow(pixel.Noise{Seed: 15}.Fractal(1.5*u+2*warp, 1.5*v-warp, 5), 1.5)*1.25
		if (pixel.Noise{Seed: 19}).Fractal(0.7*u, 0.7*v, 3)+0.12*(pixel.Bayer(x+1, y)-0.5) > 0.54 {
			return teal.Dither(density, 0.9, x, y)
		}
		return violet.Dither(density, 0.9, x, y)
	})
}
