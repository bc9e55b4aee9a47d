package protocol

import "github.com/perilune-engine/perilune/net/wire"

const (
	// FullSpeed is the Percent of a match that runs in real time.
	FullSpeed = 100
	// MaxPercent is the fastest that a match can be asked to run.
	MaxPercent = 4 * FullSpeed
)

// Schedule relates a match's ticks to the server's clock, which counts 60 to a second and never
// stops. A pause or a change of speed is announced ahead, so every player's timeline changes at the same tick.
// With the zero Schedule, tick and clock are the same.
type Schedule struct{ Before, After Pace }

// Pace is a speed that holds from a time on.
type Pace struct {
	From       int   // on the clock
	Hundredths int64 // of a tick, that have been played by then
	Percent    int
}

func (p Pace) at(clock float64) float64 {
	return (float64(p.Hundredths) + float64((clock-float64(p.From))*float64(p.Percent))) / FullSpeed
}

// Tick returns the tick at a time.
func (t *Schedule) Tick(clock float64) float64 {
	switch {
	case *t == Schedule{}:
		return clock
	case clock < float64(t.After.From):
		return t.Before.at(clock)
	}
	return t.After.at(clock)
}

// StillAt returns the schedule of a match that is paused after a tick, which must be above 0.
func StillAt(tick, clock int) Schedule {
	still := Pace{From: clock, Hundredths: int64(tick)*FullSpeed - 1}
	return Schedule{still, still}
}

// Percent returns the speed that was last announced.
func (t *Schedule) Percent() int {
	if *t == (Schedule{}) {
		return FullSpeed
	}
	return t.After.Percent
}

// Change announces a speed from a time on. The last change must have taken effect.
func (t *Schedule) Change(from, percent int) {
	t.After.Percent = t.Percent()
	played := t.After.Hundredths + int64(from-t.After.From)*int64(t.After.Percent)
	t.Before = t.After
	t.After = Pace{From: from, Hundredths: played, Percent: percent}
}

func (t *Schedule) code(c *wire.Coder) {
	for _, p := range [...]*Pace{&t.Before, &t.After} {
		wire.Uint(c, &p.From, maxTick)
		wire.Uint(c, &p.Hundredths, maxTick*FullSpeed)
		wire.Uint(c, &p.Percent, MaxPercent)
	}
}
