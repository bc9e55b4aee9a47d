package sandbox

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// tableOps reads and writes tables for the script on a stack, at a price that follows the work.
// This file has raw access, and index.go adds metamethods.
// It keeps every rule of gopher-lua's own methods, so Go may use those on the same tables.
type tableOps struct{ stack *stack }

const (
	// maxArrayLength is the highest key that is kept in a table's array.
	maxArrayLength = 1 << 16
	insertCost     = 10
)

// hashCost is the price of hashing a string, or of testing it for equality.
func hashCost(key lua.LString) int { return len(key) / 64 }

func keyCost(key lua.LValue) int {
	if text, ok := key.(lua.LString); ok {
		return 1 + hashCost(text)
	}
	return 3
}

// arraySlot returns where a number belongs in an array, if it does.
func arraySlot(key lua.LNumber) (slot int, ok bool) {
	if key >= 1 && key <= maxArrayLength && lua.LNumber(int(key)) == key {
		return int(key) - 1, true
	}
	return 0, false
}

func (o tableOps) get(table *lua.LTable, key lua.LValue) lua.LValue {
	t := peek.TableOf(table)
	var value lua.LValue
	switch k := key.(type) {
	case lua.LString:
		o.stack.charge(1 + hashCost(k))
		value = t.Strdict[string(k)]
	case lua.LNumber:
		if slot, ok := arraySlot(k); ok {
			return o.getInt(table, slot+1)
		}
		o.stack.charge(keyCost(key))
		value = t.Dict[key]
	default:
		o.stack.charge(keyCost(key))
		value = t.Dict[key]
	}
	if value == nil {
		return lua.LNil
	}
	return value
}

func (o tableOps) getInt(table *lua.LTable, key int) lua.LValue {
	switch array := peek.TableOf(table).Array; {
	case key < 1 || key > maxArrayLength:
		return o.get(table, lua.LNumber(key))
	case key > len(array):
		return lua.LNil
	default:
		return array[key-1]
	}
}

func (o tableOps) set(table *lua.LTable, key, value lua.LValue) {
	t := peek.TableOf(table)
	switch k := key.(type) {
	case lua.LString:
		setHashed(o, t, &t.Strdict, string(k), key, value)
		return
	case lua.LNumber:
		if slot, ok := arraySlot(k); ok {
			o.setSlot(t, slot, value)
			return
		}
		if math.IsNaN(float64(k)) {
			o.stack.raise("table index is NaN")
		}
	case *lua.LNilType:
		o.stack.raise("table index is nil")
	}
	setHashed(o, t, &t.Dict, key, key, value)
}

func (o tableOps) setInt(table *lua.LTable, key int, value lua.LValue) {
	if key < 1 || key > maxArrayLength {
		o.set(table, lua.LNumber(key), value)
	} else {
		o.setSlot(peek.TableOf(table), key-1, value)
	}
}

func (o tableOps) setSlot(t *peek.Table, slot int, value lua.LValue) {
	switch {
	case slot < len(t.Array):
		t.Array[slot] = value
		if value == lua.LNil {
			o.trim(t)
		}
	case value != lua.LNil:
		missing := slot + 1 - len(t.Array)
		o.stack.allocate(missing * slotBytes)
		t.Array = slices.Grow(t.Array, max(missing, 4-len(t.Array)))
		for len(t.Array) < slot {
			t.Array = append(t.Array, lua.LNil)
		}
		t.Array = append(t.Array, value)
	}
}

// trim drops the nils at the end of the array, which gopher-lua would keep, and
// scan again for each length.
func (o tableOps) trim(t *peek.Table) {
	length := len(t.Array)
	for length > 0 && t.Array[length-1] == lua.LNil {
		length--
	}
	dropped := len(t.Array) - length
	if dropped == 0 {
		return
	}
	t.Array = t.Array[:length]
	if cap(t.Array) > 3*length+8 {
		t.Array = append([]lua.LValue(nil), t.Array...)
	}
	o.stack.charge(dropped / valuesPerInstruction)
}

