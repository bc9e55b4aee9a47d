package sandbox

import (
	"context"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

const (
	callCost = 4
	// valuesPerInstruction is how many values one instruction pays to move or scan.
	valuesPerInstruction = 4
)

// hook runs before each instruction on one stack. It is the context of the stack's gopher-lua thread: see Done.
// This file bills instructions, guarded.go and operator.go carry some out, and message.go words their errors.
type hook struct {
	context.Context
	stack  *stack
	tables tableOps
}

func newHook(s *stack) *hook { return &hook{context.Background(), s, tableOps{s}} }

// Done is what gopher-lua calls between fetching an instruction and running it,
// to learn whether its context has ended. That makes it the place to bill the
// instruction for what it is about to do. When a budget is spent, it raises.
func (h *hook) Done() <-chan struct{} {
	h.stack.charge(1)
	frame := h.stack.Frame
	switch inst := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc-1]); inst.Op() {
	case lua.OP_NOP:
		h.perform(frame, inst)
	case lua.OP_CALL, lua.OP_TAILCALL:
		h.meterCall(frame, inst)
	case lua.OP_RETURN:
		h.meterReturn(frame, inst)
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		if left, ok := h.operand(frame, inst.B()).(lua.LString); ok {
			right, _ := h.operand(frame, inst.C()).(lua.LString)
			h.meterStrings(inst.Op(), left, right)
		}
	case lua.OP_VARARG:
		h.stack.charge((frame.NArgs + inst.B()) / valuesPerInstruction)
	case lua.OP_LOADNIL:
		h.stack.charge((inst.B() - inst.A()) / valuesPerInstruction)
	case lua.OP_CLOSURE:
		captures := int(frame.Fn.Proto.FunctionPrototypes[inst.Bx()].NumUpvalues)
		h.stack.allocate(functionBytes + captures*upvalueBytes)
		h.stack.charge(callCost + captures*(2+h.upvalueSearchCost()))
	case lua.OP_CLOSE:
		h.stack.charge(h.upvalueSearchCost())
	case lua.OP_FORPREP:
		h.prepareCountingLoop(frame.LocalBase + inst.A())
	case lua.OP_TFORLOOP:
		h.stack.charge(inst.C() / valuesPerInstruction)
	}
	return nil
}

// operand returns the register or constant that an instruction's B or C names.
func (h *hook) operand(frame *peek.Frame, index int) lua.LValue {
	if index&bytecode.ConstantBit != 0 {
		return frame.Fn.Proto.Constants[index&^bytecode.ConstantBit]
	}
	return h.stack.Registers.Array[frame.LocalBase+index]
}

// upvalueSearchCost is for gopher-lua's walk over all the open upvalues of a
// thread, at each return, end of a scope and capture.
func (h *hook) upvalueSearchCost() int { return h.stack.OpenUpvalues() / 2 }

func (h *hook) meterCall(frame *peek.Frame, inst bytecode.Instruction) {
	h.stack.literal, h.stack.nextLiteral = h.stack.nextLiteral, nil
	h.stack.makeRoom()
	base := frame.LocalBase + inst.A()
	values := h.stack.Registers.Top - base + inst.C()
	cost := callCost
	if callee, ok := h.stack.Registers.Array[base].(*lua.LFunction); !ok {
		cost += callCost + frameCost(metafield(h.stack.Registers.Array[base], "__call"))
	} else if !callee.IsG {
		values += int(callee.Proto.NumUsedRegisters)
	}
	if inst.Op() == lua.OP_TAILCALL {
		cost += h.upvalueSearchCost()
	}
	h.stack.charge(cost + values/valuesPerInstruction)
}

// frameCost is the price of clearing the registers of a function that is called.
func frameCost(callee lua.LValue) int {
	if fn, ok := callee.(*lua.LFunction); ok && !fn.IsG {
		return int(fn.Proto.NumUsedRegisters) / valuesPerInstruction
	}
	return 0
}

func (h *hook) meterReturn(frame *peek.Frame, inst bytecode.Instruction) {
	values := 0
	if inst.B() == 0 {
		values = h.stack.Registers.Top - frame.LocalBase
	}
	h.stack.charge(values/valuesPerInstruction + h.upvalueSearchCost())
}

func (h *hook) meterStrings(op int, left, right lua.LString) {
	if op != lua.OP_EQ {
		h.stack.charge(min(len(left), len(right)) / 4) // gopher-lua orders byte by byte
	} else if len(left) == len(right) {
		h.stack.charge(hashCost(left))
	}
}

// prepareCountingLoop turns strings into numbers, which gopher-lua does not.
func (h *hook) prepareCountingLoop(base int) {
	for i, control := range [...]string{"initial value", "limit", "step"} {
		if _, ok := h.stack.Registers.Array[base+i].(lua.LNumber); ok {
			continue
		}
		number, ok := h.stack.number(h.stack.Registers.Array[base+i])
		if !ok {
			h.stack.raise("'for' %s must be a number", control)
		}
		h.stack.Registers.Array[base+i] = lua.LNumber(number)
	}
}
