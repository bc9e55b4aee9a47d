package stage2

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

const screenWidth, screenHeight = 640, 360

// The backgrounds' skins stop well short of the terrain's lights.
var (
	farFlesh = &skin{ramp: pixel.Ramp{pixel.Void, pixel.Ink, pixel.Rust0, pixel.Rust0, pixel.Red0}, bias: 0.04}
	dimFlesh = &skin{ramp: pixel.Ramp{pixel.Void, pixel.Ink, pixel.Rust0, pixel.Red0, pixel.Red0}, wet: pixel.Rust2}
	dimBone  = &skin{
		ramp: pixel.Ramp{pixel.Void, pixel.Rust0, pixel.Rust0, pixel.Rust1, pixel.Rock1, pixel.Rock2},
		bias: 0.04,
	}
	dimGlow = &skin{ramp: pixel.Ramp{pixel.Teal0, pixel.Teal1, pixel.Green0, pixel.Green0, pixel.Green1}, glows: true}
	dimJade = &skin{ramp: pixel.Ramp{pixel.Void, pixel.Ink, pixel.Teal0, pixel.Teal1, pixel.Green0}}
)

// depths is the farthest wall: a web of tissue, with a green light behind its holes.
func depths() *pixel.Canvas {
	warp, light := pixel.Noise{Seed: 3, Period: 16}, pixel.Noise{Seed: 8, Period: 4}
	holes, finer := cells(80, 64), cells(20, 20)
	mist := pixel.Ramp{pixel.Void, pixel.Ink, pixel.Teal0, pixel.Teal1, pixel.Green0}
	web := pixel.Ramp{pixel.Void, pixel.Ink, pixel.Rust0, pixel.Red0}
	return pixel.NewWrapping(screenWidth, screenHeight).Map(func(x, y int, _ pixel.Color) pixel.Color {
		px, py := float64(x), float64(y)
		wx, wy := px+22*warp.At(px/40, py/40), py+22*warp.At(px/40, py/40+30)
		middle, hole := math.Sin(math.Pi*py/screenHeight), holes(wx, wy)
		if edge := 1.05 - 0.6*middle; hole < edge {
			return web.Dither(0.34+0.2*finer(wx, wy)-1.1*(holes(wx+1.5, wy+1.5)-hole), 0.6, x, y)
		}
		glow := middle * middle * (0.25 + 0.8*light.At(px/160, py/120)) * (0.5 + 0.5*hole)
		return mist.Dither(glow*(0.72+0.28*min(1, 2.5*finer(wx, wy))), 0.9, x, y)
	})
}

// sinews are pillars of muscle, whose blisters glow in turn.
func sinews(frame int) *pixel.Canvas {
	c, muscle := newLayer(), farFlesh.with(fibres(2.5, 30))
	for i, x := range []float64{60, 235, 350, 520} {
		lean, girth := pixel.Between(-50, 50, i, 2), pixel.Between(0.7, 1.2, i)
		for strand := range 5 {
			n := float64(strand - 2)
			curve := []knot{
				{x + 30*n*girth, -20, 20 * girth}, {x - 4*n, 110, 1}, {x + lean - 6*n, 240, 1},
				{x + lean + 32*n*girth, 380, 22 * girth},
			}
			c.limb(muscle, -4*math.Abs(n), curve...)
			for b := range 3 {
				k := along(pixel.Between(0.12, 0.88, i, strand, b), curve...)
				c.ball(dimGlow.throb(frame+b+strand), k.x, k.y, k.r-2, 0.3*k.r+1.2)
			}
		}
		c.limb(muscle, -12, knot{x, 60, 5}, knot{x + 90, 170 * girth, -1}, knot{x + 170, 30, 5})
	}
	return c.paint()
}

// ribs hang from a spine and rise to meet it, with torn membranes between them.
func ribs() *pixel.Canvas {
	const pitch = 128
	c, bone := newLayer(), dimBone.with(fibres(4, 16))
	for i := range screenWidth / pitch {
		x := float64(i * pitch)
		reach := pixel.Between(190, 250, i, 4)
		c.limb(bone, 6, knot{x, 74, 12}, knot{x - 56, 96, 12}, knot{x - 66, reach - 50, 9}, knot{x - 24, reach, 1})
		c.limb(bone, 6, knot{x + 50, 370, 15}, knot{x + 2, 330, 12}, knot{x + 8, reach + 70, 7}, knot{x + 30, reach + 30, 1})
		for n := range 4 {
			vx := x + 32*float64(n)
			c.limb(bone, 14, knot{vx - 9, 72, 13}, knot{vx, 72, 6}, knot{vx + 9, 72, 13})
			c.limb(bone, 20, knot{vx, 66, 6}, knot{vx + 4, 50, 4}, knot{vx + 14, 40, 1})
		}
	}
	tears, veins := cells(32, 40), cells(16, 24)
	skinned := pixel.NewWrapping(screenWidth, screenHeight).Map(func(x, y int, _ pixel.Color) pixel.Color {
		px, py := float64(x), float64(y)
		sag := math.Abs(math.Sin(math.Pi * (px + 46) / pitch))
		left := max(178-62*math.Sqrt(sag)-py, py-290-40*math.Sqrt(math.Abs(math.Sin(math.Pi*(px-14)/pitch))))
		switch torn := tears(px, py) - 0.55 - left/110; {
		case left < 0 || torn > 0:
			return pixel.Clear
		case left < 2 || torn > -0.1:
			return pixel.Red0
		case veins(px, py) < 0.2:
			return pixel.Ink
		}
		return pixel.Ramp{pixel.Rust0, pixel.Red0}.Dither(0.6-left/110, 1, x, y)
	})
	return skinned.Draw(c.paint().Outline(pixel.Void), 0, 0)
}

