// Package starter draws the sprites that a new mod starts with.
package starter

import "github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"

// Sheets returns the sprites.
func Sheets() []pixel.Sheet {
	return []pixel.Sheet{{
		Path:   "tools/internal/scaffold/templates/enemy/sprites/wasp.png",
		Frames: 4,
		Rows:   1,
		Cell:   wasp,
	}}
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
