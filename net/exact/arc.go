package exact

import "math"

// arcs holds atan(k/steps). Each entry adds to the last by
// atan(a) - atan(b) = atan((a-b)/(1+ab)).
var arcs = func() (table [steps + 1]wide) {
	for k := 1; k < len(table); k++ {
		gap := wide{hi: steps}.div(wide{hi: float64(steps*steps + k*(k-1))})
		table[k] = table[k-1].add(oddSeries(gap, -1))
	}
	return table
}()

// Atan returns the arctangent of x.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Atan2 returns the angle of the point (x, y), from -π to π.
func Atan2(y, x float64) float64 {
	if math.IsNaN(x) || math.IsNaN(y) {
		return math.NaN()
	}
	rise, run := math.Abs(y), math.Abs(x)
	switch {
	case !isFinite(rise) && !isFinite(run):
		rise, run = 1, 1
	case rise == 0 || !isFinite(run):
		rise, run = 0, 1
	case run == 0 || !isFinite(rise):
		rise, run = 1, 0
	case rise/run < 0x1p-60 && x > 0:
		return y / x
	}
	if longer := max(rise, run); longer > 0x1p500 || longer < 0x1p-500 {
		_, exponent := math.Frexp(longer)
		rise, run = math.Ldexp(rise, -exponent), math.Ldexp(run, -exponent)
	}
	return math.Copysign(angle(wide{hi: rise}, wide{hi: run}, math.Signbit(x)), y)
}

// Asin returns the arcsine of x.
func Asin(x float64) float64 {
	size := math.Abs(x)
	if size < 0x1p-27 {
		return x
	}
	if size > 1 || math.IsNaN(x) {
		return math.NaN()
	}
	return math.Copysign(angle(wide{hi: size}, otherLeg(size), false), x)
}

// Acos returns the arccosine of x.
func Acos(x float64) float64 {
	size := math.Abs(x)
	if size > 1 || math.IsNaN(x) {
		return math.NaN()
	}
	return angle(otherLeg(size), wide{hi: size}, x < 0)
}

// otherLeg returns √(1 - x²).
func otherLeg(x float64) wide { return sum(1, -x).mul(sum(1, x)).sqrt() }

// angle returns the angle of a point in the first quadrant, or of its mirror
// image in the second.
func angle(rise, run wide, mirrored bool) float64 {
	var result wide
	if rise.hi > run.hi {
		result = halfPi.sub(arc(run.div(rise)))
	} else {
		result = arc(rise.div(run))
	}
	if mirrored {
		result = halfPi.add(halfPi).sub(result)
	}
	return result.hi
}

// arc returns the arctangent of a slope from 0 to 1.
func arc(slope wide) wide {
	k := int(float64(slope.hi*steps) + 0.5)
	known := float64(float64(k) / steps)
	t := slope.sub(wide{hi: known}).div(one.add(slope.times(known)))
	square := float64(t.hi * t.hi)
	tail := float64(float64(t.hi*square) * cubic(square, -1.0/3, 1.0/5, -1.0/7, 1.0/9))
	return arcs[k].add(wide{t.hi, t.lo + tail})
}
