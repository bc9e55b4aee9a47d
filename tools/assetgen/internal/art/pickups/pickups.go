// Package pickups draws what players collect: square badges, which no bullet resembles.
package pickups

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const frames = 6

var halo = pixel.Ramp{pixel.Green0, pixel.Green1, pixel.Green2, pixel.Green3, pixel.Green2, pixel.Green1}

// Sheets returns the pickups.
func Sheets() []pixel.Sheet {
	return []pixel.Sheet{
		badge("power", pixel.Amber, `
			WWWWWWW.
			WWWWWWWW
			WW....WW
			WW....WW
			WWWWWWWW
			WWWWWWW.
			WW......
			WW......`),
		badge("speed", pixel.Sky, `
			WW...WW...
			.WW...WW..
			..WW...WW.
			...WW...WW
			...WW...WW
			..WW...WW.
			.WW...WW..
			WW...WW...`),
		badge("shield", pixel.Teal, `
			...WW...
			WWWWWWWW
			WWWWddeW
			WWWWddeW
			WWWWddeW
			WWWWddeW
			WWWWddeW
			.WWWdeW.
			..WWWW..
			...WW...`),
		badge("missile", pixel.Violet, `
			......WWW
			.....WWWW
			....WWWWW
			.WWWWWWW.
			WWWWWWW..
			...WWW...
			.tt.WW...
			.tt.WW...
			t...W....`),
		badge("life", pixel.Green, `
			.WWW..WWW.
			WWWWWWWWWW
			WWWWWWWWWW
			WWWWWWWWWW
			.WWWWWWWW.
			..WWWWWW..
			...WWWW...
			....WW....`),
		badge("guard", pixel.Steel, `
			....WW....
			.W..WW..W.
			W........W
			W..WWWW..W
			W..WWWW..W
			W........W
			.W..WW..W.
			....WW....`),
		crystal("straight", pixel.Sky, `
			.WW...WW.
			W..W.W..W
			....W....
			W..W.W..W
			.WW...WW.`),
		crystal("bounce", pixel.Teal, `
			....W....
			...WWW...
			..WW.WW..
			.WW...WW.
			WW.....WW`),
		crystal("crawl", pixel.Green, `
			WW.......
			WW.......
			WW..WWWWW
			WWWWWWWWW
			WWWWWW...`),
		pixel.Sprite("pickups/pickup_gem", frames, gem),
	}
}

// badge frames a symbol in chrome. A glint crosses its glass, and a green halo that all pickups share pulses.
func badge(name string, glass pixel.Ramp, symbol string) pixel.Sheet {
	return pixel.Sprite("pickups/pickup_"+name, frames, func(frame int) *pixel.Canvas {
		m := relief.New(22, 22)
		m.Plate(relief.Box(2, 2, 18, 18, 3), pixel.Chrome, 0.62)
		face := relief.Box(4, 4, 14, 14, 2)
		m.Each(face, func(x, y int, _ float64) { m.Set(x, y, glass.At(0.25+float64(y-4)/40)) })
		m.Shade(face.Minus(face.Move(1, 1)), -2)
		sweep := float64(frame*8 - 4)
		m.Shade(relief.Rod(sweep+6, 0, sweep-6, 22, 2), 1)
		mark := pixel.Grid(symbol)
		m.Center(pixel.New(mark.W+2, mark.H+2).Draw(mark.Lit(-7), 2, 2)).Center(mark)
		return m.Done().Outline(halo[frame])
	})
}

// crystal is a cut stone with the course of its laser on it.
func crystal(name string, stone pixel.Ramp, symbol string) pixel.Sheet {
	return pixel.Sprite("pickups/crystal_"+name, frames, func(frame int) *pixel.Canvas {
		m := relief.New(26, 26)
		m.Plate(relief.Poly(13, 2, 24, 13, 13, 24, 2, 13), stone, 0.7)
		m.Shade(relief.Poly(13, 13, 24, 13, 13, 24), -2)
		m.Shade(relief.Poly(2, 13, 13, 13, 13, 24), -1)
		m.Fill(relief.Poly(13, 5, 21, 13, 13, 21, 5, 13), stone.At(0.25))
		sweep := float64(frame*8 - 4)
		m.Shade(relief.Rod(sweep+6, 0, sweep-6, 26, 2), 1)
		return m.Done().Center(pixel.Grid(symbol)).Outline(halo[frame])
	})
}

func gem(frame int) *pixel.Canvas {
	// Four facets turn about the upright axis; a quarter turn repeats the picture.
	turn := pixel.Phase(frame, frames) / 4
	return pixel.Radial(11, 13, func(dx, dy float64) pixel.Color {
		width := 4.6 * (1 - math.Abs(dy)/5.8)
		if math.Abs(dx) > width {
			return pixel.Clear
		}
		facet := math.Floor((math.Asin(dx/width)-turn)/(math.Pi/2))*math.Pi/2 + math.Pi/4 + turn
		tone := 0.36 + 0.36*math.Cos(facet+0.8)
		if dy < 0.5 {
			tone += 0.2
		}
		return pixel.Green.At(tone)
	}).Outline(pixel.Ink)
}
