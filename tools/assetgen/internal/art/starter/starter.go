// Package starter draws the sprites that a new mod starts with.
package starter

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// Sheets returns the sprites.
func Sheets() []pixel.Sheet {
	return slices.Concat([]pixel.Sheet{sheet("enemy", "wasp", 4, 1, wasp)}, platformerSheets(), twinStickSheets())
}

func sheet(template, name string, frames, rows int, draw func(frame, row int) *pixel.Canvas) pixel.Sheet {
	path := "tools/internal/scaffold/templates/" + template + "/sprites/" + name + ".png"
	return pixel.Sheet{Path: path, Frames: frames, Rows: rows, Cell: draw}
}

// ball is lit from the top left.
func ball(size int, ramp pixel.Ramp) *pixel.Canvas {
	radius := float64(size)/2 - 1
	return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
		if math.Hypot(dx, dy) > radius {
			return pixel.Clear
		}
		return ramp.At(1.05 - math.Hypot(dx+radius*0.4, dy+radius*0.45)/(radius*1.75))
	}).Outline(pixel.Ink)
}

// puff is a speck of dust, or with a tint, a spark.
func puff(frame, _ int) *pixel.Canvas {
	radius := 3.6 - 0.8*float64(frame)
	return pixel.Radial(8, 8, func(dx, dy float64) pixel.Color {
		if math.Hypot(dx, dy) > radius {
			return pixel.Clear
		}
		return pixel.Chrome.At(0.85 - (dx+dy)/16)
	})
}

var waspBody = pixel.Grid(`
	.4......................
	..4.....................
	..556...456.............
	.5yyx5.45664..uuHuuH....
	4yWxw545W6543uWuHutHut..
	4xxwv434554332utHttHttH.
	.3wv32.233321.tsFssFssF6
	.5223...2121...srFrrFr.5
	4.4....3..3.3...........
	......3..3...3..........`)

var waspWings = pixel.Strip(`
	.....mWW.. .......... .......... ..........
	...mWWmml. ......mmW. .......... .......mW.
	..mWmmll.. ...mmWWmml .......... ....mmWmml
	.mWmllk... .mWWmmllk. ...mmWWWmm ..mWWmllk.
	.mllk..... mmlllkk... mmWmmlllkk mmllkk....
	lk........ lk........ lkkk...... lk........`)

// wasp is a steel insect with a striped fuel tank.
func wasp(frame, _ int) *pixel.Canvas {
	return pixel.New(26, 18).Draw(waspBody, 1, 5).Draw(waspWings[frame], 10, 2).Outline(pixel.Ink)
}
