package exact

import "math"

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	if math.Abs(x) < 0x1p-27 || math.IsNaN(x) {
		return x
	}
	sinh, _, exponent := hyperbolic(x)
	return math.Copysign(math.Ldexp(sinh.hi, exponent), x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	_, cosh, exponent := hyperbolic(x)
	return math.Ldexp(cosh.hi, exponent)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	if math.Abs(x) < 0x1p-27 || math.IsNaN(x) {
		return x
	}
	sinh, cosh, _ := hyperbolic(x)
	return math.Copysign(sinh.div(cosh).hi, x)
}

// hyperbolic returns sinh |x| and cosh x, both divided by 2^exponent.
func hyperbolic(x float64) (sinh, cosh wide, exponent int) {
	rising, exponent := exp(wide{hi: min(math.Abs(x), saturation)})
	falling := one.div(rising).scale(-2 * exponent)
	return rising.sub(falling), rising.add(falling), exponent - 1
}
