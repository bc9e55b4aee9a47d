package scene

// A player is shown a tick that the server has not reached yet, so updates always come
// a little late. These are the ways in which a View hides that.

import "github.com/perilune-engine/perilune/net/motion"

const (
	// SettleShare is how long a late update takes to reach its true place, as a share of how late it was.
	SettleShare = 0.5
	// MaxGrace is the most ticks for which a server spares a player from what they could not yet see in its true place.
	MaxGrace = motion.TickRate / 2
	// JumpPixels is the distance beyond which something was put at a place, and is not shown travelling there.
	JumpPixels = 240

	leastSettleTicks = 2
	// ownSettleTicks is gentler, as the eye is on the player's own entity.
	ownSettleTicks = 8
	// staleTicks is the age beyond which something did not just appear, but was there on joining.
	staleTicks = motion.TickRate / 2
)

// slide is what is left to show of a correction.
type slide struct {
	offset       motion.Vec
	since, ticks float64
}

func (s slide) at(tick float64) motion.Vec {
	return s.offset.Scale(1 - max(0, min((tick-s.since)/s.ticks, 1)))
}

func settleTicks(late float64) float64 { return max(leastSettleTicks, late*SettleShare) }

// shownAge starts a volley that arrived late at its muzzle, and lets it catch up.
func shownAge(start int, seen, tick float64) float64 {
	late := seen - float64(start)
	age := tick - float64(start)
	if late <= 0 || late > staleTicks {
		return age
	}
	return max(0, age-float64(late*max(0, 1-(tick-seen)/settleTicks(late))))
}

// Replace makes a volley from the server carry on from one that a cue has shown.
func (v *View) Replace(cued, actual ID) {
	shown, successor := v.Scene.Volleys.Get(cued), v.Scene.Volleys.Get(actual)
	hidden := v.flight(cued, &shown.Volley, float64(shown.Start)).hidden
	if planned := v.planned.byID[cued]; planned != nil {
		for _, g := range planned.guesses {
			hidden |= 1 << g.number
		}
	}
	f := v.flight(actual, &successor.Volley, float64(successor.Start))
	f.hidden, f.cued = hidden, true
}

// WasCued tells whether a volley has replaced one that a cue showed, muzzle and all.
func (v *View) WasCued(id ID) bool {
	f := v.flights[id]
	return f != nil && f.cued
}
