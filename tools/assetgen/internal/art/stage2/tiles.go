package stage2

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// The sheet's columns are a floor's pieces, then a ceiling's, then the deep flesh behind both. The pieces are for a
// level, a thickening and a thinning wall, each in four layers from the fringe inwards.
const (
	tileSize    = 16
	tileLayers  = 4
	tileSlopes  = 3
	tileColumns = 2*tileSlopes*tileLayers + 1

	lipDepth = 10 // of the wet roll along the surface
	darkFrom = 32 // the depth at which all flesh is alike
)

var (
	lip    = &skin{ramp: pixel.Ramp{pixel.Rust0, pixel.Red0, pixel.Red1, pixel.Rust3}, wet: pixel.Rock4, bias: 0.06}
	tissue = &skin{ramp: pixel.Ramp{pixel.Ink, pixel.Rust0, pixel.Red0, pixel.Rust2, pixel.Rust3}}
)

func tile(column, variant int) *pixel.Canvas {
	layer, slope, hangs := column%tileLayers, column/tileLayers%tileSlopes, column/tileLayers/tileSlopes == 1
	if column == tileColumns-1 {
		layer = tileLayers
	}
	depth := func(x, y float64) float64 {
		if hangs {
			y = tileSize - y
		}
		return y + float64(tileSize*(layer-1)) - surface(slope, x)
	}
	canvas := pixel.New(tileSize, tileSize)
	if layer == 0 && slope == 0 {
		canvas = growth(variant, hangs)
	}
	inner := tissue.with(nodules(variant))
	return canvas.Map(func(x, y int, old pixel.Color) pixel.Color {
		px, py := float64(x)+0.5, float64(y)+0.5
		switch d := depth(px, py); {
		case d < -1.2 || d < 0 && old != pixel.Clear:
			return old
		case d < 0:
			return pixel.Ink
		case d < lipDepth:
			inward := solid.Vec{X: depth(px+0.5, py) - d, Y: depth(px, py+0.5) - d}.Unit()
			across, ring := 2*d/lipDepth-1, math.Mod(px+d/3+tileSize, 8)/4-1
			normal := solid.Vec{X: 0.6 * ring * ring * ring, Z: math.Sqrt(1 - across*across)}.Plus(inward, across)
			return lip.colour(normal.Unit(), 0, 0, x, y)
		case d < lipDepth+1.2:
			return pixel.Ink
		default:
			if layer > 1 && variant == 7 && math.Hypot(px-8, py-8) < 2 {
				return []pixel.Color{pixel.Green1, pixel.Green0}[min(1, (x+y)/16)]
			}
			return inner.colour(solid.Vec{Z: 1}, 0.42*min(1, (d-lipDepth)/(darkFrom-lipDepth))-0.06, 0, x, y)
		}
	})
}

// surface is how far into its first layer the wall begins. It bulges between the joins, where all pieces agree.
func surface(slope int, x float64) float64 {
	t := x / tileSize
	eased := t - 0.07*math.Sin(2*math.Pi*t)
	return tileSize*[]float64{0, 1 - eased, eased}[slope] - 1 - 1.6*math.Abs(math.Sin(math.Pi*t))
}

// nodules are cells whose seeds differ between variants only in the middle of the tile, so any two tiles join.
func nodules(variant int) grain {
	return func(x, y float64) float64 {
		g := gaps{99, 99}
		for i := range 9 {
			left, top := float64(i%3-1)*tileSize, float64(i/3-1)*tileSize
			g.add(math.Hypot(x-left-1, y-top-1))
			g.add(math.Hypot(x-left-10, y-top+1))
		}
		for seed := range 1 + variant%3 {
			g.add(math.Hypot(x-pixel.Between(2, 14, variant, seed), y-pixel.Between(6, 11, seed, variant, 1)))
		}
		return g.dome(4)
	}
}

