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

// await does something in its turn, unless ctx ends first.
func (q LoadQueue) await(ctx context.Context, do func() error) error {
	select {
	case q <- struct{}{}:
		defer func() { <-q }()
		return do()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// try does something if it need not wait.
func (q LoadQueue) try(do func()) {
	select {
	case q <- struct{}{}:
		defer func() { <-q }()
		do()
	default:
	}
}
