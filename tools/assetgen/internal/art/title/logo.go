package title

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const (
	logoWidth, logoHeight = 380, 88
	letterTop             = 26
	letterHeight          = 36
	slant                 = 0.28
)

// letterChrome colours the letters row by row: sky, a dark horizon, and a warm ground.
var letterChrome = pixel.Grid("k k k l k l l l l m l m m m 6 m 6 W W j o p p r p r r s r s s t s t u u")

// letter is an upright capital and its width.
type letter struct {
	shape relief.Shape
	width float64
}

func letters() map[rune]letter {
	bowl := relief.Poly(0, 0, 30, 0, 37, 7, 37, 18, 30, 25, 11, 25, 11, 36, 0, 36).
		Minus(relief.Poly(-4, 8, 24, 8, 26, 10, 26, 15, 24, 17, 11, 17, 11, 11, -4, 11))
	return map[rune]letter{
		'P': {bowl, 37},
		'E': {relief.Box(0, 0, 50, 36, 6).Minus(relief.Box(11, 8, 30, 6, 0).Mirror(18)).
			Minus(relief.Box(30, 8, 9, 20, 0)).Minus(relief.Box(35, -1, 20, 38, 0)), 35},
		'R': {bowl.Or(relief.Poly(16, 22, 28, 22, 39, 36, 26, 36)), 39},
		'I': {relief.Box(0, 0, 11, 36, 0), 11},
		'L': {relief.Poly(0, 0, 11, 0, 11, 28, 32, 28, 32, 36, 7, 36, 0, 29), 32},
		'U': {relief.Poly(0, 0, 11, 0, 11, 26, 13, 28, 25, 28, 27, 26, 27, 0, 38, 0, 38, 29, 31, 36, 7, 36, 0, 29), 38},
		'N': {relief.Poly(0, 0, 11, 0, 28, 19, 28, 0, 39, 0, 39, 36, 28, 36, 11, 17, 11, 36, 0, 36), 39},
	}
}

func word() relief.Shape {
	var upright relief.Shape = func(_, _ float64) float64 { return logoWidth }
	x := 29.0
	for _, r := range "PERILUNE" {
		l := letters()[r]
		upright = upright.Or(l.shape.Move(x, letterTop))
		x += l.width + 6
	}
	return func(x, y float64) float64 { return upright(x-slant*(letterTop+letterHeight-y), y) }
}

// logo sets the name in chrome before a moon, with an orbit that skims the moon at a bright point.
func logo() *pixel.Canvas {
	const cx, cy, tilt = logoWidth / 2, logoHeight / 2, -0.085
	m := relief.New(logoWidth, logoHeight)
	orbit := relief.Oval(cx, cy, 188, 35).Minus(relief.Oval(cx, cy-0.7, 180, 32.4)).Turn(cx, cy, tilt)
	trail := func(x, y int, _ float64) {
		// The orbit brightens towards its lowest point.
		m.Set(x, y, pixel.Plasma.Dither(0.98-math.Hypot(float64(x-cx)/400, float64(y-cy-34)/130), 0.6, x, y))
	}
	m.Each(orbit, trail)
	moonDisc(m, cx, cy-2, 40, pixel.Steel[:6])
	m.Each(orbit.And(relief.Box(0, cy, logoWidth, cy, 0)), trail)

	name := word()
	face := relief.New(logoWidth, logoHeight)
	for depth := 4.0; depth > 0; depth-- {
		face.Fill(name.Move(depth/2, depth), pixel.Sky[:3].At(0.8-depth/6))
	}
	face.Fill(name.Grow(1), pixel.Ink)
	face.Each(name, func(x, y int, _ float64) {
		color := letterChrome.At(0, y-letterTop)
		switch {
		case !name.Holds(x, y-1) || !name.Holds(x-1, y):
			color = pixel.White
		case !name.Holds(x, y+1) || !name.Holds(x+1, y):
			color = pixel.Steel4
		}
		face.Set(x, y, color)
	})
	m.Draw(face.Done().Outline(pixel.Ink), 0, 0)
	m.Draw(effects.Flare(41, 19, 0.2, pixel.Plasma[2:]), cx-12, cy+24)
	return m.Draw(effects.Flare(15, 15, 0.2, pixel.Plasma[3:]), 32, letterTop-7)
}
