package runner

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

// inputQueue turns the changes that a player sends, in any order and any number of times,
// into their controls for each tick.
type inputQueue struct {
	received  int // the tick of the last change that was accepted
	queue     []protocol.Change
	held      motion.Controls
	lastHeard int    // the tick
	timedOut  uint64 // actions that were released after holdTicks, and that the player still holds
}

func (in *inputQueue) accept(changes []protocol.Change, now int) {
	in.lastHeard = now
	for _, change := range changes {
		if change.Tick <= in.received {
			continue
		}
		if change.Tick > now+maxLead || len(in.queue) == maxQueued {
			return
		}
		in.queue = append(in.queue, change)
		in.received = change.Tick
	}
}

// take returns the controls of a tick. Late changes are merged, except that no action
// changes twice in a tick, which would lose a press or a release.
func (in *inputQueue) take(tick int) motion.Controls {
	var changed uint64
	for len(in.queue) > 0 && in.queue[0].Tick <= tick {
		next := in.queue[0].Controls
		edges := next.Held ^ in.held.Held
		if edges&changed != 0 {
			break
		}
		changed |= edges
		in.queue = slices.Delete(in.queue, 0, 1)
		in.held = next
		in.lastHeard = tick
	}
	if tick-in.lastHeard >= holdTicks {
		return in.held.Released()
	}
	return in.held
}

// withoutTimedOut keeps what take released for a silent player from being pressed again when they are next heard.
// In a game of turns, that press would be a move that they never made.
func (in *inputQueue) withoutTimedOut(taken motion.Controls) motion.Controls {
	in.timedOut = (in.timedOut | ^taken.Held) & in.held.Held
	taken.Held &^= in.timedOut
	return taken
}
