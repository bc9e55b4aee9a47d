package sandbox

import (
	"fmt"
	"math"
	"math/bits"
)

// bitLibrary is LuaJIT's: its arguments and results are signed integers of 32 bits.
var bitLibrary = []builtin{
	{"tobit", bitUnary(func(x uint32) uint32 { return x })},
	{"bnot", bitUnary(func(x uint32) uint32 { return ^x })},
	{"bswap", bitUnary(bits.ReverseBytes32)},
	{"band", bitFold(func(x, y uint32) uint32 { return x & y })},
	{"bor", bitFold(func(x, y uint32) uint32 { return x | y })},
	{"bxor", bitFold(func(x, y uint32) uint32 { return x ^ y })},
	{"lshift", bitShift(func(x uint32, by int) uint32 { return x << by })},
	{"rshift", bitShift(func(x uint32, by int) uint32 { return x >> by })},
	{"arshift", bitShift(func(x uint32, by int) uint32 { return uint32(int32(x) >> by) })},
	{"rol", bitShift(bits.RotateLeft32)},
	{"ror", bitShift(func(x uint32, by int) uint32 { return bits.RotateLeft32(x, -by) })},
	{"tohex", bitTohex},
}

// bitsArg rounds an argument to the nearest whole number, and returns its lowest bits.
// The sum leaves them at the low end of the mantissa, the same on every CPU.
func bitsArg(c Args, n int) uint32 {
	x := c.numberArg(n)
	if math.IsNaN(x) { // whose own bits differ between CPUs
		return 0
	}
	return uint32(math.Float64bits(x + (1<<52 + 1<<51)))
}

func signed(x uint32) value { return integer(int(int32(x))) }

func bitUnary(apply func(uint32) uint32) Native {
	return func(c Args) int { return c.results(signed(apply(bitsArg(c, 1)))) }
}

func bitFold(apply func(x, y uint32) uint32) Native {
	return func(c Args) int {
		c.stack.charge(c.count / 2)
		result := bitsArg(c, 1)
		for n := 2; n <= c.count; n++ {
			result = apply(result, bitsArg(c, n))
		}
		return c.results(signed(result))
	}
}

func bitShift(apply func(x uint32, by int) uint32) Native {
	return func(c Args) int { return c.results(signed(apply(bitsArg(c, 1), int(bitsArg(c, 2)&31)))) }
}

// bitTohex takes a count of digits, which is negative for capitals.
func bitTohex(c Args) int {
	const most = 8
	x, digits, format := bitsArg(c, 1), most, "%08x"
	if !c.arg(2).isNil() {
		digits = int(int32(bitsArg(c, 2)))
	}
	if digits < 0 {
		digits, format = -digits, "%08X"
	}
	c.stack.charge(formatCost)
	return c.results(c.convert().newString(fmt.Sprintf(format, x)[most-min(digits, most):]))
}
