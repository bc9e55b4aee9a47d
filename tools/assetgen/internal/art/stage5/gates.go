package stage5

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// ram is a hammer's head at the foot of its piston.
func ram(height int) *pixel.Canvas {
	m, head := relief.New(64, height), float64(height-32)
	m.Pillar(relief.Box(17, -4, 30, head+8, 0), pixel.Bone)
	for y := head - 22; y > 0; y -= 44 {
		m.Pillar(relief.Box(16, y, 32, 5, 1), brass[:5])
	}
	m.Pillar(relief.Poly(16, head-7, 48, head-7, 52, head+2, 12, head+2), iron)
	m.Plate(relief.Box(1, head, 62, 25, 3), pixel.Steel, 0.55)
	m.Hazard(relief.Box(2, head+14, 60, 8, 0), pixel.Steel, 5)
	m.Recess(relief.Box(20, head+4, 24, 7, 1), pixel.Steel1)
	m.Vent(23, int(head)+5, 10, 4)
	for _, x := range []int{6, 13, 50, 57} {
		m.Rivet(x, int(head)+6)
	}
	m.Tube(relief.Box(3, head+24, 58, 7, 1), pixel.Red[:5])
	m.Rect(5, height-2, 54, 1, pixel.Red3)
	return m.Done()
}

// pressHousing has lamps that are lit, in its second frame, before a stroke.
func pressHousing(frame int) *pixel.Canvas {
	m := relief.New(96, 48)
	for _, x := range []float64{10, 78} {
		m.Pillar(relief.Box(x, 1, 8, 34, 1), pixel.Rust)
	}
	m.Pillar(relief.Box(24, 1, 48, 36, 4), pixel.Red[:4])
	for y := 5.0; y < 28; y += 7 {
		m.Pillar(relief.Box(21, y, 54, 3, 0), iron)
	}
	m.Plate(relief.Box(1, 29, 94, 18, 3), iron, 0.62)
	m.Round(relief.Disc(48, 33, 9), brass, 3)
	m.Fill(relief.Disc(48, 33, 6), pixel.Rock4)
	m.Line(48, 33, 44+7*float64(frame), 29, pixel.Red1)
	for _, x := range []float64{12, 26, 70, 84} {
		warning := pixel.Ramp{pixel.Rust0, pixel.Red0, pixel.Red1, pixel.Red2, pixel.Amber2, pixel.Amber3}
		m.Lamp(x, 38, 4.2, warning, frame == 1)
	}
	return m.Done()
}

// sluice is a sliding gate. Its arrows are dark, then point up, then down.
func sluice(frame int) *pixel.Canvas {
	m := relief.New(32, 176)
	m.Plate(relief.Box(1, 1, 30, 174, 2), pixel.Steel, 0.52)
	for y := 24.0; y < 150; y += 26 {
		m.Recess(relief.Box(7, y+2, 18, 20, 2), pixel.Ink)
		arrow := relief.Poly(16, 5, 23, 13, 23, 19, 16, 12, 9, 19, 9, 13)
		if frame == 2 || frame == 0 && y > 90 {
			arrow = arrow.Turn(16, 12, math.Pi)
		}
		if frame == 0 {
			m.Fill(arrow.Move(0, y), pixel.Rust1)
		} else {
			m.Glow(arrow.Move(0, y), brass[3:], 2.5)
		}
		m.Groove(2, y-1, 29, y-1)
		m.Rivet(4, int(y)+11)
		m.Rivet(27, int(y)+11)
	}
	for _, y := range []float64{1, 157} {
		m.Plate(relief.Box(1, y, 30, 18, 2), pixel.Steel, 0.68)
		m.Hazard(relief.Box(2, y+3, 28, 12, 0), pixel.Steel, 5)
	}
	return m.Done()
}

// sluiceRail is dark, as ships pass in front of it.
func sluiceRail() *pixel.Canvas {
	m := relief.New(20, 288)
	m.Pillar(relief.Box(2, -4, 4, 296, 0).Or(relief.Box(14, -4, 4, 296, 0)), iron[:3])
	chain(m, 10, 0, 288, 2, iron[:4])
	return m.Done()
}

// boil is a bubble that swells on molten metal, and bursts.
func boil(frame int) *pixel.Canvas {
	m, age := relief.New(28, 24), float64(frame)
	if frame < 3 {
		m.Round(relief.Disc(14, 24, 3+2*age), melt, 4)
		return m.Canvas
	}
	for i := range 5 {
		side := float64(i - 2)
		m.Glow(relief.Disc(14+side*(age-0.5)*1.2, 19-(13-2*side*side)*math.Sin(age-2.5), 3-age/3), melt[2:], 1.5)
	}
	m.Glow(relief.Oval(14, 24, 2*age, 6-age), melt[1:], 2)
	return m.Canvas
}

// ingots is a stack that cools from the top down.
func ingots(frame int) *pixel.Canvas {
	m := relief.New(48, 22)
	for row, ramp := range []pixel.Ramp{iron[:5], pixel.Rust[:5], melt[:3+frame]} {
		for i := range 3 - row {
			m.Plate(relief.Poly(2, 0, 13, 0, 15, 7, 0, 7).Move(float64(1+15*i+7*row), float64(15-7*row)), ramp, 0.55)
		}
	}
	return m.Done()
}
