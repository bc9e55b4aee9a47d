package stage5

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// A figure is a model that is alike on both sides. Its shapes are given for the right side, from its middle.
type figure struct{ relief.Model }

func (f figure) both(s relief.Shape) relief.Shape {
	return func(x, y float64) float64 { return s(math.Abs(x-float64(f.W)/2), y-float64(f.H)/2) }
}

// band is a box that lies across the middle.
func (f figure) band(half, top, height, chamfer float64) relief.Shape {
	return f.both(relief.Box(-half, top, 2*half, height, chamfer))
}

func (f figure) rivets(xy ...int) {
	for i := 0; i < len(xy); i += 2 {
		f.Rivet(f.W/2+xy[i], f.H/2+xy[i+1])
		f.Rivet(f.W/2-1-xy[i], f.H/2+xy[i+1])
	}
}

// bossHull is the Ironfounder's vessel, with the burning skull that its mask hides.
func bossHull(frame int) *pixel.Canvas {
	f := figure{relief.New(176, 176)}
	f.Machinery(f.band(68, -40, 88, 10), pixel.Gunmetal, 11)
	f.Pillar(f.both(relief.Poly(-9, 66, 18, 66, 11, 84, -9, 84)), brass)
	blaze(f.Model, f.band(7, 83, 4, 1), melt, 2, frame)
	for _, side := range []float64{-1, 1} {
		f.Hose(pixel.Rust, 3, [6]float64{88 + 70*side, 120, 88 + 68*side, 158, 88 + 30*side, 154})
	}
	outline := relief.Poly(-30, -68, 38, -68, 44, -56, 56, -38, 54, 0, 57, 38, 46, 62, 24, 75, -30, 75)
	f.Round(f.both(outline), pixel.Steel, 26)
	f.Corrode(pixel.Steel, 0.33, 9)
	f.Pillar(f.band(49, -55, 6, 1), pixel.Steel)
	f.Pillar(f.band(49, 56, 7, 1), brass)
	f.rivets(6, -53, 18, -53, 30, -53, 42, -53, 8, 59, 20, 59, 32, 59, 43, 59, 8, 68, 22, 67)
	bossBrim(f, frame)
	bossSkull(f, frame)
	bossCheeks(f, frame)
	return f.Done()
}

func bossBrim(f figure, frame int) {
	blaze(f.Model, f.both(relief.Oval(0, -74, 40, 9)).Ragged(2, 5, frame), pixel.Fire[1:6], 6, frame)
	f.Pillar(f.both(relief.Poly(-9, -73, 50, -76, 46, -63, -9, -62)), pixel.Steel)
	f.Hazard(f.band(45, -70, 5, 0), pixel.Steel, 5)
	for i, x := range []float64{58, 71, 104, 117} {
		length := 8 + 9*pixel.Hash(i, 3) + float64((frame+i)%3)
		f.Glow(relief.Rod(x, 14, x, 14+length, 1.7).Or(relief.Oval(x, 14, 4, 2)), melt[1:], 1.8)
	}
}

func bossSkull(f figure, frame int) {
	hearth := f.band(42, -45, 96, 15)
	f.Recess(hearth.Grow(2), pixel.Ink)
	blaze(f.Model, hearth, pixel.Fire[:6], 26, frame)
	skull := f.both(relief.Poly(-20, -42, 24, -42, 37, -30, 38, -4, 28, 4, 25, 15, -20, 15))
	eyes := f.both(relief.Poly(7, -15, 29, -27, 33, -14, 26, -6, 12, -7))
	f.Round(skull, pixel.Bone, 22)
	f.Paint(skull.Minus(skull.Move(0, -4)).Or(eyes.Grow(2.5)), pixel.Bone, pixel.Red[:5]) // the fire's light
	f.Fill(eyes, pixel.Rust0)
	blaze(f.Model, f.both(relief.Disc(21, -14, 5.5)), pixel.Fire[1:], 4, frame)
	f.Round(f.both(relief.Poly(3, -20, 30, -35, 39, -32, 32, -25, 5, -13)), pixel.Bone, 3)
	f.Round(f.both(relief.Poly(15, -3, 28, -5, 39, -12, 39, -2, 27, 5)), pixel.Bone, 3)
	f.rivets(14, -37, 22, -37, 12, 9, 20, 9)
	f.Glow(f.both(relief.Poly(-1, -6, 6, 7, -1, 5)), melt[:4], 3)
	crack := relief.Rod(84, 46, 90, 55, 1).Or(relief.Rod(90, 55, 85, 64, 1)).Or(relief.Rod(90, 55, 101, 52, 0.8))
	f.Glow(crack, melt[2:], 1)
	for x := 1.0; x < 24; x += 8 {
		f.Plate(f.both(relief.Poly(x, 13, x+7, 13, x+3.5, 24)), pixel.Bone, 0.7)
	}
}

