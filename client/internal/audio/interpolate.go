package audio

// interpolate returns the point a fraction t of the way from the second of four
// frames to the third, on the Catmull-Rom curve through them.
func interpolate(around *[4]frame, t float32) (point frame) {
	for side := range point {
		a, b, c, d := around[0][side], around[1][side], around[2][side], around[3][side]
		point[side] = b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
	}
	return point
}

// frameAt reads a frame of interleaved mono or stereo samples, or silence outside them.
func frameAt(samples []float32, channels, index int) frame {
	first := index * channels
	if first < 0 || first >= len(samples) {
		return frame{}
	}
	return frame{samples[first], samples[first+channels-1]}
}
