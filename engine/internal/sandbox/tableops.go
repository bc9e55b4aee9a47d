package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

const insertCost = 10

// tableOps reads and writes tables for the script on a stack, at a price that follows the work.
// This file has raw access, and index.go adds metamethods.
type tableOps struct{ stack *stack }

// hashCost is the price of hashing a string, or of testing it for equality.
func hashCost(key lua.LString) int { return len(key) / 64 }

func keyCost(key lua.LValue) int {
	if text, ok := key.(lua.LString); ok {
		return 1 + hashCost(text)
	}
	return 3
}

func (o tableOps) get(t *Table, key value) value {
	if index, ok := listKey(key); ok {
		return t.item(index)
	}
	o.stack.charge(keyCost(key.ref))
	return t.get(key)
}

func (o tableOps) getInt(t *Table, key int) value {
	if key >= 1 && key <= MaxListLength {
		return t.item(key)
	}
	return o.get(t, integer(key))
}

func (o tableOps) set(t *Table, key, v value) {
	if index, ok := listKey(key); ok {
		o.setItem(t, index, v)
		return
	}
	vector, _ := key.ref.(Vec)
	switch {
	case key.isNil():
		o.stack.raise("table index is nil")
	case key.isNumber() && math.IsNaN(key.num), math.IsNaN(vector.X), math.IsNaN(vector.Y):
		o.stack.raise("table index is NaN")
	}
	o.setKey(t, key, v, true)
}

func (o tableOps) setInt(t *Table, key int, v value) {
	if key >= 1 && key <= MaxListLength {
		o.setItem(t, key, v)
	} else {
		o.set(t, integer(key), v)
	}
}

func (o tableOps) setItem(t *Table, index int, v value) {
	if index > t.Len() && !v.isNil() {
		o.stack.allocate((index - t.Len()) * slotBytes)
	}
	if dropped := t.setItem(index, v); dropped > 0 {
		o.stack.charge(dropped / valuesPerInstruction)
	}
}

// setKey sets a key that is outside the list.
func (o tableOps) setKey(t *Table, key, v value, isComputed bool) {
	cost := keyCost(key.ref)
	o.stack.charge(2 * cost)
	at := t.placeOf(key)
	if !v.isNil() && at.get().isNil() {
		o.stack.charge(insertCost + 2*cost)
		if !at.exists() {
			at = o.addKey(t, key, isComputed)
		}
	}
	if at.exists() {
		at.set(v)
	}
}

// addKey gives a new key its place in the order of next. As in Lua 5.1, only a
// new key makes a table forget those that were deleted, so next survives deletions.
func (o tableOps) addKey(t *Table, key value, isComputed bool) place {
	if t.listedKeys() > smallHashKeys {
		if live, deleted := t.Keys(); deleted > live+smallHashKeys {
			t.eachKey(func(key lua.LValue, _ value) bool {
				o.stack.charge(insertCost + 3*keyCost(key))
				return true
			})
			t.makeDictionary(false)
		}
	}
	o.stack.allocate(hashBytes(t.listedKeys()+1) - hashBytes(t.listedKeys()))
	return t.addKey(key, isComputed)
}

// length returns the highest key of the list, or beyond a full one, a border.
func (o tableOps) length(t *Table) int {
	present := t.Len()
	if present < MaxListLength || t.dictionary == nil {
		return present
	}
	// The dictionary has too few keys for all of those up to absent.
	for absent := present + t.dictionary.live + 1; absent-present > 1; {
		if middle := (present + absent) / 2; o.getInt(t, middle).isNil() {
			absent = middle
		} else {
			present = middle
		}
	}
	return present
}

// next returns the entry after key, or nil twice: first the list, then the
// other keys in the order of their insertion.
func (o tableOps) next(t *Table, key value) (nextKey, v value) {
	index, inList := listKey(key)
	if !inList && !key.isNil() {
		o.stack.charge(2 + keyCost(key.ref))
		at := t.placeOf(key)
		if !at.exists() {
			o.stack.raise("invalid key to 'next'")
		}
		return o.nextKey(at)
	}
	if !inList {
		index = 0
	}
	for next := index + 1; next <= t.Len(); next++ {
		if item := t.item(next); !item.isNil() {
			o.stack.charge((next - index - 1) / valuesPerInstruction)
			return integer(next), item
		}
	}
	return o.nextKey(place{t, -1, nil})
}

// nextKey returns the first key after a place that has a value. After one that does not exist, it returns the first.
func (o tableOps) nextKey(after place) (key, v value) {
	t := after.table
	for slot := after.slot + 1; slot < len(t.slots); slot++ {
		o.stack.charge(2)
		if !t.slots[slot].isNil() {
			return reference(t.shape.names[slot]), t.slots[slot]
		}
	}
	if t.dictionary == nil {
		return value{}, value{}
	}
	e := t.dictionary.first
	if after.entry != nil {
		e = after.entry.next
	}
	for ; e != nil; e = e.next {
		o.stack.charge(1 + keyCost(e.key))
		if !e.value.isNil() {
			return unbox(e.key), e.value
		}
	}
	return value{}, value{}
}

// setList stores the items of a constructor after those that it has stored.
func (o tableOps) setList(t *Table, stored int, items []value) {
	if t.list == nil && stored == 0 && len(items) > 0 && len(items) <= MaxListLength {
		o.stack.allocate(len(items) * slotBytes)
		t.list = newStorage(len(items), 0)
		for i, item := range items {
			t.list.RawSetInt(i+1, item.boxed())
		}
		t.length, t.longest = int32(len(items)), int32(len(items))
		o.stack.charge(t.trim() / valuesPerInstruction)
		return
	}
	for i, item := range items {
		o.setInt(t, stored+i+1, item)
	}
}

// insert moves the items from a position to the last one place up, and puts a value in the gap.
func (o tableOps) insert(t *Table, position int, v value) {
	last := o.length(t)
	if position >= 1 && position <= last && last < MaxListLength {
		o.stack.charge((last - position) / (2 * valuesPerInstruction))
		o.stack.allocate(slotBytes)
		t.list.Insert(position, v.boxed())
		t.length++
		t.longest = max(t.longest, t.length)
		return
	}
	o.stack.charge(max(last-position, 0))
	for from := last; from >= position; from-- {
		o.setInt(t, from+1, o.getInt(t, from))
	}
	o.setInt(t, position, v)
}

// remove moves the items after a position one place down. last is the table's length.
func (o tableOps) remove(t *Table, position, last int) {
	if position < last && last < MaxListLength {
		o.stack.charge((last - position - 1) / (2 * valuesPerInstruction))
		t.list.Remove(position)
		t.length--
		t.trim()
		return
	}
	o.stack.charge(max(last-position-1, 0))
	for to := position; to < last; to++ {
		o.setInt(t, to, o.getInt(t, to+1))
	}
	o.setInt(t, last, value{})
}
