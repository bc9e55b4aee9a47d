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
	// onTimeShare is the share of them that the timeline stays ahead of. The rest may be from a brief stall.
	onTimeShare = 0.9
	// safetyTicks is the margin on top of that. Jitter adds up to maxJitterTicks.
	safetyTicks, maxJitterTicks = 0.5, 2
	// The timeline runs at most this much faster or slower than real time, unless it is jumpTicks out.
	// It speeds up more readily than it slows down, since inputs come late until it has caught up.
	speedUpShare, slowDownShare = 0.12, 0.05
	jumpTicks                   = 15
	// Each time that an input has come late, the timeline leads by a tick more, up to maxExtraLead.
	// Each such tick decays in leadDecayTicks.
	maxExtraLead, leadDecayTicks = 4, 10 * motion.TickRate
)

// clock is the player's timeline. It shows the tick that the server will be about to
// run when an input sent now arrives, so what the player sees is what will be judged.
// The server measures that directly (protocol.State.Transit), so there is no feedback
// loop, and no guess that the way up takes as long as the way down.
type clock struct {
	tick      float64
	schedule  protocol.Schedule
	server    float64 // the time on the server's clock that tick stands for
	began     time.Time
	local     float64 // ticks of real time since began
	extraLead float64
	offset    float64 // what server - local should be, before the margins for loss and lateness
	margin    float64
	transits  []float64
	sorted    []float64
	synced    bool // it has jumped to the first measurement
}

func newClock(tick int, now time.Time) clock {
	return clock{tick: float64(tick), server: float64(tick), offset: float64(tick), began: now}
}

// stamp returns the time for an Input.
func (c *clock) stamp() int64 { return int64(c.local * protocol.ClockSteps) }

func (c *clock) measure(transit int64) {
	if len(c.transits) == transitWindow {
		c.transits = slices.Delete(c.transits, 0, 1)
	}
	c.transits = append(c.transits, float64(transit)/protocol.ClockSteps)
	c.sorted = append(c.sorted[:0], c.transits...)
	slices.Sort(c.sorted)
	slow := c.sorted[int(onTimeShare*float64(len(c.sorted)-1))]
	usual := c.sorted[len(c.sorted)/2]
	c.margin = safetyTicks + max(0, min(slow-usual, maxJitterTicks))
	c.offset = slow + c.margin
}

func (c *clock) addLead() { c.extraLead = min(c.extraLead+1, maxExtraLead) }

// advance moves on to a time, with a further margin of some ticks.
func (c *clock) advance(now time.Time, extra float64) {
	elapsed := max(0, now.Sub(c.began).Seconds()*motion.TickRate-c.local)
	c.local += elapsed
	c.extraLead = max(0, c.extraLead-elapsed/leadDecayTicks)
	c.server += elapsed

	// A press is stamped with the tick that has begun, which may be up to one tick old.
	behind := c.local + c.offset + 1 + c.extraLead + extra - c.server
	isMeasured := len(c.transits) > 0
	if math.Abs(behind) > jumpTicks || isMeasured && !c.synced {
		c.server += behind
		c.synced = isMeasured
	} else {
		c.server += max(-slowDownShare*elapsed, min(behind, speedUpShare*elapsed))
	}
	c.tick = max(0, min(c.schedule.Tick(c.server), math.MaxInt32))
}