// bossCheeks are the lips of the recess, on each flank, in which a firebox sits.
func bossCheeks(f figure, frame int) {
	f.Recess(f.both(relief.Box(46, -19, 24, 38, 2)), pixel.Rust0)
	for _, way := range []float64{-1, 1} {
		lip := relief.Poly(44, 20*way, 86, 18*way, 84, 27*way, 70, 38*way, 47, 42*way)
		f.Round(f.both(lip), pixel.Red, 7)
		f.Paint(f.both(relief.Box(76, -44, 14, 88, 0).And(lip)), pixel.Red, brass)
		f.Shade(f.both(relief.Box(75, -44, 1, 88, 0).And(lip)), -2)
		f.rivets(52, int(36*way), 69, int(31*way))
		for i := range 3 {
			for _, side := range []float64{-1, 1} {
				f.Lamp(88+side*(54+6*float64(i)), 88+26*way, 1.6, brass, i == frame)
			}
		}
	}
}

// bossMask is a bull's face.
func bossMask(frame int) *pixel.Canvas {
	f := figure{relief.New(100, 84)}
	for x := 1.0; x < 24; x += 8 {
		f.Plate(f.both(relief.Poly(x, 24, x+7, 24, x+3.5, 35+x/5)), pixel.Chrome, 0.66)
	}
	f.Round(f.both(relief.Poly(-20, -39, 26, -39, 44, -28, 47, -6, 41, 12, 30, 26, -20, 26)), pixel.Red, 14)
	f.Plate(f.both(relief.Poly(26, 3, 45, -6, 41, 13, 31, 25, 24, 22)), pixel.Red, 0.36)
	for y := 4.0; y < 16; y += 4 {
		f.Fill(f.both(relief.Rod(29, y+4, 39-y/4, y-1, 0.8)), pixel.Ink)
	}
	eyes := f.both(relief.Poly(10, -8, 37, -21, 35, -8, 27, -2, 15, -2))
	f.Fill(eyes.Grow(2), pixel.Ink)
	blaze(f.Model, eyes, pixel.Fire[2:], 4, frame)
	f.Fill(f.both(relief.Box(21, -13, 3, 9, 1)), pixel.Red0)
	f.Round(f.both(relief.Poly(5, -15, 40, -33, 48, -35, 44, -23, 8, -7)), brass, 4)
	f.Pillar(f.both(relief.Poly(-5, -41, 11, -41, 6, -12, 11, 10, -5, 10)), pixel.Steel)
	f.Lamp(50, 13, 3.4, brass, frame == 0)
	f.Round(f.both(relief.Poly(-12, 6, 14, 6, 24, 14, 25, 27, -12, 27)), pixel.Steel, 7)
	nostrils := f.both(relief.Oval(12, 17, 5.5, 3.2).Turn(12, 17, -0.5))
	f.Recess(nostrils, pixel.Ink)
	f.Glow(nostrils.Grow(-1.4), melt[1:3+frame], 1.5)
	f.rivets(16, -34, 24, -33, 3, -4, 20, 23, 3, 23, 20, -18, 32, -25)
	return f.Done()
}

