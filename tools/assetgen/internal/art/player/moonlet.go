package player

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

const moonletFrames = 6

// Escorts returns what flies with a ship.
func Escorts() []pixel.Sheet {
	sheets := []pixel.Sheet{
		pixel.Sprite("ship/guard", 4, guard),
		pixel.Sprite("ship/lifepod", 4, lifepod),
		pixel.Sprite("ship/focus", 2, focus),
	}
	for level, name := range []string{"moonlet1", "moonlet2", "moonlet3"} {
		sheets = append(sheets, pixel.Sprite("ship/"+name, moonletFrames, func(frame int) *pixel.Canvas {
			return moonlet(level+1, frame)
		}))
	}
	return sheets
}

// moonlet is a small cratered moon that turns within a cage, and cracks open further at each level.
func moonlet(level, frame int) *pixel.Canvas {
	const size, middle = 34, 17
	radius, turn := 7.5+float64(level), pixel.Phase(frame, moonletFrames)
	m := relief.New(size, size)
	m.Ball(middle, middle, radius, pixel.Ramp{
		pixel.Steel2, pixel.Steel3, pixel.Steel4, pixel.Steel5, pixel.Steel6, pixel.White,
	})
	for i, latitude := range []float64{-0.55, 0.1, 0.6, -0.2} {
		for half := range 2 {
			longitude := math.Mod(turn/2+float64(i)*0.8+float64(half)*math.Pi, 2*math.Pi) - math.Pi
			if facing := math.Cos(longitude); facing > 0.25 {
				x := middle + radius*0.85*math.Cos(latitude)*math.Sin(longitude)
				m.Shade(relief.Oval(x, middle+radius*math.Sin(latitude), 0.6+1.7*facing, 1.9), -1)
			}
		}
	}
	pulse := 0.4 * math.Sin(turn)
	m.Fill(relief.Disc(middle, middle, 2.2+float64(level)*0.8), pixel.Sky0)
	m.Glow(relief.Disc(middle, middle, 1.5+float64(level)*0.8+pulse), pixel.Plasma[1:], 2.5)
	claws := level + 1
	for i := range claws {
		angle := pixel.Phase(i, claws) + turn/float64(claws)
		far := middle + radius + 4.5
		claw := relief.Poly(far-6, middle-2.5, far-1, middle-4.5, far, middle,
			far-1.5, middle+5.5, far-3.2, middle+1, far-6, middle+1.5)
		m.Plate(claw.Turn(middle, middle, angle), pixel.Sky, 0.55)
	}
	return m.Done()
}

// guard is an eye in a ring that tumbles.
func guard(frame int) *pixel.Canvas {
	m := relief.New(16, 16)
	m.Ball(8, 8, 5, pixel.Sky)
	m.Plate(relief.Oval(8, 8, 7, 2.6).Rim(1.4).Turn(8, 8, pixel.Phase(frame, 8)), pixel.Chrome, 0.7)
	m.Glow(relief.Disc(7.5, 7.5, 1.8), pixel.Plasma[2:], 1)
	return m.Done()
}

// lifepod is a capsule with a pilot in its window and a beacon on top. It has the pickups' green halo.
func lifepod(frame int) *pixel.Canvas {
	m := relief.New(26, 24)
	m.Plate(relief.Poly(3, 8, 8, 12, 8, 16, 3, 20), pixel.Steel, 0.5)
	m.Tube(relief.Rod(10, 14, 17, 14, 6.2), pixel.Chrome)
	m.Hazard(relief.Box(7, 8, 3, 13, 0), pixel.Chrome, 2)
	m.Recess(relief.Disc(16, 13.5, 4), pixel.Sky0)
	m.Ball(16, 14, 2.6, pixel.Amber)
	m.Lamp(13, 5.5, 2.2, pixel.Green, frame < 2)
	return m.Done().Outline([]pixel.Color{pixel.Green1, pixel.Green3, pixel.Green2, pixel.Green0}[frame])
}

// focus outlines a ship's hitbox, which is 14 × 6.
func focus(frame int) *pixel.Canvas {
	c := pixel.New(16, 8)
	c.Rect(0, 0, 16, 8, pixel.Ink)
	c.Rect(1, 1, 14, 6, pixel.White)
	c.Rect(2, 2, 12, 4, []pixel.Color{pixel.Green2, pixel.Green1}[frame])
	return c
}
