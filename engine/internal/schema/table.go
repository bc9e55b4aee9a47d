package schema

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// entryCost is the instructions billed for visiting one entry of a table.
const entryCost = 8

// Entries yields a table's entries in the order of pairs. LTable.ForEach would not
// do: it ranges over Go maps. LTable.Next takes three look-ups for each entry.
func Entries(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(lua.LValue, lua.LValue) bool) {
		t := peek.TableOf(table)
		for slot := 0; slot < len(t.Array); slot++ {
			if value := t.Array[slot]; value != lua.LNil && value != nil && !yield(lua.LNumber(slot+1), value) {
				return
			}
		}
		for place := 0; place < len(t.Keys); place++ {
			if value := t.Hashed(t.Keys[place]); value != nil && !yield(t.Keys[place], value) {
				return
			}
		}
	}
}

// Walk is Entries for a table that a script has made, which pays for what Entries passes over: the gaps of
// its array, the keys that it has deleted, and the bytes of long keys. An ordinary table has too few to count.
func Walk(scope Scope, table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	// In this form it is inlined, and so allocates nothing.
	return func(yield func(lua.LValue, lua.LValue) bool) {
		chargeHidden(scope, table)
		Entries(table)(yield)
	}
}

func chargeHidden(scope Scope, table *lua.LTable) {
	const gapsPerInstruction = 4
	const deletedCost = 4
	const freeCost = 64 // up to which nothing is billed
	t := peek.TableOf(table)
	gaps, keyBytes := 0, 0
	for _, value := range t.Array {
		if value == lua.LNil {
			gaps++
		}
	}
	for _, key := range t.Keys {
		if text, _ := key.(lua.LString); len(text) > longString {
			keyBytes += len(text)
		}
	}
	deleted := len(t.Keys) - len(t.Strdict) - len(t.Dict)
	// This pass is itself work, even if the caller stops at the first entry.
	passed := (len(t.Array) + len(t.Keys)) / 8
	if cost := passed + gaps/gapsPerInstruction + deleted*deletedCost + keyBytes/bytesPerInstruction; cost > freeCost {
		scope.Charge(cost)
	}
}

// Span returns about how many instructions a whole pass of Entries is worth, without making one.
func Span(table *lua.LTable) int {
	t := peek.TableOf(table)
	return len(t.Array) + entryCost*len(t.Keys)
}

// Items yields the values of a list, which may be nil.
func Items(list lua.LValue) iter.Seq[lua.LValue] {
	return func(yield func(lua.LValue) bool) {
		if table, is := list.(*lua.LTable); is {
			for i := 1; table.RawGetInt(i) != lua.LNil; i++ {
				if !yield(table.RawGetInt(i)) {
					return
				}
			}
		}
	}
}

// Copy returns a value with each table in it copied. Metatables are shared.
func Copy(L *lua.LState, scope Scope, value lua.LValue) lua.LValue {
	const tableCost = 100
	if value.Type() != lua.LTTable {
		return value
	}
	copies := map[*lua.LTable]*lua.LTable{}
	var queue []*lua.LTable
	copyOf := func(value lua.LValue) lua.LValue {
		table, is := value.(*lua.LTable)
		if !is {
			return value
		}
		if copies[table] == nil {
			scope.Charge(tableCost)
			queue = append(queue, table)
			copies[table] = L.CreateTable(table.Len(), 1)
			copies[table].Metatable = table.Metatable
		}
		return copies[table]
	}
	result := copyOf(value)
	for ; len(queue) > 0; queue = queue[1:] {
		for key, item := range Walk(scope, queue[0]) {
			scope.Charge(3 * entryCost)
			if index, is := key.(lua.LNumber); is && index > lua.LNumber(copies[queue[0]].Len()+1) {
				scope.Charge(min(int(index), lua.MaxArrayIndex)) // the array is padded up to it
			}
			copies[queue[0]].RawSet(key, copyOf(item))
		}
	}
	return result
}
