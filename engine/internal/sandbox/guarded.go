package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// perform carries out a guarded operation, whose first word is inst.
func (h *hook) perform(frame *peek.Frame, inst bytecode.Instruction) {
	proto := frame.Fn.Proto
	second := bytecode.Instruction(proto.Code[frame.Pc])
	frame.Pc++
	a, b, c := inst.A(), inst.B(), inst.C()

	switch second.Op() {
	case bytecode.GetGlobal:
		h.setRegister(frame, a, h.tables.index(frame.Fn.Env, proto.Constants[second.N()], noRegister))
	case bytecode.SetGlobal:
		h.tables.assign(frame.Fn.Env, proto.Constants[second.N()], h.operand(frame, c), noRegister)
	case bytecode.GetField:
		h.setRegister(frame, a, h.tables.index(h.operand(frame, b), proto.Constants[second.N()], b))
	case bytecode.SetField:
		h.tables.assign(h.operand(frame, a), proto.Constants[second.N()], h.operand(frame, c), a)
	case bytecode.GetIndex:
		h.setRegister(frame, a, h.tables.index(h.operand(frame, b), h.operand(frame, c), b))
	case bytecode.SetIndex:
		h.tables.assign(h.operand(frame, a), h.operand(frame, b), h.operand(frame, c), a)
	case bytecode.Method:
		object := h.operand(frame, b)
		h.setRegister(frame, a, h.tables.index(object, proto.Constants[second.N()], b))
		h.setRegister(frame, a+1, object)
	case bytecode.NewTable:
		h.stack.allocate(tableBytes)
		h.stack.charge(callCost)
		h.setRegister(frame, a, &lua.LTable{Metatable: lua.LNil})
	case bytecode.NewRecord:
		h.setRegister(frame, a, h.tables.newRecord(proto.Constants[second.N()].(*lua.LTable)))
	case bytecode.InitField:
		h.initField(frame, a, proto.Constants[second.N()].(lua.LString), h.operand(frame, c))
	case bytecode.SetList:
		first, end := frame.LocalBase+a+1, h.stack.Registers.Top
		if b != 0 {
			end = first + b
		}
		h.tables.setList(h.operand(frame, a).(*lua.LTable), second.N(), h.stack.Registers.Array[first:end])
	case bytecode.Length:
		h.setRegister(frame, a, h.lengthOf(frame, b))
	case bytecode.Concat:
		h.setRegister(frame, a, h.concat(frame, b, c))
	case bytecode.Modulo:
		h.setRegister(frame, a, h.arithmetic(modulo, frame, b, c))
	case bytecode.Power:
		h.setRegister(frame, a, h.arithmetic(power, frame, b, c))
	}
}

func (h *hook) setRegister(frame *peek.Frame, register int, value lua.LValue) {
	at := frame.LocalBase + register
	h.stack.Registers.Array[at] = value
	h.stack.Registers.Top = max(h.stack.Registers.Top, at+1)
}
