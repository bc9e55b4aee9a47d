package stage3

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// engine is a ribbed bell whose mouth is at the left.
func engine(frame int) *pixel.Canvas {
	m := relief.New(76, 72)
	m.Tube(relief.Box(52, 12, 23, 48, 3), pixel.Steel)
	bell := relief.Poly(6, 3, 22, 5, 42, 13, 56, 22, 56, 36, 6, 36).Mirror(36)
	m.Tube(bell, ivory)
	for _, y := range []float64{-26, -14, 0, 14, 26} {
		m.Groove(12, 36+y, 54, 36+0.4*y)
	}
	m.Paint(relief.Box(24, 0, 9, 72, 0), ivory, paint)
	m.Tube(relief.Box(40, 11, 4, 50, 1), brass)
	m.Hose(brass, 2.2, [6]float64{44, 14, 58, 0, 70, 12})
	m.Hose(brass, 2.2, [6]float64{44, 58, 58, 72, 70, 60})
	m.Round(relief.Oval(9, 36, 8, 35), pixel.Steel, 3)
	m.Glow(relief.Oval(8, 36, 5, 30), pixel.Fire[:6], 5.5-float64(frame))
	m.Lamp(65, 36, 3, pixel.Red, frame == 0)
	return m.Done()
}

// battery is the gunhouse of a twin turret. Its barrels are drawn behind it.
func battery(frame int) *pixel.Canvas {
	m := relief.New(52, 32)
	m.Pillar(relief.Box(9, 22, 34, 10, 0), pixel.Steel)
	m.Hazard(relief.Box(9, 27, 34, 4, 0), pixel.Steel, 3)
	m.Plate(relief.Box(33, 1, 11, 6, 1), pixel.Steel, 0.6)
	m.Round(relief.Poly(2, 20, 12, 6, 40, 5, 50, 11, 50, 22, 46, 25, 5, 25), ivory, 6)
	m.Paint(relief.Poly(35, 4, 42, 4, 42, 26, 35, 26), ivory, paint)
	m.Groove(6, 20, 48, 20)
	m.Ball(24, 14, 6, pixel.Steel)
	m.Lamp(24, 14, 2.2, pixel.Red, frame == 0)
	m.Vent(44, 13, 2, 4)
	m.Rivet(12, 15)
	return m.Done()
}

// barrels point right. The frames are at rest, hot, and recoiled.
func barrels(frame int) *pixel.Canvas {
	m := relief.New(52, 18)
	reach := []float64{50, 50, 43}[frame]
	for _, y := range []float64{2, 10} {
		m.Tube(relief.Box(10, y+1, reach-12, 4, 0), pixel.Chrome)
		m.Tube(relief.Box(8, y, 24, 6, 1), pixel.Steel)
		m.Tube(relief.Box(reach-6, y, 7, 6, 1), []pixel.Ramp{brass, pixel.Hostile, pixel.Fire[2:]}[frame])
	}
	return m.Done()
}

// hangar hangs from the keel. Its door, at the left, rolls up over the frames.
func hangar(frame int) *pixel.Canvas {
	m := relief.New(92, 54)
	m.Truss(22, 6, 84, 6, 10, iron)
	m.Round(relief.Poly(2, 10, 82, 10, 90, 18, 88, 36, 72, 52, 8, 52, 2, 46), ivory, 6)
	m.Paint(relief.Poly(62, 8, 72, 8, 72, 40, 60, 54, 50, 54, 62, 40), ivory, paint)
	m.Hazard(relief.Box(4, 45, 44, 5, 0), ivory, 3)
	m.Recess(relief.Box(6, 17, 44, 27, 2), pixel.Rust1)
	m.Glow(relief.Box(8, 19, 41, 24, 1), pixel.Amber[:4], 12)
	m.Draw(cutter(0).Lit(-4), 12, 20)
	for y := 18; y < 44-[]int{0, 8, 16, 24}[frame]; y++ {
		m.Rect(7, y, 42, 1, []pixel.Color{pixel.Steel4, pixel.Steel3, pixel.Steel2, pixel.Steel0}[(y+2)%4])
	}
	for y := 21.0; y < 40; y += 7 {
		m.Lamp(56, y, 1.7, pixel.Red, frame > 0)
	}
	m.Vent(76, 21, 5, 9)
	return m.Done()
}

