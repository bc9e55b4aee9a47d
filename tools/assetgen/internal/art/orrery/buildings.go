package orrery

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const buildingFrames = 8

func (l livery) buildings() []pixel.Sheet {
	return l.sheets(buildingFrames, map[string]func(int) *pixel.Canvas{
		"station":   l.station,
		"yard":      l.yard,
		"mine":      l.mine,
		"collector": l.collector,
		"storage":   l.storage,
		"relay":     l.relay,
	})
}

// spokes calls draw for each of so many directions, which go round by one place in a loop of the frames.
func spokes(count, frame int, draw func(radians float64)) {
	for i := range count {
		draw(pixel.Phase(i*buildingFrames+frame, count*buildingFrames))
	}
}

func polar(centre, radius, radians float64) (x, y float64) {
	return centre + radius*math.Cos(radians), centre + radius*math.Sin(radians)
}

// station is a wheel that turns round a still hub.
func (l livery) station(frame int) *pixel.Canvas {
	const c = 39
	m := relief.New(2*c, 2*c)
	spokes(4, 0, func(a float64) {
		x, y := polar(c, 29, a+math.Pi/4)
		m.Truss(c, c, x, y, 5, hull)
	})
	wheel := relief.Disc(c, c, 34).Rim(8)
	m.Round(wheel, hull, 4)
	spokes(24, 3*frame, func(a float64) {
		x, y := polar(c, 30, a)
		m.Plot(x, y, pixel.Amber2)
	})
	spokes(8, frame, func(a float64) {
		m.Plate(relief.Box(c+24, c-4.5, 13, 9, 2).Turn(c, c, a), l.paint, 0.58)
		m.Shade(relief.Box(c+28, c-1, 6, 2, -1).Turn(c, c, a), -2)
	})
	spokes(4, 0, func(a float64) { m.Plate(relief.Box(c+8, c-4, 13, 8, 1).Turn(c, c, a), dark, 0.6) })
	m.Plate(relief.Box(c-15, c-15, 30, 30, 8), hull, 0.55)
	m.Paint(relief.Disc(c, c, 13).Rim(2), hull, l.paint)
	m.Ball(c, c, 9.5, hull)
	m.Lamp(c, c, 4, l.paint, true)
	spokes(4, 0, func(a float64) {
		x, y := polar(c, 18, a)
		m.Lamp(x, y, 1.2, pixel.Red, frame%4 < 2)
	})
	return m.Done()
}

// yard is an open dock, in which a crane passes over a bare keel.
func (l livery) yard(frame int) *pixel.Canvas {
	m := relief.New(58, 48)
	for x := 22.0; x < 48; x += 5 {
		m.Plate(relief.Box(x, 19+(x-22)/8, 2, 10-(x-22)/4, -1), pixel.Rust, 0.7)
	}
	m.Tube(relief.Box(16, 22.5, 36, 3, 0), dark)
	for _, y := range []float64{9, 39} {
		m.Truss(12, y, 55, y, 7, hull)
	}
	for _, y := range []float64{2, 36} {
		m.Plate(relief.Box(22, y, 15, 10, 2), l.paint, 0.58)
		m.Vent(26, int(y)+3, 4, 4)
		m.Plate(relief.Box(50, y+1, 7, 8, 1), hull, 0.55)
		m.Lamp(53.5, y+5, 1.5, pixel.Green, frame%4 < 2)
	}
	crane := 40 + math.Round(4*math.Sin(pixel.Phase(frame, buildingFrames)))
	m.Plate(relief.Box(crane, 7, 4, 34, 0), dark, 0.6)
	m.Hazard(relief.Box(crane, 13, 4, 22, 0), dark, 2)
	m.Plate(relief.Box(1, 4, 17, 40, 4), hull, 0.55)
	m.Paint(relief.Box(1, 9, 17, 4, 0).Mirror(24), hull, l.paint)
	m.Ball(9.5, 24, 6, l.paint)
	m.Vent(5, 15, 5, 1)
	m.Vent(5, 32, 5, 1)
	c := m.Done()
	if frame%2 == 0 {
		c.Draw(pixel.Grid(".m. mWm .m."), int(crane)-4, 20+frame%3*2)
	}
	return c
}

