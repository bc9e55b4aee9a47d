// Package exact computes elementary functions with the same bits on every OS
// and CPU, which package math does not promise.
//
// It uses only operations that IEEE 754 defines to the last bit, and wraps each
// product in float64() so that the compiler cannot fuse it into an addition.
// The work is done in about 68 bits and rounded once, so results are almost
// always the nearest float64, and exact whenever a float64 can hold the answer.
// Angles are in radians. Special cases are those of package math.
package exact

import "math"

// wide is the unevaluated sum hi + lo, where hi is that sum rounded.
type wide struct{ hi, lo float64 }

var one = wide{hi: 1}

// sum returns a + b with no rounding error.
func sum(a, b float64) wide {
	hi := a + b
	fromB := hi - a
	return wide{hi, (a - (hi - fromB)) + (b - fromB)}
}

// orderedSum is sum for |a| >= |b|.
func orderedSum(a, b float64) wide {
	hi := a + b
	return wide{hi, b - (hi - a)}
}

// halves splits a into two numbers of 26 bits, whose products are exact.
func halves(a float64) (upper, lower float64) {
	scaled := float64(a * (1<<27 + 1))
	upper = scaled - (scaled - a)
	return upper, a - upper
}

// product returns a * b with no rounding error, away from the ends of the range.
func product(a, b float64) wide {
	a1, a2 := halves(a)
	b1, b2 := halves(b)
	hi := float64(a * b)
	return wide{hi, float64(a1*b1) - hi + float64(a1*b2) + float64(a2*b1) + float64(a2*b2)}
}

func (a wide) neg() wide { return wide{-a.hi, -a.lo} }

func (a wide) add(b wide) wide {
	s := sum(a.hi, b.hi)
	return sum(s.hi, s.lo+(a.lo+b.lo))
}

func (a wide) sub(b wide) wide { return a.add(b.neg()) }

func (a wide) mul(b wide) wide {
	p := product(a.hi, b.hi)
	return orderedSum(p.hi, p.lo+(float64(a.hi*b.lo)+float64(a.lo*b.hi)))
}

func (a wide) times(b float64) wide { return a.mul(wide{hi: b}) }

func (a wide) div(b wide) wide {
	guess := float64(a.hi / b.hi)
	return orderedSum(guess, float64(a.sub(b.times(guess)).hi/b.hi))
}

func (a wide) sqrt() wide {
	if a.hi == 0 {
		return a
	}
	guess := math.Sqrt(a.hi)
	return orderedSum(guess, float64(a.sub(product(guess, guess)).hi/(guess+guess)))
}

// scale returns a * 2^exponent.
func (a wide) scale(exponent int) wide {
	return wide{math.Ldexp(a.hi, exponent), math.Ldexp(a.lo, exponent)}
}

// cubic returns a + bx + cx² + dx³.
func cubic(x, a, b, c, d float64) float64 {
	return a + float64(x*(b+float64(x*(c+float64(x*d)))))
}

// nearest rounds to a whole number.
func nearest(x float64) float64 { return math.Floor(x + 0.5) }

// steps is how many table entries cover a unit interval. Each function looks up
// the nearest entry and covers the small remainder with a short Taylor series.
const steps = 64

// oddSeries sums x + sign·x³/3 + x⁵/5 + sign·x⁷/7..., to full width for
// |x| <= 1/3. It is atanh for sign 1 and atan for sign -1, and fills the tables.
func oddSeries(x wide, sign float64) wide {
	total, power, ratio := x, x, x.mul(x).times(sign)
	for n := 3.0; math.Abs(power.hi) > 0x1p-110; n += 2 {
		power = power.mul(ratio)
		total = total.add(power.div(wide{hi: n}))
	}
	return total
}

// factorialSeries sums term·ratioᵏ·n!/(n+stride·k)! over k, to full width. It is
// the Taylor series of exp, sin and cos, and fills the tables.
func factorialSeries(term, ratio wide, n float64, stride int) wide {
	total := term
	for math.Abs(term.hi) > 0x1p-110 {
		term = term.mul(ratio)
		for range stride {
			n++
			term = term.div(wide{hi: n})
		}
		total = total.add(term)
	}
	return total
}
