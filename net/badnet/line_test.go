package badnet

import (
	"math"
	"testing"
)

func TestALineLosesRepeatsAndDelaysAsItsConditionsSay(t *testing.T) {
	const packets = 10_000
	line := NewLine(Conditions{RoundTrip: 10 * Tick, Jitter: 2 * Tick, Loss: 0.25, Duplicates: 0.5}, 1)
	var now, arrivals int
	earliest, latest := math.MaxInt, 0
	for range packets {
		line.Send(0, func() {
			arrivals++
			earliest = min(earliest, now)
			latest = max(latest, now)
		})
	}
	for now = range 20 {
		line.Deliver(now)
	}
	// On average there are two copies of each, and three quarters of those arrive.
	if share := float64(arrivals) / packets; math.Abs(share-1.5) > 0.05 {
		t.Errorf("%.2f copies of each packet arrived, want 1.5", share)
	}
	if earliest != 3 || latest != 7 {
		t.Errorf("they took from %d to %d ticks, want 3 to 7", earliest, latest)
	}
}
