package exact

import (
	"math"
	"math/big"
	"sync"
)

// π/2 in pieces. The first two have 33 bits, so their products with a count of
// quarter turns below 2²⁰ are exact.
const (
	halfPi1 = 0x1.921fb544p0
	halfPi2 = 0x1.0b4611a6p-34
	halfPi3 = 0x1.3198a2e037073p-69
)

var halfPi = sum(halfPi1, halfPi2).add(wide{hi: halfPi3})

// reduce splits a finite x into quarters·π/2 + rest, with |rest| <= π/4. Only
// the two low bits of quarters have meaning.
func reduce(x float64) (quarters int, rest wide) {
	if math.Abs(x) >= 1<<20 {
		return reduceHuge(x)
	}
	k := nearest(float64(x * (2 / math.Pi)))
	rest = sum(x-float64(k*halfPi1), -float64(k*halfPi2))
	return int(k), sum(rest.hi, rest.lo-float64(k*halfPi3))
}

// fractionBits covers the largest exponent, with room for the cancellation near
// a multiple of π/2.
const fractionBits = 1280

// quartersPerRadian is 2/π in fixed point, from π/4 = 4·atan(1/5) - atan(1/239).
var quartersPerRadian = sync.OnceValue(func() *big.Int {
	quarterPi := atanOfInverse(5)
	quarterPi.Lsh(quarterPi, 2).Sub(quarterPi, atanOfInverse(239))
	half := new(big.Int).Lsh(big.NewInt(1), 2*fractionBits-1)
	return half.Quo(half, quarterPi)
})

// atanOfInverse returns atan(1/n) in fixed point.
func atanOfInverse(n int64) *big.Int {
	total, power := new(big.Int), new(big.Int).Lsh(big.NewInt(1), fractionBits)
	power.Quo(power, big.NewInt(n))
	for k := int64(1); power.Sign() != 0; k += 2 {
		total.Add(total, new(big.Int).Quo(power, big.NewInt(k)))
		power.Quo(power, big.NewInt(-n*n))
	}
	return total
}

// reduceHuge is reduce in integer arithmetic. It takes under a microsecond.
func reduceHuge(x float64) (quarters int, rest wide) {
	const kept = 192 // bits after the point
	mantissa, exponent := math.Frexp(x)
	var turns, whole, part big.Int
	turns.Mul(big.NewInt(int64(mantissa*(1<<53))), quartersPerRadian())
	turns.Rsh(&turns, uint(fractionBits+53-exponent-kept))

	whole.Add(&turns, part.Lsh(big.NewInt(1), kept-1)).Rsh(&whole, kept)
	turns.Sub(&turns, part.Lsh(&whole, kept))
	for shift := kept - 48; shift >= 0; shift -= 48 {
		part.Rsh(&turns, uint(shift))
		rest = rest.add(wide{hi: math.Ldexp(float64(part.Int64()), shift-kept)})
		turns.Sub(&turns, part.Lsh(&part, uint(shift)))
	}
	return int(whole.Bit(1)<<1 | whole.Bit(0)), rest.mul(halfPi)
}
