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

// converter turns values into numbers and text for the script on a stack, and pays for the strings that it makes.
type converter struct{ stack *stack }

// number returns a number, or the one that a string spells.
func (c converter) number(v value) (x float64, ok bool) {
	switch ref := v.ref.(type) {
	case lua.LNumber:
		return v.num, true
	case lua.LString:
		c.stack.charge(formatCost + len(ref))
		x, ok = numeral.Parse(string(ref))
		if ok && isSlowNumeral(string(ref), x) {
			c.stack.charge(slowNumeralCost)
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
func (c converter) text(v value) (text string, ok bool) {
	switch ref := v.ref.(type) {
	case lua.LString:
		return string(ref), true
	case lua.LNumber:
		c.stack.charge(formatCost)
		return numeral.Format(v.num), true
	}
	return "", false
}

// describe returns any value as text, without calling Lua. Objects are numbered
// as they are first asked about, since their addresses would not repeat.
func (c converter) describe(v value) string {
	if text, ok := c.text(v); ok {
		return text
	}
	switch v.ref.(type) {
	case nil, lua.LBool:
		return v.boxed().String()
	case Vec:
		c.stack.charge(2 * formatCost)
		return v.ref.String()
	}
	c.stack.charge(100)
	serial, known := c.stack.vm.serials.get(v.ref)
	if !known {
		c.stack.allocate(serialBytes)
		c.stack.vm.lastSerial++
		serial = c.stack.vm.lastSerial
		c.stack.vm.serials.set(v.ref, serial)
	}
	return fmt.Sprintf("%s: %08d", v.kind(), serial)
}

// tostring is describe, unless the value has a __tostring.
func (c converter) tostring(v value) string {
	handler := metamethod(v, tostringEvent)
	if handler.isNil() {
		return c.describe(v)
	}
	c.stack.push(handler)
	c.stack.push(v)
	text, ok := c.text(c.stack.callPushed(1))
	if !ok {
		c.stack.raise("'__tostring' must return a string")
	}
	return text
}

// reserveString pays for a string of size bytes, before it is made.
func (c converter) reserveString(size int) {
	c.checkStringSize(size)
	c.stack.charge(stringCost)
	c.stack.allocate(stringBytes + size)
}

func (c converter) checkStringSize(size int) {
	if size > c.stack.vm.limits.StringBytes {
		c.stack.exhaust("string too long: the limit is %d bytes", c.stack.vm.limits.StringBytes)
	}
}

// newString joins parts in memory of its own, so that a short piece of a long
// string does not keep the whole alive.
func (c converter) newString(parts ...string) value {
	size := 0
	for _, part := range parts {
		size += len(part)
		c.checkStringSize(size)
	}
	c.stack.charge(len(parts))
	c.reserveString(size)
	if len(parts) == 1 {
		return reference(lua.LString(strings.Clone(parts[0])))
	}
	return reference(lua.LString(strings.Join(parts, "")))
}

// extend appends to a string that is being built, within the limit.
func (c converter) extend(buffer []byte, part string) []byte {
	c.checkStringSize(len(buffer) + len(part))
	c.stack.charge(1 + len(part)/bytesPerInstruction)
	return append(buffer, part...)
}

// finish turns what extend has built into a string.
func (c converter) finish(buffer []byte) value {
	c.reserveString(len(buffer))
	return reference(lua.LString(buffer))
}

// MaxString returns the most bytes that a string may have.
func (vm *VM) MaxString() int { return vm.limits.StringBytes }
