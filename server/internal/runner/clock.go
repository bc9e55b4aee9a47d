package runner

import (
	"runtime"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// maxCatchUp is how far behind a match may fall and still hurry to make it up. After
// a longer stall, hurrying would play out what nobody could see.
const maxCatchUp = 500 * time.Millisecond

// lightTick is the longest tick that may be put off until the next, whose update it then delays.
const lightTick = 2 * time.Millisecond

// clock counts real time in ticks. At full speed, the step that consumes tick n's controls is due at n.
type clock struct {
	zero time.Time
	tick int // the next that is due
}

func (c *clock) due() time.Time {
	return c.zero.Add(time.Duration(c.tick) * time.Second / motion.TickRate)
}

// awaitTick returns when the next tick should run, given what the last one took. Nobody sees a tick that sends no
// update, so a light one waits for the next that does. That halves the wake-ups, each of which finds the CPU's
// caches cold.
func (c *clock) awaitTick(took time.Duration) {
	wake := *c
	for took < lightTick && wake.tick%protocol.StateInterval != 0 {
		wake.tick++
	}
	if wait := time.Until(wake.due()); wait > 0 {
		time.Sleep(wait)
	} else if took >= lightTick || time.Since(c.due()) > UpdateInterval {
		runtime.Gosched() // a match that is behind must not keep other rooms, and its own sockets, waiting
	}
}

// read returns a time in protocol.ClockSteps to a tick.
func (c *clock) read(at time.Time) int64 {
	return int64(at.Sub(c.zero).Seconds() * motion.TickRate * protocol.ClockSteps)
}

// skipStall skips the time that a long stall took, and returns how much that was.
func (c *clock) skipStall(now time.Time) time.Duration {
	behind := now.Sub(c.due())
	if behind <= maxCatchUp {
		return 0
	}
	c.zero = c.zero.Add(behind)
	return behind
}
