package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
	"github.com/perilune-engine/perilune/net/exact"
)

// operator is an arithmetic operator, and the metamethod that overloads it.
type operator struct {
	event string
	cost  int
	apply func(a, b float64) float64
}

var (
	// gopher-lua's % is a loop of up to 2,000 rounds, and its ^ differs between CPUs.
	modulo = &operator{"__mod", 2, func(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }}
	power  = &operator{"__pow", 12, exact.Pow}

	// gopher-lua applies these to numbers by itself.
	nativeOperators = []*operator{
		{"__add", 0, func(a, b float64) float64 { return a + b }},
		{"__sub", 0, func(a, b float64) float64 { return a - b }},
		{"__mul", 0, func(a, b float64) float64 { return a * b }},
		{"__div", 0, func(a, b float64) float64 { return a / b }},
		{"__unm", 0, func(a, _ float64) float64 { return -a }},
	}
)

// arithmetic applies op to two operands of the frame's running instruction.
func (s *stack) arithmetic(op *operator, frame *peek.Frame, b, c int) lua.LValue {
	left, right := s.operand(frame, b), s.operand(frame, c)
	if x, ok := s.number(left); ok {
		if y, ok := s.number(right); ok {
			s.charge(op.cost)
			return box(op.apply(x, y))
		}
	}
	handler := eitherMetafield(left, right, op.event)
	if handler == lua.LNil {
		s.refuseArithmetic(frame, b, c)
	}
	return s.call(handler, left, right)
}

func eitherMetafield(left, right lua.LValue, event string) lua.LValue {
	if handler := metafield(left, event); handler != lua.LNil {
		return handler
	}
	return metafield(right, event)
}

// lengthOf is the operator #. Unlike gopher-lua, Lua 5.1 ignores a table's __len.
func (s *stack) lengthOf(frame *peek.Frame, register int) lua.LValue {
	s.charge(1)
	switch value := s.operand(frame, register).(type) {
	case *lua.LTable:
		return integer(s.length(value))
	case lua.LString:
		return integer(len(value))
	default:
		handler := metafield(value, "__len")
		if handler == lua.LNil {
			s.refuseOperand("get length of", value, frame, register)
		}
		return s.call(handler, value)
	}
}

// concat joins the registers from first to last, from the right, overwriting them.
func (s *stack) concat(frame *peek.Frame, first, last int) lua.LValue {
	for last > first {
		values := s.Registers.Array[frame.LocalBase:]
		start := last
		for start > first && lua.LVCanConvToString(values[start]) && lua.LVCanConvToString(values[start-1]) {
			start--
		}
		var result lua.LValue
		if start < last {
			var room [8]string
			parts := room[:0]
			for _, value := range values[start : last+1] {
				part, _ := s.text(value)
				parts = append(parts, part)
			}
			result = s.newString(parts...)
		} else {
			start--
			result = s.concatByMetamethod(frame, start, last)
		}
		s.setRegister(frame, start, result)
		last = start
	}
	return s.operand(frame, first)
}

func (s *stack) concatByMetamethod(frame *peek.Frame, b, c int) lua.LValue {
	left, right := s.operand(frame, b), s.operand(frame, c)
	handler := eitherMetafield(left, right, "__concat")
	if handler == lua.LNil {
		if lua.LVCanConvToString(left) {
			b = c
		}
		s.refuseOperand("concatenate", s.operand(frame, b), frame, b)
	}
	return s.call(handler, left, right)
}

// less is the operator <.
func (s *stack) less(left, right lua.LValue) bool {
	switch a := left.(type) {
	case lua.LNumber:
		if b, ok := right.(lua.LNumber); ok {
			return a < b
		}
	case lua.LString:
		if b, ok := right.(lua.LString); ok {
			s.charge(1 + min(hashCost(a), hashCost(b)))
			return a < b
		}
	}
	handler := metafield(left, "__lt")
	if left.Type() != right.Type() || handler == lua.LNil || handler != metafield(right, "__lt") {
		s.refuseComparison(left, right)
	}
	return lua.LVAsBool(s.call(handler, left, right))
}
