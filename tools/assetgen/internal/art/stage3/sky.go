package stage3

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const fieldWidth, fieldHeight = 640, 360

var dusk = pixel.Ramp{pixel.Ink, pixel.Dusk0, pixel.Rust0, pixel.Rust1, pixel.Rust2, pixel.Rust3}

// sky is the glow of a sun that is setting at the left, barred with thin cloud.
func sky() *pixel.Canvas {
	const sunX, sunY = 150, 252
	noise := pixel.Noise{Seed: 12}
	return pixel.New(fieldWidth, fieldHeight).Map(func(x, y int, _ pixel.Color) pixel.Color {
		dx, dy := float64(x-sunX), float64(y-sunY)
		bars := noise.Fractal(float64(x)/130, float64(y)/7, 3) - 0.5
		if math.Hypot(dx, dy) < 25 && bars < 0.1 {
			return pixel.Ramp{pixel.Red3, pixel.Amber0, pixel.Amber0}.Dither((dy+25)/50, 1, x, y)
		}
		height := float64(y) / 290
		glow := 0.34 * math.Exp(-math.Hypot(dx/190, dy/75))
		return dusk.Dither(0.17+0.46*height+glow-0.26*bars*height, 0.6, x, y)
	})
}

// planet is the banded giant, lit from below and the left.
func planet() *pixel.Canvas {
	const radius = 128
	noise := pixel.Noise{Seed: 8}
	return pixel.Radial(2*radius, 2*radius, func(dx, dy float64) pixel.Color {
		u, v := dx/radius, dy/radius
		if u*u+v*v >= 1 {
			return pixel.Clear
		}
		z := math.Sqrt(1 - u*u - v*v)
		latitude := 0.95*v + 0.28*u - 0.16*z + 0.06*noise.Fractal(u*6+9, v*14+30, 3)
		bands := noise.Fractal(latitude*9+20, 3, 3)
		if storm := math.Hypot((u+0.36)/0.2, (latitude-0.1)/0.085); storm < 1 {
			bands = 0.55 + 0.3*math.Cos(storm*8)
		}
		light := max(0, -0.8*u+0.2*v+0.42*z+0.14)
		tone := 0.2 + math.Sqrt(light)*(0.14+0.66*bands) + 0.2*light*math.Pow(1-z, 4)
		return dusk.Dither(tone, 0.55, int(dx+radius), int(dy+radius))
	})
}

// clouds heaps up rows of billows, each lit along its upper left and lost in shadow below.
func clouds(height, rows int, size float64, ramp pixel.Ramp, seed int) *pixel.Canvas {
	m := relief.Model{Canvas: pixel.NewWrapping(fieldWidth, height)}
	swell := pixel.Noise{Seed: seed, Period: 5}
	for row := range rows {
		count := int(fieldWidth / size * 1.3)
		for i := range count {
			cx := pixel.Between(-0.5, 0.5, seed, row, i)*size + fieldWidth*float64(i*11%count)/float64(count)
			r := size * pixel.Between(0.45, 1, seed, row, i, 1)
			cy := size*(0.7+1.7*swell.At(cx/128, float64(row)*3)) + float64(row*height)/float64(rows+1)
			billow := relief.Oval(cx, cy, 1.7*r, 0.62*r).Ragged(2, 7, seed)
			m.Each(billow.Or(relief.Box(cx-size, cy, 2*size, float64(height), 0)), func(x, y int, _ float64) {
				facing := -0.25*(float64(x)-cx)/(1.7*r) - (float64(y)-cy)/(0.62*r)
				m.Set(x, y, ramp.Dither(0.2+0.7*max(0, facing)-0.06*float64(row), 0.6, x, y))
			})
		}
	}
	return m.Canvas
}

func farClouds() *pixel.Canvas { return clouds(112, 5, 11, dusk[3:], 5) }

func nearClouds() *pixel.Canvas { return clouds(84, 2, 22, dusk[2:5], 9) }

// escort draws a ship of the fleet, heading right, at a scale at which it is 100 long.
func escort(m relief.Model, x, y, scale float64, ramp pixel.Ramp) {
	place := func(s relief.Shape) relief.Shape { return s.Scale(scale).Move(x, y) }
	m.Glow(place(relief.Oval(-5, 1, 13, 1.5).Or(relief.Oval(-3, 6, 10, 1.3))), dusk[3:], 1.4*scale)
	m.Plate(place(relief.Poly(56, -2, 59, -14, 63, -14, 63, -21, 64, -21, 64, -14, 70, -12, 68, -2)), ramp, 0.5)
	m.Plate(place(relief.Poly(14, -2, 16, -7, 23, -7, 21, -12, 27, -12, 30, -7, 42, -6, 46, -2)), ramp, 0.45)
	m.Plate(place(relief.Box(74, -5, 7, 4, 0).Or(relief.Box(80, -4.4, 8, 1.1, 0))), ramp, 0.55)
	m.Plate(place(relief.Poly(30, 8, 52, 8, 44, 14, 33, 14)), ramp, 0.3)
	m.Plate(place(relief.Poly(3, -2, 84, -2, 100, -4, 90, 6, 76, 9, 3, 9)), ramp, 0.45)
	m.Plate(place(relief.Box(0, -3, 17, 13, 1)), ramp, 0.55)
	m.Shade(place(relief.Box(17, 4, 80, 10, 0)), -1)
	for _, along := range []float64{5, 12, 29, 44, 61, 78} {
		m.Shade(place(relief.Rod(along, -1, along-2, 8, 0.4)), -1)
	}
	for along := 22.0; along < 84; along += 4 / scale {
		if pixel.Hash(int(along), int(x)) > 0.4 {
			m.Plot(x+along*scale, y+2*scale, ramp[len(ramp)-1].Lit(1))
		}
	}
}

func farFleet() *pixel.Canvas {
	m := relief.New(fieldWidth, 250)
	for _, at := range [][3]float64{
		{30, 150, 0.45}, {92, 176, 0.36}, {250, 215, 0.5}, {330, 128, 0.34}, {450, 196, 0.42}, {560, 226, 0.33},
	} {
		escort(m, at[0], at[1], at[2], pixel.Ramp{pixel.Rust0, pixel.Rust0, pixel.Rust0, pixel.Rust1})
	}
	return m.Canvas
}

func escorts() *pixel.Canvas {
	m := relief.New(2*fieldWidth, 280)
	for _, at := range [][3]float64{{130, 84, 1.3}, {470, 226, 1.8}, {900, 140, 1.1}, {1060, 240, 0.9}} {
		escort(m, at[0], at[1], at[2], pixel.Ramp{pixel.Rust0, pixel.Rust0, pixel.Rust1, pixel.Rust2, pixel.Rust3})
	}
	return m.Canvas
}
