package runner

import (
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// maxCatchUp is how far behind a match may fall and still hurry to make it up. After
// a longer stall, hurrying would play out what nobody could see.
const maxCatchUp = 500 * time.Millisecond

// clock counts real time in ticks. At full speed, the step that consumes tick n's controls is due at n.
type clock struct {
	zero time.Time // one of the host's beats
	tick int       // the next that is due
}

func (c *clock) due() time.Time {
	return c.zero.Add(time.Duration(c.tick) * UpdateInterval / protocol.StateInterval)
}

// awaitTick returns when the next tick should run. Nobody sees a tick that sends no update, so it waits for
// the next that does. That halves the wake-ups, each of which finds the CPU's caches cold.
func (c *clock) awaitTick(host Host, load Load) {
	wake := *c
	for wake.tick%protocol.StateInterval != 0 {
		wake.tick++
	}
	host.AwaitBeat(wake.due(), load)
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
	skipped := behind.Truncate(UpdateInterval)
	c.zero = c.zero.Add(skipped)
	return skipped
}
