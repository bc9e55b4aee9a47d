package orrery

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// A turret is a platform, and a gun that the game turns on it.
func (l livery) turrets() []pixel.Sheet {
	return l.sheets(2, map[string]func(int) *pixel.Canvas{
		"light_turret": l.platform(12, 3), "twin_turret": l.platform(15, 4), "heavy_turret": l.platform(19, 6),
		"light_gun": l.lightGun, "twin_gun": l.twinGun, "heavy_gun": l.heavyGun,
	})
}

func (l livery) platform(c float64, legs int) func(int) *pixel.Canvas {
	return func(frame int) *pixel.Canvas {
		m := relief.New(int(2*c), int(2*c))
		spokes(legs, 0, func(a float64) {
			m.Plate(relief.Box(c, c-3, c-1.5, 6, 1).Turn(c, c, a+math.Pi/2), l.paint, 0.5)
			x, y := polar(c, c-3, a+math.Pi/2)
			m.Plot(x, y, l.paint[5-3*frame])
		})
		m.Round(relief.Disc(c, c, 0.68*c), dark, 3)
		m.Recess(relief.Disc(c, c, 0.45*c), pixel.Steel1)
		spokes(2*legs, 0, func(a float64) {
			x, y := polar(c, 0.57*c, a)
			m.Rivet(int(x), int(y))
		})
		return m.Done()
	}
}

func (l livery) lightGun(frame int) *pixel.Canvas {
	m := relief.New(24, 13)
	m.Tube(relief.Box(13, 5, 10, 3, -1), hull)
	m.Ball(12, 6.5, 5.2, l.paint)
	m.Lamp(11.5, 6.5, 1.6, pixel.Fire, frame == 0)
	return m.Done()
}

func (l livery) twinGun(frame int) *pixel.Canvas {
	m := relief.New(32, 16)
	for _, y := range []float64{4, 9} {
		m.Tube(relief.Box(18, y, 13, 3, -1), hull)
	}
	m.Plate(relief.Box(9, 2, 13, 12, 3), hull, 0.62)
	m.Paint(relief.Box(9, 2, 4, 12, -1), hull, l.paint)
	m.Lamp(16.5, 8, 1.6, l.paint, frame == 0)
	return m.Done()
}

func (l livery) heavyGun(frame int) *pixel.Canvas {
	m := relief.New(44, 21)
	m.Glow(relief.Box(26, 9, 14, 3, -1), l.paint[2:], 1.5+float64(frame))
	m.Plate(relief.Poly(24, 5, 38, 6, 43, 9, 24, 9).Mirror(10.5), hull, 0.62)
	m.Plate(relief.Poly(12, 5, 16, 1, 25, 1, 30, 6, 30, 11, 12, 11).Mirror(10.5), hull, 0.58)
	m.Paint(relief.Box(12, 1, 18, 4, -1).Mirror(10.5), hull, l.paint)
	m.Vent(14, 8, 2, 5)
	m.Lamp(23, 10.5, 3, l.paint, true)
	return m.Done()
}
