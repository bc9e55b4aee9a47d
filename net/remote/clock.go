package remote

import (
	"math"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	// transitWindow is how many measurements count: two seconds' worth.
	transitWindow = 2 * motion.TickRate / protocol.StateInterval
	// onTimeShare is the share of them that the timeline stays ahead of.
	onTimeShare = 0.9
	// safetyTicks is the margin on top of that.
	safetyTicks = 0.5
	// The timeline runs at most this much faster or slower than real time, unless it is jumpTicks out.
	slewShare = 0.06
	jumpTicks = 15
	// maxFrameTicks caps the frame time that the margin allows for, at 0.1 s.
	maxFrameTicks = 6
)

// clock is the player's timeline. It shows the tick that the server will be about to
// run when an input sent now arrives, so what the player sees is what will be judged.
// The server measures that directly (protocol.State.Transit), so there is no feedback
// loop, and no guess that the way up takes as long as the way down.
type clock struct {
	tick     float64
	began    time.Time
	local    float64 // ticks of real time since began
	frame    float64 // the usual ticks between updates: a press waits that long to be read
	offset   float64 // what tick - local should be
	transits []float64
	settled  bool
}

func newClock(tick int, now time.Time) clock {
	return clock{tick: float64(tick), offset: float64(tick), began: now, frame: 1}
}

// stamp returns the time for an Input.
func (c *clock) stamp() int64 { return int64(c.local * protocol.ClockSteps) }

func (c *clock) measure(transit int64) {
	if len(c.transits) == transitWindow {
		c.transits = slices.Delete(c.transits, 0, 1)
	}
	c.transits = append(c.transits, float64(transit)/protocol.ClockSteps)
	sorted := slices.Sorted(slices.Values(c.transits))
	c.offset = sorted[int(onTimeShare*float64(len(sorted)-1))] + safetyTicks
}

func (c *clock) advance(now time.Time) {
	elapsed := max(0, now.Sub(c.began).Seconds()*motion.TickRate-c.local)
	c.local += elapsed
	c.frame += (min(elapsed, maxFrameTicks) - c.frame) / 16
	c.tick += elapsed

	behind := c.local + c.offset + c.frame - c.tick
	if math.Abs(behind) > jumpTicks || !c.settled && len(c.transits) > 0 {
		c.tick, c.settled = max(0, c.tick+behind), true
		return
	}
	c.tick += max(-slewShare*elapsed, min(behind, slewShare*elapsed))
}
