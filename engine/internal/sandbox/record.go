package sandbox

// A record is a constructor whose keys are all written out. Most are options for the
// engine, which are garbage once they are read, so their tables are used again.

import (
	"maps"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// recordPool is a pool of emptied records, one for each shape. When it is full, the oldest is replaced.
type recordPool struct {
	tables [16]*lua.LTable
	shapes [16]*lua.LValue // the list of keys that each shares with its shape
	oldest int
}

func (p *recordPool) take(shape *peek.Table) *lua.LTable {
	for i, keys := range &p.shapes {
		if table := p.tables[i]; keys == &shape.Keys[0] && table != nil {
			p.tables[i] = nil
			return table
		}
	}
	return nil
}

func (p *recordPool) keep(table *lua.LTable) {
	t := peek.TableOf(table)
	clear(t.Strdict)
	for i, keys := range &p.shapes {
		if keys == &t.Keys[0] {
			p.tables[i] = table
			return
		}
	}
	p.tables[p.oldest], p.shapes[p.oldest] = table, &t.Keys[0]
	p.oldest = (p.oldest + 1) % len(p.tables)
}

// newRecord returns an empty table that has the keys of shape in its order. A spare costs the same as a new one.
func (o tableOps) newRecord(shape *lua.LTable) *lua.LTable {
	keys := peek.TableOf(shape)
	o.stack.allocate(tableBytes + hashBytes(len(keys.Keys)))
	if table := o.stack.vm.records.take(keys); table != nil {
		return table
	}
	table := &lua.LTable{Metatable: lua.LNil}
	t := peek.TableOf(table)
	t.Keys, t.K2i = keys.Keys, maps.Clone(keys.K2i)
	t.Strdict = make(map[string]lua.LValue, len(keys.Keys))
	return table
}

func (h *hook) initField(frame *peek.Frame, register int, key lua.LString, value lua.LValue) {
	h.stack.charge(1 + 2*hashCost(key))
	record := h.operand(frame, register).(*lua.LTable)
	if value == lua.LNil {
		delete(peek.TableOf(record).Strdict, string(key))
	} else {
		peek.TableOf(record).Strdict[string(key)] = value
	}
	if next := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc]); next.Op() == lua.OP_CALL && register > next.A() {
		h.stack.nextLiteral = record
	}
}

// Recycle is for a Go function that Lua has called, and that is done with its last argument
// without having called back into Lua on its stack. If that was a record written in
// the call, no script can reach it any more.
func (vm *VM) Recycle() {
	s := vm.running
	record, caller := s.literal, s.Frame.Parent
	s.literal = nil
	if record == nil || caller == nil || caller.Fn.IsG {
		return
	}
	// An iterator or a metamethod is called without OP_CALL, so the literal is an earlier call's.
	if bytecode.Instruction(caller.Fn.Proto.Code[caller.Pc-1]).Op() != lua.OP_CALL {
		return
	}
	if t := peek.TableOf(record); t.Array == nil && t.Dict == nil {
		vm.records.keep(record)
	}
}
