package workshop

import (
	"github.com/perilune-engine/perilune/net/protocol"
)

// Server is the workshop's end of the connection. A *remote.Session is one.
type Server interface {
	Work(protocol.Message)
	Answers() []protocol.Message
}

// requests numbers the workshop's messages and sends them. The server acknowledges works and edits apart.
type requests struct{ works, edits queue }

func newRequests(server Server) *requests {
	return &requests{works: queue{server: server}, edits: queue{server: server}}
}

func (r *requests) work(work protocol.Work) {
	r.works.send(func(number int) protocol.Message {
		work.Number = number
		return &work
	}, work.Do == protocol.Seek)
}

// setFlag sends a Work whose value is on or off.
func (r *requests) setFlag(verb protocol.WorkVerb, on bool) {
	work := protocol.Work{Do: verb}
	if on {
		work.Value = 1
	}
	r.work(work)
}

func (r *requests) edit(edit protocol.Edit, dragged bool) {
	r.edits.send(func(number int) protocol.Message {
		edit.Number = number
		return &edit
	}, dragged)
}

// queue keeps a drag from flooding the server: one of its messages is in flight, and only the latest waits.
type queue struct {
	server     Server
	sent, done int
	waiting    func(number int) protocol.Message
}

func (q *queue) send(message func(number int) protocol.Message, dragged bool) {
	if !dragged {
		q.flush()
	}
	q.waiting = message
	if !dragged || q.done == q.sent {
		q.flush()
	}
}

func (q *queue) flush() {
	if q.waiting != nil {
		q.sent++
		q.server.Work(q.waiting(q.sent))
		q.waiting = nil
	}
}

func (q *queue) acknowledge(done int) {
	q.done = done
	if q.done == q.sent {
		q.flush()
	}
}
