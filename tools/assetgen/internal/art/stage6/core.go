package stage6

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// cage is the middle of the moon: the light, curled up inside rings that turn against each other.
func cage(frame int) *pixel.Canvas {
	const cx, cy = 300, 172
	ramp := pixel.Ramp{pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Pink0, pixel.Pink1, pixel.Pink2}
	m := relief.Model{Canvas: pixel.New(fieldWidth, fieldHeight).Map(func(x, y int, _ pixel.Color) pixel.Color {
		dx, dy := float64(x-cx), float64(y-cy)
		r, angle := math.Hypot(dx, dy), math.Atan2(dy, dx)
		rays := math.Sin(12*angle) * math.Sin(5*angle+1)
		return ramp.Dither(0.12+0.82*math.Exp(-r/135)+0.07*rays+0.012*swing(frame, 6), 0.8, x, y)
	})}
	p := on(m, cx, cy)
	p.plate(around(relief.Box(52, -2, 400, 4, 0).Or(relief.Box(150, -5, 300, 10, 3)), 8, math.Pi/8), shadow, 0.56)
	for i, band := range []struct {
		r, width float64
		marks    int
		ramp     pixel.Ramp
	}{
		{58, 7, 24, tarnish}, {104, 13, 36, stone[1:]}, {166, 15, 60, tarnish[:5]}, {250, 26, 64, stone[:5]},
		{350, 34, 90, shadow[:5]},
	} {
		turn := pixel.Phase(frame*(1-i%2*2), 6*band.marks)
		w := band.width
		p.plate(around(relief.Box(band.r-2, -w/5, 2+w/3, w/2.5, 0), band.marks, turn), band.ramp, 0.45)
		p.round(ring(band.r, w), band.ramp, w/4)
		p.shade(around(lancet(w/6, w/1.7).Turn(0, 0, -math.Pi/2).Move(band.r-w/5, 0), band.marks, turn), -2)
	}
	// It sleeps with its wings wrapped round it.
	for i := 3.0; i >= 0; i-- {
		p.glow(paired(leaf(0, 52-7*i, 8).Turn(0, 0, -math.Pi/2+0.27*i*(1+0.06*swing(frame, 6))).Move(0, 26)),
			pixel.Ramp{pixel.Pink1, pixel.Rust3, pixel.Pink2, pixel.Rock4}, 9)
	}
	return m.Canvas
}

// spires stand on the floor and hang from the roof.
func spires(w, count int, scale float64, ramp pixel.Ramp) *pixel.Canvas {
	m := layer(w)
	for i := range 2 * count {
		x := math.Floor((float64(i/2) + pixel.Hash(i, w)) * float64(w) / float64(count))
		p := on(m, x, 350)
		if i%2 == 1 {
			p = on(m, x, -6).at(0, 0, math.Pi)
		}
		height, half := pixel.Between(30, 78, i, 2), math.Floor(scale*pixel.Between(10, 18, i, 3))
		p.pillar(paired(relief.Poly(-1, -height-3*half, 0, -height-3*half, 0.6*half, -height, 0.6*half, 20, -1, 20)), ramp)
		base := relief.Poly(-1, -0.6*height, 0.7*half, -0.6*height, half, -0.6*height-half,
			1.2*half, -0.6*height, 1.2*half, 20, -1, 20)
		p.pillar(paired(base), ramp)
		p.plate(relief.Box(-0.8*half, -height, 1.6*half, 2, 0), tarnish, 0.5)
		upper := lancet(1.6*scale, 10*scale).Move(0, -0.68*height)
		lower := paired(lancet(1.4*scale, 9*scale).Move(half/2, -0.3*height))
		p.fill(upper.Or(lower), ember[i/2%3/2])
	}
	return m.Canvas
}

