package scene

import "maps"

// rowIndex finds a table's rows by their ids. Ids mostly come from a counter, so those in use at one time seldom
// share their low bits, and most are found by those without hashing.
type rowIndex struct {
	direct   []indexEntry // by an id's low bits
	collided map[ID]int32 // those whose place was taken
}

type indexEntry struct {
	id    ID
	after int32 // its row + 1, or 0 in an empty entry
}

func newRowIndex() rowIndex { return rowIndex{make([]indexEntry, 1), map[ID]int32{}} }

func (x *rowIndex) entry(id ID) *indexEntry { return &x.direct[int(id)&(len(x.direct)-1)] }

func (x *rowIndex) find(id ID) (row int32, found bool) {
	if e := x.entry(id); e.id == id && e.after != 0 {
		return e.after - 1, true
	}
	row, found = x.collided[id]
	return row, found
}

// add takes an id that is not in the index.
func (x *rowIndex) add(id ID, row int32) {
	if e := x.entry(id); e.after == 0 {
		*e = indexEntry{id, row + 1}
	} else {
		x.collided[id] = row
	}
}

// move takes an id that is in the index.
func (x *rowIndex) move(id ID, row int32) {
	if e := x.entry(id); e.id == id && e.after != 0 {
		e.after = row + 1
	} else {
		x.collided[id] = row
	}
}

func (x *rowIndex) remove(id ID) {
	if e := x.entry(id); e.id == id && e.after != 0 {
		*e = indexEntry{}
	} else {
		delete(x.collided, id)
	}
}

// fit grows the index so that a number of ids fill at most half of it.
func (x *rowIndex) fit(ids int) {
	for 2*ids > len(x.direct) {
		old := x.direct
		x.direct = make([]indexEntry, 2*len(old))
		for _, e := range old {
			if e.after != 0 {
				*x.entry(e.id) = e
			}
		}
	}
}

// reserve makes room for a number of ids, even if they all collide.
func (x *rowIndex) reserve(ids int) {
	x.fit(ids)
	collided := make(map[ID]int32, ids)
	maps.Copy(collided, x.collided)
	x.collided = collided
}
