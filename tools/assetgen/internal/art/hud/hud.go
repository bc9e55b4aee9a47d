// Package hud draws the status bar and the warning markers.
package hud

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// Sheets returns the HUD's pieces.
func Sheets() []pixel.Sheet {
	return []pixel.Sheet{
		pixel.Sprite("hud/warning", 2, warning), pixel.Sprite("hud/chevrons", 3, chevrons),
		pixel.Still("hud/hud_bar", bar),
	}
}

func warning(frame int) *pixel.Canvas {
	m := relief.New(22, 20)
	sign := relief.Poly(11, 2.5, 19.5, 17.5, 2.5, 17.5).Grow(1.4)
	m.Plate(sign, []pixel.Ramp{pixel.Amber, pixel.Red}[frame], []float64{0.74, 0.58}[frame])
	mark := []pixel.Color{pixel.Ink, pixel.White}[frame]
	m.Rect(10, 6, 2, 7, mark)
	m.Rect(10, 15, 2, 2, mark)
	return m.Done()
}

// chevrons run to the right, the way that an attack from behind will come.
func chevrons(frame int) *pixel.Canvas {
	m := relief.New(32, 20)
	for i := range 3 {
		ramp := pixel.Red[2:4]
		if i == frame {
			ramp = pixel.Amber[3:]
		}
		m.Glow(relief.Poly(1, 1, 6, 1, 13, 10, 6, 19, 1, 19, 8, 10).Move(9*float64(i), 0), ramp, 2)
	}
	return m.Done()
}

func bar() *pixel.Canvas {
	const bayWidth = 160
	m := relief.New(4*bayWidth, 16)
	for x := 0; x < m.W; x += bayWidth {
		left := float64(x)
		m.Plate(relief.Box(left, 0, bayWidth, 16, 0), pixel.Gunmetal, 0.58)
		m.Recess(relief.Box(left+4, 2, bayWidth-8, 13, 1), pixel.Ink)
		for _, y := range []int{3, 11} {
			m.Rivet(x+2, y)
			m.Rivet(x+bayWidth-3, y)
		}
	}
	return m.Canvas
}
