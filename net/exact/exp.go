package exact

import "math"

// roots holds 2^(k/steps).
var roots = func() (table [steps]wide) {
	for k := range table {
		table[k] = factorialSeries(one, ln2.times(float64(k)/steps), 0, 1)
	}
	return table
}()

// saturation is an exponent past which eˣ is 0 or infinite in a float64.
const saturation = 800

// Exp returns eˣ.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return math.NaN()
	}
	mantissa, exponent := exp(wide{hi: max(-saturation, min(x, saturation))})
	return math.Ldexp(mantissa.hi, exponent)
}

// exp returns eˣ as mantissa·2^exponent, for |x| <= saturation.
func exp(x wide) (mantissa wide, exponent int) {
	k := nearest(float64(x.hi * (steps / math.Ln2)))
	t := x.sub(ln2.times(float64(k / steps)))
	tail := cubic(t.hi, 1.0/2, 1.0/6, 1.0/24, cubic(t.hi, 1.0/120, 1.0/720, 1.0/5040, 1.0/40320))
	growth := orderedSum(t.hi, t.lo+float64(float64(t.hi*t.hi)*tail))
	index := int(k) & (steps - 1)
	return roots[index].add(roots[index].mul(growth)), (int(k) - index) / steps
}

// Pow returns xʸ.
func Pow(x, y float64) float64 {
	whole := y == math.Floor(y)
	switch {
	case y == 0 || x == 1:
		return 1
	case y == 2:
		return float64(x * x)
	case math.IsNaN(x) || math.IsNaN(y) || x < 0 && isFinite(x) && !whole:
		return math.NaN()
	}
	size := powerOfSize(math.Abs(x), y)
	if half := float64(y / 2); whole && half != math.Floor(half) {
		return math.Copysign(size, x)
	}
	return size
}

// powerOfSize returns xʸ for x >= 0.
func powerOfSize(x, y float64) float64 {
	switch {
	case x == 1:
		return 1
	case x == 0 || !isFinite(x) || math.Abs(y) > 0x1p70:
		if (x > 1) == (y > 0) {
			return math.Inf(1)
		}
		return 0
	case y == 0.5:
		return math.Sqrt(x)
	case y > 0 && y <= 64 && y == math.Floor(y):
		return wholePower(x, int(y))
	}
	power := ln(x).times(y)
	if math.Abs(power.hi) > saturation {
		return Exp(power.hi)
	}
	mantissa, exponent := exp(power)
	return math.Ldexp(mantissa.hi, exponent)
}

// wholePower squares and multiplies. Unlike the logarithm, that is exact for a
// result such as 10²³, which lies halfway between two floats.
func wholePower(x float64, n int) float64 {
	mantissa, exponent := math.Frexp(x)
	result, square := one, wide{hi: mantissa}
	for bits := n; bits > 0; bits >>= 1 {
		if bits&1 != 0 {
			result = result.mul(square)
		}
		square = square.mul(square)
	}
	return math.Ldexp(result.hi, exponent*n)
}
