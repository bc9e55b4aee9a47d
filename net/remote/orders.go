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

// orderQueue gathers requests into messages.
type orderQueue struct {
	waiting []protocol.Orders // of one request each
	sentAt  time.Time
}

// Order queues what the first player asks for, while Playing.
func (s *Session) Order(request scene.Request) { s.OrderAs(0, request) }

// OrderAs is Order for a guest, or with 0, for the first player.
func (s *Session) OrderAs(guest int, request scene.Request) {
	if s.phase == Playing && len(s.orders.waiting) < maxQueued {
		s.orders.waiting = append(s.orders.waiting, protocol.Orders{Guest: guest, Requests: []scene.Request{request}})
	}
}

func (q *orderQueue) sendIfDue(now time.Time, conn *connection) {
	if len(q.waiting) == 0 || now.Sub(q.sentAt) < orderInterval {
		return
	}
	message := &protocol.Orders{Guest: q.waiting[0].Guest}
	q.waiting = slices.DeleteFunc(q.waiting, func(order protocol.Orders) bool {
		fits := order.Guest == message.Guest && len(message.Requests) < protocol.MaxOrders
		if fits {
			message.Requests = append(message.Requests, order.Requests...)
		}
		return fits
	})
	conn.send(message)
	q.sentAt = now
}
