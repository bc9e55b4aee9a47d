package sandbox

// Operations on many items of a list at once.

import (
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
	lua "github.com/yuin/gopher-lua"
)

// setList stores the items of a constructor after those that it has stored.
func (o tableOps) setList(table *lua.LTable, stored int, items []lua.LValue) {
	if t := peek.TableOf(table); t.Array == nil && stored == 0 {
		o.stack.allocate(len(items) * slotBytes)
		t.Array = append(t.Array, items[:min(len(items), maxArrayLength)]...)
		o.trim(t)
		if len(items) <= maxArrayLength {
			return
		}
	}
	for i, item := range items {
		o.setInt(table, stored+i+1, item)
	}
}

// shift copies the items from first to last one place up or down.
func (o tableOps) shift(table *lua.LTable, first, last, by int) {
	if first > last {
		return
	}
	if first >= 1 && last < maxArrayLength {
		t := peek.TableOf(table)
		o.stack.charge((last - first) / (2 * valuesPerInstruction))
		if by > 0 {
			o.setInt(table, last+1, t.Array[last-1])
		}
		copy(t.Array[first-1+by:], t.Array[first-1:last])
		return
	}
	o.stack.charge(last - first)
	for offset := range last - first + 1 {
		from := first + offset
		if by > 0 {
			from = last - offset
		}
		o.setInt(table, from+by, o.getInt(table, from))
	}
}
