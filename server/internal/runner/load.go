package runner

import (
	"time"

	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// A match whose mean tick is over these is Heavy, and Excessive. It is less again at half of each.
	heavyTick     = time.Millisecond
	excessiveTick = time.Second / motion.TickRate * 3 / 4
	// meanTicks is about how many ticks the mean is over.
	meanTicks = 16
	// longestCounted keeps one long tick, such as that of a reload, from counting for many.
	longestCounted = 4 * excessiveTick

	// A match overruns once it has been Excessive, and this far behind, for overrunTime.
	overrunLag  = 100 * time.Millisecond
	overrunTime = time.Second
	// overrunNoticeInterval is the time from one Overrunning to the next.
	overrunNoticeInterval = time.Minute
)

// loadMeter follows how long a match's ticks take.
type loadMeter struct {
	class     Load
	mean      time.Duration
	lateFor   time.Duration
	noticedAt time.Time
}

func (m *loadMeter) add(took time.Duration) {
	m.mean += (min(took, longestCounted) - m.mean) / meanTicks
	switch {
	case m.mean > excessiveTick || m.class == Excessive && m.mean > excessiveTick/2:
		m.class = Excessive
	case m.mean > heavyTick || m.class != Light && m.mean > heavyTick/2:
		m.class = Heavy
	default:
		m.class = Light
	}
}

// noteLoad tells of a match that keeps falling behind.
func (r *Runner) noteLoad(took time.Duration) {
	m := &r.load
	m.add(took)
	if m.class != Excessive {
		m.lateFor = 0
		return
	}
	if time.Since(r.clock.due()) > overrunLag {
		m.lateFor += took
	}
	if m.lateFor >= overrunTime && time.Since(m.noticedAt) > overrunNoticeInterval {
		m.lateFor = 0
		m.noticedAt = time.Now()
		r.parent.Send(&Overrunning{Mod: r.meter.busiest, Took: took})
	}
}
