package audio

const (
	ceiling        = 0.95
	lookAhead      = 64 // frames
	releaseSeconds = 0.15
)

// A limiter delays the mix a little, so that it can turn the gain down smoothly
// before a peak comes out.
type limiter struct {
	delayed      [lookAhead]frame
	oldest       int
	gain, target float32
	fall         float32 // what the gain loses each frame, on its way to target
	hold         int     // frames until the last peak has come out
}

func (l *limiter) next(in frame) frame {
	if peak := max(in[0], -in[0], in[1], -in[1]); peak > ceiling {
		l.prepareFor(ceiling / peak)
	}
	if l.hold > 0 {
		l.hold--
		l.gain = max(l.gain-l.fall, l.target)
	} else {
		l.gain += (1 - l.gain) / (releaseSeconds * SampleRate)
		l.target = l.gain
		l.fall = 0
	}
	out := l.delayed[l.oldest]
	l.delayed[l.oldest] = in
	l.oldest = (l.oldest + 1) % lookAhead
	return frame{out[0] * l.gain, out[1] * l.gain}
}

// prepareFor makes sure that the gain is at most allowed when the newest frame comes out.
func (l *limiter) prepareFor(allowed float32) {
	const recovery = lookAhead / (releaseSeconds * SampleRate) // the most that the gain can rise by then
	if allowed > l.gain+recovery {
		return
	}
	l.target = min(l.target, allowed)
	l.fall = max(l.fall, (l.gain-allowed)/lookAhead)
	l.hold = lookAhead + 1
}