// mine is a toothed drum that turns in a frame of three claws.
func (l livery) mine(frame int) *pixel.Canvas {
	const c = 16
	m := relief.New(2*c, 2*c)
	spokes(3, 0, func(a float64) {
		arm := relief.Poly(c, c-3, c+11, c-5, c+15, c-2, c+15, c+2, c+11, c+5, c, c+3)
		m.Plate(arm.Turn(c, c, a-math.Pi/2), l.paint, 0.58)
	})
	gear := relief.Disc(c, c, 8)
	spokes(6, frame, func(a float64) { gear = gear.Or(relief.Box(c+6, c-1.6, 5, 3.2, -1).Turn(c, c, a)) })
	m.Plate(gear, hull, 0.55)
	m.Recess(relief.Disc(c, c, 5.2), pixel.Steel1)
	return m.Done().Center(pixel.Grid("..6.. .Wed. 6eedc .ddc. ..c..").Lit(frame / 6))
}

// collector is two wings of cells, across which a glint runs.
func (l livery) collector(frame int) *pixel.Canvas {
	m := relief.New(39, 23)
	m.Tube(relief.Box(3, 10, 33, 3, 0), hull)
	for _, left := range []int{1, 25} {
		m.Plate(relief.Box(float64(left), 1, 13, 21, 0), pixel.Amber, 0.5)
		for i := range 11 * 19 {
			x, y := left+1+i%11, 2+i/11
			color := pixel.Dusk3
			if i%11%4 == 3 || i/11%5 == 4 {
				color = pixel.Dusk1
			}
			if glint := x + y/2 - 8*frame; glint >= 0 && glint < 5 {
				color = color.Lit(2 - glint/3)
			}
			m.Set(x, y, color)
		}
	}
	m.Pillar(relief.Box(16, 3, 7, 17, 2), l.paint)
	m.Lamp(19.5, 11.5, 2.4, pixel.Amber, true)
	return m.Done()
}

// storage is four tanks on a deck.
func (l livery) storage(frame int) *pixel.Canvas {
	const c = 19
	m := relief.New(2*c, 2*c)
	m.Plate(relief.Box(4, 4, 30, 30, 3), dark, 0.45)
	m.Plate(relief.Box(1, 16, 36, 6, 1).Or(relief.Box(16, 1, 6, 36, 1)), l.paint, 0.56)
	for i := range 4 {
		x, y := polar(c, 13, pixel.Phase(2*i+1, 8))
		m.Ball(x, y, 7.6, hull)
		m.Paint(relief.Box(x-8, y, 16, 2, -1), hull, []pixel.Ramp{pixel.Teal, pixel.Amber}[i%2])
	}
	m.Plate(relief.Box(c-5, c-5, 10, 10, 2), hull, 0.6)
	m.Lamp(c, c, 2, l.paint, frame < 6)
	return m.Done()
}

// relay is a dish that sweeps round on a cross of masts.
func (l livery) relay(frame int) *pixel.Canvas {
	const c = 17
	m := relief.New(2*c, 2*c)
	for i := range 4 {
		x, y := polar(c, 17, pixel.Phase(2*i+1, 8))
		m.Plate(relief.Rod(c, c, x, y, 1.3), hull, 0.5)
		m.Ball(x, y, 3, l.paint)
		if frame/2 == i {
			m.Fill(relief.Disc(x, y, 1.3), pixel.White)
		}
	}
	m.Plate(relief.Box(c-8, c-8, 16, 16, 4), l.paint, 0.5)
	turn := pixel.Phase(frame, buildingFrames)
	m.Round(relief.Oval(c+1, c, 6, 11).Turn(c, c, turn), hull, 5)
	m.Shade(relief.Oval(c+2.5, c, 3.4, 8.5).Turn(c, c, turn), -2)
	m.Fill(relief.Rod(c+2, c, c+9, c, 0.8).Turn(c, c, turn), pixel.Steel6)
	m.Fill(relief.Disc(c+9.5, c, 1.4).Turn(c, c, turn), pixel.Red2)
	return m.Done()
}
