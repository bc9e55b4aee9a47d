package room

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// longestLoad is time enough for any honest load. One that is slower, or hangs, must not keep the other rooms waiting.
const longestLoad = 2 * time.Second

// LoadQueue makes rooms take turns to load their mods, which for the campaign is as much work as many seconds of play.
// A crowd that loaded all at once would starve the matches that are running, and trip its own watchdogs.
type LoadQueue chan struct{}

// NewLoadQueue leaves half of the cores to the ticks.
func NewLoadQueue() LoadQueue { return make(LoadQueue, max(1, runtime.GOMAXPROCS(0)/2)) }

// awaitTurn fails if ctx ends first.
func (q LoadQueue) awaitTurn(ctx context.Context) (*loadTurn, error) {
	select {
	case q <- struct{}{}:
		return q.beginTurn(), nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// tryTurn returns nil if it would have to wait.
func (q LoadQueue) tryTurn() *loadTurn {
	select {
	case q <- struct{}{}:
		return q.beginTurn()
	default:
		return nil
	}
}

func (q LoadQueue) beginTurn() *loadTurn {
	release := sync.OnceFunc(func() { <-q })
	return &loadTurn{release: release, expiry: time.AfterFunc(longestLoad, release)}
}

// loadTurn ends by itself after longestLoad.
type loadTurn struct {
	release func()
	expiry  *time.Timer
}

// end may be called twice, and on nil.
func (t *loadTurn) end() {
	if t != nil {
		t.expiry.Stop()
		t.release()
	}
}
