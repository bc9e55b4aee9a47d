package stage4

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// enamel is the Glazier's armour.
var enamel = pixel.Ramp{pixel.Rust0, pixel.Red0, pixel.Red0, pixel.Red1, pixel.Red1, pixel.Red2, pixel.Red3}

// bossBody is a spider seen from above, with a socket for its heart between its jaws.
// Once it is bare, the furnace that its crown grew from shows.
func bossBody(frame int, bare bool) *pixel.Canvas {
	const axis = 48
	m := relief.New(156, 2*axis)
	both := func(s relief.Shape) relief.Shape { return s.Mirror(axis) }
	throb := math.Sin(pixel.Phase(frame, 4))
	if bare {
		furnace(m, axis, throb)
	}
	m.Machinery(relief.Oval(80, axis, 38, 35), pixel.Gunmetal, 4)
	m.Hose(brass, 2.2, [6]float64{58, 22, 84, 2, 112, 26})
	m.Hose(brass, 2.2, [6]float64{58, 74, 84, 94, 112, 70})
	for _, x := range []float64{64, 82, 100} {
		m.Round(both(relief.Disc(x, 18, 7)), pixel.Steel, 6)
		m.Round(both(relief.Disc(x, 18, 3)), brass, 3)
	}
	for _, x := range []float64{96, 82, 68} {
		top := 19 + math.Abs(x-78)/4
		plate := both(relief.Poly(x-6, top+3, x+6, top, x+20, top-3, x+15, top+10, x+23, axis+1, x-6, axis+1))
		m.Round(plate.Grow(1.4), brass, 2)
		m.Round(plate.Grow(-0.6), enamel, 9)
		for _, y := range []int{int(top) + 7, 2*axis - int(top) - 9} {
			m.Rivet(int(x)+9, y)
		}
	}
	m.Stack(relief.Model{Canvas: cut(m.W, m.H, quartz,
		spire(13, 4, 8, 6).turned(0.3, 0).at(84, axis, 6), spire(12, 3.4, 8, 6).turned(0.3, 0).at(104, axis, 0))})

	bite := func(s relief.Shape) relief.Shape { return both(s.Turn(46, 27, 0.07*throb)) }
	m.Plate(bite(relief.Poly(16, 24, 20, 34, 23, 25, 28, 32, 31, 23)), pixel.Chrome, 0.7)
	jaw := bite(relief.Poly(50, 20, 36, 12, 20, 14, 8, 24, 3, 39, 13, 28, 22, 24, 33, 25, 44, 34))
	m.Round(jaw, pixel.Bone, 5)
	m.Paint(bite(relief.Box(29, 8, 4, 20, 0).Or(relief.Box(35, 8, 2, 22, 0))).And(jaw), pixel.Bone, garnet[:5])
	face := both(relief.Poly(36, 31, 46, 21, 60, 20, 74, 14, 69, 30, 77, axis+1, 40, axis+1))
	mask := face.Minus(relief.Disc(41, axis, 16))
	m.Round(mask, pixel.Bone, 7)
	m.Groove(63, axis-1, 75, axis-1)
	m.Vent(63, 37, 3, 6)
	m.Vent(63, 53, 3, 6)
	m.Round(relief.Disc(42, axis, 19).And(relief.Box(35, 0, 40, 96, 0)), brass, 3)
	m.Recess(relief.Disc(42, axis, 15.5), pixel.Rust0)
	for _, lamp := range [][3]float64{{49, 26, 2.4}, {57, 29, 3}, {65, 24, 1.8}} {
		eye(m, lamp[0], lamp[1], lamp[2], throb)
		eye(m, lamp[0], 2*axis-lamp[1], lamp[2], throb)
	}
	return m.Done()
}

func furnace(m relief.Model, axis, throb float64) {
	m.Draw(cut(m.W, m.H, quartz[:5],
		spire(17, 5, 4, 6).turned(0.3, -0.9).at(138, axis-24, 0), spire(15, 6, 3, 6).turned(0.3, 1).at(134, axis+26, 0),
		spire(13, 4, 3, 6).turned(0.3, 0.2).at(141, axis+6, 0),
		spire(14, 4, 4, 6).turned(0.3, -1.4).at(122, axis-28, 0)), 0, 0)
	belly := relief.Oval(124, axis, 25, 24)
	m.Glow(belly, pixel.Fire[:6], 21-4*throb)
	for _, x := range []float64{98, 106, 114, 122} {
		m.Round(relief.Oval(x, axis, 22, 31).Rim(3).And(relief.Box(x, 0, 30, 96, 0)).And(belly.Grow(2)), pixel.Steel, 2)
	}
}

