package stage1

import (
	"github.com/perilune-engine/perilune/tools/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/internal/art/relief"
)

// Background layers are modelled in full steel and then pressed into these few dark shades.
var (
	farShades  = pixel.Ramp{pixel.Ink, pixel.Ink, pixel.Steel0, pixel.Steel0, pixel.Steel1, pixel.Steel1, pixel.Steel2}
	wallShades = pixel.Ramp{pixel.Void, pixel.Ink, pixel.Teal0, pixel.Teal0, pixel.Teal1, pixel.Teal1, pixel.Teal2}
	nearShades = pixel.Ramp{pixel.Void, pixel.Ink, pixel.Ink, pixel.Steel0, pixel.Steel1, pixel.Steel2, pixel.Steel2}
)

func newLayer() relief.Model {
	return relief.Model{Canvas: pixel.NewWrapping(fieldWidth, fieldHeight)}
}

// wrecks is a scatter of dead freighters and their shards.
func wrecks() *pixel.Canvas {
	m := newLayer()
	freighter(m, 70, 78, -0.22, 1)
	freighter(m, 400, 228, 0.3, 0.8)
	freighter(m, 545, 84, 2.7, 0.5)
	m.Truss(215, 262, 272, 232, 8, pixel.Steel)
	m.Truss(352, 40, 384, 66, 6, pixel.Steel)
	for i := range 34 {
		size := pixel.Between(1.5, 6, i, 0)
		shard := relief.Poly(-size, 0, 0, -size/2, size*1.3, -size/3, size/2, size*0.7).Turn(0, 0, 7*pixel.Hash(i, 1))
		m.Plate(shard.Move(fieldWidth*pixel.Hash(i, 2), pixel.Between(12, 320, i, 3)), pixel.Steel, 0.55)
	}
	return m.Recolor(pixel.Steel, farShades)
}

// freighter adds a ship whose back is broken, with its stern at x, y.
func freighter(m relief.Model, x, y, heading, scale float64) {
	place := func(s relief.Shape) relief.Shape {
		return relief.Shape(func(px, py float64) float64 { return scale * s(px/scale, py/scale) }).Turn(0, 0, heading).Move(x, y)
	}
	gash := relief.Oval(84, -2, 17, 26).Ragged(8, 6, int(x))
	m.Plate(place(relief.Box(50, 4, 70, 3, 0)), pixel.Steel, 0.5)
	for rib := 68.0; rib < 104; rib += 7 {
		m.Plate(place(relief.Rod(rib, 10, rib+2, -4-8*pixel.Hash(int(rib), int(x)), 1.1)), pixel.Steel, 0.5)
	}
	m.Tube(place(relief.Poly(-12, -13, 2, -10, 2, -3, -12, -1).Mirror(0)), pixel.Steel)
	m.Plate(place(relief.Poly(12, -12, 16, -28, 34, -28, 38, -22, 32, -21, 40, -12).Or(relief.Box(20, -42, 1.6, 16, 0))), pixel.Steel, 0.55)
	m.Tube(place(relief.Poly(0, -14, 46, -14, 52, -10, 122, -10, 152, 2, 146, 9, 116, 13, 40, 13, 30, 19, 6, 19, 0, 12).Minus(gash)), pixel.Steel)
	for _, along := range []float64{8, 24, 46, 58, 106, 118} {
		m.Plate(place(relief.Box(along, -5, 10, 11, 1)), pixel.Steel, 0.4)
	}
	m.Fill(place(relief.Box(24, -25, 9, 1.6, 0)), pixel.Rust2)
}

// girders hang from the top and rise from the bottom, leaving the middle, where the fighting is, clear.
func girders() *pixel.Canvas {
	m := newLayer()
	for _, cable := range [][4]float64{{70, 20, 330, 62}, {70, 6, 330, 38}, {330, 30, 710, 54}, {440, 0, 560, 70}} {
		left, top, right, sag := cable[0], cable[1], cable[2], cable[3]
		for x := left; x < right; x += 0.25 {
			along := (x - left) / (right - left)
			y := top + 4*sag*along*(1-along)
			m.Plot(x, y, pixel.Steel4)
			m.Plot(x, y+1, pixel.Steel1)
		}
	}
	m.Truss(70, -12, 70, 372, 24, pixel.Steel)
	m.Truss(76, 70, 160, -14, 14, pixel.Steel)
	m.Truss(330, -10, 330, 98, 20, pixel.Steel)
	m.Truss(332, 98, 372, 142, 18, pixel.Steel)
	m.Truss(470, 372, 498, 250, 20, pixel.Steel)
	m.Truss(200, 368, 290, 296, 14, pixel.Steel)
	for _, joint := range [][2]float64{{70, 70}, {70, 286}, {330, 92}} {
		m.Plate(relief.Box(joint[0]-18, joint[1]-11, 36, 22, 4), pixel.Steel, 0.5)
		m.Vent(int(joint[0])-12, int(joint[1])-4, 7, 8)
		m.Rect(int(joint[0])+7, int(joint[1])-1, 4, 2, pixel.Rust2)
	}
	return m.Recolor(pixel.Steel, nearShades)
}
