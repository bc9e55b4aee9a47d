package stage3

import "math"

// The hull's size, in pixels. A cell is one tile.
const (
	cell                  = 16
	hullWidth, hullHeight = 352 * cell, 24 * cell
	slabs                 = 4
)

// A profile is an edge of the hull, as column, row pairs from stern to prow.
type profile []float64

// at returns the edge's y at an x, both in pixels.
func (p profile) at(x int) int {
	column, i := (float64(x)+0.5)/cell, 0
	for i+4 < len(p) && column > p[i+2] {
		i += 2
	}
	return int(math.Round(cell * (p[i+1] + (p[i+3]-p[i+1])*(column-p[i])/(p[i+2]-p[i]))))
}

// A body is all that lies between two edges.
type body struct{ top, bottom profile }

func (b body) span() (from, to int) { return int(b.top[0] * cell), int(b.top[len(b.top)-2] * cell) }

func (b body) holds(x, y int) bool {
	from, to := b.span()
	return x >= from && x < to && y >= b.top.at(x) && y < b.bottom.at(x)
}

// The ship's lines. scripts/stages/stage3/plan.lua has the same numbers, for what is solid.
var (
	aft = body{
		top: profile{6, 2, 8, 0, 134, 0, 142, 3},
		bottom: profile{6, 20, 8, 22, 20, 22, 24, 20, 46, 20, 48, 22, 55, 22, 57, 20, 76, 20, 80, 23, 83, 23, 84, 20,
			102, 20, 114, 6, 139, 6, 142, 4},
	}
	fore = body{
		top: profile{128, 20, 130, 18, 148, 18, 164, 8, 186, 8, 188, 6, 196, 6, 198, 8, 220, 8, 224, 4, 231, 4, 233, 8,
			252, 8, 254, 7, 262, 7, 264, 5, 272, 5, 275, 8, 304, 8, 306, 9, 334, 9, 338, 7, 352, 6},
		bottom: profile{128, 22, 131, 24, 316, 24, 332, 20, 344, 13, 352, 7},
	}
)
