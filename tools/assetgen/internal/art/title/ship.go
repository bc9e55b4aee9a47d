package title

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// heroShip is the first player's ship, close up.
func heroShip(frame int) *pixel.Canvas {
	m := relief.New(112, 52)
	paint := pixel.Ramp{pixel.Steel0, pixel.Sky0, pixel.Sky0, pixel.Sky1, pixel.Sky1, pixel.Sky2, pixel.Sky3}
	livery := func(s relief.Shape) { m.Paint(s, pixel.Chrome, paint) }

	m.Plate(relief.Poly(24, 2, 32, 2, 50, 13, 62, 20, 34, 20), pixel.Chrome, 0.72)
	livery(relief.Poly(20, 0, 36, 0, 40, 8, 39, 20, 20, 20))
	m.Groove(41, 9, 43, 18)
	m.Groove(30, 6, 36, 15)
	m.Rect(25, 2, 3, 1, pixel.Red3)
	m.Tube(relief.Box(66, 33, 30, 3, 0).Or(relief.Box(92, 32, 5, 5, 0)), pixel.Steel)
	m.Tube(relief.Box(54, 31, 24, 8, 2), pixel.Steel)
	m.Tube(relief.Poly(20, 19, 30, 21, 30, 31, 20, 33), pixel.Steel)
	m.Vent(23, 22, 2, 8)

	fuselage := relief.Poly(28, 19, 33, 16, 58, 16, 80, 20, 98, 24, 111, 29, 98, 32, 70, 33, 58, 36, 33, 36, 28, 32)
	m.Tube(fuselage, pixel.Chrome)
	livery(relief.Poly(50, 15, 57, 15, 50, 37, 43, 37).Or(relief.Poly(92, 21, 104, 24, 101, 34, 87, 34)))
	m.Groove(32, 17, 32, 34)
	m.Groove(68, 28, 86, 28)
	m.Vent(53, 20, 3, 3)
	m.Draw(pixel.Grid("sstts rrssr"), 72, 26)
	m.Draw(pixel.Grid("..11.. .111.. 1111.. ..11.. ..11.. ..11.. ..00.. 000000"), 37, 20)

	canopy := relief.Poly(60, 19, 64, 14, 71, 13, 80, 15, 91, 23, 84, 25, 66, 24)
	m.Round(canopy, pixel.Sky[:5], 5)
	m.Line(67, 15, 72, 15, pixel.White)
	m.Line(76, 16, 81, 18, pixel.Sky3)
	m.Groove(74, 14, 73, 23)

	m.Tube(relief.Poly(48, 27, 66, 27, 63, 35, 46, 35), pixel.Chrome)
	m.Fill(relief.Poly(63, 28, 65.5, 28, 63, 34, 61, 34), pixel.Ink)
	m.Vent(51, 30, 4, 3)
	wing := relief.Poly(35, 32, 60, 35, 48, 42, 32, 50, 23, 50)
	m.Tube(relief.Box(30, 43, 28, 4, 1).Or(relief.Box(56, 44, 9, 2, 0)), pixel.Steel)
	m.Plate(wing, pixel.Chrome, 0.72)
	livery(relief.Poly(20, 30, 40, 30, 36, 52, 20, 52).And(wing))
	m.Groove(43, 35, 39, 44)
	m.Groove(35, 37, 30, 45)
	m.Rect(25, 48, 3, 1, pixel.Amber2)
	return m.Done().Draw(effects.Flame(20, 14, frame, pixel.Plasma[1:]), 0, 19)
}
