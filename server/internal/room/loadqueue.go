package room

import (
	"context"
	"runtime"
)

// LoadQueue makes rooms take turns to load their mods, which for the campaign is as much work as many seconds of play.
// A crowd that loaded all at once would starve the matches that are running, and trip its own watchdogs.
type LoadQueue chan struct{}

// NewLoadQueue leaves half of the cores to the ticks.
func NewLoadQueue() LoadQueue { return make(LoadQueue, max(1, runtime.GOMAXPROCS(0)/2)) }

// awaitTurn fails if ctx ends first. Otherwise endTurn must follow.
func (q LoadQueue) awaitTurn(ctx context.Context) error {
	select {
	case q <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// tryTurn takes a turn if it need not wait. endTurn must then follow.
func (q LoadQueue) tryTurn() (taken bool) {
	select {
	case q <- struct{}{}:
		return true
	default:
		return false
	}
}

func (q LoadQueue) endTurn() { <-q }
