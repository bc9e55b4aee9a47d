package pixel

import "math"

// Hash returns a number in [0, 1) that looks random and depends only on its keys.
func Hash(keys ...int) float64 {
	h := uint32(0x9e3779b9)
	for _, key := range keys {
		h = (h ^ uint32(key)) * 0x85ebca6b
		h ^= h >> 15
		h *= 0xc2b2ae35
		h ^= h >> 13
	}
	return float64(h) / (1 << 32)
}

// Between returns Hash scaled to [low, high).
func Between(low, high float64, keys ...int) float64 {
	return low + (high-low)*Hash(keys...)
}

// Noise is smooth value noise in [0, 1), with features about one unit across.
type Noise struct {
	Seed int
	// Period, if not zero, is the distance along x at which the noise repeats.
	Period int
}

// At samples the noise.
func (n Noise) At(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	corner := func(dx, dy int) float64 {
		column := int(left) + dx
		if n.Period > 0 {
			column = (column%n.Period + n.Period) % n.Period
		}
		return Hash(n.Seed, column, int(top)+dy)
	}
	ease := func(a, b, t float64) float64 { return a + (b-a)*t*t*(3-2*t) }
	return ease(ease(corner(0, 0), corner(1, 0), x-left), ease(corner(0, 1), corner(1, 1), x-left), y-top)
}

// Fractal sums octaves of the noise, each twice as fine and half as strong as the last.
func (n Noise) Fractal(x, y float64, octaves int) float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for range octaves {
		sum += weight * n.At(x, y)
		total += weight
		x, y, weight = x*2, y*2, weight/2
		n = Noise{Seed: n.Seed + 1, Period: n.Period * 2}
	}
	return sum / total
}
