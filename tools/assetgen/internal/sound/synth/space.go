package synth

import "math"

// Echo returns only the repeats of s, which bounce from side to side and grow duller.
func (s Signal) Echo(delay, feedback float64) Stereo {
	const brightness = 0.45
	out, gap := Silence(len(s)), Samples(delay)
	var left, right float64
	for i := gap; i < len(s); i++ {
		left += brightness * (s[i-gap] + feedback*out[1][i-gap] - left)
		right += brightness * (math.Sqrt(feedback)*out[0][i-gap] - right)
		out[0][i], out[1][i] = left, right
	}
	return out
}

// Reverb returns only the reflections of s in a hall where they fade by 60 dB
// in so many seconds. It is a feedback delay network.
func (s Signal) Reverb(seconds float64) Stereo {
	const brightness = 0.6
	lengths := [...]int{1087, 1429, 1777, 2089, 2503, 2887, 3331, 3847} // primes, so that no two lines ring together
	var lines [len(lengths)]Signal
	var losses, dulled [len(lengths)]float64
	for n, length := range lengths {
		lines[n], losses[n] = make(Signal, length), Decibels(-60*secondsAt(length)/seconds)
	}
	out := Silence(len(s))
	for i, in := range Mix(s).diffuse(223).diffuse(557) {
		sum := 0.0
		for n, line := range lines {
			dulled[n] += brightness * (line[i%len(line)]*losses[n] - dulled[n])
			sum += dulled[n]
			out[n%2][i] += dulled[n] / 3
		}
		for n, line := range lines {
			line[i%len(line)] = in + dulled[(n+1)%len(lines)] - sum*2/float64(len(lines))
		}
	}
	return out
}

// diffuse smears attacks with an all-pass filter, so that drums do not flutter in the hall.
func (s Signal) diffuse(length int) Signal {
	const feedback = 0.6
	line := make(Signal, length)
	for i, in := range s {
		delayed := line[i%length]
		line[i%length] = in + feedback*delayed
		s[i] = delayed - feedback*line[i%length]
	}
	return s
}
