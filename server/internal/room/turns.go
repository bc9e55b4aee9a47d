package room

import (
	"context"
	"runtime"
)

// Turns makes rooms take turns to load their mods, which for the campaign is as much work as many seconds of play.
// A crowd that loaded all at once would starve the matches that are running, and trip its own watchdogs.
type Turns chan struct{}

// NewTurns leaves half of the cores to the ticks.
func NewTurns() Turns { return make(Turns, max(1, runtime.GOMAXPROCS(0)/2)) }

// await does something in its turn, unless ctx ends first.
func (t Turns) await(ctx context.Context, do func() error) error {
	select {
	case t <- struct{}{}:
		defer func() { <-t }()
		return do()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// try does something if it need not wait.
func (t Turns) try(do func()) {
	select {
	case t <- struct{}{}:
		defer func() { <-t }()
		do()
	default:
	}
}
