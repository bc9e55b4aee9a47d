package ecs

// index maps entities to the rows of a component. A removal leaves a hole, which is
// what keeps the order and makes it safe in a pass. Holes are closed once they
// outnumber the rows in use and no pass is running.
type index struct {
	owners []Entity // by row; None is a hole
	rows   []entry  // by slot
	holes  int
	passes int
}

// entry repeats its owner's generation, so that a look-up reads one place.
type entry struct {
	generation uint32
	after      int32 // its row + 1, or 0 for none
}

// Len returns how many entities have the component.
func (x *index) Len() int { return len(x.owners) - x.holes }

// Slots returns the length of the index, which is one more than the highest slot that has had the component.
func (x *index) Slots() int { return len(x.rows) }

// Has tells whether e has the component.
func (x *index) Has(e Entity) bool { return x.row(e) >= 0 }

func (x *index) row(e Entity) int {
	if e.Slot() < len(x.rows) {
		if held := x.rows[e.slot]; held.generation == e.generation {
			return int(held.after) - 1
		}
	}
	return -1
}

func (x *index) appendRow(e Entity) {
	for e.Slot() >= len(x.rows) {
		x.rows = append(x.rows, entry{})
	}
	x.rows[e.slot] = entry{e.generation, int32(len(x.owners) + 1)}
	x.owners = append(x.owners, e)
}

func (x *index) removeRow(row int) {
	x.rows[x.owners[row].slot] = entry{}
	x.owners[row] = None
	x.holes++
}

func (x *index) needsPacking() bool { return x.passes == 0 && x.holes > 16 && x.holes > x.Len() }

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
	x.owners = closeHoles(x, x.owners)
	x.holes = 0
	for row, owner := range x.owners {
		x.rows[owner.slot].after = int32(row + 1)
	}
}

// Rows returns the owner of each row, with None for a hole, for a loop that neither adds nor removes.
func (x *index) Rows() []Entity { return x.owners }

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
