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
	Lateness       time.Duration // how far the timeline is ahead of the newest packet
}

// lossWindow is how many of the latest the loss is measured over.
const lossWindow = 256

// lossMeter counts what QUIC does not: lost scene packets, and corrections.
type lossMeter struct {
	missed      [lossWindow]bool
	next        int
	losses      int
	corrections int
}

// count notes a packet that is so many after the latest. With 0, it was overtaken, and had been counted as lost.
func (m *lossMeter) count(ahead uint32, corrected bool) {
	if corrected {
		m.corrections++
	}
	for i := m.next - 1; ahead == 0 && i >= max(0, m.next-scene.MaxBatch); i-- {
		if m.missed[i%lossWindow] {
			m.mark(i, false)
			break
		}
	}
	for left := min(ahead, lossWindow); left > 0; left-- {
		m.mark(m.next, left > 1)
		m.next++
	}
}

func (m *lossMeter) mark(packet int, missed bool) {
	slot := &m.missed[packet%lossWindow]
	if *slot {
		m.losses--
	}
	if missed {
		m.losses++
	}
	*slot = missed
}

// lossy tells whether the line loses packets. Inputs are assumed to be lost as often as the server's datagrams.
func (m *lossMeter) lossy() bool { return m.losses > 1 }

// Stats returns the latest figures.
func (s *Session) Stats() Stats {
	stats := Stats{
		Loss:        float64(s.meter.losses) / float64(max(1, min(s.meter.next, lossWindow))),
		Corrections: s.meter.corrections,
	}
	if conn := s.conn.socket.Load(); conn != nil {
		line := (*conn).Stats()
		stats.RoundTrip, stats.Received, stats.Sent = line.RoundTrip, line.Received, line.Sent
	}
	if s.phase == Playing {
		stats.Lateness = time.Duration((s.Tick() - float64(s.View().Scene.Tick())) * float64(time.Second) / motion.TickRate)
	}
	return stats
}
