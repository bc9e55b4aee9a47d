package exact

import "math"

// circle holds the sine and cosine of k/steps, a little past π/4.
var circle = func() (table [steps*13/16 + 1]struct{ sin, cos wide }) {
	for k := range table {
		x := wide{hi: float64(k) / steps}
		minusSquare := x.mul(x).neg()
		table[k].sin = factorialSeries(x, minusSquare, 1, 2)
		table[k].cos = factorialSeries(one, minusSquare, 0, 2)
	}
	return table
}()

// Sin returns the sine of x.
func Sin(x float64) float64 {
	if math.Abs(x) < 0x1p-27 {
		return x
	}
	if !isFinite(x) {
		return math.NaN()
	}
	return sine(reduce(x)).hi
}

// Cos returns the cosine of x.
func Cos(x float64) float64 {
	if !isFinite(x) {
		return math.NaN()
	}
	quarters, rest := reduce(x)
	return sine(quarters+1, rest).hi
}

// Tan returns the tangent of x.
func Tan(x float64) float64 {
	if math.Abs(x) < 0x1p-27 {
		return x
	}
	if !isFinite(x) {
		return math.NaN()
	}
	quarters, rest := reduce(x)
	return sine(quarters, rest).div(sine(quarters+1, rest)).hi
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// sine returns sin(quarters·π/2 + rest), for |rest| <= π/4.
func sine(quarters int, rest wide) wide {
	negate := quarters&2 != 0
	if rest.hi < 0 {
		rest = rest.neg()
		negate = negate != (quarters&1 == 0)
	}
	k := int(float64(rest.hi*steps) + 0.5)
	value, slope := circle[k].sin, circle[k].cos
	if quarters&1 != 0 {
		value, slope = slope, value.neg()
	}

	// f(a+t) = f(a)·cos t + f'(a)·sin t, for both sine and cosine.
	t := rest.hi - float64(float64(k)/steps)
	square := float64(t * t)
	cosTail := float64(square*cubic(square, -1.0/2, 1.0/24, -1.0/720, 1.0/40320)) - float64(t*rest.lo)
	sinTail := rest.lo + float64(float64(t*square)*cubic(square, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880))
	linear := product(slope.hi, t)
	head := sum(value.hi, linear.hi)
	tail := head.lo + linear.lo + value.lo + float64(slope.lo*t) + float64(slope.hi*sinTail) + float64(value.hi*cosTail)
	result := orderedSum(head.hi, tail)
	if negate {
		return result.neg()
	}
	return result
}
