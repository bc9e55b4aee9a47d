package stage2

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// crawler is a louse in plates of bone, with a sting held over its back.
func crawler(frame int) *pixel.Canvas {
	c := newClay(40, 30)
	for leg := range 6 {
		sin, cos := math.Sincos(pixel.Phase(frame, 6) + float64(leg)*2.6)
		hip, s, z := 12+3*float64(leg), chitin.lit(0.15), 12.0
		if leg%2 == 1 {
			s, z = chitin.lit(-0.15), -6
		}
		foot := hip + 1.8*(float64(leg)-2.5) + 2.5*cos
		c.limb(s, z, knot{hip, 20, 1.5}, knot{foot + 0.6*(foot-hip), 19, 1.3}, knot{foot, 28 - 2*max(0, sin), 0.7})
	}
	sway := math.Sin(pixel.Phase(frame, 6))
	c.beads(chitin, 0, 7, knot{30, 18, 3.4}, knot{42, 9, 2.6}, knot{27, 5 + sway, 2})
	c.ball(bile, 24, 5+sway, 2, 3.2)
	c.limb(ivory, 1, knot{22, 5 + sway, 1.5}, knot{16, 5 + sway, 0.6})
	c.oval(flesh, 20, 20, 0, 11, 3.5)
	for i, r := range []float64{6.2, 7, 6.2, 4.8} {
		x := 14 + 4.8*float64(i)
		c.slab(ivory, 9-3*float64(i), 4, relief.Oval(x, 18, 4.6, r+0.6).And(relief.Box(0, 0, 40, 21, 0)))
	}
	c.oval(chitin, 8, 19, 7, 4.4, 3.8)
	c.limb(ivory, 9, knot{6, 21, 1.3}, knot{1, 21 + sway, 1}, knot{3, 25, 0.6})
	c.ball(bile.lit(0.2), 7, 18, 11, 1.8)
	return c.done()
}

// polyp breathes in its first two frames, swells in the third and spits in the fourth.
func polyp(frame int) *pixel.Canvas {
	c := newClay(34, 38)
	belly, top := []float64{8.5, 9.3, 11.5, 7}[frame], []float64{11, 12, 15, 8}[frame]
	for _, side := range []float64{-1, 1} {
		c.limb(flesh, 0, knot{17, 30, 4}, knot{17 + 8*side, 36, 2.5}, knot{17 + 15*side, 36, 1})
		c.ball(gut, 17+8*side, 34, 4, 3)
		for i := range 2 {
			reach := side * (5 + 5*float64(i))
			c.limb(ivory, 1,
				knot{17 + 0.6*reach, top, 1.7}, knot{17 + 1.3*reach, top - 3, 1.3}, knot{17 + reach, top - 7 + 2*float64(i), 0.5})
		}
	}
	c.oval(bile.with(cells(5, 6)).lit(0.25*float64(frame/2)), 17, 26, 0, belly, 9.5)
	for _, side := range []float64{-1, -0.4, 0.4, 1} {
		c.limb(chitin, 10-6*math.Abs(side),
			knot{17 + 3*side, 36, 1.6}, knot{17 + 1.7*belly*side, 27, 1}, knot{17 + 3*side, top + 4, 1.4})
	}
	c.beads(chitin, 6, 3, knot{17, 19, 4.6}, knot{17, top + 2, 4})
	c.oval(gut, 17, top, 9, 7.5, 3.4)
	mouth := hollow
	if frame >= 2 {
		mouth = venom
	}
	c.oval(mouth, 17, top-0.8, 13, 4.4, 1.6)
	return c.done()
}

// spore is lobbed like a bullet, so it has a bullet's colour.
func spore(frame int) *pixel.Canvas {
	c := newClay(16, 16)
	for i := range 6 {
		sin, cos := math.Sincos(pixel.Phase(4*i+frame, 24))
		c.limb(ivory.lit(0.15), 0, knot{8 + 3*cos, 8 + 3*sin, 1.5}, knot{8 + 6.6*cos, 8 + 6.6*sin, 0.6})
	}
	c.ball(venom, 8, 8, 2, 4.4)
	return c.done()
}

// egg shows the grub that turns in it.
func egg(frame int) *pixel.Canvas {
	c := newClay(32, 36)
	sin, cos := math.Sincos(pixel.Phase(frame, 4))
	c.oval(&skin{ramp: pixel.Amber, glows: true, bias: 0.06 * sin, grain: cells(8, 8)}, 16, 17, 0, 11+0.6*sin, 15-0.6*sin)
	grub := &skin{ramp: pixel.Ramp{pixel.Rust0, pixel.Rust1, pixel.Rust2, pixel.Amber0}}
	c.beads(grub, 9.5, 6, knot{14 + cos, 12, 3.2}, knot{25, 14 + sin, 2.6}, knot{19, 26, 2}, knot{13 - cos, 20, 1.2})
	c.ball(bile.lit(0.2), 13+cos, 12, 13, 1.2)
	for _, side := range []float64{-1, -0.45, 0.45, 1} {
		c.limb(ivory, 13-8*math.Abs(side),
			knot{16 + 6*side, 33, 2.6}, knot{16 + 16*side, 28, 2}, knot{16 + 12*side, 27 - 12*math.Abs(side), 0.6})
	}
	c.beads(flesh, 13, 5, knot{5, 33, 2.6}, knot{16, 33, 4.6}, knot{27, 33, 2.6})
	return c.done()
}

