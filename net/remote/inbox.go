package remote

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	// inboxBytes bounds what a server can make a client hold while no frame runs. Days of chat fit in it.
	inboxBytes = 256 << 20
	// arrivalBytes is about what a message takes in memory, besides its contents.
	arrivalBytes = 256
)

// arrival is a message, and when it came.
type arrival struct {
	message protocol.Message
	at      time.Time
}

// inbox holds messages until the next frame, which in a hidden tab may be hours away. The connection must
// be read meanwhile, or the server would give it up.
type inbox struct {
	emptied chan struct{}

	mutex    sync.Mutex
	arrivals []arrival
	bytes    int
}

func newInbox() *inbox { return &inbox{emptied: make(chan struct{}, 1)} }

// put adds a message of some size, and then waits while the inbox is full.
func (b *inbox) put(ctx context.Context, message protocol.Message, size int) {
	b.mutex.Lock()
	if isOffer(message) {
		// An earlier one is obsolete. Answering many at once would trip the server's rate limit.
		b.arrivals = slices.DeleteFunc(b.arrivals, func(a arrival) bool { return isOffer(a.message) })
	}
	b.arrivals = append(b.arrivals, arrival{message, time.Now()})
	b.bytes += size + arrivalBytes
	b.mutex.Unlock()
	for b.isFull() && ctx.Err() == nil {
		select {
		case <-b.emptied:
		case <-ctx.Done():
		}
	}
}

func isOffer(message protocol.Message) bool {
	_, is := message.(*protocol.Offer)
	return is
}

func (b *inbox) isFull() bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.bytes > inboxBytes
}

// take empties the inbox, oldest first.
func (b *inbox) take() []arrival {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	arrivals := b.arrivals
	b.arrivals, b.bytes = nil, 0
	select {
	case b.emptied <- struct{}{}:
	default:
	}
	return arrivals
}
