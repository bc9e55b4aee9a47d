package runner

import (
	"slices"
	"sync"
)

// maxWaiting bounds the inputs, and apart from those the orders, that wait for a runner that is stuck.
const maxWaiting = 4096

// inbox holds the messages that have been posted. Any goroutine may post.
//
// What a seat's connection sends all the time is traffic. That only fills the seat's buffers, so the runner
// can take it at any point of a tick, just before it is needed. The rest are requests, which it serves in
// order between two ticks.
type inbox struct {
	posted chan struct{} // wakes a runner that has yet to start

	mutex          sync.Mutex
	requests       []Message
	traffic        []Message
	inputs, orders int // how many of those are in traffic
	closed         bool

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
	case *Input:
		in.addBounded(message, &in.inputs)
	case *Orders:
		in.addBounded(message, &in.orders)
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

func (in *inbox) addBounded(message Message, count *int) {
	if *count < maxWaiting {
		*count++
		in.traffic = append(in.traffic, message)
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

func (in *inbox) isReloadNext() (isReload bool) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if len(in.requests) > 0 {
		_, isReload = in.requests[0].(*Reload)
	}
	return isReload
}

// hasStop tells whether a Stop or a Suspend is waiting.
func (in *inbox) hasStop() bool {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	return slices.ContainsFunc(in.requests, func(request Message) bool {
		_, stops := request.(*Stop)
		_, suspends := request.(*Suspend)
		return stops || suspends
	})
}

// takeTraffic returns all of it, in a slice that is good until the next call.
func (in *inbox) takeTraffic() []Message {
	clear(in.taken)
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.taken, in.traffic = in.traffic, in.taken[:0]
	in.inputs, in.orders = 0, 0
	return in.taken
}

// close drops whatever is posted from now on.
func (in *inbox) close() {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.closed = true
}
