package stage1

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

func turret(frame int) *pixel.Canvas {
	m := relief.New(26, 16)
	m.Ball(13, 9.5, 8.7, pixel.Red)
	m.Plate(relief.Poly(1, 16, 1, 13, 4, 9, 8, 9, 10, 11, 16, 11, 18, 9, 22, 9, 25, 13, 25, 16), pixel.Bone, 0.58)
	m.Vent(4, 12, 2, 2)
	m.Vent(19, 12, 2, 2)
	m.Rect(10, 12, 6, 3, pixel.Ink)
	m.Draw(pixel.Strip("eWee cdcc")[frame], 11, 13)
	return m.Done()
}

func turretBarrel() *pixel.Canvas {
	return pixel.New(20, 8).Center(pixel.Grid(`
		..................
		..JJ..........4565
		.JuJI5666W6W6#56W6
		.IIHG2333#3#3#2343
		..GG..........1222
		..................`)).Outline(pixel.Ink)
}

// strider is a dockside loader on backward knees. It walks left.
func strider(frame int) *pixel.Canvas {
	m := relief.New(30, 30)
	bob := float64(frame % 3 / 2)
	leg := func(phase float64, ramp pixel.Ramp) {
		sin, cos := math.Sincos(phase)
		footX, footY := math.Round(15-6*cos), math.Round(27-3*max(0, -sin))
		kneeX, kneeY := footX/2+15, footY/2+7
		m.Plate(relief.Rod(kneeX, kneeY, footX+1, footY, 1.3), ramp, 0.55)
		m.Plate(relief.Rod(17, 14+bob, kneeX, kneeY, 2.2), ramp, 0.62)
		m.Plate(relief.Poly(footX-5, footY+2, footX-2, footY-1, footX+3, footY-1, footX+4, footY+2), ramp, 0.6)
	}
	leg(pixel.Phase(frame, 6)+math.Pi, pixel.Gunmetal[1:])
	m.Tube(relief.Box(2, 2+bob, 16, 3, 0).Or(relief.Box(1, 1+bob, 3, 5, 0)), pixel.Steel)
	m.Tube(relief.Box(21, 5+bob, 7, 8, 1), pixel.Steel)
	m.Tube(relief.Poly(4, 11, 8, 6, 13, 3, 20, 3, 24, 7, 23, 14, 16, 16, 7, 15).Move(0, bob), pixel.Amber)
	m.Draw(pixel.Grid(`
		..######
		.#eWeed#
		#dedcc#.
		.#####..`), 5, 8+int(bob))
	m.Vent(16, 6+int(bob), 3, 3)
	leg(pixel.Phase(frame, 6), pixel.Steel[1:])
	m.Ball(17, 14+bob, 3, pixel.Red)
	return m.Done()
}

// rock is a chipped, cratered boulder that turns once over its frames, under a light that stays put.
func rock(name string, size, craters int) pixel.Sheet {
	const frames, facets = 16, 22
	radius := float64(size)/2 - 1
	directions := make([]solid.Vec, facets+craters)
	for i := range directions {
		roll := func(key int) float64 { return pixel.Between(-1, 1, size, i, key) }
		directions[i] = solid.Vec{X: roll(0), Y: roll(1), Z: roll(2)}.Unit()
	}
	grit := pixel.Noise{Seed: size}
	distance := func(p solid.Vec) float64 {
		d := p.Len() - radius
		for i, direction := range directions[:facets] {
			d = max(d, p.Dot(direction)-radius*(0.72+0.04*float64(i%5)))
		}
		for i, direction := range directions[facets:] {
			d = max(d, radius*(0.24+0.06*float64(i%3))-p.Plus(direction, -radius*0.95).Len())
		}
		return d + 0.7*grit.At((p.X+0.6*p.Z)/3, (p.Y-0.6*p.Z)/3) - 0.35
	}
	return pixel.Sprite("enemies/"+name, frames, func(frame int) *pixel.Canvas {
		return solid.Body{
			Pose:     func(v solid.Vec) solid.Vec { return v.Pitch(0.6).Roll(pixel.Phase(frame, frames)) },
			Distance: distance,
			Paint: func(p solid.Vec, light float64, _, _ int) pixel.Color {
				if grit.At((p.X-p.Z)/7+40, (p.Y+p.Z)/4) > 0.72 {
					return pixel.Rust[1:].At(0.85 * light)
				}
				return pixel.Bone[:5].At(0.92 * light)
			},
		}.Render(size, size).Outline(pixel.Ink)
	})
}
