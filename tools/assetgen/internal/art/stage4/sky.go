package stage4

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// giant is the half of the planet that stands above its ring. In eclipse, only its edge is lit.
func giant(eclipsed bool) *pixel.Canvas {
	const w, h, radius, haze = 500, 250, 226, 9
	belts := pixel.Ramp{pixel.Void, pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2, pixel.Dusk3, pixel.Dusk4}
	zones := pixel.Ramp{pixel.Void, pixel.Ink, pixel.Steel0, pixel.Steel1, pixel.Steel2, pixel.Steel3, pixel.Steel4}
	air := pixel.Ramp{pixel.Clear, pixel.Dusk0, pixel.Dusk1, pixel.Sky0, pixel.Dusk3, pixel.Dusk4}
	sun := solid.Vec{X: -0.74, Y: -0.42, Z: 0.52}
	if eclipsed {
		sun = solid.Vec{X: -0.55, Y: -0.55, Z: -0.42}
	}
	pole := solid.Vec{X: 0.1, Y: -0.95, Z: 0.3}.Unit()
	noise := pixel.Noise{Seed: 14}
	return pixel.New(w, h).Map(func(x, y int, _ pixel.Color) pixel.Color {
		p := solid.Vec{X: float64(x) - w/2, Y: float64(y) - (h - 10)}
		if off := p.Len() - radius; off > 0 {
			return air.Dither((1-off/haze)*(0.3+0.62*p.Unit().Dot(sun)), 0.9, x, y)
		}
		p.Z = math.Sqrt(max(0, radius*radius-p.Dot(p)))
		u, v := radius*math.Atan2(p.X, p.Z), p.Dot(pole)
		// A storm winds the belts about itself.
		storm := solid.Vec{X: (u + 70) / 2.1, Y: v - 138}
		wound := storm.Roll(5 * math.Exp(-storm.Dot(storm)/330))
		u, v = wound.X*2.1-70, wound.Y+138
		v += 9*noise.Fractal(u/34, v/9, 4) + 2*math.Sin(u/7+v/3)*noise.At(u/60, v/14)
		day := p.Unit().Dot(sun)
		light := max(0, day+0.1)*(0.3+0.48*noise.Fractal(3, v/7, 3)) + 0.16 + 0.14*noise.At(8, v/6)
		light += 0.4 * max(0, day+0.25) * math.Pow(1-p.Z/radius, 4)
		if noise.At(20, v/13)+0.1*(pixel.Bayer(x+1, y)-0.5) > 0.52 {
			return zones.Dither(light, 0.6, x, y)
		}
		return belts.Dither(light, 0.6, x, y)
	})
}

// aurora is curtains of light that tile horizontally.
func aurora() *pixel.Canvas {
	low := pixel.Ramp{pixel.Clear, pixel.Teal0, pixel.Teal1, pixel.Teal2}
	high := pixel.Ramp{pixel.Clear, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2}
	return pixel.New(fieldWidth, 190).Map(func(x, y int, _ pixel.Color) pixel.Color {
		for i := range 2 {
			along := (float64(x) + 0.25*float64(y)) / fieldWidth
			turn := 2*math.Pi*along + 2.4*float64(i)
			rise := 138 - 52*float64(i) + 24*math.Sin(turn) + 13*math.Sin(3*turn+1) + 4*math.Sin(8*turn) - float64(y)
			rays := pixel.Noise{Seed: i, Period: 128}.Fractal(128*along, 0, 2)
			glow := (0.72 + 0.26*math.Sin(2*turn)) * min(1+rise/4, math.Exp(-rise/(14+64*rays)))
			ramp := low
			if rise+16*pixel.Bayer(x, y+1) > 34 {
				ramp, glow = high, 1.25*glow
			}
			if color := ramp.Dither(glow, 0.9, x, y); color != pixel.Clear {
				return color
			}
		}
		return pixel.Clear
	})
}

// band is one of four strips of the ring's plane, from far to near, which scroll at different speeds.
// Far off it is fine lines, and close by, rubble. Only its glitter changes with the frame.
func band(nearness, frame int) *pixel.Canvas {
	height, size := []int{34, 40, 52, 66}[nearness], []float64{0, 1.5, 3.2, 6.5}[nearness]
	dust := pixel.Ramp{pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Steel1, pixel.Steel2, pixel.Steel3, pixel.Steel4}
	lane := func(y int) float64 {
		return pixel.Noise{Seed: 30 + nearness}.Fractal(0, float64(y)/(1.8+1.5*float64(nearness)), 2)
	}
	c := pixel.NewWrapping(fieldWidth, height).Map(func(x, y int, _ pixel.Color) pixel.Color {
		streak := pixel.Noise{Seed: nearness, Period: 10}.Fractal(float64(x)/64, float64(y)/1.6, 3)
		if float64(y) < 2.4*size*streak {
			return pixel.Clear
		}
		tone := 0.1 - 0.1*float64(nearness) + 0.82*lane(y) + 0.26*streak
		if nearness == 0 {
			tone += 0.2 - 0.012*float64(y)
		}
		return dust.Dither(tone, 0.6, x, y)
	})
	rocks := []int{0, 420, 190, 70}[nearness]
	for i := range rocks {
		y, r := int(1.6*size)+i*(height-int(size))/rocks, size*pixel.Between(0.5, 1.3, nearness, i)
		if lane(y) > 0.36 {
			side := int(4*r) + 2
			rock := cut(side, side, dust[:7-(nearness+1)/2], lump(1.4*r, r, 14, i).at(float64(side)/2, float64(side)/2, 0))
			c.Draw(rock, int(fieldWidth*pixel.Hash(nearness, i, 1)), y-side/2)
		}
	}
	for i := range 90 - 18*nearness {
		if arm := []int{0, 1, -1, -1}[(frame+i)%4]; arm >= 0 {
			x := int(fieldWidth * pixel.Hash(i, nearness, 7))
			y := 3 + int(float64(height-6)*pixel.Hash(i, nearness, 8))
			glint(c, x, y, arm*min(nearness, 2), pixel.Steel5)
		}
	}
	return c
}
