package remote

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// at returns the time that is so many ticks after an arbitrary zero.
func at(ticks float64) time.Time {
	return time.Unix(1e9, 0).Add(time.Duration(ticks * float64(time.Second) / motion.TickRate))
}

func TestTheTimelineStaysJustAheadOfTheServer(t *testing.T) {
	const frame, jitter = 0.5, 1.0
	// Each returns the server's clock when an input that is sent at a local time arrives.
	for name, arrival := range map[string]func(local float64) float64{
		"near":           func(local float64) float64 { return 1000 + local },
		"far":            func(local float64) float64 { return 1009 + local },
		"drifting":       func(local float64) float64 { return 1004 + local*1.001 },
		"a longer route": func(local float64) float64 { return 1003 + local + 8*min(1, math.Floor(local/300)) },
		"a quicker one":  func(local float64) float64 { return 1011 + local - 8*min(1, math.Floor(local/300)) },
	} {
		c, random := newClock(1000, at(0)), rand.New(rand.NewPCG(1, 0))
		for local := 0.0; local < 3000; local += frame {
			before, synced := c.tick, c.synced
			c.advance(at(local), 0)
			if synced && math.Abs(c.tick-before-frame) > frame*speedUpShare+1e-6 {
				t.Fatalf("%s: it jumped from %v to %v", name, before, c.tick)
			}
			if math.Mod(local, protocol.StateInterval) == 0 {
				c.measure(int64((arrival(local)+jitter*random.Float64())*protocol.ClockSteps) - c.stamp())
			}
			if lead := c.tick - 1 - arrival(local); local > 600 && (lead < jitter || lead > jitter+1.2) {
				t.Fatalf("%s: at %v it leads by %v ticks", name, local, lead)
			}
		}
	}
}
