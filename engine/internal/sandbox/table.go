package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// MaxListLength is the highest key that is kept in a table's list.
const MaxListLength = 1 << 16

// Table is a Lua table. Its whole keys from 1 on are a list, in a gopher-lua table. While all its other keys are
// names, their values are in slots, by its shape, so that instructions can cache where they are. Otherwise they
// are a dictionary, in another gopher-lua table.
//
// Its exported methods are for the engine. They are not billed, and use no metamethod.
type Table struct {
	shape      *shape
	slots      []value
	metatable  *Table
	list       *lua.LTable // or nil
	dictionary *dictionary // nil unless shape is noShape
	length     int32       // of the list, whose last item is not nil
	longest    int32       // that the list has been, which is about the room that it has
}

// NewTable returns an empty table.
func (vm *VM) NewTable() *Table { return &Table{shape: vm.rootShape} }

// NewList returns an empty table with room for some items, which the caller must append.
func (vm *VM) NewList(room int) *Table { return &Table{shape: vm.rootShape, list: newStorage(room, 0)} }

// newRecord returns a table that has a shape's keys in their order, with the value nil.
// A small one takes one allocation.
func newRecord(s *shape) *Table {
	switch count := len(s.names); {
	case count <= 2:
		small := new(struct {
			Table
			room [2]value
		})
		small.shape, small.slots = s, small.room[:count]
		return &small.Table
	case count <= 4:
		medium := new(struct {
			Table
			room [4]value
		})
		medium.shape, medium.slots = s, medium.room[:count]
		return &medium.Table
	default:
		return &Table{shape: s, slots: make([]value, count)}
	}
}

// String implements lua.LValue.
func (t *Table) String() string { return "table" }

// Type implements lua.LValue.
func (t *Table) Type() lua.LValueType { return lua.LTTable }

// Metatable returns the table's metatable, or nil.
func (t *Table) Metatable() *Table { return t.metatable }

// SetMetatable replaces the table's metatable. It may be nil.
func (t *Table) SetMetatable(metatable *Table) { t.metatable = metatable }

// Len returns the highest key of the list.
func (t *Table) Len() int { return int(t.length) }

// Keys counts the keys outside the list: those that have a value, and those that a pass has to step over.
func (t *Table) Keys() (live, deleted int) {
	if t.dictionary != nil {
		return t.dictionary.live, t.dictionary.listed - t.dictionary.live
	}
	for i := range t.slots {
		if t.slots[i].isNil() {
			deleted++
		}
	}
	return len(t.slots) - deleted, deleted
}

// BytesOfKeysOver adds up the keys, deleted ones too, that are strings of over a length.
func (t *Table) BytesOfKeysOver(length int) (bytes int) {
	t.eachKey(func(key lua.LValue, _ value) bool {
		if text, _ := key.(lua.LString); len(text) > length {
			bytes += len(text)
		}
		return true
	})
	return bytes
}

// RawGet returns the value of a key, or lua.LNil.
func (t *Table) RawGet(key lua.LValue) lua.LValue { return t.get(unbox(key)).boxed() }

// RawGetInt is RawGet for a whole key.
func (t *Table) RawGetInt(key int) lua.LValue {
	if key >= 1 && key <= t.Len() {
		return t.list.RawGetInt(key)
	}
	return t.get(integer(key)).boxed()
}

// RawGetString is RawGet for a name.
func (t *Table) RawGetString(name string) lua.LValue { return t.field(name).boxed() }

// RawGetNumber is RawGetString for a number, which it does not box.
func (t *Table) RawGetNumber(name string) (_ float64, isNumber bool) {
	v := t.field(name)
	if !v.isNumber() {
		return 0, false
	}
	return v.num, true
}

// Slots returns how many names a table has, deleted ones too, if it is small and has no other keys; or else 0.
func (t *Table) Slots() int {
	if t.length > 0 {
		return 0
	}
	return len(t.slots)
}

// NumberInSlot returns one of the names that Slots counts, and its value if that is a number.
func (t *Table) NumberInSlot(slot int) (name string, _ float64, isNumber bool) {
	v := t.slots[slot]
	return string(t.shape.names[slot].(lua.LString)), v.num, v.isNumber()
}

// InSlot returns the value of one of the names that Slots counts.
func (t *Table) InSlot(slot int) lua.LValue { return t.slots[slot].boxed() }

// Has tells whether a name has a value.
func (t *Table) Has(name string) bool { return !t.field(name).isNil() }

// RawSet sets the value of a key, which is neither nil nor NaN.
func (t *Table) RawSet(key, v lua.LValue) { t.set(unbox(key), unbox(v)) }

// RawSetInt is RawSet for a whole key.
func (t *Table) RawSetInt(key int, v lua.LValue) { t.set(integer(key), unbox(v)) }

// RawSetString is RawSet for a name that is written in the engine's source.
func (t *Table) RawSetString(name string, v lua.LValue) { t.setField(name, unbox(v)) }

// RawSetNumber is RawSetString for a number, which it does not box.
func (t *Table) RawSetNumber(name string, x float64) { t.setField(name, number(x)) }

// Append adds an item to the end of the list.
func (t *Table) Append(v lua.LValue) { t.RawSetInt(t.Len()+1, v) }

// All yields the keys and values in the order of pairs.
func (t *Table) All(yield func(key, v lua.LValue) bool) {
	for key := 1; key <= t.Len(); key++ {
		if item := t.item(key); !item.isNil() && !yield(integer(key).boxed(), item.ref) {
			return
		}
	}
	t.eachKey(func(key lua.LValue, v value) bool { return v.isNil() || yield(key, v.boxed()) })
}