// brokenMoon is the moon from outside, with light in its cracks.
func brokenMoon() *pixel.Canvas {
	const size, radius = 300, 136
	ramp := pixel.Ramp{pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2, pixel.Dusk3, pixel.Dusk4, pixel.Steel5}
	fire := pixel.Ramp{pixel.Pink0, pixel.Pink1, pixel.Amber0, pixel.Amber2, pixel.Amber3, pixel.White}
	wound, seas := solid.Vec{X: 0.5, Y: -0.12, Z: 0.85}.Unit(), pixel.Noise{Seed: 4}
	return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
		x, y, r := int(dx+size/2), int(dy+size/2), math.Hypot(dx, dy)
		if r > radius {
			return pixel.Ramp{pixel.Clear, pixel.Dusk0, pixel.Dusk1, pixel.Pink0}.Dither(1-(r-radius)/14, 1, x, y)
		}
		at := solid.Vec{X: dx, Y: dy, Z: math.Sqrt(radius*radius - r*r)}.Unit()
		from := at.Plus(wound, -1)
		angle := math.Atan2(from.Y, from.X) + 0.55*seas.Fractal(dx/24+40, dy/24, 3)
		gap := math.Abs(math.Sin(4.5*angle)) * from.Len()
		heat := max(1.9-from.Len()/0.1, (1.25-from.Len()*(1.2+0.4*math.Sin(4*angle)))*(1-gap/0.085))
		if heat > 0.12 && (gap < 0.085 || from.Len() < 0.19) {
			return fire.Dither(heat, 0.5, x, y)
		}
		light := 0.2 + 0.72*max(0, craters(at).Dot(solid.Sun))
		if seas.Fractal(3*at.X+9, 3*at.Y, 4) < 0.46 {
			light *= 0.8
		}
		return ramp.Dither(light, 0.6, x, y)
	})
}

// craters returns the way that the ground faces at a point of a unit sphere.
func craters(at solid.Vec) solid.Vec {
	normal := at
	for i := range 130 {
		centre := solid.Vec{X: pixel.Between(-1, 1, i, 1), Y: pixel.Between(-1, 1, i, 2), Z: pixel.Hash(i, 3)}.Unit()
		from := at.Plus(centre, -1)
		switch d := from.Len() / (0.025 + 0.15*math.Pow(pixel.Hash(i, 4), 4)); {
		case d < 1:
			normal = normal.Plus(from.Unit(), -0.6*d*d)
		case d < 1.35:
			normal = normal.Plus(from.Unit(), 1.35-d)
		}
	}
	return normal.Unit()
}

// firebird is the light, set free. It flies to the right.
func firebird(frame int) *pixel.Canvas {
	p := centred(200, 150)
	ramp := pixel.Ramp{pixel.Amber0, pixel.Amber1, pixel.Amber2, pixel.Amber3, pixel.White}
	rosy := pixel.Ramp{pixel.Pink1, pixel.Pink2, pixel.Amber2, pixel.Amber3}
	phase := pixel.Phase(frame, 8)
	for i := -1.0; i <= 1; i++ {
		for along := 0.0; along < 1; along += 0.02 {
			x, y := 22-(112-14*i*i)*along, 6+along*(20*i+8*math.Sin(6*along-phase+i))
			plume := disc(1.4 + 4.6*math.Exp(-90*(along-0.86)*(along-0.86)) + 2*(1-along)*(1-along))
			p.fill(plume.Move(x, y), rosy.At(0.95-0.6*along))
			p.fill(plume.Grow(-2.6).Move(x+2, y), pixel.Amber3)
		}
	}
	wing := func(lift, shift float64, ramp pixel.Ramp) {
		flap := func(s relief.Shape) relief.Shape {
			return func(x, y float64) float64 { return math.Abs(lift) * s(x-shift, y/lift) }
		}
		for _, share := range []float64{1, 0.55} {
			for i := range 9 {
				along := float64(i) / 8
				blade := leaf(-3, share*(28+16*along), 4.4).Turn(0, 0, math.Pi+1.0*along)
				p.glow(flap(blade.Move(9*math.Sin(2.6*along), -3-32*along)), ramp, 4.4*share*math.Abs(lift))
			}
		}
	}
	lift := []float64{1, 0.85, 0.45, -0.4, -0.8, -0.55, 0.35, 0.8}[frame]
	wing(0.85*lift, 52, rosy)
	p.glow(curved(6, 7, 6, 7, 36, -6, 56, -4, 63, -18, 76, -18, 78, -12, 89, -9, 89, -9, 72, -7, 66, 9, 42, 14), ramp, 5)
	for i := range 3 {
		p.at(69, -16, math.Pi+0.3+0.3*float64(i)+0.1*math.Sin(phase)).glow(leaf(0, 17, 2), rosy[1:], 2)
	}
	p.fill(relief.Disc(73, -13, 1.2), pixel.Pink0)
	wing(lift, 40, ramp)
	return p.Outline(pixel.Pink0)
}
