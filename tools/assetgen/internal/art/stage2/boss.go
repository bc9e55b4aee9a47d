package stage2

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

var (
	hide    = chitin.with(scales(8))
	oldBone = ivory.with(fibres(8, 2.5)).lit(0.04)
)

// bossHead opens its jaws frame by frame. In the second row it has lost its horns and mask.
func bossHead(frame, row int) *pixel.Canvas {
	const hingeX, hingeY = 84, 62
	c, gape := newClay(140, 120), float64(frame)/3
	c.slab(flesh.with(fibres(2, 12)).lit(-0.15), -8, 4,
		relief.Poly(88, 46, 50, 56-12*gape, 56+6*gape, 62, 52, 66+16*gape, 88, 78))
	c.oval(hide, 96, 60, -6, 26, 25)
	if frame > 0 {
		c.limb(gut, 0, knot{66, 68, 4}, knot{44, 84, 3}, knot{42, 56, 2}, knot{44 - 24*gape, 68, 0.6})
		c.ball(bile.with(cells(5, 5)).lit(0.15), 60, 63, 1, 4+7*gape)
	}
	lowerJaw(hinge{c, hingeX, hingeY, -0.44 * gape})
	upperJaw(hinge{c, hingeX, hingeY, 0.3 * gape}, row == 1)
	c.ball(oldBone, hingeX+2, hingeY+4, 22, 7.5)
	c.ball(bile, hingeX+2, hingeY+4, 28, 3.4)
	return c.pointRight()
}

// A hinge models on clay, turned clockwise about a point.
type hinge struct {
	clay        *clay
	x, y, angle float64
}

func (h hinge) turn(shape relief.Shape) relief.Shape { return shape.Turn(h.x, h.y, h.angle) }

func (h hinge) slab(s *skin, z, radius float64, shape relief.Shape) {
	h.clay.slab(s, z, radius, h.turn(shape))
}

func (h hinge) limb(s *skin, z float64, knots ...knot) {
	sin, cos := math.Sincos(h.angle)
	for i, k := range knots {
		knots[i] = knot{h.x + (k.x-h.x)*cos - (k.y-h.y)*sin, h.y + (k.x-h.x)*sin + (k.y-h.y)*cos, k.r}
	}
	h.clay.limb(s, z, knots...)
}

func lowerJaw(h hinge) {
	for i := range 7 {
		x := 19 + 7.5*float64(i)
		h.limb(ivory.lit(0.15), 6, knot{x, 68, 2.4}, knot{x - 1, 63, 1.6}, knot{x + 1, 58 + float64(i%2*3), 0.5})
	}
	for i := range 4 {
		x := 44 + 14*float64(i)
		h.limb(oldBone, 4, knot{x, 76, 4}, knot{x + 4, 85, 2.6}, knot{x + 15, 87 + 2*float64(i), 0.5})
	}
	h.slab(hide, 8, 7, relief.Poly(17, 69, 60, 68, 84, 60, 98, 70, 88, 82, 58, 81, 25, 75).Grow(1))
	h.limb(flesh, 12, knot{18, 68, 2}, knot{60, 71, 2.4}, knot{80, 65, 2.4})
	h.limb(oldBone, 13, knot{15, 70, 3}, knot{40, 80, 3}, knot{80, 84, 4.5}, knot{90, 70, 5})
}

func upperJaw(h hinge, flayed bool) {
	for i := range 7 {
		x := 15 + 8*float64(i)
		length := []float64{21, 8, 13, 7, 9, 7, 6}[i]
		h.limb(ivory.lit(0.18), 16, knot{x, 56, 2 + length/12}, knot{x - 2, 57 + length/2, 2}, knot{x + 2, 57 + length, 0.5})
	}
	skull := relief.Poly(8, 54, 11, 47, 34, 41, 52, 32, 78, 29, 100, 38, 102, 54, 84, 60, 60, 56, 30, 56).Grow(2)
	h.limb(flesh, 20, knot{11, 57, 2}, knot{50, 55, 2.6}, knot{80, 61, 2.6})
	eye := bile.lit(0.15)
	if flayed {
		eye = ember.lit(0.1)
		h.slab(flesh.with(cells(8, 5)).lit(0.14), 12, 11, skull)
		h.limb(oldBone, 22, knot{80, 36, 6}, knot{90, 27, 4.5})
		h.slab(oldBone, 22, 3, relief.Poly(7, 52, 11, 45, 30, 40, 25, 46, 32, 49, 22, 53))
		for i := range 4 {
			h.slab(bile, 22, 3, relief.Disc(74+6*float64(i), 46+4*float64(i%2), 3.6-0.4*float64(i)))
		}
	} else {
		h.slab(hide, 12, 11, skull)
		h.limb(oldBone.lit(-0.2), 4, knot{66, 34, 6}, knot{76, 12, 4}, knot{100, 6, 0.6})
		h.limb(oldBone, 25, knot{76, 37, 7}, knot{98, 17, 6}, knot{114, 30, 3}, knot{131, 12, 0.6})
		h.limb(oldBone, 22, knot{90, 51, 5}, knot{110, 44, 4}, knot{128, 48, 0.6})
		h.slab(oldBone, 21, 5,
			relief.Poly(6, 52, 10, 44, 33, 38, 51, 29, 76, 26, 88, 36, 82, 47, 70, 53, 46, 51, 38, 48, 26, 52))
		for i := range 3 {
			x, y := 16+12*float64(i), 44-3.6*float64(i)
			h.limb(ivory, 21, knot{x, y, 3.2}, knot{x + 1, y - 6, 2}, knot{x + 6, y - 10, 0.5})
		}
	}
	h.slab(hollow, 27, 1, relief.Poly(45, 46, 56, 38, 73, 35, 71, 45, 60, 50).Or(relief.Rod(14, 48, 19, 46, 1.3)))
	h.slab(eye, 28, 3, relief.Poly(49, 45.5, 57, 40, 70, 37.5, 68.5, 44, 60, 48))
	h.slab(hollow, 32, 1, relief.Oval(60, 43, 1.3, 4.4))
	h.limb(oldBone, 30, knot{44, 43, 1}, knot{56, 35, 3}, knot{77, 32, 2})
}

