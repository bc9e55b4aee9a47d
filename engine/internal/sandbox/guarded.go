package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// perform carries out a guarded operation, whose first word is inst.
func (s *stack) perform(frame *peek.Frame, inst bytecode.Instruction) {
	proto := frame.Fn.Proto
	second := bytecode.Instruction(proto.Code[frame.Pc])
	frame.Pc++
	a, b, c := inst.A(), inst.B(), inst.C()

	switch second.Op() {
	case bytecode.GetGlobal:
		s.setRegister(frame, a, s.index(frame.Fn.Env, proto.Constants[second.N()], noRegister))
	case bytecode.SetGlobal:
		s.assign(frame.Fn.Env, proto.Constants[second.N()], s.operand(frame, c), noRegister)
	case bytecode.GetField:
		s.setRegister(frame, a, s.index(s.operand(frame, b), proto.Constants[second.N()], b))
	case bytecode.SetField:
		s.assign(s.operand(frame, a), proto.Constants[second.N()], s.operand(frame, c), a)
	case bytecode.GetIndex:
		s.setRegister(frame, a, s.index(s.operand(frame, b), s.operand(frame, c), b))
	case bytecode.SetIndex:
		s.assign(s.operand(frame, a), s.operand(frame, b), s.operand(frame, c), a)
	case bytecode.Method:
		object := s.operand(frame, b)
		s.setRegister(frame, a, s.index(object, proto.Constants[second.N()], b))
		s.setRegister(frame, a+1, object)
	case bytecode.NewTable:
		s.allocate(tableBytes)
		s.charge(callCost)
		s.setRegister(frame, a, &lua.LTable{Metatable: lua.LNil})
	case bytecode.NewRecord:
		s.setRegister(frame, a, s.newRecord(proto.Constants[second.N()].(*lua.LTable)))
	case bytecode.InitField:
		s.initField(frame, a, proto.Constants[second.N()].(lua.LString), s.operand(frame, c))
	case bytecode.SetList:
		first, end := frame.LocalBase+a+1, s.Registers.Top
		if b != 0 {
			end = first + b
		}
		s.setList(s.operand(frame, a).(*lua.LTable), second.N(), s.Registers.Array[first:end])
	case bytecode.Length:
		s.setRegister(frame, a, s.lengthOf(frame, b))
	case bytecode.Concat:
		s.setRegister(frame, a, s.concat(frame, b, c))
	case bytecode.Modulo:
		s.setRegister(frame, a, s.arithmetic(modulo, frame, b, c))
	case bytecode.Power:
		s.setRegister(frame, a, s.arithmetic(power, frame, b, c))
	}
}

func (s *stack) setRegister(frame *peek.Frame, register int, value lua.LValue) {
	at := frame.LocalBase + register
	s.Registers.Array[at] = value
	s.Registers.Top = max(s.Registers.Top, at+1)
}

// setList stores the items of a constructor after those that it has stored.
func (s *stack) setList(table *lua.LTable, stored int, items []lua.LValue) {
	if t := peek.TableOf(table); t.Array == nil && stored == 0 {
		s.allocate(len(items) * slotBytes)
		t.Array = append(t.Array, items[:min(len(items), maxArrayLength)]...)
		s.trim(t)
		if len(items) <= maxArrayLength {
			return
		}
	}
	for i, item := range items {
		s.setInt(table, stored+i+1, item)
	}
}
