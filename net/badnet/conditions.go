// Package badnet simulates a bad network: delay, jitter, loss, duplicates and a low rate.
// A Socket applies them to real packets in real time, and a Line to a test that counts ticks.
package badnet

import (
	"math/rand/v2"
	"time"
)

// Conditions is what happens to packets. Shares are from 0 to 1, and apply to each direction.
type Conditions struct {
	RoundTrip        time.Duration
	Jitter           time.Duration // each way, a packet takes up to this much more or less, and so may overtake
	Loss, Duplicates float64
	// Rate, if set, is the bytes a second that come in to a Socket. More wait in a buffer without limit,
	// as in a cheap router.
	Rate int
}

// delays decides what happens to one packet. It returns how long each copy that is not lost takes to arrive.
func (c Conditions) delays(random *rand.Rand) (delays []time.Duration) {
	for again := true; again; again = random.Float64() < c.Duplicates {
		if random.Float64() >= c.Loss {
			jitter := time.Duration((2*random.Float64() - 1) * float64(c.Jitter))
			delays = append(delays, c.RoundTrip/2+jitter)
		}
	}
	return delays
}
