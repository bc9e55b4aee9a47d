package synth

import "math"

// kWeighting is the ear's response after ITU-R BS.1770, as two biquads for Rate:
// a high shelf and a high-pass.
var kWeighting = [...]struct{ b0, b1, b2, a1, a2 float64 }{
	{1.53084123, -2.65098000, 1.16907908, -1.66365511, 0.71259543},
	{1, -2, 1, -1.98916967, 0.98919904},
}

// Loudness estimates LUFS, leaving out the stretches where s rests.
func (s Stereo) Loudness() float64 {
	const window, gate = Rate * 4 / 10, 0.1
	powers := make([]float64, len(s[0])/window+1)
	for _, side := range s {
		var state [len(kWeighting)][2]float64
		for i, value := range side {
			value += 1e-20 // keeps the filters out of denormal numbers, which are slow
			for n, k := range kWeighting {
				out := k.b0*value + state[n][0]
				state[n] = [2]float64{k.b1*value - k.a1*out + state[n][1], k.b2*value - k.a2*out}
				value = out
			}
			powers[i/window] += value * value / window
		}
	}
	const silence = 1e-7
	return 10*math.Log10(meanAbove(powers, gate*meanAbove(powers, silence))) - 0.691
}

func meanAbove(values []float64, floor float64) float64 {
	var sum, count float64
	for _, value := range values {
		if value > floor {
			sum, count = sum+value, count+1
		}
	}
	return sum / count
}

// Limit turns s down around its peaks so that none passes the ceiling. It treats
// s as a loop, so that the gain has no step at the seam.
func (s Stereo) Limit(ceiling float64) {
	const attack, release = 0.003 * Rate, 0.06 * Rate
	n := len(s[0])
	cuts := make([]float64, n)
	for i := range cuts {
		cuts[i] = 1 - ceiling/max(math.Abs(s[0][i]), math.Abs(s[1][i]), ceiling)
	}
	for i := range 2 * n {
		cuts[(i+1)%n] = max(cuts[(i+1)%n], cuts[i%n]*(1-1/release))
	}
	for i := 2 * n; i > 0; i-- {
		cuts[(i-1)%n] = max(cuts[(i-1)%n], cuts[i%n]-1/attack)
	}
	for i, cut := range cuts {
		s[0][i] *= 1 - cut
		s[1][i] *= 1 - cut
	}
}
