package physics

import (
	"github.com/perilune-engine/perilune/net/motion"
)

// The broad phase is a grid that wraps around, so it serves a field of any size.
// A body is listed in the cell of its centre alone, and is moved only when that enters another cell.
const (
	cellSize = 64
	gridSide = 64
	// oversize is the list of bodies that are too large to be found from their centre.
	oversize       = gridSide * gridSide
	oversizeExtent = 64
	// fewBodies is how many are quicker to test one by one than through the grid.
	fewBodies = 12
)

type layer struct {
	bit     Layers
	members []int32
	cells   [oversize + 1]int32 // the first body in each, as slot + 1

	bounds        motion.Rect // holds every hitbox
	extent        float64     // of the largest body in the grid
	looseBounds   bool        // bounds and extent may be larger than they need be
	longestWay    float64     // the farthest that a body has gone since EndTick, of those that did more than one move
	longestStep   float64     // of this tick's moves
	longestSquare float64     // of that step
}

func cellAt(column, row int) int32 { return int32(row&(gridSide-1)*gridSide + column&(gridSide-1)) }

// gridLine returns the column or row of a coordinate. It need only never decrease,
// so truncating far from zero stands in for the slower Floor.
func gridLine(coordinate float64) int { return int(float64(coordinate/cellSize) + 1<<20) }

func (l *layer) add(bodies []body, slot int) {
	b := &bodies[slot]
	b.member = int32(len(l.members))
	l.members = append(l.members, int32(slot))
	if len(l.members) == 1 {
		l.bounds, l.extent = motion.Rect{Min: b.to, Max: b.to}, 0
	}
	b.cell = cellAt(gridLine(b.to.X), gridLine(b.to.Y))
	if extent := b.hitbox.Extent(); max(extent.X, extent.Y) > oversizeExtent {
		b.cell = oversize
	}
	l.link(bodies, slot)
	l.measure(b)
}

func (l *layer) remove(bodies []body, slot int) {
	l.unlink(bodies, slot)
	place, last := bodies[slot].member, len(l.members)-1
	l.members[place] = l.members[last]
	bodies[l.members[place]].member = place
	l.members = l.members[:last]
	l.looseBounds = true
}

func (l *layer) moveToCell(bodies []body, slot int, cell int32) {
	l.unlink(bodies, slot)
	bodies[slot].cell = cell
	l.link(bodies, slot)
}

func (l *layer) enclose(b *body) {
	extent := b.hitbox.Extent()
	l.bounds = l.bounds.Include(b.to.Sub(extent)).Include(b.to.Add(extent))
}

func (l *layer) measure(b *body) {
	l.enclose(b)
	if b.cell != oversize {
		extent := b.hitbox.Extent()
		l.extent = max(l.extent, extent.X, extent.Y)
	}
}

func (l *layer) tighten(bodies []body) {
	l.looseBounds = false
	for i, slot := range l.members {
		b := &bodies[slot]
		if i == 0 {
			l.bounds, l.extent = motion.Rect{Min: b.to, Max: b.to}, 0
		}
		l.measure(b)
	}
}

func (l *layer) link(bodies []body, slot int) {
	b := &bodies[slot]
	b.previous, b.next = 0, l.cells[b.cell]
	if b.next != 0 {
		bodies[b.next-1].previous = int32(slot + 1)
	}
	l.cells[b.cell] = int32(slot + 1)
}

func (l *layer) unlink(bodies []body, slot int) {
	b := &bodies[slot]
	if b.previous != 0 {
		bodies[b.previous-1].next = b.next
	} else {
		l.cells[b.cell] = b.next
	}
	if b.next != 0 {
		bodies[b.next-1].previous = b.previous
	}
}

// offsetFromBounds returns how far outside the bounds a point is, along each axis.
func (l *layer) offsetFromBounds(p motion.Vec) (offset motion.Vec) {
	if p.X < l.bounds.Min.X {
		offset.X = l.bounds.Min.X - p.X
	} else if p.X > l.bounds.Max.X {
		offset.X = p.X - l.bounds.Max.X
	}
	if p.Y < l.bounds.Min.Y {
		offset.Y = l.bounds.Min.Y - p.Y
	} else if p.Y > l.bounds.Max.Y {
		offset.Y = p.Y - l.bounds.Max.Y
	}
	return offset
}

// span is a block of cells, with both ends included.
type span struct{ left, top, right, bottom int }

// cellsOf returns the cells that an area touches, and whether visiting them beats visiting every member.
func (l *layer) cellsOf(area motion.Rect) (cells span, worthwhile bool) {
	if size := area.Max.Sub(area.Min); max(size.X, size.Y) > (gridSide-2)*cellSize {
		return span{}, false // it would wrap on to itself
	}
	cells = span{gridLine(area.Min.X), gridLine(area.Min.Y), gridLine(area.Max.X), gridLine(area.Max.Y)}
	return cells, (cells.right-cells.left+1)*(cells.bottom-cells.top+1) < 4*len(l.members)
}
