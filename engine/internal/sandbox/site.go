package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// fieldCache is where a field was last looked for. It holds for any table of that shape.
type fieldCache struct {
	shape *shape
	slot  int // -1 if the shape lacks the field
}

// hit returns the field that the cache knows, if the table has it. The table may be nil.
func (c *fieldCache) hit(t *Table) *value {
	if t == nil || t.shape != c.shape || c.slot < 0 || t.slots[c.slot].isNil() {
		return nil
	}
	return &t.slots[c.slot]
}

// site is an instruction that reads or writes a named field.
type site struct {
	name lua.LValue
	// caches are for the table itself, and for the last that was reached through an __index.
	caches [2]fieldCache
	// others is made once the instruction has met a second shape, as in a loop over objects of several kinds.
	others *[8]fieldCache
	// member is the field's in the class that it was last read from.
	class  *Class
	member *Member
}

// read returns the site's field of a table, and remembers where it was in one of the caches.
func (at *site) read(t *Table, cache int) value {
	c := &at.caches[cache]
	if t.shape != c.shape {
		if t.dictionary != nil {
			return t.field(string(at.name.(lua.LString)))
		}
		*c = at.locate(t.shape, c.shape != nil)
	}
	if c.slot < 0 {
		return value{}
	}
	return t.slots[c.slot]
}

func (at *site) locate(s *shape, isAnother bool) fieldCache {
	name := string(at.name.(lua.LString))
	if !isAnother {
		return fieldCache{s, s.find(name)}
	}
	if at.others == nil {
		at.others = new([8]fieldCache)
	}
	other := &at.others[s.serial%8]
	if other.shape != s {
		*other = fieldCache{s, s.find(name)}
	}
	return *other
}

// readInherited returns the site's field of a table, or of the tables that its __index leads to, and how many
// of those it has read. It gives up on an __index that is no table, and on a name that is billed by its length.
func (at *site) readInherited(t *Table) (_ value, depth int, ok bool) {
	const deepest = 8
	if len(at.name.(lua.LString)) > maxShapeName {
		return value{}, 0, false
	}
	found := at.read(t, 0)
	for ; found.isNil() && t.metatable != nil; depth++ {
		t = t.metatable.indexTable()
		if t == nil || depth == deepest {
			return value{}, 0, false
		}
		found = at.read(t, 1)
	}
	return found, depth, true
}

// indexTable returns a metatable's __index, if that is a table and is in a slot.
func (t *Table) indexTable() (index *Table) {
	if slot := t.shape.events[indexEvent]; slot != 0 {
		index, _ = t.slots[slot-1].ref.(*Table)
	}
	return index
}
