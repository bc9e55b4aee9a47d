package relief

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// Rivet adds a bolt head.
func (m Model) Rivet(x, y int) {
	m.Light(x, y, 1, 1, 2)
	m.Light(x, y+1, 1, 1, -2)
}

// Groove cuts a panel line.
func (m Model) Groove(x0, y0, x1, y1 float64) {
	line := Rod(x0+0.5, y0+0.5, x1+0.5, y1+0.5, 0.52)
	lip := line.Move(0, 1)
	if math.Abs(y1-y0) > math.Abs(x1-x0) {
		lip = line.Move(1, 0)
	}
	m.Shade(line, -2)
	m.Shade(lip.Minus(line), 1)
}

// Vent cuts a row of upright slots.
func (m Model) Vent(x, y, slots, height int) {
	for i := range slots {
		m.Light(x+2*i, y, 1, height, -3)
		m.Light(x+2*i, y+height, 1, 1, 1)
	}
}

// Hazard paints diagonal warning stripes, each width pixels wide, over a material.
func (m Model) Hazard(s Shape, over pixel.Ramp, width int) {
	m.Paint(s, over, pixel.Amber)
	m.Each(s, func(x, y int, _ float64) {
		if i := slices.Index(pixel.Amber, m.At(x, y)); i >= 0 && (x+y)/width%2 == 0 {
			m.Set(x, y, pixel.Ramp{pixel.Ink, pixel.Ink, pixel.Rock0, pixel.Rock0, pixel.Rock1, pixel.Rock2}[i])
		}
	})
}

// Lamp adds a round light in a dark socket.
func (m Model) Lamp(cx, cy, r float64, ramp pixel.Ramp, on bool) {
	m.Shade(Disc(cx, cy, r+1), -3)
	if on {
		m.Glow(Disc(cx, cy, r), ramp[len(ramp)/2:], r*0.9)
	} else {
		m.Glow(Disc(cx, cy, r), ramp[:len(ramp)/2], r*1.4)
	}
}

// Hose adds a ribbed, sagging cable through points given as x, y pairs: start, control, end.
func (m Model) Hose(ramp pixel.Ramp, r float64, xy [6]float64) {
	ribs := math.Round((math.Hypot(xy[2]-xy[0], xy[3]-xy[1]) + math.Hypot(xy[4]-xy[2], xy[5]-xy[3])) / 3)
	for i := 0.0; i <= ribs; i++ {
		t, u := i/ribs, 1-i/ribs
		m.Ball(u*u*xy[0]+2*u*t*xy[2]+t*t*xy[4], u*u*xy[1]+2*u*t*xy[3]+t*t*xy[5], r, ramp)
	}
}

// Machinery fills a shape with a jumble of boxes and pipes.
func (m Model) Machinery(s Shape, ramp pixel.Ramp, seed int) {
	const cell = 9
	m.Plate(s, ramp, 0.25)
	for i := range (m.W/cell + 1) * (m.H/cell + 1) {
		x, y := i%(m.W/cell+1)*cell, i/(m.W/cell+1)*cell
		if !s.Holds(x+4, y+4) {
			continue
		}
		roll := func(low, high float64, key int) float64 { return math.Floor(pixel.Between(low, high, seed, i, key)) }
		left, top := float64(x)+roll(-2, 3, 0), float64(y)+roll(-2, 3, 1)
		switch roll(0, 4, 2) {
		case 0:
			m.Tube(Box(left-4, top, roll(10, 20, 3), roll(3, 6, 4), 0).And(s), ramp)
		case 1:
			m.Pillar(Box(left, top-4, roll(3, 6, 3), roll(10, 18, 4), 0).And(s), ramp)
		case 2:
			m.Plate(Box(left, top, 9, 7, 0).And(s), ramp, 0.58)
			m.Vent(int(left)+2, int(top)+2, 3, 3)
		default:
			m.Plate(Box(left, top, roll(5, 10, 3), roll(5, 9, 4), 1).And(s), ramp, 0.45)
			m.Rivet(int(left)+2, int(top)+2)
		}
	}
}

// Corrode turns patches of a material to rust, which streaks downwards. Amount runs from 0 to 1.
func (m Model) Corrode(over pixel.Ramp, amount float64, seed int) {
	noise := pixel.Noise{Seed: seed}
	m.Paint(func(x, y float64) float64 {
		return 0.7*noise.Fractal(x/11, y/13, 3) + 0.3*noise.At(x/1.5, y/9) - amount
	}, over, pixel.Rust[:5])
}

// Truss adds an open girder between two points.
func (m Model) Truss(x0, y0, x1, y1, width float64, ramp pixel.Ramp) {
	length := math.Hypot(x1-x0, y1-y0)
	place := func(s Shape) Shape { return s.Turn(0, 0, math.Atan2(y1-y0, x1-x0)).Move(x0, y0) }
	half, gauge := width/2, max(0.7, width/14)
	for along := 0.0; along+width <= length; along += width {
		m.Plate(place(Rod(along, -half, along+width, half, gauge)), ramp, 0.35)
		m.Plate(place(Rod(along, half, along+width, -half, gauge).Or(Rod(along, -half, along, half, gauge))), ramp, 0.5)
	}
	m.Plate(place(Box(0, -half-1.5*gauge, length, 3*gauge, 0).Mirror(0)), ramp, 0.6)
}
