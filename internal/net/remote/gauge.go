package remote

import (
	"math/bits"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
)

// Stats is how a connection is doing.
type Stats struct {
	RoundTrip      time.Duration
	Loss           float64       // the share of the last 256 datagrams from the server
	Received, Sent int           // bytes of UDP payload, so far
	Corrections    int           // times that the server has put the player's entity elsewhere than was shown
	Lateness       time.Duration // by which the timeline has passed the newest news
}

// gauge keeps what QUIC does not measure.
type gauge struct {
	lost        [4]uint64 // a bit for each of the latest datagrams
	next        int
	corrections int
}

func (g *gauge) count(missed uint32, corrected bool) {
	for i := int(min(missed, 256)); i >= 0; i-- {
		word, bit := &g.lost[g.next/64%len(g.lost)], uint64(1)<<(g.next%64)
		if *word &^= bit; i > 0 {
			*word |= bit
		}
		g.next++
	}
	if corrected {
		g.corrections++
	}
}

func (g *gauge) losses() (count int) {
	for _, word := range g.lost {
		count += bits.OnesCount64(word)
	}
	return count
}

// lossy takes the way up to be like the way down.
func (g *gauge) lossy() bool { return g.losses() > 1 }

// Stats returns the latest figures.
func (s *Session) Stats() Stats {
	stats := Stats{Loss: float64(s.gauge.losses()) / float64(max(1, min(s.gauge.next, 256))), Corrections: s.gauge.corrections}
	if conn := s.link.conn.Load(); conn != nil {
		line := (*conn).Line()
		stats.RoundTrip, stats.Received, stats.Sent = line.RoundTrip, line.Received, line.Sent
	}
	if s.phase == Playing {
		stats.Lateness = time.Duration((s.Tick() - float64(s.View().Scene.Tick())) * float64(time.Second) / motion.TickRate)
	}
	return stats
}
