// Package workshop is the parts of a modder's tools that work beside a match: playing it again, and editing paths.
package workshop

import (
	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// Ghosts are this many ticks apart, out to ghostReach either side of now.
	ghostTicks = 15
	ghostReach = 3 * ghostTicks
)

// Purpose is what an Order is for.
type Purpose uint8

// The purposes.
const (
	Seek    Purpose = iota // a match at Tick
	Haunt                  // the ghosts of Entity around Tick
	Prepare                // nothing, but a section has begun at Tick
)

// Order is something that takes playing a log again.
type Order struct {
	Purpose Purpose
	Library *engine.Library
	// Log must be the same as that of the orders before, up to the earliest tick that was sought since.
	Log    *engine.Log
	Tick   int
	Entity scene.ID
}

// Result answers an Order that was not overtaken by another.
type Result struct {
	Order
	Retake *engine.Retake // for Seek
	Ghosts []protocol.Ghost
	Err    error
}

// Rewinder plays matches again. Lua's tasks cannot be copied, so the only way back is from the start. To
// hide that, it uses its idle time to bring a spare match to the beginning of the present section.
type Rewinder struct {
	Results chan Result
	setup   engine.Setup
	orders  chan Order

	spare   *engine.Retake
	library *engine.Library // of the spare
}

// NewRewinder returns one that has yet to Run.
func NewRewinder(setup engine.Setup) *Rewinder {
	return &Rewinder{Results: make(chan Result), setup: setup, orders: make(chan Order, 1)}
}

// Ask replaces the order that is being worked on. Only one goroutine may call it.
func (r *Rewinder) Ask(order Order) {
	select {
	case <-r.orders:
	default:
	}
	r.orders <- order
}

// Run works until done is closed.
func (r *Rewinder) Run(done <-chan struct{}) {
	defer r.discard()
	for {
		select {
		case order := <-r.orders:
			for again := true; again; order.Purpose = Prepare {
				order.Tick, again = r.fill(order, done)
			}
		case <-done:
			return
		}
	}
}

func (r *Rewinder) discard() {
	if r.spare != nil {
		r.spare.Match().Close()
		r.spare = nil
	}
}

// fill tells whether it has used the spare up, and where the section that it was in began.
func (r *Rewinder) fill(order Order, done <-chan struct{}) (since int, used bool) {
	result := Result{Order: order}
	from := order.Tick
	if order.Purpose != Seek {
		from = max(0, from-ghostReach)
	}
	if r.spare != nil && (r.library != order.Library || r.spare.Match().Tick() > from) {
		r.discard()
	}
	if r.spare == nil {
		r.spare, result.Err = engine.NewRetake(order.Library, order.Log, r.setup)
		r.library = order.Library
	}
	if result.Err == nil {
		r.spare.Extend(order.Log)
		if !r.advance(from, done) || order.Purpose == Prepare {
			return 0, false
		}
		_, since = r.spare.Match().Section()
		if order.Purpose == Seek {
			result.Retake, r.spare = r.spare, nil
		} else if result.Ghosts = r.haunt(order, done); result.Ghosts == nil {
			r.discard()
			return 0, false
		}
		r.discard()
	}
	select {
	case r.Results <- result:
	case <-done:
		if result.Retake != nil {
			result.Retake.Match().Close()
		}
	}
	return since, result.Err == nil
}

// advance stops at the match's end, and gives up for a newer order.
func (r *Rewinder) advance(tick int, done <-chan struct{}) (arrived bool) {
	for match := r.spare.Match(); match.Tick() < tick && match.Outcome() == ""; r.spare.Step() {
		select {
		case <-done:
			return false
		default:
		}
		if len(r.orders) > 0 {
			return false
		}
	}
	return true
}

// haunt returns nil if it was overtaken.
func (r *Rewinder) haunt(order Order, done <-chan struct{}) []protocol.Ghost {
	ghosts := []protocol.Ghost{}
	for ticks := -ghostReach; ticks <= ghostReach; ticks += ghostTicks {
		if !r.advance(order.Tick+ticks, done) {
			return nil
		}
		if match := r.spare.Match(); ticks != 0 && match.Tick() == order.Tick+ticks {
			seen := match.Inspect(order.Entity)
			ghosts = append(ghosts, protocol.Ghost{Ticks: ticks, Pose: seen.Pose, Look: seen.Look, Shots: seen.Shots})
		}
	}
	return ghosts
}