// bossGland lies over the one in her throat, so that it can flash on its own.
func bossGland(frame int) *pixel.Canvas {
	c := newClay(24, 24)
	c.ball(bile.with(cells(5, 5)).throb(frame).lit(0.15), 12, 12, 0, 9.5+math.Sin(pixel.Phase(frame, 4)))
	return c.done()
}

func bossSegment() *pixel.Canvas {
	c := newClay(52, 68)
	c.limb(oldBone, 2, knot{24, 18, 5.5}, knot{25, 6, 3.4}, knot{38, 2, 0.5})
	c.oval(hide, 26, 36, 0, 23, 22)
	c.stain(gut.with(func(x, _ float64) float64 { return math.Abs(math.Sin(x / 3)) }), relief.Box(0, 47, 52, 20, 0))
	c.limb(oldBone, 15, knot{33, 17, 3.4}, knot{46, 28, 3.6}, knot{42, 46, 1})
	c.ball(hollow, 33, 35, 18, 5)
	c.ball(bile, 33, 35, 21, 3.6)
	return c.pointRight()
}

// bossNest is the wall of the lair: the serpent's own coils, wound about a hollow for the heart.
func bossNest() *pixel.Canvas {
	const middle = 180
	c := newClay(160, 2*middle)
	c.slab(flesh.with(cells(16, 10)).lit(-0.1), -30, 24,
		relief.Poly(24, -40, 200, -40, 200, 200, 62, 200, 48, 120, 74, 70).Mirror(middle).Ragged(5, 14, 2))
	c.oval(hollow.with(cells(8, 8)), 68, middle, -36, 46, 44)
	for _, side := range []float64{-1, 1} {
		at := func(x, y, r float64) knot { return knot{x, middle + y*side, r} }
		for i := range 4 {
			n := float64(i)
			c.beads(gut.lit(-0.26), 6, 22, at(84, 8+3*n, 4), at(120, 4+9*n, 5), at(112, 14+24*n, 5), at(165, 8+26*n, 6))
		}
		for i, coil := range [][]knot{
			{at(175, 50, 17), at(90, 60, 19), at(20, 100, 19), at(90, 140, 16)},
			{at(175, 100, 18), at(120, 110, 20), at(30, 130, 20), at(44, 200, 20)},
		} {
			z := 2 + 14*float64(i)
			c.beads(&skin{ramp: hide.ramp, grain: hide.grain, bias: -0.16}, z, 11, coil...)
			for n := 1; n < 10; n++ {
				k := along(float64(n)/10, coil...)
				c.ball(bile.lit(-0.4), k.x+2, k.y+3, z+k.r-1, 2.6)
				c.limb(oldBone.lit(-0.25), z+12,
					knot{k.x - 6, k.y - 10, 3.6}, knot{k.x - 12, k.y - 18, 2.4}, knot{k.x - 7, k.y - 26, 0.5})
			}
		}
		for i := range 9 {
			k := at(pixel.Between(104, 156, i, int(side)), pixel.Between(142, 178, i, 3), pixel.Between(6, 10, i))
			glowing := &skin{ramp: pixel.Amber[:5], glows: true, bias: -0.15, grain: cells(8, 8)}
			c.oval(glowing, k.x, k.y, 14+float64(i), k.r, 1.2*k.r)
		}
		c.beads(flesh.lit(0.1), 16, 14, at(118, 0, 7), at(116, 46, 8), at(60, 60, 9), at(34, 46, 7))
	}
	return c.done()
}

func bossHeart(frame int) *pixel.Canvas {
	c, swell := newClay(60, 64), []float64{0, 2.4, 0.8, -0.8}[frame]
	for i, x := range []float64{21, 31, 41} {
		c.beads(gut, 2, 6, knot{x, 22, 5}, knot{x - 2, 11, 4}, knot{x + 5, 6 + 2*float64(i), 3.4})
	}
	s := bile.with(cells(10, 10)).lit(swell / 14)
	c.oval(s, 37, 31, 0, 14+swell, 14+swell)
	c.limb(s, 2, knot{24, 32, 16 + swell}, knot{28, 44, 14 + swell}, knot{33, 54, 6})
	for _, tip := range []knot{{10, 38, 0.6}, {24, 54, 0.6}, {47, 40, 0.6}} {
		c.limb(flesh.lit(0.1), 19+swell, knot{31, 18, 2.2}, knot{tip.x, 26, 1.4}, knot{(31 + tip.x) / 2, 36, 1}, tip)
	}
	return c.done()
}

// bossRibs are the cage about the heart, which opens frame by frame.
func bossRibs(frame int) *pixel.Canvas {
	const middle = 76
	c, gap := newClay(112, 2*middle), 9*float64(frame)
	for _, side := range []float64{-1, 1} {
		for i := range 4 {
			x := 19 * float64(i)
			root := knot{x + 42, middle + side*(56-3*float64(i)), 6}
			c.limb(oldBone, 0, root, knot{x + 8 - gap/4, middle + side*(50+gap/2), 7.5}, knot{
				x + 10 - gap/4 + 3*side, middle + side*(gap*1.2-7), 0.8,
			})
			c.ball(oldBone, root.x, root.y, 4, 8)
			c.ball(bile.lit(-0.1), root.x, root.y, 11, 2.6)
		}
	}
	return c.done()
}
