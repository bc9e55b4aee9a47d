package sandbox

import (
	"math"

	"github.com/perilune-engine/perilune/net/exact"
)

const (
	radiansPerDegree = math.Pi / 180
	seriesCost       = 10
)

var mathLibrary = []struct {
	name   string
	native *native
}{
	{"abs", unary(0, math.Abs)},
	{"acos", unary(seriesCost, exact.Acos)},
	{"asin", unary(seriesCost, exact.Asin)},
	{"atan", unary(seriesCost, exact.Atan)},
	{"atan2", &native{run: binary(exact.Atan2)}},
	{"ceil", unary(0, math.Ceil)},
	{"cos", &native{run: periodic(exact.Cos)}},
	{"cosh", unary(seriesCost, exact.Cosh)},
	{"deg", unary(0, func(x float64) float64 { return x / radiansPerDegree })},
	{"exp", unary(seriesCost, exact.Exp)},
	{"floor", unary(0, math.Floor)},
	{"fmod", &native{run: mathFmod}},
	{"frexp", &native{run: mathFrexp}},
	{"ldexp", &native{run: mathLdexp}},
	{"log", unary(seriesCost, exact.Log)},
	{"log10", unary(seriesCost, exact.Log10)},
	{"max", &native{run: extreme(func(x, best float64) bool { return x > best })}},
	{"min", &native{run: extreme(func(x, best float64) bool { return x < best })}},
	{"mod", &native{run: mathFmod}},
	{"modf", &native{run: mathModf}},
	{"pow", &native{run: binary(exact.Pow)}},
	{"rad", unary(0, func(x float64) float64 { return x * radiansPerDegree })},
	{"random", &native{run: mathRandom}},
	{"randomseed", &native{run: func(Args) int { return 0 }}}, // the match owns the seed
	{"sin", &native{run: periodic(exact.Sin)}},
	{"sinh", unary(seriesCost, exact.Sinh)},
	{"sqrt", unary(0, math.Sqrt)},
	{"tan", &native{run: periodic(exact.Tan)}},
	{"tanh", unary(seriesCost, exact.Tanh)},
}

func (vm *VM) newMathLibrary() *Table {
	library := vm.NewTable()
	for _, f := range mathLibrary {
		library.RawSetString(f.name, &Function{native: f.native})
	}
	library.RawSetNumber("huge", math.Inf(1))
	library.RawSetNumber("pi", math.Pi)
	return library
}

func unary(cost int, f func(float64) float64) *native {
	run := func(c Args) int {
		c.stack.charge(cost)
		return c.results(number(f(c.numberArg(1))))
	}
	return &native{run: run, unary: f, unaryCost: cost}
}

func binary(f func(x, y float64) float64) Native {
	return func(c Args) int {
		c.stack.charge(seriesCost)
		return c.results(number(f(c.numberArg(1), c.numberArg(2))))
	}
}

// periodic is unary for a function that has to reduce a huge angle with big numbers.
func periodic(f func(float64) float64) Native {
	return func(c Args) int {
		x := c.numberArg(1)
		c.stack.charge(seriesCost / 2)
		if math.Abs(x) > 1e6 {
			c.stack.charge(10 * seriesCost)
		}
		return c.results(number(f(x)))
	}
}

func extreme(beats func(x, best float64) bool) Native {
	return func(c Args) int {
		c.stack.charge(c.count / 2)
		best := c.numberArg(1)
		for n := 2; n <= c.count; n++ {
			if x := c.numberArg(n); beats(x, best) {
				best = x
			}
		}
		return c.results(number(best))
	}
}

func mathFmod(c Args) int {
	x, y := c.numberArg(1), c.numberArg(2)
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	c.stack.charge(2 + max(high-low, 0)) // math.Mod takes a round for each bit between them
	return c.results(number(math.Mod(x, y)))
}

func mathFrexp(c Args) int {
	mantissa, exponent := math.Frexp(c.numberArg(1))
	return c.results(number(mantissa), integer(exponent))
}

func mathLdexp(c Args) int { return c.results(number(math.Ldexp(c.numberArg(1), c.intArg(2)))) }

func mathModf(c Args) int {
	x := c.numberArg(1)
	whole, fraction := math.Modf(x)
	if math.IsInf(x, 0) {
		fraction = math.Copysign(0, x) // as in C
	}
	return c.results(number(whole), number(fraction))
}

func mathRandom(c Args) int {
	if c.stack.vm.host.Random == nil {
		c.stack.raise("random numbers are not available here")
	}
	c.stack.charge(2)
	count, low := c.count, 1.0
	switch count {
	case 0:
		return c.results(number(c.stack.vm.host.Random()))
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
	return c.results(number(math.Floor(c.stack.vm.host.Random()*span) + low))
}