// bossCrown is the cluster of crystals that serves it for an abdomen.
func bossCrown(frame int) *pixel.Canvas {
	const w, h, rootX = 132, 160, 30
	gems := []gem{lump(34, 34, 40, 3).at(rootX+16, h/2, 4)}
	for i := -5; i <= 5; i++ {
		angle := 0.25*float64(i) + pixel.Between(-0.05, 0.05, i)
		length, girth, z := 96-3.6*math.Abs(float64(i)), 9.5, 0.0
		if i%2 != 0 {
			length, girth, z = length*0.76, 7, 12
		}
		at := solid.Vec{X: length / 2}.Roll(angle)
		gems = append(gems, spire(length/2, girth, 2*girth, 6).turned(pixel.Hash(i, 1), angle).at(rootX+at.X, h/2+at.Y, z))
	}
	for i := -2; i <= 2; i++ {
		at := solid.Vec{X: 28}.Roll(0.5 * float64(i))
		gems = append(gems, spire(22, 5.5, 11, 6).turned(0.4, 0.5*float64(i)).at(rootX+at.X, h/2+at.Y, 36))
	}
	c := cut(w, h, quartz, gems...).Outline(pixel.Ink)
	for i := range 8 {
		at := solid.Vec{X: pixel.Between(42, 68, i, 5)}.Roll(0.32 * (float64(i) - 3.5))
		if arm := []int{2, 4, 0, 0}[(frame+3*i)%4]; arm > 0 {
			glint(c, rootX+int(at.X), h/2+int(at.Y), arm, pixel.White)
		}
	}
	return c
}

// bossHeart is a cut garnet with a fire in it.
func bossHeart(frame int) *pixel.Canvas {
	gem := spire(16, 12.5, 11, 6).turned(pixel.Phase(frame, 36), 0).at(17, 17, 0)
	m := relief.Model{Canvas: cut(34, 34, pixel.Fire[:6], gem)}
	r := 6 + math.Sin(pixel.Phase(frame, 6))
	m.Shade(relief.Disc(17, 17, r+3), 1)
	m.Glow(relief.Poly(17-r, 17, 17, 15-r, 17+r, 17, 17, 19+r), pixel.Fire[4:], 4)
	return m.Done()
}

// bossLeg is one of the three upper legs, in its stride. Its hip is at 80, 88.
func bossLeg(frame, place int) *pixel.Canvas {
	m := relief.New(160, 96)
	stride := pixel.Phase(frame, 8) + 2.1*float64(place)
	thighAngle := []float64{-2.2, -1.72, -1.15}[place] + 0.09*math.Sin(stride)
	shinAngle := thighAngle + []float64{-0.95, -0.95, 0.6}[place] + 0.16*math.Cos(stride)
	hip := solid.Vec{X: 80, Y: 88}
	knee := hip.Plus(solid.Vec{X: 1}.Roll(thighAngle), []float64{38, 52, 48}[place])
	along := func(s relief.Shape, from solid.Vec, angle float64) relief.Shape {
		return s.Turn(0, 0, angle).Move(from.X, from.Y)
	}
	length := knee.Plus(hip, -1).Len()
	m.Round(along(relief.Rod(0, 0, length, 0, 2.6), hip, thighAngle), pixel.Steel, 2.6)
	thigh := along(relief.Poly(9, -4, length-16, -7, length-7, -4, length-7, 4, length-16, 7, 9, 4), hip, thighAngle)
	m.Round(thigh, enamel, 5)
	m.Paint(along(relief.Box(length-19, -9, 3, 18, 0), hip, thighAngle).And(thigh), enamel, brass[1:])
	claw := knee.Plus(solid.Vec{X: 1}.Roll(shinAngle), 30)
	crystal := spire(26, 4.2, 22, 6).turned(0.3, shinAngle).at(claw.X, claw.Y, 0)
	m.Stack(relief.Model{Canvas: cut(m.W, m.H, quartz[1:], crystal)})
	m.Round(along(relief.Poly(-10, 0, 2, -6, 16, -6, 27, -3, 21, 0, 27, 3, 16, 6, 2, 6), knee, shinAngle), pixel.Bone, 4)
	m.Ball(knee.X, knee.Y, 4.6, brass)
	m.Lamp(knee.X, knee.Y, 1.6, pixel.Red, true)
	return m.Done()
}

// bossScale is a piece of the shell, which points right: three frames of growth, then whole, then cracked.
func bossScale(frame int) *pixel.Canvas {
	size := []float64{0.3, 0.55, 0.8, 1, 1}[frame]
	c := cut(36, 32, glacier[1:],
		spire(18*size, 6*size, 17*size, 4).turned(0.75, 0).at(18, 16, 8),
		spire(14*size, 4*size, 13*size, 4).turned(0.75, -0.5).at(16, 16-8*size, 0),
		spire(14*size, 4*size, 13*size, 4).turned(0.75, 0.5).at(16, 16+8*size, 0))
	if frame == 4 {
		c = c.Lit(-1)
		crack(c, 19, 16, 13, 1)
	}
	return c.Outline(pixel.Ink)
}

// bossShard is what it throws. It is red, as it cannot be shot down.
func bossShard(frame int) *pixel.Canvas {
	c := cut(40, 16, garnet[1:], spire(20, 5.4, 17, 4).turned(pixel.Phase(frame, 16)+0.2, 0).at(20, 8, 0))
	glint(c, 12+5*frame, 7, 1, pixel.White)
	return c.Outline(pixel.Ink)
}
