package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/net/exact"
)

const (
	radiansPerDegree = math.Pi / 180
	seriesCost       = 10
)

var mathLibrary = []builtin{
	{"abs", unary(0, math.Abs)},
	{"acos", unary(seriesCost, exact.Acos)},
	{"asin", unary(seriesCost, exact.Asin)},
	{"atan", unary(seriesCost, exact.Atan)},
	{"atan2", binary(exact.Atan2)},
	{"ceil", unary(0, math.Ceil)},
	{"cos", periodic(exact.Cos)},
	{"cosh", unary(seriesCost, exact.Cosh)},
	{"deg", unary(0, func(x float64) float64 { return x / radiansPerDegree })},
	{"exp", unary(seriesCost, exact.Exp)},
	{"floor", unary(0, math.Floor)},
	{"fmod", mathFmod},
	{"frexp", mathFrexp},
	{"ldexp", func(c builtinCall) int { return c.results(box(math.Ldexp(c.numberArg(1), c.intArg(2)))) }},
	{"log", unary(seriesCost, exact.Log)},
	{"log10", unary(seriesCost, exact.Log10)},
	{"max", extreme(func(x, best float64) bool { return x > best })},
	{"min", extreme(func(x, best float64) bool { return x < best })},
	{"mod", mathFmod},
	{"modf", mathModf},
	{"pow", binary(exact.Pow)},
	{"rad", unary(0, func(x float64) float64 { return x * radiansPerDegree })},
	{"random", mathRandom},
	{"randomseed", func(builtinCall) int { return 0 }}, // the match owns the seed
	{"sin", periodic(exact.Sin)},
	{"sinh", unary(seriesCost, exact.Sinh)},
	{"sqrt", unary(0, math.Sqrt)},
	{"tan", periodic(exact.Tan)},
	{"tanh", unary(seriesCost, exact.Tanh)},
}

func addMathConstants(library *lua.LTable) {
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	library.RawSetString("pi", lua.LNumber(math.Pi))
}

func unary(cost int, f func(float64) float64) func(builtinCall) int {
	return func(c builtinCall) int {
		c.stack.charge(cost)
		return c.results(box(f(c.numberArg(1))))
	}
}

func binary(f func(x, y float64) float64) func(builtinCall) int {
	return func(c builtinCall) int {
		c.stack.charge(seriesCost)
		return c.results(box(f(c.numberArg(1), c.numberArg(2))))
	}
}

// periodic is unary for a function that has to reduce a huge angle with big numbers.
func periodic(f func(float64) float64) func(builtinCall) int {
	return func(c builtinCall) int {
		x := c.numberArg(1)
		c.stack.charge(seriesCost / 2)
		if math.Abs(x) > 1e6 {
			c.stack.charge(10 * seriesCost)
		}
		return c.results(box(f(x)))
	}
}

func extreme(beats func(x, best float64) bool) func(builtinCall) int {
	return func(c builtinCall) int {
		c.stack.charge(c.argCount() / 2)
		best := c.numberArg(1)
		for n := 2; n <= c.argCount(); n++ {
			if x := c.numberArg(n); beats(x, best) {
				best = x
			}
		}
		return c.results(box(best))
	}
}

func mathFmod(c builtinCall) int {
	x, y := c.numberArg(1), c.numberArg(2)
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	c.stack.charge(2 + max(high-low, 0)) // math.Mod takes a round for each bit between them
	return c.results(box(math.Mod(x, y)))
}

func mathFrexp(c builtinCall) int {
	mantissa, exponent := math.Frexp(c.numberArg(1))
	return c.results(box(mantissa), integer(exponent))
}

func mathModf(c builtinCall) int {
	x := c.numberArg(1)
	whole, fraction := math.Modf(x)
	if math.IsInf(x, 0) {
		fraction = math.Copysign(0, x) // as in C
	}
	return c.results(box(whole), box(fraction))
}

func mathRandom(c builtinCall) int {
	if c.stack.vm.host.Random == nil {
		c.stack.raise("random numbers are not available here")
	}
	c.stack.charge(2)
	count, low := c.argCount(), 1.0
	switch count {
	case 0:
		return c.results(box(c.stack.vm.host.Random()))
	case 1:
	case 2:
		low = math.Trunc(c.numberArg(1))
	default:
		c.stack.raise("wrong number of arguments")
	}
	span := math.Trunc(c.numberArg(count)) - low + 1
	if span < 1 || math.IsNaN(span) {
		c.argError(count, "interval is empty")
	}
	return c.results(box(math.Floor(c.stack.vm.host.Random()*span) + low))
}
