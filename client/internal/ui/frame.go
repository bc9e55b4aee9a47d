package ui

import (
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
)

// MaxStep caps a frame's time step, in seconds, so that a stall does not skip an animation.
const MaxStep = 0.1

// Frame is the input, the clock and the theme, which everything interactive reads.
// The client has one, and advances it once a frame.
type Frame struct {
	Input *input.State
	Theme *Theme

	Now     time.Time
	Elapsed time.Duration // since the last frame, by the wall clock
	Step    float64       // Elapsed in seconds, at most MaxStep
	Time    float64       // the sum of all steps, which drives animations
}

// NewFrame returns a frame with nothing held and the clock at zero.
func NewFrame(theme *Theme) *Frame { return &Frame{Input: &input.State{}, Theme: theme} }

// Advance moves the clock and the input on to the next frame.
func (f *Frame) Advance(now time.Time, devices input.Snapshot) {
	if !f.Now.IsZero() {
		f.Elapsed = now.Sub(f.Now)
		f.Step = min(f.Elapsed.Seconds(), MaxStep)
	}
	f.Now = now
	f.Time += f.Step
	f.Input.Update(devices, f.Step)
}

// Follow is Advance for a frame that has another's clock, and only some of its devices.
func (f *Frame) Follow(clock *Frame, devices input.Snapshot) {
	f.Now, f.Elapsed, f.Step, f.Time = clock.Now, clock.Elapsed, clock.Step, clock.Time
	f.Input.Update(devices, f.Step)
}
