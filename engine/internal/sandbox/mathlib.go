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
	{"ldexp", func(s *stack) int { return s.give(box(math.Ldexp(s.numberArg(1), s.intArg(2)))) }},
	{"log", unary(seriesCost, exact.Log)},
	{"log10", unary(seriesCost, exact.Log10)},
	{"max", extreme(func(x, best float64) bool { return x > best })},
	{"min", extreme(func(x, best float64) bool { return x < best })},
	{"mod", mathFmod},
	{"modf", mathModf},
	{"pow", binary(exact.Pow)},
	{"rad", unary(0, func(x float64) float64 { return x * radiansPerDegree })},
	{"random", mathRandom},
	{"randomseed", func(*stack) int { return 0 }}, // the match owns the seed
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

func unary(cost int, f func(float64) float64) func(*stack) int {
	return func(s *stack) int {
		s.charge(cost)
		return s.give(box(f(s.numberArg(1))))
	}
}

func binary(f func(x, y float64) float64) func(*stack) int {
	return func(s *stack) int {
		s.charge(seriesCost)
		return s.give(box(f(s.numberArg(1), s.numberArg(2))))
	}
}

// periodic is unary for a function that has to reduce a huge angle with big numbers.
func periodic(f func(float64) float64) func(*stack) int {
	return func(s *stack) int {
		x := s.numberArg(1)
		s.charge(seriesCost / 2)
		if math.Abs(x) > 1e6 {
			s.charge(10 * seriesCost)
		}
		return s.give(box(f(x)))
	}
}

func extreme(beats func(x, best float64) bool) func(*stack) int {
	return func(s *stack) int {
		s.charge(s.argCount() / 2)
		best := s.numberArg(1)
		for n := 2; n <= s.argCount(); n++ {
			if x := s.numberArg(n); beats(x, best) {
				best = x
			}
		}
		return s.give(box(best))
	}
}

func mathFmod(s *stack) int {
	x, y := s.numberArg(1), s.numberArg(2)
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	s.charge(2 + max(high-low, 0)) // math.Mod takes a round for each bit between them
	return s.give(box(math.Mod(x, y)))
}

func mathFrexp(s *stack) int {
	mantissa, exponent := math.Frexp(s.numberArg(1))
	return s.give(box(mantissa), integer(exponent))
}

func mathModf(s *stack) int {
	x := s.numberArg(1)
	whole, fraction := math.Modf(x)
	if math.IsInf(x, 0) {
		fraction = math.Copysign(0, x) // as in C
	}
	return s.give(box(whole), box(fraction))
}

func mathRandom(s *stack) int {
	if s.vm.host.Random == nil {
		s.raise("random numbers are not available here")
	}
	s.charge(2)
	count, low := s.argCount(), 1.0
	switch count {
	case 0:
		return s.give(box(s.vm.host.Random()))
	case 1:
	case 2:
		low = math.Trunc(s.numberArg(1))
	default:
		s.raise("wrong number of arguments")
	}
	span := math.Trunc(s.numberArg(count)) - low + 1
	if span < 1 || math.IsNaN(span) {
		s.refuseArg(count, "interval is empty")
	}
	return s.give(box(math.Floor(s.vm.host.Random()*span) + low))
}
