package schema

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// entryCost is the instructions billed for visiting one entry of a table.
const entryCost = 8

// Walk yields the entries of a table that a script has made, and pays for what that passes over: the gaps of
// its list, the keys that it has deleted, and the bytes of long keys. An ordinary table has too few to count.
func Walk(scope Scope, table *sandbox.Table) iter.Seq2[lua.LValue, lua.LValue] {
	// In this form it is inlined, and so allocates nothing.
	return func(yield func(lua.LValue, lua.LValue) bool) {
		chargeHidden(scope, table)
		table.All(yield)
	}
}

func chargeHidden(scope Scope, table *sandbox.Table) {
	const gapsPerInstruction = 4
	const deletedCost = 4
	const freeCost = 64 // up to which nothing is billed
	gaps := 0
	for index := 1; index <= table.Len(); index++ {
		if table.RawGetInt(index) == lua.LNil {
			gaps++
		}
	}
	live, deleted := table.Keys()
	keyBytes := table.BytesOfKeysOver(longString)
	// This pass is itself work, even if the caller stops at the first entry.
	passed := (table.Len() + live + deleted) / 8
	if cost := passed + gaps/gapsPerInstruction + deleted*deletedCost + keyBytes/bytesPerInstruction; cost > freeCost {
		scope.Charge(cost)
	}
}

// Span returns about how many instructions a whole pass over a table is worth, without making one.
func Span(table *sandbox.Table) int {
	live, deleted := table.Keys()
	return table.Len() + entryCost*(live+deleted)
}

// Items yields the values of a list, which may be nil.
func Items(list lua.LValue) iter.Seq[lua.LValue] {
	return func(yield func(lua.LValue) bool) {
		if table, is := list.(*sandbox.Table); is {
			for i := 1; table.RawGetInt(i) != lua.LNil; i++ {
				if !yield(table.RawGetInt(i)) {
					return
				}
			}
		}
	}
}

// Copy returns a value with each table in it copied. Metatables are shared.
func Copy(vm *sandbox.VM, scope Scope, value lua.LValue) lua.LValue {
	const tableCost = 100
	if value.Type() != lua.LTTable {
		return value
	}
	copies := map[*sandbox.Table]*sandbox.Table{}
	var queue []*sandbox.Table
	copyOf := func(value lua.LValue) lua.LValue {
		table, is := value.(*sandbox.Table)
		if !is {
			return value
		}
		if copies[table] == nil {
			scope.Charge(tableCost)
			queue = append(queue, table)
			copies[table] = vm.NewTable()
			copies[table].SetMetatable(table.Metatable())
		}
		return copies[table]
	}
	result := copyOf(value)
	for ; len(queue) > 0; queue = queue[1:] {
		for key, item := range Walk(scope, queue[0]) {
			scope.Charge(3 * entryCost)
			if index, is := key.(lua.LNumber); is && index > lua.LNumber(copies[queue[0]].Len()+1) {
				scope.Charge(min(int(index), sandbox.MaxListLength+1)) // the list is padded up to it
			}
			copies[queue[0]].RawSet(key, copyOf(item))
		}
	}
	return result
}
