// Package derelict draws the roguelike in mods/derelict.
// A cell is 24 pixels a side, and is seen from above and a little in front.
package derelict

import (
	"slices"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

const cell = 24

// Sheets returns the mod's pictures.
func Sheets() []pixel.Sheet {
	return slices.Concat(decks(), crew(), monsters(), items(), fittings(), bursts(),
		[]pixel.Sheet{sprite("wreck", 1, func(int) *pixel.Canvas { return wreck() })})
}

func sprite(name string, frames int, draw func(frame int) *pixel.Canvas) pixel.Sheet {
	return pixel.Sheet{
		Path: "mods/derelict/sprites/" + name + ".png", Frames: frames, Rows: 1,
		Cell: func(frame, _ int) *pixel.Canvas { return draw(frame) },
	}
}

// portrait is the part of a figure, from x and y, that fills a row of a panel at full scale.
func portrait(name string, x, y int, pose func(frame int) *pixel.Canvas) pixel.Sheet {
	return sprite("portraits/"+name, 1, func(int) *pixel.Canvas { return pixel.New(16, 16).Draw(pose(0), -x, -y) })
}

// standing puts a shadow under a figure, which is what keeps it from floating over the floor.
func standing(figure *pixel.Canvas, radius float64) *pixel.Canvas {
	shadow := pixel.Radial(figure.W, 6, func(dx, dy float64) pixel.Color {
		if dx*dx/(radius*radius)+dy*dy/7 < 1 {
			return pixel.Steel0
		}
		return pixel.Clear
	})
	return pixel.New(figure.W, figure.H).Draw(shadow, 0, figure.H-6).Draw(figure, 0, 0)
}