// radar is a lattice mast under a dish that turns.
func radar(frame int) *pixel.Canvas {
	m := relief.New(46, 76)
	m.Truss(23, 70, 23, 24, 9, pixel.Steel[1:])
	m.Plate(relief.Poly(8, 76, 13, 63, 33, 63, 38, 76), ivory, 0.6)
	m.Paint(relief.Box(0, 70, 46, 3, 0), ivory, paint)
	m.Plate(relief.Box(11, 44, 24, 4, 1), paint, 0.66)
	m.Lamp(23, 67, 1.6, pixel.Green, frame%2 == 0)
	m.Ball(23, 28, 5, brass)
	sin, cos := math.Sincos(pixel.Phase(frame, 6) + 0.4)
	dish := relief.Oval(23, 15, 5+16*math.Abs(cos), 12)
	m.Round(dish, ivory, 5)
	if cos > 0 {
		m.Recess(dish.Grow(-3), pixel.Rock2)
		m.Shade(dish.Grow(-7).Rim(1), 1)
	} else {
		m.Paint(relief.Box(0, 12, 46, 6, 0), ivory, paint)
	}
	m.Plate(relief.Rod(23, 15, 23+15*sin, 13, 1), pixel.Chrome, 0.6)
	m.Lamp(23+15*sin, 13, 2, pixel.Red, true)
	return m.Done()
}

// silo is a squat tube whose lids part over the frames, as a torpedo rises.
func silo(frame int) *pixel.Canvas {
	m := relief.New(44, 42)
	rise := 4 * float64(frame)
	m.Pillar(relief.Poly(22, 14-rise, 26, 20-rise, 26, 30, 18, 30, 18, 20-rise), paint)
	swing := 0.42 * float64(frame)
	m.Round(relief.Poly(8, 20, 11, 14, 22, 11, 22, 20).Turn(9, 20, -swing), pixel.Steel, 3)
	m.Round(relief.Poly(36, 20, 33, 14, 22, 11, 22, 20).Turn(35, 20, swing), pixel.Steel, 3)
	m.Pillar(relief.Poly(8, 20, 36, 20, 37, 34, 42, 42, 2, 42, 7, 34), ivory)
	m.Hazard(relief.Box(6, 21, 32, 5, 0), ivory, 3)
	m.Groove(7, 35, 36, 35)
	for i := range 3 {
		m.Lamp(15+7*float64(i), 30, 1.6, pixel.Red, i < frame)
	}
	return m.Done()
}

// bunker is a sphere of fuel in a cradle.
func bunker(frame int) *pixel.Canvas {
	m := relief.New(36, 38)
	m.Pillar(relief.Box(14, 1, 8, 6, 1), pixel.Steel)
	m.Ball(18, 19, 15, pixel.Amber)
	m.Paint(relief.Box(0, 15, 36, 8, 0), pixel.Amber, pixel.Red)
	m.Plate(relief.Poly(1, 38, 4, 26, 9, 31, 27, 31, 32, 26, 35, 38), pixel.Steel, 0.55)
	m.Lamp(18, 19, 2.5, pixel.Amber, frame == 0)
	m.Vent(13, 33, 6, 3)
	return m.Done()
}

// wreck is what a fitting leaves: bent ribs and a fire, over a scorch on the hull. The hull's edge is at its middle.
func wreck(frame int) *pixel.Canvas {
	m := relief.New(68, 60)
	m.Each(relief.Oval(34, 32, 30, 24).Ragged(6, 6, 4), func(x, y int, depth float64) {
		if y >= 30 && depth/2.5 > pixel.Bayer(x, y) {
			m.Set(x, y, pixel.Ramp{pixel.Ink, pixel.Void}.At(depth/6))
		}
	})
	heat := pixel.Noise{Seed: frame}
	m.Each(relief.Oval(34, 29, 17, 22), func(x, y int, depth float64) {
		if tone := depth/22 + 0.8*heat.At(float64(x)/3, float64(y)/7) - 0.52; tone > 0 && y < 38 {
			m.Set(x, y, pixel.Fire[:5].At(tone))
		}
	})
	stump := relief.New(68, 60)
	for _, rib := range [][4]float64{{16, 30, 10, 15}, {27, 30, 25, 19}, {48, 30, 55, 13}} {
		stump.Plate(relief.Rod(rib[0], rib[1], rib[2], rib[3], 1.5), iron[:4], 0.6)
	}
	torn := relief.Poly(9, 35, 12, 23, 20, 28, 24, 25, 32, 33, 40, 30, 44, 22, 50, 27, 56, 24, 59, 35, 34, 41)
	stump.Plate(torn, iron[:4], 0.45)
	stump.Fill(torn.Minus(torn.Move(0, 1)), []pixel.Color{pixel.Amber0, pixel.Red2, pixel.Red3}[frame])
	return m.Draw(stump.Done(), 0, 0)
}
