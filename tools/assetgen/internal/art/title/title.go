// Package title draws the client's own pictures: the logo, the title screen and the window's icon.
package title

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/stage1"
)

// Sheets returns the client's pictures.
func Sheets() []pixel.Sheet {
	still := func(name string, draw func() *pixel.Canvas) pixel.Sheet {
		return pixel.Brand(name, 1, 1, func(_, _ int) *pixel.Canvas { return draw() })
	}
	return []pixel.Sheet{
		still("logo", logo),
		still("backdrop", backdrop),
		pixel.Brand("ship", 3, 1, func(frame, _ int) *pixel.Canvas { return heroShip(frame) }),
		still("icon", icon),
	}
}

// backdrop keeps its subjects to the sides and the foot, clear of the logo and the menu.
func backdrop() *pixel.Canvas {
	c := stage1.Nebula()
	c.Draw(stage1.Planet(1), 440, 118)
	c.Draw(stage1.Station(0.45), 4, 150)
	regolith := pixel.Ramp{pixel.Ink, pixel.Steel0, pixel.Steel1, pixel.Steel2, pixel.Steel3, pixel.Steel4}
	moon := stage1.Moon(100, 44, regolith)
	return c.Draw(moon, 0, c.H-moon.H)
}

// moonDisc adds a ball with craters on it.
func moonDisc(m relief.Model, cx, cy, r float64, ramp pixel.Ramp) {
	m.Ball(cx, cy, r, ramp)
	for _, crater := range [][3]float64{
		{-0.3, -0.55, 0.2}, {0.35, -0.6, 0.12}, {-0.62, -0.1, 0.14}, {0.3, 0, 0.24}, {-0.2, 0.55, 0.17},
	} {
		pit := relief.Oval(cx+r*crater[0], cy+r*crater[1], r*crater[2], r*crater[2]*0.85)
		m.Shade(pit, -1)
		m.Shade(pit.Move(1, 1).Minus(pit), 1)
	}
}

func icon() *pixel.Canvas {
	m := relief.New(32, 32)
	orbit := relief.Oval(16, 16, 17.5, 7).Minus(relief.Oval(16, 15, 15, 5.2)).Turn(16, 16, -0.6)
	m.Fill(orbit, pixel.Amber0)
	moonDisc(m, 16, 16, 12, pixel.Chrome)
	m.Plate(orbit.And(relief.Box(-4, 16, 40, 12, 0).Turn(16, 16, -0.6)), pixel.Amber, 0.72)
	return m.Done().Draw(effects.Flare(11, 11, 0.4, pixel.Fire[4:]), 20, 9)
}
