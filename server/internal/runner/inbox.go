package runner

import (
	"slices"
	"sync"
)

// maxTraffic bounds the inputs and orders that wait for a runner that is stuck.
const maxTraffic = 4096

// inbox holds the messages that have been posted. Any goroutine may post.
//
// What a seat's connection sends all the time is traffic. That only fills the seat's buffers, so the runner
// can take it at any point of a tick, just before it is needed. The rest are requests, which it serves in
// order between two ticks.
type inbox struct {
	posted chan struct{} // wakes a runner that has yet to start

	mutex    sync.Mutex
	requests []Message
	traffic  []Message
	closed   bool

	taken []Message // the runner's own: what takeTraffic last returned
}

func newInbox() *inbox { return &inbox{posted: make(chan struct{}, 1)} }

func (in *inbox) post(message Message) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.closed {
		return
	}
	switch message.(type) {
	case *Input, *Orders:
		if len(in.traffic) < maxTraffic {
			in.traffic = append(in.traffic, message)
		}
	case *Poll, *SetSpeed:
		in.traffic = append(in.traffic, message)
	default:
		in.requests = append(in.requests, message)
	}
	select {
	case in.posted <- struct{}{}:
	default:
	}
}

// takeRequest returns the oldest, or nil.
func (in *inbox) takeRequest() Message {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if len(in.requests) == 0 {
		return nil
	}
	request := in.requests[0]
	in.requests = slices.Delete(in.requests, 0, 1)
	return request
}

// takeTraffic returns all of it, in a slice that is good until the next call.
func (in *inbox) takeTraffic() []Message {
	clear(in.taken)
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.taken, in.traffic = in.traffic, in.taken[:0]
	return in.taken
}

// close drops whatever is posted from now on.
func (in *inbox) close() {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.closed = true
}
