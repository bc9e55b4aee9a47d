package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

const (
	callCost = 4
	// valuesPerInstruction is how many values one instruction pays to move or scan.
	valuesPerInstruction = 4
)

// Done is what gopher-lua calls between fetching an instruction and running it,
// to learn whether its context has ended. That makes it the place to bill the
// instruction for what it is about to do. When a budget is spent, it raises.
func (s *stack) Done() <-chan struct{} {
	s.charge(1)
	frame := s.Frame
	switch inst := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc-1]); inst.Op() {
	case lua.OP_NOP:
		s.perform(frame, inst)
	case lua.OP_CALL, lua.OP_TAILCALL:
		s.meterCall(frame, inst)
	case lua.OP_RETURN:
		s.meterReturn(frame, inst)
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		if left, ok := s.operand(frame, inst.B()).(lua.LString); ok {
			right, _ := s.operand(frame, inst.C()).(lua.LString)
			s.meterStrings(inst.Op(), left, right)
		}
	case lua.OP_VARARG:
		s.charge((frame.NArgs + inst.B()) / valuesPerInstruction)
	case lua.OP_LOADNIL:
		s.charge((inst.B() - inst.A()) / valuesPerInstruction)
	case lua.OP_CLOSURE:
		captures := int(frame.Fn.Proto.FunctionPrototypes[inst.Bx()].NumUpvalues)
		s.allocate(functionBytes + captures*upvalueBytes)
		s.charge(callCost + captures*(2+s.upvalueSearchCost()))
	case lua.OP_CLOSE:
		s.charge(s.upvalueSearchCost())
	case lua.OP_FORPREP:
		s.prepareCountingLoop(frame.LocalBase + inst.A())
	case lua.OP_TFORLOOP:
		s.charge(inst.C() / valuesPerInstruction)
	}
	return nil
}

// operand returns the register or constant that an instruction's B or C names.
func (s *stack) operand(frame *peek.Frame, index int) lua.LValue {
	if index&bytecode.ConstantBit != 0 {
		return frame.Fn.Proto.Constants[index&^bytecode.ConstantBit]
	}
	return s.Registers.Array[frame.LocalBase+index]
}

// upvalueSearchCost is for gopher-lua's walk over all the open upvalues of a
// thread, at each return, end of a scope and capture.
func (s *stack) upvalueSearchCost() int { return s.OpenUpvalues() / 2 }

func (s *stack) meterCall(frame *peek.Frame, inst bytecode.Instruction) {
	s.literal, s.nextLiteral = s.nextLiteral, nil
	s.makeRoom()
	base := frame.LocalBase + inst.A()
	values := s.Registers.Top - base + inst.C()
	cost := callCost
	if callee, ok := s.Registers.Array[base].(*lua.LFunction); !ok {
		cost += callCost + frameCost(metafield(s.Registers.Array[base], "__call"))
	} else if !callee.IsG {
		values += int(callee.Proto.NumUsedRegisters)
	}
	if inst.Op() == lua.OP_TAILCALL {
		cost += s.upvalueSearchCost()
	}
	s.charge(cost + values/valuesPerInstruction)
}

// frameCost is the price of clearing the registers of a function that is called.
func frameCost(callee lua.LValue) int {
	if fn, ok := callee.(*lua.LFunction); ok && !fn.IsG {
		return int(fn.Proto.NumUsedRegisters) / valuesPerInstruction
	}
	return 0
}

func (s *stack) meterReturn(frame *peek.Frame, inst bytecode.Instruction) {
	values := 0
	if inst.B() == 0 {
		values = s.Registers.Top - frame.LocalBase
	}
	s.charge(values/valuesPerInstruction + s.upvalueSearchCost())
}

func (s *stack) meterStrings(op int, left, right lua.LString) {
	if op != lua.OP_EQ {
		s.charge(min(len(left), len(right)) / 4) // gopher-lua orders byte by byte
	} else if len(left) == len(right) {
		s.charge(hashCost(left))
	}
}

// prepareCountingLoop turns strings into numbers, which gopher-lua does not.
func (s *stack) prepareCountingLoop(base int) {
	for i, control := range [...]string{"initial value", "limit", "step"} {
		if _, ok := s.Registers.Array[base+i].(lua.LNumber); ok {
			continue
		}
		number, ok := s.number(s.Registers.Array[base+i])
		if !ok {
			s.raise("'for' %s must be a number", control)
		}
		s.Registers.Array[base+i] = lua.LNumber(number)
	}
}
