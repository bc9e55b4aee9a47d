package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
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
func (h *hook) arithmetic(op *operator, frame *peek.Frame, b, c int) lua.LValue {
	left, right := h.operand(frame, b), h.operand(frame, c)
	if x, ok := h.stack.number(left); ok {
		if y, ok := h.stack.number(right); ok {
			h.stack.charge(op.cost)
			return box(op.apply(x, y))
		}
	}
	handler := eitherMetafield(left, right, op.event)
	if handler == lua.LNil {
		h.arithmeticError(frame, b, c)
	}
	return h.stack.call(handler, left, right)
}

func eitherMetafield(left, right lua.LValue, event string) lua.LValue {
	if handler := metafield(left, event); handler != lua.LNil {
		return handler
	}
	return metafield(right, event)
}

// lengthOf is the operator #. Unlike gopher-lua, Lua 5.1 ignores a table's __len.
func (h *hook) lengthOf(frame *peek.Frame, register int) lua.LValue {
	h.stack.charge(1)
	switch value := h.operand(frame, register).(type) {
	case *lua.LTable:
		return integer(h.tables.length(value))
	case lua.LString:
		return integer(len(value))
	default:
		handler := metafield(value, "__len")
		if handler == lua.LNil {
			h.stack.operandError("get length of", value, frame, register)
		}
		return h.stack.call(handler, value)
	}
}

// concat joins the registers from first to last, from the right, overwriting them.
func (h *hook) concat(frame *peek.Frame, first, last int) lua.LValue {
	for last > first {
		values := h.stack.Registers.Array[frame.LocalBase:]
		start := last
		for start > first && lua.LVCanConvToString(values[start]) && lua.LVCanConvToString(values[start-1]) {
			start--
		}
		var result lua.LValue
		if start < last {
			var room [8]string
			parts := room[:0]
			for _, value := range values[start : last+1] {
				part, _ := h.stack.text(value)
				parts = append(parts, part)
			}
			result = h.stack.newString(parts...)
		} else {
			start--
			result = h.concatByMetamethod(frame, start, last)
		}
		h.setRegister(frame, start, result)
		last = start
	}
	return h.operand(frame, first)
}

func (h *hook) concatByMetamethod(frame *peek.Frame, b, c int) lua.LValue {
	left, right := h.operand(frame, b), h.operand(frame, c)
	handler := eitherMetafield(left, right, "__concat")
	if handler == lua.LNil {
		if lua.LVCanConvToString(left) {
			b = c
		}
		h.stack.operandError("concatenate", h.operand(frame, b), frame, b)
	}
	return h.stack.call(handler, left, right)
}

// coerce is the metamethod of strings for an operator that gopher-lua applies.
func (h *hook) coerce(op *operator) lua.LValue {
	frame := h.stack.Frame.Parent
	inst := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc-1])
	if inst.Op() == lua.OP_UNM {
		return h.arithmetic(op, frame, inst.B(), inst.B())
	}
	return h.arithmetic(op, frame, inst.B(), inst.C())
}