// eachKey yields the keys outside the list in their order, the deleted ones too.
func (t *Table) eachKey(yield func(key lua.LValue, v value) bool) {
	if t.dictionary != nil {
		for e := t.dictionary.first; e != nil && yield(e.key, e.value); {
			e = e.next
		}
		return
	}
	for slot := 0; slot < len(t.slots) && yield(t.shape.names[slot], t.slots[slot]); {
		slot++
	}
}

// listedKeys counts what eachKey yields.
func (t *Table) listedKeys() int {
	if t.dictionary != nil {
		return t.dictionary.listed
	}
	return len(t.slots)
}

// listKey returns a key as a whole number, which means nothing unless it belongs in the list.
func listKey(key value) (index int, ok bool) {
	index = int(key.num) // out of range this differs between CPUs, but then none passes the tests
	return index, key.isNumber() && uint(index-1) < MaxListLength && float64(index) == key.num
}

func (t *Table) get(key value) value {
	if name, isName := key.ref.(lua.LString); isName {
		return t.field(string(name))
	}
	if index, ok := listKey(key); ok {
		return t.item(index)
	}
	if t.dictionary != nil {
		if e := t.dictionary.find(key); e != nil {
			return e.value
		}
	}
	return value{}
}

func (t *Table) field(name string) value {
	if t.dictionary != nil {
		if e, found := t.dictionary.entries.RawGetString(name).(*entry); found {
			return e.value
		}
	} else if slot := t.shape.find(name); slot >= 0 {
		return t.slots[slot]
	}
	return value{}
}

// item returns the value of a key from 1 to MaxListLength.
func (t *Table) item(index int) value {
	if index > t.Len() {
		return value{}
	}
	return unbox(t.list.RawGetInt(index))
}

func (t *Table) set(key, v value) {
	if index, ok := listKey(key); ok {
		t.setItem(index, v)
	} else if place := t.placeOf(key); place.exists() {
		place.set(v)
	} else if !v.isNil() {
		t.addKey(key, true).set(v)
	}
}

func (t *Table) setField(name string, v value) {
	if t.dictionary == nil {
		if slot := t.shape.find(name); slot >= 0 {
			t.slots[slot] = v
			return
		}
		if !v.isNil() && t.addSlot(name, false) {
			t.slots[len(t.slots)-1] = v
			return
		}
	}
	t.set(reference(lua.LString(name)), v)
}

// setItem sets a key from 1 to MaxListLength, and returns by how much that has shortened the list.
func (t *Table) setItem(index int, v value) (dropped int) {
	switch {
	case !v.isNil():
		if t.list == nil {
			t.list = newStorage(4, 0)
		}
		t.list.RawSetInt(index, v.boxed())
		t.length = max(t.length, int32(index))
		t.longest = max(t.longest, t.length)
	case index <= t.Len():
		t.list.RawSetInt(index, lua.LNil)
		return t.trim()
	}
	return 0
}

// trim drops the nils at the end of the list, and gives back the room of one that has lost most of its items.
func (t *Table) trim() (dropped int) {
	for ; t.length > 0 && t.item(t.Len()).isNil(); dropped++ {
		t.list.Remove(t.Len())
		t.length--
	}
	if t.longest > 2*t.length+8 {
		shorter := newStorage(max(t.Len(), 4), 0)
		for index := 1; index <= t.Len(); index++ {
			shorter.RawSetInt(index, t.list.RawGetInt(index))
		}
		t.list = shorter
		t.longest = t.length
	}
	return dropped
}

// place is where a table keeps the value of a key that is outside its list.
type place struct {
	table *Table
	slot  int    // if the table has a shape; -1 for a key that is not listed
	entry *entry // or else this, or nil
}

func (p place) exists() bool { return p.slot >= 0 || p.entry != nil }

func (p place) get() value {
	switch {
	case p.entry != nil:
		return p.entry.value
	case p.slot >= 0:
		return p.table.slots[p.slot]
	}
	return value{}
}

func (p place) set(v value) {
	if p.entry != nil {
		p.table.dictionary.set(p.entry, v)
	} else {
		p.table.slots[p.slot] = v
	}
}

func (t *Table) placeOf(key value) place {
	if t.dictionary != nil {
		return place{t, -1, t.dictionary.find(key)}
	}
	if name, isName := key.ref.(lua.LString); isName {
		return place{t, t.shape.find(string(name)), nil}
	}
	return place{t, -1, nil}
}

// addKey lists a new key, with the value nil. isComputed says that it is not written in any source.
func (t *Table) addKey(key value, isComputed bool) place {
	if t.dictionary == nil {
		if name, isName := key.ref.(lua.LString); isName && t.addSlot(string(name), isComputed) {
			return place{t, len(t.slots) - 1, nil}
		}
		t.makeDictionary(true)
	}
	return place{t, -1, t.dictionary.add(key.boxed())}
}

func (t *Table) addSlot(name string, isComputed bool) (ok bool) {
	next := t.shape.with(name, isComputed)
	if next == nil {
		return false
	}
	if t.slots == nil {
		t.slots = make([]value, 0, 4)
	}
	t.shape = next
	t.slots = append(t.slots, value{})
	return true
}

// makeDictionary moves the keys outside the list into a new dictionary.
func (t *Table) makeDictionary(keepDeleted bool) {
	d := &dictionary{entries: newStorage(0, 1)}
	t.eachKey(func(key lua.LValue, v value) bool {
		if keepDeleted || !v.isNil() {
			d.set(d.add(key), v)
		}
		return true
	})
	clear(t.slots) // a record's are a part of it, and would keep their values alive
	t.shape = noShape
	t.slots = nil
	t.dictionary = d
}
