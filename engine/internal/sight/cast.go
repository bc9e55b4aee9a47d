package sight

// grid is the fog's cells, and which of them stop sight.
type grid struct {
	columns, rows int
	opaque        []bool // nil if none does
	work          int
}

// cast visits the cells within a radius that can be seen from one, some of them twice, with the square of
// each one's distance. Sight between two clear cells is mutual, and a wall is seen if any of it is.
func (g *grid) cast(from, radius int, visit func(cell, distanceSquared int)) {
	c := caster{
		grid:   g,
		column: from % g.columns,
		row:    from / g.columns,
		radius: radius,
		reach:  radius*radius + radius, // which rounds the circle's sides
	}
	if g.opaque == nil {
		c.fillCircle(visit)
		return
	}
	visit(from, 0)
	for _, ahead := range [...]direction{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		c.scan(ahead, 1, slope{-1, 1}, slope{1, 1}, visit)
	}
}

// caster is one cast, which is symmetric shadowcasting from a cell.
type caster struct {
	*grid
	column, row int
	radius      int
	reach       int // the most that the square of a distance may be
}

// direction is the way that a quadrant faces.
type direction struct{ x, y int }

// slope is a fraction, so that what is seen is exact.
type slope struct{ rise, run int }

func (c *caster) fillCircle(visit func(cell, distanceSquared int)) {
	for row := max(0, c.row-c.radius); row <= min(c.row+c.radius, c.rows-1); row++ {
		for column := max(0, c.column-c.radius); column <= min(c.column+c.radius, c.columns-1); column++ {
			c.work++
			dx, dy := column-c.column, row-c.row
			if distanceSquared := dx*dx + dy*dy; distanceSquared <= c.reach {
				visit(row*c.columns+column, distanceSquared)
			}
		}
	}
}

// scan looks along the line of cells at a depth across a quadrant, between two slopes,
// and goes on through each gap in it.
func (c *caster) scan(ahead direction, depth int, low, high slope, visit func(cell, distanceSquared int)) {
	if depth > c.radius {
		return
	}
	first := floorDivide(2*depth*low.rise+low.run, 2*low.run)
	last := -floorDivide(high.run-2*depth*high.rise, 2*high.run)
	inGap := false
	for side := first; side <= last; side++ {
		c.work += 4
		column := c.column + depth*ahead.x + side*ahead.y
		row := c.row + depth*ahead.y + side*ahead.x
		cell := row*c.columns + column
		inside := column >= 0 && column < c.columns && row >= 0 && row < c.rows
		wall := !inside || c.opaque[cell]
		centreInView := side*low.run >= depth*low.rise && side*high.run <= depth*high.rise
		distanceSquared := depth*depth + side*side
		if inside && (wall || centreInView) && distanceSquared <= c.reach {
			visit(cell, distanceSquared)
		}
		edge := slope{2*side - 1, 2 * depth}
		if inGap && wall {
			c.scan(ahead, depth+1, low, edge, visit)
		} else if !inGap && !wall && side > first {
			low = edge
		}
		inGap = !wall
	}
	if inGap {
		c.scan(ahead, depth+1, low, high, visit)
	}
}

func floorDivide(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