// setHashed sets key in one of the table's maps, which has it as mapKey.
func setHashed[K comparable](o tableOps, t *peek.Table, values *map[K]lua.LValue, mapKey K, key, value lua.LValue) {
	o.stack.charge(2 * keyCost(key))
	if value == lua.LNil {
		delete(*values, mapKey)
		return
	}
	if _, present := (*values)[mapKey]; !present {
		o.listKey(t, key)
		if *values == nil {
			*values = map[K]lua.LValue{} // gopher-lua would make room for 32
		}
	}
	(*values)[mapKey] = value
}

// listKey gives a key that is about to be set its place in the order of next.
func (o tableOps) listKey(t *peek.Table, key lua.LValue) {
	o.stack.charge(insertCost + 2*keyCost(key))
	if _, listed := t.K2i[key]; listed {
		return
	}
	if len(t.Keys) > 2*(len(t.Strdict)+len(t.Dict))+smallHashKeys {
		o.forgetDeletedKeys(t)
	}
	o.stack.allocate(hashBytes(len(t.Keys)+1) - hashBytes(len(t.Keys)))
	if t.K2i == nil {
		t.Keys, t.K2i = make([]lua.LValue, 0, 4), map[lua.LValue]int{}
	}
	t.K2i[key] = len(t.Keys)
	t.Keys = append(t.Keys, key)
}

// forgetDeletedKeys rebuilds the maps, since gopher-lua remembers every key for
// ever. As in Lua 5.1, only a new key leads here, so next survives deletions.
func (o tableOps) forgetDeletedKeys(t *peek.Table) {
	for _, key := range t.Keys {
		o.stack.charge(insertCost + 3*keyCost(key))
	}
	old := *t
	t.Keys, t.K2i = []lua.LValue{}, map[lua.LValue]int{}
	t.Strdict, t.Dict = map[string]lua.LValue{}, map[lua.LValue]lua.LValue{}
	for _, key := range old.Keys {
		value := old.Hashed(key)
		if value == nil {
			continue
		}
		t.K2i[key] = len(t.Keys)
		t.Keys = append(t.Keys, key)
		if text, ok := key.(lua.LString); ok {
			t.Strdict[string(text)] = value
		} else {
			t.Dict[key] = value
		}
	}
}

// length returns the highest key of the array, or beyond a full one, a border.
func (o tableOps) length(table *lua.LTable) int {
	t := peek.TableOf(table)
	o.trim(t)
	present := len(t.Array)
	if present < maxArrayLength {
		return present
	}
	// The hash has too few keys for all of those up to absent.
	for absent := present + len(t.Dict) + 1; absent-present > 1; {
		if middle := (present + absent) / 2; o.getInt(table, middle) == lua.LNil {
			absent = middle
		} else {
			present = middle
		}
	}
	return present
}

// next returns the entry after key, or LNil twice: first the array, then the
// other keys in the order of their insertion.
func (o tableOps) next(table *lua.LTable, key lua.LValue) (nextKey, value lua.LValue) {
	t := peek.TableOf(table)
	slot, inArray := -1, key == lua.LNil
	if number, ok := key.(lua.LNumber); ok {
		slot, inArray = arraySlot(number)
	}
	position := 0
	if inArray {
		start := slot + 1
		for slot = start; slot < len(t.Array) && t.Array[slot] == lua.LNil; {
			slot++
		}
		o.stack.charge((slot - start) / valuesPerInstruction)
		if slot < len(t.Array) {
			return integer(slot + 1), t.Array[slot]
		}
	} else {
		o.stack.charge(2 + keyCost(key))
		last, listed := t.K2i[key]
		if !listed {
			o.stack.raise("invalid key to 'next'")
		}
		position = last + 1
	}
	for _, key := range t.Keys[position:] {
		o.stack.charge(1 + keyCost(key))
		if value := t.Hashed(key); value != nil {
			return key, value
		}
	}
	return lua.LNil, lua.LNil
}
