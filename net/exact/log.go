package exact

import "math"

var (
	ln2  = lnRatio(2, 1)
	ln10 = ln2.times(3).add(lnRatio(5, 4))
)

// logs holds ln(k/steps) from 3/4 to 3/2.
var logs = func() (table [steps*3/2 + 1]wide) {
	for k := steps * 3 / 4; k < len(table); k++ {
		table[k] = lnRatio(float64(k), steps)
	}
	return table
}()

// lnRatio returns ln(a/b) = 2·atanh((a-b)/(a+b)).
func lnRatio(a, b float64) wide {
	return oddSeries(sum(a, -b).div(sum(a, b)), 1).times(2)
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	switch {
	case x < 0 || math.IsNaN(x):
		return math.NaN()
	case x == 0:
		return math.Inf(-1)
	case !isFinite(x):
		return x
	}
	return ln(x).hi
}

// Log10 returns the decimal logarithm of x.
func Log10(x float64) float64 {
	if x <= 0 || !isFinite(x) {
		return Log(x)
	}
	return ln(x).div(ln10).hi
}

// ln returns the logarithm of a positive, finite x.
func ln(x float64) wide {
	mantissa, exponent := math.Frexp(x)
	if mantissa < 0.75 {
		mantissa, exponent = mantissa+mantissa, exponent-1
	}
	k := int(float64(mantissa*steps) + 0.5)
	known := float64(float64(k) / steps)
	t := wide{hi: mantissa - known}.div(sum(mantissa, known))
	square := float64(t.hi * t.hi)
	tail := float64(float64(t.hi*square) * cubic(square, 1.0/3, 1.0/5, 1.0/7, 1.0/9))
	t = orderedSum(t.hi, t.lo+tail)
	return ln2.times(float64(exponent)).add(logs[k]).add(wide{t.hi + t.hi, t.lo + t.lo})
}
