package remote

import (
	"slices"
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

// Order queues what the first player asks for, while Playing.
func (s *Session) Order(request scene.Request) { s.OrderAs(0, request) }

// OrderAs is Order for a guest, or with 0, for the first player.
func (s *Session) OrderAs(guest int, request scene.Request) {
	if s.phase == Playing && len(s.orders) < maxQueued {
		s.orders = append(s.orders, protocol.Orders{Guest: guest, Requests: []scene.Request{request}})
	}
}

func (s *Session) sendOrders(now time.Time) {
	if len(s.orders) == 0 || now.Sub(s.ordered) < orderInterval {
		return
	}
	message := &protocol.Orders{Guest: s.orders[0].Guest}
	s.orders = slices.DeleteFunc(s.orders, func(order protocol.Orders) bool {
		fits := order.Guest == message.Guest && len(message.Requests) < protocol.MaxOrders
		if fits {
			message.Requests = append(message.Requests, order.Requests...)
		}
		return fits
	})
	s.conn.send(message)
	s.ordered = now
}