func bossJaw() *pixel.Canvas {
	f := figure{relief.New(92, 48)}
	for x := -3.0; x < 24; x += 8 {
		f.Plate(f.both(relief.Poly(x, 2, x+7, 2, x+3.5, -9)), pixel.Chrome, 0.6)
	}
	f.Round(f.both(relief.Poly(29, 4, 32, -10, 39, -23, 42, -8, 40, 6)), pixel.Bone[1:], 4)
	f.Round(f.both(relief.Poly(-12, 0, 30, 0, 44, -5, 42, 8, 26, 20, -12, 22)), pixel.Red, 8)
	f.Plate(f.band(15, 6, 16, 3), pixel.Steel, 0.6)
	f.Vent(36, 34, 11, 7)
	f.rivets(21, 7, 29, 6, 37, 3)
	return f.Done()
}

// bossHorn is a flue, which curves out to one side and then up.
func bossHorn(side float64) *pixel.Canvas {
	m := relief.New(64, 72)
	for i := range 13 {
		t := float64(i) / 12
		ramp := pixel.Bone
		if i%4 == 0 {
			ramp = brass
		}
		x, y := 32+side*(-19+(92-54*t)*t), 58-50*t*t
		m.Round(relief.Disc(x, y, 12-6.5*t), ramp, 12-6.5*t)
	}
	m.Pillar(relief.Box(25+19*side, 2, 14, 6, 1), pixel.Steel)
	return m.Done()
}

func bossFlame(frame int) *pixel.Canvas {
	plume := effects.Flame(26, 12, frame, pixel.Fire[:6])
	return pixel.New(12, 26).Map(func(x, y int, _ pixel.Color) pixel.Color { return plume.At(y, x) })
}

func bossGear(frame int) *pixel.Canvas {
	m := relief.New(56, 56)
	m.Plate(cog(28, 28, 27, 5, 12, float64(frame)/4), brass[:5], 0.56)
	m.Recess(relief.Disc(28, 28, 17), pixel.Rust1)
	m.Plate(cog(28, 28, 17, 9, 6, -float64(frame)/4), pixel.Steel, 0.58)
	m.Ball(28, 28, 5, brass)
	return m.Done()
}

// bossFirebox is the weak point. It burns blue, like nothing else in the foundry.
func bossFirebox(frame int) *pixel.Canvas {
	m := relief.New(36, 36)
	m.Round(relief.Disc(18, 18, 17), pixel.Steel, 4)
	m.Fill(relief.Disc(18, 18, 13.5), pixel.Ink)
	blaze(m, relief.Disc(18, 18, 12.5), pixel.Plasma, 9, frame)
	return m.Done()
}

// bossDoor parts from shut to open.
func bossDoor(frame int) *pixel.Canvas {
	m, gap := relief.New(36, 36), 4.2*float64(frame)
	leaves := relief.Disc(18, 18, 16).And(relief.Box(0, -1-gap, 36, 18.5, 0).Mirror(18))
	m.Round(leaves, pixel.Steel, 5)
	m.Hazard(relief.Box(0, 12-gap, 36, 5, 0).Mirror(18), pixel.Steel, 3)
	return m.Done()
}

// bossSledge points right, away from its chain.
func bossSledge() *pixel.Canvas {
	f := figure{relief.New(56, 60)}
	f.Round(relief.Disc(9, 30, 8).Rim(4), brass, 2)
	f.Pillar(relief.Box(17, 8, 30, 44, 1), pixel.Steel)
	for _, y := range []float64{1, 47} {
		f.Pillar(relief.Box(13, y, 38, 12, 3), pixel.Chrome)
		f.Rivet(19, int(y)+5)
		f.Rivet(44, int(y)+5)
	}
	f.Pillar(relief.Box(14, 21, 36, 18, 2), pixel.Red)
	f.Lamp(32, 30, 4.5, brass, true)
	return f.Done()
}

// bossLink is dark, as the chain hurts nobody.
func bossLink() *pixel.Canvas {
	m := relief.New(28, 14)
	m.Round(relief.Box(1, 1, 18, 12, 3).Rim(3.5), iron[:5], 2)
	m.Tube(relief.Box(14, 5, 13, 4, 1), iron[:5])
	return m.Done()
}

func bossHoist() *pixel.Canvas {
	m := relief.New(80, 176)
	chain(m, 12, -4, 176, 5, iron)
	chain(m, 68, -4, 176, 5, iron)
	return m.Done()
}
