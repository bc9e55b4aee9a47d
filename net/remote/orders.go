package remote

import (
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// orderInterval keeps within the messages that a server allows in a second.
	orderInterval = time.Second / 8
	// maxQueued is more than a person can ask for before they are sent.
	maxQueued = 64
)

// Order queues what the player asks for, while Playing.
func (s *Session) Order(request scene.Request) {
	if s.phase == Playing && len(s.orders) < maxQueued {
		s.orders = append(s.orders, request)
	}
}

func (s *Session) sendOrders(now time.Time) {
	count := min(len(s.orders), protocol.MaxOrders)
	if count > 0 && now.Sub(s.ordered) >= orderInterval {
		s.conn.send(&protocol.Orders{Requests: s.orders[:count:count]})
		s.orders = s.orders[count:]
		s.ordered = now
	}
}
