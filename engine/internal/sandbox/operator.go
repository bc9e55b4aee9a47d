package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/net/exact"
)

// operator is an arithmetic operator, and the event that overloads it.
type operator struct {
	event event
	cost  int
	apply func(a, b float64) float64
}

var operators = [...]operator{
	bytecode.Add:      {addEvent, 0, func(a, b float64) float64 { return a + b }},
	bytecode.Subtract: {subtractEvent, 0, func(a, b float64) float64 { return a - b }},
	bytecode.Multiply: {multiplyEvent, 0, func(a, b float64) float64 { return a * b }},
	bytecode.Divide:   {divideEvent, 0, func(a, b float64) float64 { return a / b }},
	bytecode.Modulo:   {moduloEvent, 2, modulo},
	bytecode.Power:    {powerEvent, 12, exact.Pow}, // Go's own differs between CPUs
	bytecode.Negate:   {negateEvent, 0, func(a, _ float64) float64 { return -a }},
}

func (x executor) arithmetic(in *bytecode.Instruction, target int, left, right value) {
	s, op := x.stack, &operators[in.Op]
	a, isNumeric := converter(x).number(left)
	culprit, register := left, in.B
	if isNumeric {
		if b, ok := converter(x).number(right); ok {
			s.charge(op.cost)
			s.values[target] = number(op.apply(a, b))
			return
		}
		culprit, register = right, in.C
	}
	if result, ok := vecArithmetic(in.Op, left, right); ok {
		s.values[target] = s.newVec(result)
		return
	}
	overload := eitherMetamethod(left, right, op.event)
	if overload.isNil() {
		refuseVecArithmetic(s, left, right)
		s.operandError("perform arithmetic on", culprit, int(register))
	}
	s.pushCall(overload, left, right)
	x.callHandler(2, finishInstruction)
}

// length is the operator #. Lua 5.1 ignores a table's __len.
func (x executor) length(target int, object value, register int) {
	s := x.stack
	s.charge(1)
	switch ref := object.ref.(type) {
	case *Table:
		s.values[target] = integer(tableOps(x).length(ref))
	case lua.LString:
		s.values[target] = integer(len(ref))
	default:
		overload := metamethod(object, lengthEvent)
		if overload.isNil() {
			s.operandError("get length of", object, register)
		}
		s.pushCall(overload, object, value{})
		x.callHandler(2, finishInstruction)
	}
}

func isText(v value) bool { return v.isString() || v.isNumber() }

// concat joins an instruction's registers up to last, from the right, overwriting them.
func (x executor) concat(in *bytecode.Instruction, last int) {
	s := x.stack
	base, first := int(s.frame().base), int(in.B)
	r := s.values[base:]
	start := last
	for start > first && isText(r[start]) && isText(r[start-1]) {
		start--
	}
	if start < last {
		var room [8]string
		parts := room[:0]
		for _, v := range r[start : last+1] {
			part, _ := converter(x).text(v)
			parts = append(parts, part)
		}
		r[start] = converter(x).newString(parts...)
	}
	if start == first {
		r[in.A] = r[first]
		return
	}
	left, right := r[start-1], r[start]
	overload := eitherMetamethod(left, right, concatEvent)
	if overload.isNil() && isText(left) {
		s.operandError("concatenate", right, start)
	} else if overload.isNil() {
		s.operandError("concatenate", left, start-1)
	}
	// Its result takes the place of left, which is how finish knows where to go on.
	s.top = base + start - 1
	s.pushCall(overload, left, right)
	x.callHandler(2, finishInstruction)
}

func (x executor) equal(in *bytecode.Instruction, left, right value) {
	a, isString := left.ref.(lua.LString)
	if b, _ := right.ref.(lua.LString); isString && len(a) == len(b) {
		x.stack.charge(hashCost(a))
	}
	if rawEqual(left, right) {
		x.branch(in, true)
		return
	}
	overload := sharedMetamethod(left, right, equalEvent)
	if overload.isNil() {
		x.branch(in, false)
		return
	}
	x.stack.pushCall(overload, left, right)
	x.callHandler(2, finishInstruction)
}

// order is the operator < or <=, for what is not two numbers.
func (x executor) order(in *bytecode.Instruction, left, right value) {
	s, orEqual := x.stack, in.Op == bytecode.LessEqual
	a, isString := left.ref.(lua.LString)
	if b, bothAre := right.ref.(lua.LString); isString && bothAre {
		s.charge(min(hashCost(a), hashCost(b)))
		x.branch(in, a < b || orEqual && a == b)
		return
	}
	if overload := sharedMetamethod(left, right, lessEqualEvent); orEqual && !overload.isNil() {
		s.pushCall(overload, left, right)
		x.callHandler(2, finishInstruction)
		return
	}
	overload := sharedMetamethod(left, right, lessEvent)
	switch {
	case overload.isNil():
		s.comparisonError(left, right)
	case orEqual:
		s.pushCall(overload, right, left)
		x.callHandler(2, finishNegated)
	default:
		s.pushCall(overload, left, right)
		x.callHandler(2, finishInstruction)
	}
}
