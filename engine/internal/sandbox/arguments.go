package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// maxResults is how many values a library function may return, as in Lua 5.1.
const maxResults = 8000

// These read a library function's arguments, from 1, by Lua 5.1's rules and with
// its messages. gopher-lua's convert by Go's.

func (s *stack) argCount() int { return s.Frame.NArgs }

func (s *stack) arg(n int) lua.LValue {
	if n > s.argCount() {
		return lua.LNil
	}
	return s.Registers.Array[s.Frame.LocalBase+n-1]
}

func (s *stack) anyArg(n int) lua.LValue {
	if n > s.argCount() {
		s.refuseArg(n, "value expected")
	}
	return s.arg(n)
}

func (s *stack) tableArg(n int) *lua.LTable {
	table, ok := s.arg(n).(*lua.LTable)
	if !ok {
		s.refuseType(n, "table")
	}
	return table
}

func (s *stack) functionArg(n int) *lua.LFunction {
	fn, ok := s.arg(n).(*lua.LFunction)
	if !ok {
		s.refuseType(n, "function")
	}
	return fn
}

func (s *stack) stringArg(n int) string {
	text, ok := s.text(s.arg(n))
	if !ok {
		s.refuseType(n, "string")
	}
	return text
}

func (s *stack) numberArg(n int) float64 {
	x, ok := s.number(s.arg(n))
	if !ok {
		s.refuseType(n, "number")
	}
	return x
}

// intArg rounds toward zero and clamps: beyond its range, Go's conversion differs between CPUs.
func (s *stack) intArg(n int) int {
	x := s.numberArg(n)
	if math.IsNaN(x) {
		return 0
	}
	const limit = 1 << 30 // the sum of two still fits 32 bits
	return int(max(1-limit, min(x, limit-1)))
}

func (s *stack) optionalIntArg(n, otherwise int) int {
	if s.arg(n) == lua.LNil {
		return otherwise
	}
	return s.intArg(n)
}

func (s *stack) refuseType(n int, wanted string) {
	got := "no value"
	if n <= s.argCount() {
		got = s.arg(n).Type().String()
	}
	s.refuseArg(n, wanted+" expected, got "+got)
}

func (s *stack) refuseArg(n int, problem string) {
	kind, name, named := strings.Cut(calleeOrigin(s.Frame), " ")
	if !named {
		name = "'?'"
	}
	if kind == "method" {
		n--
		if n == 0 {
			s.raise("calling %s on bad self (%s)", name, problem)
		}
	}
	s.raise("bad argument #%d to %s (%s)", n, name, problem)
}

// give returns values from a library function.
func (s *stack) give(values ...lua.LValue) int {
	for _, value := range values {
		s.L.Push(value)
	}
	return len(values)
}
