package stage1

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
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
		return s.Scale(scale).Turn(0, 0, heading).Move(x, y)
	}
	gash := relief.Oval(84, -2, 17, 26).Ragged(8, 6, int(x))
	m.Plate(place(relief.Box(50, 4, 70, 3, 0)), pixel.Steel, 0.5)
	for rib := 68.0; rib < 104; rib += 7 {
		m.Plate(place(relief.Rod(rib, 10, rib+2, -4-8*pixel.Hash(int(rib), int(x)), 1.1)), pixel.Steel, 0.5)
	}
	m.Tube(place(relief.Poly(-14, -16, 2, -12, 2, -3, -14, -1).Mirror(0)), pixel.Steel)
	bridge := relief.Poly(10, -12, 14, -20, 18, -20, 18, -29, 36, -29, 41, -23, 32, -20, 44, -12)
	m.Plate(place(bridge.Or(relief.Box(21, -43, 1.6, 16, 0))), pixel.Steel, 0.55)
	m.Plate(place(relief.Poly(6, 12, 34, 12, 16, 30, 2, 30)), pixel.Steel, 0.45)
	m.Plate(place(relief.Box(30, -4, 104, 10, 0).Minus(gash)), pixel.Steel, 0.45)
	for i, along := range []float64{46, 59, 72, 98, 111} {
		cargo := relief.Box(along, -17+4*float64(i%2), 11, 12-4*float64(i%2), 0).Or(relief.Box(along, 7, 11, 9, 0))
		m.Plate(place(cargo.Minus(gash)), pixel.Steel, 0.6)
	}
	m.Tube(place(relief.Poly(0, -15, 36, -15, 44, -7, 44, 9, 36, 16, 0, 16)), pixel.Steel)
	m.Tube(place(relief.Poly(124, -13, 138, -13, 162, 0, 162, 3, 146, 3, 146, 7, 156, 7, 140, 15, 124, 15)), pixel.Steel)
	seams := relief.Box(8, -15, 1.4, 31, 0).Or(relief.Box(28, -15, 1.4, 31, 0)).Or(relief.Box(9, 2, 34, 1.4, 0))
	m.Shade(place(seams), -3)
	m.Fill(place(relief.Box(24, -25, 9, 1.6, 0)), pixel.Rust2)
}

// girders are few and dark, and most keep to the top and bottom, so that they hide little of the wall.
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
