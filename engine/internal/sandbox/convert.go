package sandbox

import (
	"fmt"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/numeral"
)

const (
	stringCost = 6
	formatCost = 16
	// slowNumeralCost covers strconv's fallback, for many digits or an extreme exponent.
	slowNumeralCost = 3000
)

// smallIntegers spares an allocation for most lengths, indexes and bytes.
var smallIntegers = func() (boxed [1024]lua.LValue) {
	for i := range boxed {
		boxed[i] = lua.LNumber(i)
	}
	return boxed
}()

func integer(n int) lua.LValue {
	if n >= 0 && n < len(smallIntegers) {
		return smallIntegers[n]
	}
	return lua.LNumber(n)
}

func box(x float64) lua.LValue {
	if x < float64(len(smallIntegers)) && !math.Signbit(x) && x == math.Trunc(x) {
		return smallIntegers[int(x)]
	}
	return lua.LNumber(x)
}

// number returns a number, or the one that a string spells.
func (s *stack) number(value lua.LValue) (x float64, ok bool) {
	switch v := value.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		s.charge(formatCost + len(v))
		x, ok = numeral.Parse(string(v))
		if ok && isSlowNumeral(string(v), x) {
			s.charge(slowNumeralCost)
		}
	}
	return x, ok
}

// isSlowNumeral tells whether parsing text, whose value is x, may have taken strconv's slow path.
func isSlowNumeral(text string, x float64) bool {
	isExtreme := math.Abs(x) < 1e-300 || math.Abs(x) > 1e300
	return len(text) > 24 || isExtreme && strings.ContainsAny(text, "eE")
}

// text returns a string, or a number as Lua prints it.
func (s *stack) text(value lua.LValue) (text string, ok bool) {
	switch v := value.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		s.charge(formatCost)
		return numeral.Format(float64(v)), true
	}
	return "", false
}

// describe returns any value as text, without calling Lua. Objects are numbered
// as they are first asked about, since their addresses would not repeat.
func (s *stack) describe(value lua.LValue) string {
	if text, ok := s.text(value); ok {
		return text
	}
	if value.Type() == lua.LTNil || value.Type() == lua.LTBool {
		return value.String()
	}
	s.charge(100)
	serial, known := s.vm.serials.get(value)
	if !known {
		s.allocate(serialBytes)
		s.vm.lastSerial++
		serial = s.vm.lastSerial
		s.vm.serials.set(value, serial)
	}
	return fmt.Sprintf("%s: %08d", value.Type(), serial)
}

// tostring is describe, unless the value has a __tostring.
func (s *stack) tostring(value lua.LValue) string {
	handler := metafield(value, "__tostring")
	if handler == lua.LNil {
		return s.describe(value)
	}
	text, ok := s.text(s.call(handler, value))
	if !ok {
		s.raise("'__tostring' must return a string")
	}
	return text
}

// reserveString pays for a string of size bytes, before it is made.
func (s *stack) reserveString(size int) {
	s.checkStringSize(size)
	s.charge(stringCost)
	s.allocate(stringBytes + size)
}

func (s *stack) checkStringSize(size int) {
	if size > s.vm.limits.StringBytes {
		s.exhaust("string too long: the limit is %d bytes", s.vm.limits.StringBytes)
	}
}

// newString joins parts in memory of its own, so that a short piece of a long
// string does not keep the whole alive.
func (s *stack) newString(parts ...string) lua.LValue {
	size := 0
	for _, part := range parts {
		size += len(part)
		s.checkStringSize(size)
	}
	s.charge(len(parts))
	s.reserveString(size)
	if len(parts) == 1 {
		return lua.LString(strings.Clone(parts[0]))
	}
	return lua.LString(strings.Join(parts, ""))
}

// extend appends to a string that is being built, within the limit.
func (s *stack) extend(buffer []byte, part string) []byte {
	s.checkStringSize(len(buffer) + len(part))
	s.charge(1 + len(part)/bytesPerInstruction)
	return append(buffer, part...)
}

// finish turns what extend has built into a string.
func (s *stack) finish(buffer []byte) lua.LValue {
	s.reserveString(len(buffer))
	return lua.LString(buffer)
}