func gnat(frame int) *pixel.Canvas {
	c := newClay(24, 22)
	beat := []float64{9, 6, 3.5, 6}[frame]
	wing := &skin{ramp: pixel.Ramp{pixel.Dusk3, pixel.Dusk4, pixel.Steel5, pixel.Steel6}}
	c.slab(wing, -4, 2, relief.Poly(9, 10, 11, 11-beat*0.8, 21-beat/2, 10-beat, 19-beat/2, 13-beat*0.8, 13, 10).Mirror(11))
	c.oval(bile.throb(frame), 17, 11, 0, 5.4, 3.4)
	c.stain(jade, relief.Box(16, 8, 1, 6, 0).Or(relief.Box(19, 8, 1, 6, 0)))
	c.oval(ivory, 9, 11, 2, 4.4, 3.8)
	for _, side := range []float64{-1, 1} {
		c.limb(ivory, 0, knot{7, 11 + 2*side, 1.2}, knot{3, 11 + 5*side, 1}, knot{1.6, 11 + side, 0.6})
		c.ball(ember.lit(-0.25), 7, 11+2*side, 5, 1.4)
	}
	return c.pointRight()
}

// medusa is a glowing bell that swims by clenching.
func medusa(frame int) *pixel.Canvas {
	c := newClay(36, 44)
	phase := pixel.Phase(frame, 6)
	width, height := 13+2.4*math.Cos(phase), 13-1.8*math.Cos(phase)
	for i := range 5 {
		x, curl := float64(i-2), 7*math.Sin(phase+float64(i)*1.3)
		s, r := jade.lit(0.25), 1.0
		if i%2 == 1 {
			s, r = chitin.lit(0.15), 2.2
		}
		tip := knot{18 + 4.5*x + curl/4, 41 - 3*math.Abs(x), 0.6}
		c.limb(s, 0, knot{18 + x*width/3, 17, r}, knot{18 + 4*x + curl, 26, r}, knot{18 + 4*x - curl, 32, 0.7}, tip)
		c.ball(bile.lit(0.2), tip.x, tip.y, 1, 1.3)
	}
	bell := relief.Oval(18, 17, width, height).And(relief.Box(0, 0, 36, 18, 0))
	c.slab(jade.lit(0.1), 2, 7, bell)
	for i := range 3 {
		x := float64(i - 1)
		c.oval(bile.lit(0.1), 18+x*width*0.46, 11.5+1.5*x*x, 8-x*x, 2.6, 4-x*x)
	}
	c.beads(ivory, 9, 7, knot{19 - width, 17, 2}, knot{18, 21, 2.6}, knot{17 + width, 17, 2})
	return c.done()
}

// nerve is the eye at the root of a tendril or a valve.
func nerve(frame int) *pixel.Canvas {
	c := newClay(36, 26)
	for _, side := range []float64{-1, 1} {
		c.beads(gut, 0, 5, knot{18, 17, 7}, knot{18 + 9*side, 22, 4}, knot{18 + 15*side, 23, 2})
		c.limb(ivory, 2, knot{18 + 9*side, 18, 2.4}, knot{18 + 16*side, 11, 1.8}, knot{18 + 11*side, 3, 0.5})
	}
	c.ball(chitin, 18, 14, 1, 10)
	c.oval(bile.throb(frame), 18, 13.5, 8, 7.4, 6.4)
	c.oval(hollow, 16.5+[]float64{0, -1, 0, 1}[frame], 13.5, 15, 1.5, 4.6)
	return c.done()
}

func tendrilBead() *pixel.Canvas {
	c := newClay(22, 18)
	c.slab(ivory, 0, 2, relief.Poly(0.5, 12, 6, 6, 16, 6, 21.5, 12, 11, 10))
	c.oval(chitin, 11, 9, 0, 6.6, 7.6)
	c.ball(bile, 11, 10, 6, 1.8)
	return c.done()
}

func tendrilTip(frame int) *pixel.Canvas {
	c := newClay(28, 28)
	for i := range 7 {
		sin, cos := math.Sincos(pixel.Phase(i, 7) + 0.12*math.Sin(pixel.Phase(frame, 4)))
		c.limb(ivory, 0, knot{14 + 6*cos, 14 + 6*sin, 2.8}, knot{14 + 12.5*cos, 14 + 12.5*sin, 0.5})
	}
	c.ball(chitin, 14, 14, 0, 8.4)
	c.ball(bile.throb(frame).with(cells(5, 5)), 14, 14, 6, 6)
	return c.done()
}

