package room

import (
	"sync"

	"github.com/perilune-engine/perilune/server/internal/runner"
)

// calls pairs a runner's replies with those who wait for them. Any goroutine may use it.
type calls struct {
	mutex   sync.Mutex
	last    int
	waiting map[int]func(runner.Reply)
}

func (c *calls) add(onReply func(runner.Reply)) runner.Call {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.waiting == nil {
		c.waiting = map[int]func(runner.Reply){}
	}
	c.last++
	c.waiting[c.last] = onReply
	return runner.Call{Number: c.last}
}

func (c *calls) answer(reply runner.Reply) {
	c.mutex.Lock()
	onReply := c.waiting[reply.CallNumber()]
	delete(c.waiting, reply.CallNumber())
	c.mutex.Unlock()
	onReply(reply)
}

// pendingCall waits for a reply of type R. Its Call goes in the message that is posted.
type pendingCall[R any] struct {
	runner.Call
	reply chan R
	over  <-chan struct{}
}

// newCall takes what must be done with the reply before the runner's next event is handled, or nil.
func newCall[R any](m *Match, onReply func(*R)) pendingCall[R] {
	p := pendingCall[R]{reply: make(chan R, 1), over: m.over}
	p.Call = m.calls.add(func(event runner.Reply) {
		reply := runner.Event(event).(*R)
		if onReply != nil {
			onReply(reply)
		}
		p.reply <- *reply
	})
	return p
}

// await returns ErrOver if the match is over before it has replied.
func (p pendingCall[R]) await() (reply R, err error) {
	select {
	case reply = <-p.reply:
		return reply, nil
	case <-p.over:
	}
	select {
	case reply = <-p.reply:
		return reply, nil
	default:
		return reply, ErrOver
	}
}
