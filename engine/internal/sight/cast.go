package sight

// grid is the fog's cells, and which of them stop sight.
type grid struct {
	columns, rows int
	opaque        []bool // nil if none does
	work          int
}

// slope is a fraction, so that what is seen is exact.
type slope struct{ rise, run int }

// cast visits the cells within a radius that can be seen from one, some of them twice, with the square of each one's distance.
// Sight between two clear cells is mutual, and a wall is seen if any of it is.
func (g *grid) cast(from, radius int, visit func(cell, distance int)) {
	x, y := from%g.columns, from/g.columns
	reach := radius*radius + radius // which rounds the circle's sides
	if g.opaque == nil {
		for row := max(0, y-radius); row <= min(y+radius, g.rows-1); row++ {
			for column := max(0, x-radius); column <= min(x+radius, g.columns-1); column++ {
				g.work++
				if (row-y)*(row-y)+(column-x)*(column-x) <= reach {
					visit(row*g.columns+column, (row-y)*(row-y)+(column-x)*(column-x))
				}
			}
		}
		return
	}
	visit(from, 0)
	for _, ahead := range [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		var scan func(depth int, low, high slope)
		// scan looks along one line of cells across a quarter, between two slopes, and goes on through each gap in it.
		scan = func(depth int, low, high slope) {
			open := false
			first, last := floorDivide(2*depth*low.rise+low.run, 2*low.run), -floorDivide(high.run-2*depth*high.rise, 2*high.run)
			for side := first; side <= last && depth <= radius; side++ {
				column, row := x+depth*ahead[0]+side*ahead[1], y+depth*ahead[1]+side*ahead[0]
				inside := column >= 0 && column < g.columns && row >= 0 && row < g.rows
				wall, edge := !inside || g.opaque[row*g.columns+column], slope{2*side - 1, 2 * depth}
				centred := side*low.run >= depth*low.rise && side*high.run <= depth*high.rise
				g.work += 4
				if inside && (wall || centred) && depth*depth+side*side <= reach {
					visit(row*g.columns+column, depth*depth+side*side)
				}
				if open && wall {
					scan(depth+1, low, edge)
				} else if !open && !wall && side > first {
					low = edge
				}
				open = !wall
			}
			if open {
				scan(depth+1, low, high)
			}
		}
		scan(1, slope{-1, 1}, slope{1, 1})
	}
}

func floorDivide(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