// valveLip is a wall of muscle, with its teeth at the top. In its second frame it is clenched.
func valveLip(frame int) *pixel.Canvas {
	c := newClay(52, 84)
	muscle := flesh.with(fibres(2, 14)).lit(0.1 + 0.12*float64(frame))
	for i, x := range []float64{-15, 15, -6, 6} {
		c.limb(muscle, float64(i/2*4),
			knot{26 + x, 22, 6}, knot{26 + 1.2*x, 44, 10}, knot{26 + 0.7*x, 62, 5}, knot{26 + x, 86, 9})
	}
	for i := range 5 {
		x := 8 + 9*float64(i)
		c.limb(ivory.lit(0.1), 8, knot{x, 17, 4}, knot{x - 1, 8, 3}, knot{x + 1, 1.5 + 4*float64(i%2), 0.5})
	}
	c.beads(gut, 11, 7, knot{7, 20, 5}, knot{26, 24, 6.5}, knot{45, 20, 5})
	for i := range 4 {
		c.oval(ivory, 26, 37+12*float64(i), 12, 8-float64(i), 4)
		c.ball(bile.lit(0.2*float64(frame)), 26, 37+12*float64(i), 15, 2.2)
	}
	return c.done()
}

func wyrmHead(frame int) *pixel.Canvas {
	c := newClay(48, 40)
	gape := 2 * math.Sin(pixel.Phase(frame, 4))
	c.oval(flesh, 16, 20, -4, 6, 5)
	c.oval(jade.with(scales(5)), 31, 20, -2, 12, 11)
	for _, side := range []float64{-1, 1} {
		c.limb(ivory, 2, knot{22, 20 + 7*side, 3.6}, knot{8, 20 + (15+gape)*side, 2.8}, knot{2, 20 + (4+gape)*side, 0.6})
		c.limb(ivory, 0, knot{12, 20 + (9+gape/2)*side, 1.5}, knot{10, 20 + (3+gape/2)*side, 0.5})
		c.limb(ivory, 5, knot{29, 20 + 7*side, 3.2}, knot{36, 20 + 16*side, 2}, knot{46, 20 + 17*side, 0.6})
		c.slab(ember, 15, 2, relief.Oval(23, 20+5*side, 4, 1.9).Turn(23, 20+5*side, 0.5*side))
	}
	c.slab(ivory, 7, 6, relief.Poly(12, 18, 20, 12, 31, 10, 35, 15, 41, 20, 12, 20).Mirror(20))
	c.oval(bile.throb(frame), 31, 20, 13, 4, 2.6)
	return c.pointRight()
}

func wyrmSegment(frame int) *pixel.Canvas {
	c := newClay(30, 36)
	for _, side := range []float64{-1, 1} {
		sweep := 2 * math.Sin(pixel.Phase(frame, 4))
		c.limb(ivory, 0, knot{13, 18 + 8*side, 3}, knot{15, 18 + 15*side, 1.8}, knot{23 + sweep, 18 + 16*side, 0.5})
	}
	c.oval(jade.with(scales(6)), 15, 18, 0, 12.5, 11)
	c.oval(ivory, 16, 18, 8, 8, 4.8)
	c.oval(bile.throb(frame), 16, 18, 12, 4, 2.6)
	return c.pointRight()
}

// wyrmBone is what is left of a segment: dim, as it no longer hurts.
func wyrmBone() *pixel.Canvas {
	c, bone := newClay(26, 26), ivory.lit(-0.25)
	for _, side := range []float64{-1, 1} {
		c.limb(bone, 0, knot{11, 13, 2}, knot{10, 13 + 10*side, 1.5}, knot{19, 13 + 10*side, 0.6})
	}
	c.limb(bone, 1, knot{4, 13, 3}, knot{13, 13, 0.8}, knot{22, 13, 3})
	return c.pointRight()
}

// splat is a burst of ichor that tears into drops.
func splat(frame int) *pixel.Canvas {
	c, age := newClay(44, 44), float64(frame+1)/7
	s := bile.lit(0.35 - 0.7*age)
	c.ball(s, 22, 22, 0, max(0.1, 11*math.Sin(min(1, 0.2+1.3*age)*math.Pi)))
	for i := range 11 {
		sin, cos := math.Sincos(pixel.Phase(i, 11) + pixel.Hash(i))
		far := pixel.Between(13, 20, i, 1) * math.Sqrt(age)
		near := far * min(1, age*age*1.6)
		c.limb(s, 0, knot{22 + near*cos, 22 + near*sin, 1.4 - age}, knot{22 + far*cos, 22 + far*sin, 3.6 - 2.8*age})
	}
	return c.paint()
}

func gobbet(frame int) *pixel.Canvas {
	c := newClay(9, 9)
	sin, cos := math.Sincos(pixel.Phase(frame, 4) + 0.5)
	c.ball(flesh.lit(0.15), 4.5+cos, 4.5+sin, 0, 2.4)
	c.limb(ivory, 0, knot{4.5, 4.5, 1.2}, knot{4.5 - 2.6*cos, 4.5 - 2.6*sin, 0.9})
	return c.done()
}
