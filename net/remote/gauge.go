package remote

import (
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Stats is how a connection is doing.
type Stats struct {
	RoundTrip      time.Duration
	Loss           float64       // the share of the last 256 datagrams from the server
	Received, Sent int           // bytes of UDP payload, so far
	Corrections    int           // times that the server has put the player's entity elsewhere than was shown
	Lateness       time.Duration // by which the timeline has passed the newest news
}

// gaugePackets is how many of the latest the loss is measured over.
const gaugePackets = 256

// gauge keeps what QUIC does not measure.
type gauge struct {
	missed      [gaugePackets]bool
	next        int
	losses      int
	corrections int
}

// count notes a packet that is so many after the latest, or with 0, one that had been overtaken and taken for lost.
func (g *gauge) count(ahead uint32, corrected bool) {
	if corrected {
		g.corrections++
	}
	for i := g.next - 1; ahead == 0 && i >= max(0, g.next-scene.MaxBatch); i-- {
		if g.missed[i%gaugePackets] {
			g.mark(i, false)
			break
		}
	}
	for left := min(ahead, gaugePackets); left > 0; left-- {
		g.mark(g.next, left > 1)
		g.next++
	}
}

func (g *gauge) mark(packet int, missed bool) {
	slot := &g.missed[packet%gaugePackets]
	if *slot {
		g.losses--
	}
	if missed {
		g.losses++
	}
	*slot = missed
}

// lossy takes the way up to be like the way down.
func (g *gauge) lossy() bool { return g.losses > 1 }

// Stats returns the latest figures.
func (s *Session) Stats() Stats {
	stats := Stats{
		Loss:        float64(s.gauge.losses) / float64(max(1, min(s.gauge.next, gaugePackets))),
		Corrections: s.gauge.corrections,
	}
	if conn := s.link.conn.Load(); conn != nil {
		line := (*conn).Line()
		stats.RoundTrip, stats.Received, stats.Sent = line.RoundTrip, line.Received, line.Sent
	}
	if s.phase == Playing {
		stats.Lateness = time.Duration((s.Tick() - float64(s.View().Scene.Tick())) * float64(time.Second) / motion.TickRate)
	}
	return stats
}
