package derelict

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const screenWidth, screenHeight = 640, 360

// wreck is the picture behind the choice of a class: the ship, its back broken, over a planet's night.
func wreck() *pixel.Canvas {
	sky := pixel.New(screenWidth, screenHeight).Map(func(x, y int, _ pixel.Color) pixel.Color {
		dx, dy := float64(x-560), float64(y-520)
		clouds := pixel.Noise{Seed: 5}.Fractal(float64(x)/90, float64(y+x/4)/16, 4)
		if height := math.Hypot(dx, dy) - 300; height < 0 {
			return pixel.Teal[:5].Dither(0.75*math.Exp(height/9)+0.6*clouds*math.Exp(height/110), 0.8, x, y)
		} else if star := pixel.Hash(x, y); star > 0.997 && height > 20 {
			return pixel.Chrome.At((star - 0.997) / 0.003)
		}
		gas := pixel.Noise{Seed: 2}.Fractal(float64(x)/130, float64(y)/90, 4)
		return pixel.Ramp{pixel.Void, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2}.Dither(gas*(0.3+float64(x+y)/1100), 1, x, y)
	})
	// A shear lists the ship, and keeps its pixels whole.
	ship := hulk()
	for x := range ship.W {
		for y := range ship.H {
			if color := ship.At(x, y); color != pixel.Clear {
				sky.Set(205+x, 135+y-x/6, color)
			}
		}
	}
	return sky
}

func hulk() *pixel.Canvas {
	m := relief.New(420, 150)
	m.Truss(170, 66, 270, 70, 12, pixel.Gunmetal)
	m.Truss(170, 96, 270, 92, 8, pixel.Gunmetal)
	m.Machinery(relief.Box(40, 48, 170, 62, 4).Or(relief.Box(244, 50, 60, 56, 4)).Ragged(7, 9, 1), pixel.Gunmetal, 1)
	for i := range 3 {
		y := float64(46 + 23*i)
		m.Tube(relief.Poly(4, y, 30, y+4, 30, y+15, 4, y+19), pixel.Gunmetal)
		m.Tube(relief.Box(24, y-1, 44, 21, 3), pixel.Steel)
	}
	m.Truss(318, 4, 318, 30, 4, pixel.Steel)
	m.Plate(relief.Poly(280, 50, 292, 24, 338, 24, 356, 50), pixel.Steel, 0.45)
	m.Recess(relief.Box(298, 30, 38, 4, 0), pixel.Void)
	m.Plate(relief.Poly(76, 110, 150, 110, 110, 142, 70, 142), pixel.Steel, 0.3)
	m.Plate(relief.Poly(76, 48, 150, 48, 104, 18, 72, 18), pixel.Steel, 0.5)
	breach := relief.Oval(224, 78, 44, 60).Or(relief.Oval(130, 96, 22, 12)).Ragged(12, 11, 4)
	hull := relief.Poly(58, 42, 340, 42, 400, 62, 416, 84, 380, 114, 58, 114).Minus(breach)
	m.Tube(hull, pixel.Steel[:6])
	m.Paint(hull.And(relief.Box(0, 54, 420, 5, 0)), pixel.Steel, pixel.Ramp{
		pixel.Red0, pixel.Red0, pixel.Red0, pixel.Red1, pixel.Red1, pixel.Red1, pixel.Red2,
	})
	m.Each(hull.Grow(-2), func(x, y int, _ float64) {
		switch {
		case y%12 == 2 || (x+y/12*11)%29 == 0:
			m.Light(x, y, 1, 1, -1)
		case y > 62 && y%12 > 6 && y%12 < 9 && x%6 < 3 && pixel.Hash(x/30, y/12) > 0.35:
			m.Set(x, y, map[bool]pixel.Color{false: pixel.Void, true: pixel.Amber2}[pixel.Hash(x/6, y/12, 1) > 0.93])
		}
	})
	m.Corrode(pixel.Steel, 0.25, 3)
	m.Pillar(relief.Box(362, 26, 14, 104, 5), pixel.Steel[:6])
	m.Lamp(369, 32, 2, pixel.Red, true)
	for i := range 7 {
		y := pixel.Between(52, 104, i)
		m.Hose(pixel.Orchid[:5], 1.5+float64(i%3)/2, [6]float64{
			168, y, 225, y + pixel.Between(-20, 45, i, 1), 278, pixel.Between(52, 104, i, 2),
		})
	}
	for i := range 16 {
		x, y := pixel.Between(180, 280, i, 3), pixel.Between(4, 38, i, 4)+float64(i%2*108)
		m.Plate(relief.Box(x, y, pixel.Between(2, 9, i, 5), 3, 0).Turn(x, y, float64(i)), pixel.Steel, 0.5)
	}
	return m.Done()
}
