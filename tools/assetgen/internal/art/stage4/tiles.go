package stage4

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

const tileSize = 16

// The bits of a tile's column: the sides on which it has a solid neighbour.
const (
	above = 1 << iota
	right
	below
	left
)

// tile draws three rows of clear ice, three of the same cracked, and six of the old ice that nothing breaks.
func tile(neighbours, row int) *pixel.Canvas {
	if row >= 6 {
		return bedrock(neighbours, row)
	}
	c := block(row % 3)
	if row >= 3 {
		c = c.Lit(-1)
		crack(c, 7+float64(row%2), 8, 8, row)
	}
	return c.Map(func(x, y int, old pixel.Color) pixel.Color {
		switch depth, _ := inset(neighbours, x, y, 1); {
		case depth < 0:
			return pixel.Clear
		case depth == 0:
			return pixel.Ink
		}
		return old
	})
}

func block(variant int) *pixel.Canvas {
	return pixel.Strip(`
		4555555555555543 4555555555555543 4555555555555543
		5W66666666665542 5W66666666665542 5W66666666665542
		5664444444444332 5664444444444332 5664444444444332
		56433356533333N2 564333333333N3N2 5643565333333NN2
		5643356533533NN2 5643353333NNNNN2 564565333333NNN2
		564356533533NNN2 564356533NNNNNN2 5646533333NNNNN2
		56456533533NNNN2 56433533NNNN4NN2 564533333NNNNNN2
		5646533533NNNNN2 5643333NNNN4NNN2 56433333NN4NNNN2
		564533533NNNNNN2 564333NNNN4NN4N2 5643333NNNNNNNN2
		56433533NNNNNON2 56433NNNN4NN4ON2 564333NNNNNNNON2
		5543333NNNNNOON2 5543NNNN4NN4OON2 55433N5NNNNNOON2
		554333NNNNNOO4N2 554NNNN4NN4OO4N2 5543NNNNNNNOO4N2
		54333NNNNOOO45N2 543NNNNNNOOO45N2 543NNNNNNOOO45N2
		543NNNNOOO4455N2 543NNNNOOO4455N2 543NNNNOOO4455N2
		432NNNNNNNNNNN22 432NNNNNNNNNNN22 432NNNNNNNNNNN22
		3222222222222221 3222222222222221 3222222222222221`)[variant]
}

// crack scores what is drawn with lines that wander out from a point.
func crack(c *pixel.Canvas, x, y float64, length, seed int) {
	for i := range 5 {
		at, angle := solid.Vec{X: x, Y: y}, pixel.Phase(i, 5)+pixel.Hash(seed, i)
		for step := range length {
			if px, py := int(at.X), int(at.Y); c.At(px, py) != pixel.Clear && c.At(px, py+1) != pixel.Clear {
				c.Set(px, py+1, pixel.Dusk1)
				c.Set(px, py, pixel.Steel6)
			}
			at = at.Plus(solid.Vec{X: 1}.Roll(angle+pixel.Between(-0.7, 0.7, seed, i, step/3)), 1)
		}
	}
}

// inset returns how far a pixel is from the nearest open side of its tile, and which side that is.
// Corners between two open sides are cut off by chamfer pixels.
func inset(neighbours, x, y, chamfer int) (depth, side int) {
	gaps := [4]int{y, tileSize - 1 - x, tileSize - 1 - y, x}
	depth = 2 * tileSize
	for i, gap := range gaps {
		if neighbours&(1<<i) != 0 {
			continue
		}
		for _, next := range []int{(i + 1) % 4, (i + 3) % 4} {
			if neighbours&(1<<next) == 0 {
				gap = min(gap, gaps[i]+gaps[next]-chamfer)
			}
		}
		if gap < depth {
			depth, side = gap, 1<<i
		}
	}
	return depth, side
}

// grain returns the tone of the nearest of some scattered facets, and whether a pixel is on that one's border.
// The facets at a tile's corners are the same for every variant, so that any two tiles join.
func grain(x, y, variant int) (tone float64, border bool) {
	nearest, next := math.Inf(1), math.Inf(1)
	for i := range 6 {
		cx, cy, shade := float64(i%2*tileSize), float64(i/2*tileSize), 0.4
		if i >= 4 {
			cx, cy, shade = pixel.Between(3, 13, variant, i), pixel.Between(3, 13, variant, i, 1), pixel.Hash(variant, i, 2)
		}
		dx, dy := float64(x)+0.5-cx, float64(y)+0.5-cy
		d := math.Hypot(dx+0.45*dy, 0.8*dy)
		if d < nearest {
			nearest, next, tone = d, nearest, 0.2+0.5*shade-0.022*(dx+dy)
		} else {
			next = min(next, d)
		}
	}
	return tone, next-nearest < 0.8
}

// bedrock is dark and grainy, with snow on top and a fringe of icicles beneath.
func bedrock(neighbours, variant int) *pixel.Canvas {
	ramp := pixel.Ramp{pixel.Dusk0, pixel.Dusk1, pixel.Steel1, pixel.Steel1, pixel.Steel2, pixel.Steel3, pixel.Steel4}
	return pixel.New(tileSize, tileSize).Map(func(x, y int, _ pixel.Color) pixel.Color {
		depth, side := inset(neighbours, x, y, 4)
		drift := int(3.5 * pixel.Noise{Seed: variant}.At(float64(x)/3, float64(y)/3))
		if side == below {
			depth -= []int{2, 1, 0, 1, 3, 2, 0, 2}[(x+3*variant)%8]
		}
		switch {
		case depth < 0:
			return pixel.Clear
		case depth == 0:
			return pixel.Ink
		case side == above && depth <= 3+drift:
			return pixel.Ramp{pixel.Steel6, pixel.Steel5, pixel.Steel5, pixel.Dusk4}[(depth-1)*4/(3+drift)]
		case side == above && depth == 4+drift:
			return pixel.Dusk1
		case depth == 1 && side == left:
			return pixel.Steel5
		case depth == 1 || side == below && depth == 2:
			return pixel.Steel4
		}
		tone, border := grain(x, y, variant)
		if border {
			tone -= 0.28
		}
		return ramp.At(tone + 0.42*max(0, 1-float64(depth)/14))
	})
}

// druse is a clump of crystals on the ground. It is dim and has no outline, so it does not look solid.
func druse(w, h, seed int) *pixel.Canvas {
	var gems []gem
	for i := -3; i <= 3; i++ {
		lean := float64(i)
		reach := float64(h) * (0.98 - 0.13*math.Abs(lean)) * pixel.Between(0.75, 1, seed, i)
		gems = append(gems, spire(reach, float64(w)/13, float64(w)/5, 6).turned(pixel.Hash(seed, i, 1), math.Pi/2+0.17*lean).
			at(float64(w)*(0.5+lean/22), float64(h), 6*pixel.Hash(seed, i, 2)))
	}
	return cut(w, h, pixel.Violet[:5], gems...)
}
