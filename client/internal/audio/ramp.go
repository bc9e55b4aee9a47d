package audio

// A ramp is a gain that moves in a straight line, because a jump would click.
type ramp struct {
	value, target float32
	frames        int // until value is target
}

func steady(value float32) ramp { return ramp{value: value, target: value} }

func (r *ramp) moveTo(target float32, frames int) {
	r.target = target
	r.frames = max(frames, declickFrames)
}

func (r *ramp) next() float32 {
	if r.frames > 0 {
		r.frames--
		r.value = r.target + (r.value-r.target)*float32(r.frames)/float32(r.frames+1)
	}
	return r.value
}

// silent reports whether the gain is zero and stays so.
func (r *ramp) silent() bool { return r.value == 0 && r.target == 0 }
