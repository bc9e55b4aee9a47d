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
func (s *Schedule) Tick(clock float64) float64 {
	switch {
	case *s == Schedule{}:
		return clock
	case clock < float64(s.After.From):
		return s.Before.at(clock)
	}
	return s.After.at(clock)
}

// StillAt returns the schedule of a match that is paused after a tick, which must be above 0.
func StillAt(tick, clock int) Schedule {
	still := Pace{From: clock, Hundredths: int64(tick)*FullSpeed - 1}
	return Schedule{still, still}
}

// Percent returns the speed that was last announced.
func (s *Schedule) Percent() int {
	if *s == (Schedule{}) {
		return FullSpeed
	}
	return s.After.Percent
}

// Change announces a speed from a time on. The last change must have taken effect.
func (s *Schedule) Change(from, percent int) {
	s.After.Percent = s.Percent()
	played := s.After.Hundredths + int64(from-s.After.From)*int64(s.After.Percent)
	s.Before = s.After
	s.After = Pace{From: from, Hundredths: played, Percent: percent}
}

func (s *Schedule) code(c *wire.Coder) {
	for _, p := range [...]*Pace{&s.Before, &s.After} {
		wire.Uint(c, &p.From, maxTick)
		wire.Uint(c, &p.Hundredths, maxTick*FullSpeed)
		wire.Uint(c, &p.Percent, MaxPercent)
	}
}
