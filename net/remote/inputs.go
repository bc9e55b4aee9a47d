package remote

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// historyTicks is how far back prediction can replay: four seconds.
const historyTicks = 256

// inputs remembers what the player did at each tick: for prediction, and to repeat
// each change until the server has it.
type inputs struct {
	history [historyTicks]motion.Controls
	next    int // the first tick that has no controls yet
	changed int // the tick of the last change
	latest  motion.Controls
	tapped  uint64 // actions seen since the last tick began
	unacked []protocol.Change
}

// record gives controls to each tick up to and including one, and returns the first that it has
// given any to. On a fast display, a change goes to the tick that has begun, unless that has had
// one already; a press that then ends before the next tick still lasts a tick.
func (in *inputs) record(through int, controls motion.Controls) (from int) {
	in.tapped |= controls.Held &^ in.latest.Held
	controls.Held |= in.tapped
	if through == in.next-1 && through > in.changed && controls != in.latest {
		in.next = through
	}
	if through < in.next {
		return in.next
	}
	in.tapped = 0
	in.next = max(in.next, through-historyTicks+1)
	for from = in.next; in.next <= through; in.next++ {
		// After a long frame, a change that was stamped with an earlier tick would come late.
		if in.next == through && controls != in.latest {
			in.latest, in.changed = controls, through
			in.queue(protocol.Change{Tick: through, Controls: controls})
		}
		in.history[in.next%historyTicks] = in.latest
	}
	return from
}

func (in *inputs) queue(change protocol.Change) {
	if len(in.unacked) == protocol.MaxChanges {
		// Give up a movement of the stick or the pointer before a press.
		expendable := 0
		for i := len(in.unacked) - 1; i > 0; i-- {
			if in.unacked[i].Controls.Held == in.unacked[i-1].Controls.Held {
				expendable = i
			}
		}
		in.unacked = slices.Delete(in.unacked, expendable, expendable+1)
	}
	in.unacked = append(in.unacked, change)
}

func (in *inputs) acknowledge(tick int) {
	in.unacked = slices.DeleteFunc(in.unacked, func(change protocol.Change) bool { return change.Tick <= tick })
}

// at returns the controls of a tick. Those of the future are taken to stay as they are.
func (in *inputs) at(tick int) motion.Controls {
	if tick >= in.next {
		return in.latest
	}
	return in.history[tick%historyTicks]
}
