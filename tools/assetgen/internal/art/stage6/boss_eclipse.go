package stage6

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// eclipse is the last form: a black sun that the light is breaking out of. The lamp is its eye's pupil.
func eclipse(frame int) *pixel.Canvas {
	p := centred(112, 112)
	p.fill(disc(54), pixel.Amber3)
	p.round(disc(52.5), stone, 52)
	seams := pixel.Noise{Seed: 12}
	p.Each(p.place(disc(52)), func(x, y int, depth float64) {
		if math.Abs(seams.Fractal(float64(x)/19, float64(y)/19, 2)-0.5) < 0.014 {
			p.Set(x, y, ember.At(0.42+0.3*math.Sin(depth/5+pixel.Phase(frame, 6))))
		}
	})
	eye := leaf(-48, 48, 23)
	p.round(around(leaf(20, 42, 2.6), 16, 0).And(relief.Box(-30, -50, 60, 100, 0)), gold, 2)
	p.round(eye.Grow(3), gold[1:], 3)
	p.fill(eye, pixel.Dusk0)
	p.round(eye.Grow(-1.5), ivory, 14)
	p.glow(disc(23).And(eye), plum[:4], 5)
	return p.Done()
}

func corona(frame int) *pixel.Canvas {
	ramp := pixel.Ramp{pixel.Clear, pixel.Pink0, pixel.Pink1, pixel.Red1, pixel.Amber0, pixel.Amber1, pixel.Amber2}
	phase := pixel.Phase(frame, 8)
	return pixel.Radial(240, 240, func(dx, dy float64) pixel.Color {
		r, angle := math.Hypot(dx, dy), math.Atan2(dy, dx)
		bent := angle + 0.055*math.Sin(r/7-phase)
		tongue := func(count, shift float64) float64 { return 1 - math.Abs(math.Sin(count*bent/2+shift)) }
		reach := 24 + max(44*tongue(12, 0), 22*tongue(12, math.Pi/2)) + 3*math.Sin(5*angle+phase)
		if r < 50 {
			return pixel.Clear
		}
		return ramp.Dither(math.Pow(max(0, 1-(r-52)/reach), 0.9), 0.4, int(dx+120), int(dy+120))
	})
}

// hoops tumble around the eclipse, which hides their far side.
func hoops(frame, row int) *pixel.Canvas {
	const size, sun = 184, 54
	turn := pixel.Phase(8*row+frame, 32)
	c := pixel.New(size, size)
	depth := make([]float64, size*size)
	for i, radius := range []float64{68, 86} {
		pose := func(v solid.Vec) solid.Vec {
			return v.Pitch(turn + float64(i)*math.Pi/2 + 0.1).Roll(0.8 - 1.7*float64(i))
		}
		for step := range 1440 * 32 {
			along, across := pixel.Phase(step/32, 1440), pixel.Phase(step%32, 32)
			normal := solid.Vec{X: math.Cos(across), Z: math.Sin(across)}.Roll(along)
			ramp, thickness := gold, 2.4
			if step/32%120 < 14 {
				ramp, thickness = ivory, 4.2
			}
			at := pose(solid.Vec{X: radius}.Roll(along).Plus(normal, thickness))
			x, y := int(at.X+size/2), int(at.Y+size/2)
			if at.Z < 0 && math.Hypot(at.X, at.Y) < sun || at.Z+size < depth[y*size+x] {
				continue
			}
			depth[y*size+x] = at.Z + size
			c.Set(x, y, ramp.At(0.5+0.42*pose(normal).Dot(solid.Sun)+at.Z/700))
		}
	}
	return c.Outline(pixel.Ink)
}

// moonPhase is one of the small moons that circle the eclipse, waxing and waning.
func moonPhase(frame int) *pixel.Canvas {
	const r = 9.5
	p := centred(30, 30)
	p.round(around(leaf(6, 14, 2.4), 4, math.Pi/4).Or(disc(r+2)), gold[1:], 2)
	p.round(disc(r), ivory[1:], r)
	sin, cos := math.Sincos(pixel.Phase(frame, 8))
	p.paint(disc(r).And(func(x, y float64) float64 {
		return x*sin + math.Sqrt(max(0, r*r-x*x-y*y))*cos + 1
	}), ivory[1:], stone[1:])
	p.shade(relief.Disc(-3, -2, 2).Or(relief.Disc(3, 4, 1.5)).Or(relief.Disc(4, -4, 1.2)), -1)
	return p.Done()
}
