package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// A record is a constructor whose keys are all written out. It starts with its whole shape.
// Most are options for the engine, which are garbage once they are read, so their tables are used again.

// newRecord returns a table that lists the keys of one of a function's records. A spare costs the same as a new one.
func (x executor) newRecord(p *prototype, index int) *Table {
	s, keys := x.stack, p.Records[index]
	s.allocate(tableBytes + hashBytes(len(keys)))
	shape := p.records[index]
	if shape == nil || shape == noShape {
		t := s.vm.NewTable()
		for _, key := range keys {
			t.addKey(reference(key), p.source.loadedAt.file != "")
		}
		p.records[index] = t.shape
		return t
	}
	if spare := shape.spare; spare != nil {
		shape.spare = nil
		return spare
	}
	return newRecord(shape)
}

func (x executor) initField(record *Table, at *site, v value) {
	x.stack.charge(1 + 2*hashCost(at.name.(lua.LString)))
	record.placeOf(reference(at.name)).set(v)
	at.read(record, 0)
}

// Recycle is for a Go function that Lua has called, and that is done with its last argument
// without having called back into Lua on its stack. If that was a record written in
// the call, no script can reach it any more.
func (a Args) Recycle() {
	s := a.stack
	if len(s.frames) < 2 || a.count == 0 {
		return
	}
	caller := &s.frames[len(s.frames)-2]
	if caller.fn.proto == nil || s.frame().then != nextInstruction {
		return
	}
	in := &caller.fn.proto.code[caller.pc-1]
	isCall := in.Op == bytecode.Call || in.Op == bytecode.TailCall
	if !isCall || in.N == 0 {
		return
	}
	record := a.arg(a.count).ref.(*Table)
	if record.list == nil && record.dictionary == nil && record.metatable == nil {
		clear(record.slots)
		record.shape.spare = record
	}
}
