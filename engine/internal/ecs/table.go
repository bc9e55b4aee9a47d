package ecs

// Table is a component that is declared while running, by a mod: a column of V for each field.
type Table[V any] struct {
	index
	columns [][]V
}

// NewTable returns a component with a number of fields.
func NewTable[V any](fields int) *Table[V] { return &Table[V]{columns: make([][]V, fields)} }

// Fields returns how many values a row has.
func (t *Table[V]) Fields() int { return len(t.columns) }

// Put adds or replaces e's row. It needs one value for each field.
func (t *Table[V]) Put(e Entity, values []V) {
	if row := t.row(e); row >= 0 {
		for field, value := range values {
			t.columns[field][row] = value
		}
		return
	}
	t.packIfSparse()
	t.appendRow(e)
	for field, value := range values {
		t.columns[field] = append(t.columns[field], value)
	}
}

// Cell returns one of e's fields, or nil. The pointer is good until the next Put or Remove.
func (t *Table[V]) Cell(e Entity, field int) *V {
	if row := t.row(e); row >= 0 {
		return &t.columns[field][row]
	}
	return nil
}

// AppendRow appends e's fields, if it has the component.
func (t *Table[V]) AppendRow(dst []V, e Entity) []V {
	if row := t.row(e); row >= 0 {
		for _, column := range t.columns {
			dst = append(dst, column[row])
		}
	}
	return dst
}

// Remove takes the component from e, if it has it.
func (t *Table[V]) Remove(e Entity) {
	if row := t.row(e); row >= 0 {
		for _, column := range t.columns {
			clear(column[row : row+1])
		}
		t.removeRow(row)
		t.packIfSparse()
	}
}

func (t *Table[V]) packIfSparse() {
	if t.needsPacking() {
		for field, column := range t.columns {
			t.columns[field] = shrunk(closeHoles(&t.index, column))
		}
		t.pack()
		t.owners = shrunk(t.owners)
	}
}

// shrunk frees the spare capacity of a column that has lost most of its rows, since no mod is charged for that.
func shrunk[V any](column []V) []V {
	const leastRoom = 64
	if cap(column) <= 6*len(column)+leastRoom {
		return column
	}
	return append(make([]V, 0, 2*len(column)), column...)
}
