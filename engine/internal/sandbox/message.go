package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// noRegister stands for a value that is not an operand of the running instruction.
const noRegister = -1

// rewordError takes over the errors that gopher-lua raises, for its interpreter
// or for LState.RaiseError. Its own words differ from Lua 5.1's and hold addresses.
func (h *hook) rewordError(L *lua.LState) {
	value, frame := L.Get(-1), h.stack.Frame
	if frame != nil && !frame.Fn.IsG {
		h.explainInstruction(frame)
	}
	message, isString := value.(lua.LString)
	if !isString {
		h.stack.throw(value)
	}
	level := 0
	for ; frame != nil && frame.Fn.IsG; frame = frame.Parent {
		level++
	}
	if frame != nil {
		h.stack.charge(len(frame.Fn.Proto.DbgCalls) / 8) // ArgError has searched them
	}
	h.stack.throwAt(h.stack.caller(), strings.TrimPrefix(string(message), L.Where(level)+" "))
}

// explainInstruction raises the error that the running instruction has met, if
// it is one that can fail.
func (h *hook) explainInstruction(frame *peek.Frame) {
	switch inst := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc-1]); inst.Op() {
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV:
		h.arithmeticError(frame, inst.B(), inst.C())
	case lua.OP_UNM:
		h.arithmeticError(frame, inst.B(), inst.B())
	case lua.OP_LT, lua.OP_LE:
		h.stack.comparisonError(h.operand(frame, inst.B()), h.operand(frame, inst.C()))
	case lua.OP_CALL, lua.OP_TAILCALL, lua.OP_TFORLOOP:
		h.stack.operandError("call", h.operand(frame, inst.A()), frame, inst.A())
	}
}

func (h *hook) arithmeticError(frame *peek.Frame, left, right int) {
	culprit := left
	if _, ok := h.stack.number(h.operand(frame, left)); ok {
		culprit = right
	}
	h.stack.operandError("perform arithmetic on", h.operand(frame, culprit), frame, culprit)
}

func (s *stack) comparisonError(left, right lua.LValue) {
	if left.Type() == right.Type() {
		s.raise("attempt to compare two %s values", left.Type())
	}
	s.raise("attempt to compare %s with %s", left.Type(), right.Type())
}

// operandError raises an error about a value that the frame's running
// instruction has in a register.
func (s *stack) operandError(verb string, value lua.LValue, frame *peek.Frame, register int) {
	if frame.Fn.IsG {
		s.raise("attempt to %s a %s value", verb, value.Type())
	}
	if !isScript(frame.Fn) {
		s.throwAt(position{}, "attempt to "+verb+" a "+value.Type().String()+" value")
	}
	// Pc is past the instruction, which is one word or, if guarded, two.
	pc := frame.Pc - 1
	if pc > 0 && bytecode.Instruction(frame.Fn.Proto.Code[pc-1]).Op() == lua.OP_NOP {
		pc--
	}
	if origin := bytecode.Origin(frame.Fn.Proto, pc, register); origin != "" {
		s.raise("attempt to %s %s (a %s value)", verb, origin, value.Type())
	}
	s.raise("attempt to %s a %s value", verb, value.Type())
}