// garden is a wood of giant fungus, under hanging threads of light.
func garden(frame int) *pixel.Canvas {
	c := newLayer()
	for i := range 9 {
		x := 71*float64(i) + pixel.Between(0, 30, i)
		y := 150 + 50*float64(i*2%3) + pixel.Between(0, 40, i, 1)
		r := pixel.Between(24, 52, i, 2)
		z := y / 3
		root := knot{x + pixel.Between(-30, 30, i, 3), 370, r / 3.4}
		c.limb(dimJade.with(fibres(2, 20)), z, root, knot{x + 16, y + 70, r / 12}, knot{x, y, r / 6})
		gills := func(px, py float64) float64 {
			return 0.5 + 0.5*math.Sin(26*math.Atan2(py-y+r/3, math.Remainder(px-x, screenWidth)))
		}
		c.oval(dimGlow.throb(frame+i).lit(0.12).with(gills), x, y+r/8, z-4, 0.92*r, 0.3*r)
		c.oval(dimJade.with(cells(10, 8)), x, y-r/6, z+6, r, 0.38*r)
	}
	for i := range 34 {
		x, y := pixel.Between(0, screenWidth, i, 5), pixel.Between(50, 150, i, 6)
		c.limb(dimJade, 0, knot{x, 0, 1.6}, knot{x, y, 0.7})
		for n := range 3 {
			c.ball(dimGlow.throb(frame+i+n).lit(0.15), x, y-13*float64(n), 2, 3-0.7*float64(n))
		}
	}
	return c.paint().Outline(pixel.Void)
}

// coils are the rest of the great serpent, looped through her lair.
func coils() *pixel.Canvas {
	c := newLayer()
	scaly := &skin{ramp: pixel.Ramp{pixel.Void, pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2}, grain: scales(8)}
	for i, coil := range [][]knot{
		{{-10, 390, 22}, {10, 130, 22}, {190, 130, 22}, {210, 390, 22}},
		{{130, -30, 20}, {150, 190, 20}, {320, 210, 20}, {350, -30, 20}},
		{{300, 390, 26}, {330, 220, 26}, {520, 180, 26}, {480, -30, 26}},
		{{470, 390, 18}, {500, 230, 18}, {640, 240, 18}, {680, 390, 18}},
		{{540, -30, 17}, {560, 130, 17}, {690, 130, 17}, {720, -30, 17}},
	} {
		z := 30 * float64(i%3)
		c.beads(scaly, z, 26, coil...)
		for n := range 26 {
			k := along(float64(n)/25, coil...)
			c.ball(dimGlow, k.x+3, k.y+3, z+k.r-2, 2.6)
			c.limb(dimBone, z+4,
				knot{k.x - 0.5*k.r, k.y - 0.6*k.r, 5}, knot{k.x - k.r, k.y - 1.2*k.r, 3}, knot{k.x - 0.7*k.r, k.y - 1.6*k.r, 0.5})
		}
	}
	return c.paint().Outline(pixel.Void)
}

// folds are the nearest layer: heaps of gut along the top and bottom, and what drips from them.
func folds() *pixel.Canvas {
	c := newLayer()
	for i := range 32 {
		x, edge, inward := 20*float64(i), -6.0, 1.0
		if i%2 == 1 {
			edge, inward = 350, -1
		}
		r, rise := pixel.Between(6, 11, i), inward*pixel.Between(14, 56, i, 1)
		c.beads(dimFlesh, pixel.Between(0, 20, i, 2), 15,
			knot{x - 40, edge, r}, knot{x - 24, edge + rise, r}, knot{x + 24, edge + rise, r}, knot{x + 40, edge, r})
		c.ball(dimFlesh, x, edge, -24, 24)
		if i%4 == 0 {
			end := pixel.Between(50, 100, i, 3)
			c.limb(dimFlesh, -4, knot{x, 10, 7}, knot{x, end / 2, -1}, knot{x, end, 1})
			c.oval(dimGlow.lit(0.1), x, end+2, 0, 2.2, 3.4)
		}
	}
	return c.paint().Outline(pixel.Void)
}
