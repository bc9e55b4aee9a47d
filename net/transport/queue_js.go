package transport

import (
	"context"
	"sync"
)

// queue holds what a browser's listener has been given. That must not wait, so there is no bound.
type queue struct {
	mutex   sync.Mutex
	items   [][]byte
	arrived chan struct{}
}

func newQueue() *queue { return &queue{arrived: make(chan struct{}, 1)} }

func (q *queue) put(item []byte) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.items = append(q.items, item)
	select {
	case q.arrived <- struct{}{}:
	default:
	}
}

func (q *queue) poll() (item []byte, found bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.items) == 0 {
		return nil, false
	}
	item = q.items[0]
	q.items[0] = nil
	q.items = q.items[1:]
	return item, true
}

// take waits for an item. Once ctx has ended, it still returns those that came before.
func (q *queue) take(ctx context.Context) ([]byte, error) {
	for {
		if item, found := q.poll(); found {
			return item, nil
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		select {
		case <-q.arrived:
		case <-ctx.Done():
		}
	}
}
