package ecs

// index maps entities to the rows of a component. A removal leaves a hole, which is
// what keeps the order and makes it safe in a pass. Holes are closed once they
// outnumber the rows in use and no pass is running.
type index struct {
	owners []Entity // by row; None is a hole
	rows   []int32  // by slot
	holes  int
	passes int
}

// Len returns how many entities have the component.
func (x *index) Len() int { return len(x.owners) - x.holes }

// Has tells whether e has the component.
func (x *index) Has(e Entity) bool { return x.row(e) >= 0 }

func (x *index) row(e Entity) int {
	if e.Slot() < len(x.rows) {
		if row := int(x.rows[e.slot]); row < len(x.owners) && x.owners[row] == e && e != None {
			return row
		}
	}
	return -1
}

func (x *index) appendRow(e Entity) {
	for e.Slot() >= len(x.rows) {
		x.rows = append(x.rows, 0)
	}
	x.rows[e.slot] = int32(len(x.owners))
	x.owners = append(x.owners, e)
}

func (x *index) punch(row int) {
	x.owners[row] = None
	x.holes++
}

func (x *index) untidy() bool { return x.passes == 0 && x.holes > 16 && x.holes > x.Len() }

// closeHoles packs a column as pack will pack the owners.
func closeHoles[T any](x *index, column []T) []T {
	kept := 0
	for row, owner := range x.owners {
		if owner != None {
			column[kept] = column[row]
			kept++
		}
	}
	clear(column[kept:])
	return column[:kept]
}

func (x *index) pack() {
	x.owners, x.holes = closeHoles(x, x.owners), 0
	for row, owner := range x.owners {
		x.rows[owner.slot] = int32(row)
	}
}

// Entities is a pass over the entities that have the component. It skips those
// that lose it meanwhile, and does not reach those that gain it.
func (x *index) Entities(yield func(Entity) bool) {
	x.passes++
	defer func() { x.passes-- }()
	for row := range len(x.owners) {
		if owner := x.owners[row]; owner != None && !yield(owner) {
			return
		}
	}
}
