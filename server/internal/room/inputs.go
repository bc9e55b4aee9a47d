package room

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	// A change that is further ahead than this, or finds the queue full, is not
	// acknowledged. An honest client repeats it, so nothing is lost.
	maxLead   = motion.TickRate
	maxQueued = 4 * protocol.MaxChanges
	// holdTicks is how long a silent player's controls are held: 250 ms.
	holdTicks = motion.TickRate / 4
)

// inputs turns the changes that a player sends, in any order and any number of times,
// into their controls for each tick.
type inputs struct {
	received int // the tick of the last change that was accepted
	queue    []protocol.Change
	held     motion.Controls
	heard    int
	lapsed   uint64 // actions that a silence let go, and that the player still holds
}

func (in *inputs) accept(changes []protocol.Change, now int) {
	in.heard = now
	for _, change := range changes {
		if change.Tick <= in.received {
			continue
		}
		if change.Tick > now+maxLead || len(in.queue) == maxQueued {
			return
		}
		in.queue, in.received = append(in.queue, change), change.Tick
	}
}

// take returns the controls of a tick. Late changes are merged, except that no action
// changes twice in a tick, which would lose a press or a release.
func (in *inputs) take(tick int) motion.Controls {
	var changed uint64
	for len(in.queue) > 0 && in.queue[0].Tick <= tick {
		next := in.queue[0].Controls
		edges := next.Held ^ in.held.Held
		if edges&changed != 0 {
			break
		}
		changed |= edges
		in.queue, in.held, in.heard = slices.Delete(in.queue, 0, 1), next, tick
	}
	if tick-in.heard >= holdTicks {
		return motion.Controls{PointerX: in.held.PointerX, PointerY: in.held.PointerY}
	}
	return in.held
}

// withoutLapsed keeps what a silence let go from being pressed again when the player is next heard.
// In a game of turns, that press would be a move that they never made.
func (in *inputs) withoutLapsed(taken motion.Controls) motion.Controls {
	in.lapsed = (in.lapsed | ^taken.Held) & in.held.Held
	taken.Held &^= in.lapsed
	return taken
}