// growth is what sprouts from a level wall. It is too slight to look solid.
func growth(variant int, hangs bool) *pixel.Canvas {
	c := newClay(tileSize, tileSize)
	at := func(x, height, r float64) knot {
		if hangs {
			return knot{x, height, r}
		}
		return knot{x, tileSize - height, r}
	}
	switch variant {
	case 0, 1:
		x := 5 + 5*float64(variant)
		c.limb(ivory.lit(-0.1), 0, at(x, 1, 2.8), at(x-2, 7, 2), at(x+2, 11-2*float64(variant), 0.5))
	case 2, 3:
		for i := range variant {
			tip := at(3.5+4.5*float64(i), pixel.Between(6, 12, variant, i), 0.6)
			c.limb(jade, 0, at(6+2*float64(i), 1, 0.9), at(tip.x, 4, 0.7), tip)
			c.ball(bile.lit(-0.15), tip.x, tip.y, 1, 1.6)
		}
	case 4:
		c.beads(lip, 0, 2, at(6, 3, 3.4), at(11, 3, 2.4))
	}
	return c.done()
}

// lanterns are a clump of glowing fungus.
func lanterns(frame int) *pixel.Canvas {
	c := newClay(44, 42)
	for i, top := range []knot{{20, 9, 9}, {8, 23, 6}, {35, 19, 7}, {27, 31, 4}} {
		z := 3 * float64(i)
		c.limb(ivory.lit(-0.3), z, knot{18 + 2*float64(i), 42, 2.4}, knot{top.x, 34, 1.4}, knot{top.x, top.y, 1.3})
		c.oval(bile.throb(frame+i).lit(-0.2), top.x, top.y+1.5, z+1, top.r*0.8, top.r*0.4)
		c.oval(jade.lit(-0.2).with(cells(4, 4)), top.x, top.y-1.5, z+3, top.r, top.r*0.5)
	}
	return c.done()
}

func tusks() *pixel.Canvas {
	c := newClay(52, 48)
	for i := range 3 {
		x, top := 10+13*float64(i), 3+10*float64(i)
		c.limb(oldBone.lit(-0.42), 0, knot{x, 48, 5}, knot{x - 9, top + 12, 4}, knot{x + 13, top, 0.6})
	}
	return c.done()
}

// fossil is a wyrm that the wall has grown over.
func fossil() *pixel.Canvas {
	c, bone := newClay(112, 40), oldBone.lit(-0.28)
	spine := []knot{{26, 16, 3.6}, {52, 2, 3.6}, {76, 30, 3}, {108, 14, 1.2}}
	c.beads(bone, 3, 16, spine...)
	for i := 1; i < 9; i++ {
		k, length := along(float64(i)/10, spine...), 22-1.7*float64(i)
		c.limb(bone, 0, knot{k.x, k.y, 1.9}, knot{k.x - 5, k.y + length/2, 1.7}, knot{k.x + 3, k.y + length, 0.6})
		c.limb(bone, 0, knot{k.x, k.y, 1.6}, knot{k.x + 3, k.y - 8, 0.5})
	}
	c.limb(bone, 4, knot{20, 17, 8}, knot{5, 20, 3})
	c.limb(bone, 2, knot{23, 24, 3}, knot{14, 31, 2}, knot{5, 29, 1})
	c.oval(hollow, 17, 16, 11, 3.6, 2.8)
	return c.done()
}

// shell is an ammonite.
func shell() *pixel.Canvas {
	c := newClay(44, 40)
	for i := range 34 {
		r := 12.5 * math.Pow(0.945, float64(i))
		sin, cos := math.Sincos(2.6 - 0.4*float64(i))
		c.ball(ivory.lit(-0.28-0.1*float64(i%2)), 24+r*cos, 18+r*sin, 0, 0.56*r+0.6)
	}
	c.oval(hollow, 12, 23, 7, 4.6, 3.4)
	return c.done()
}

// blisters swell in the wall.
func blisters(frame int) *pixel.Canvas {
	c := newClay(48, 32)
	for i, k := range []knot{{20, 15, 8}, {34, 19, 5.5}, {8, 21, 4}, {32, 7, 3}, {42, 11, 2}} {
		c.ball(lip.lit(-0.1), k.x, k.y, -k.r, k.r+3)
		c.ball(bile.throb(frame+i).lit(-0.3).with(cells(5, 5)), k.x, k.y, 1, k.r-0.6+0.5*math.Sin(pixel.Phase(frame+i, 4)))
	}
	return c.done()
}
