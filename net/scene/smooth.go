package scene

// A player is shown a tick that the server has not reached yet, so news always comes
// a little late. These are the ways in which a View hides that.

import "github.com/perilune-engine/perilune/net/motion"

const (
	// SettleShare is how long late news takes to reach its true place, as a share of how late it was.
	SettleShare = 0.5
	// MaxGrace is the most ticks for which a server spares a player from what they could not yet see in its true place.
	MaxGrace = motion.TickRate / 2

	leastSettleTicks = 2
	// ownSettleTicks is gentler, as the eye is on the player's own entity.
	ownSettleTicks = 8
	jumpPixels     = 240 // a larger correction is a real jump, and is shown as one
	// staleTicks is the age beyond which something is not news, but was there on joining.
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

// whereabouts is where a body was shown.
type whereabouts struct {
	anchor         ID
	local, inField motion.Vec
}

// Absorb calls update, which changes the scene, and makes each body that this moved slide from
// where it was shown at a tick. It reports whether that was so of the viewer's own.
func (v *View) Absorb(tick float64, own ID, update func()) (corrected bool) {
	if v.Catalog.Turns {
		update()
		return false
	}
	if v.slides == nil {
		v.slides, v.before = map[ID]slide{}, map[ID]whereabouts{}
	}
	clear(v.before)
	for id, body := range v.Scene.Bodies.All() {
		was := whereabouts{anchor: body.Anchor, local: v.localPosition(id, body, tick)}
		if was.inField = was.local; body.Anchor != 0 {
			pose, _ := v.Pose(id, tick)
			was.inField = pose.Position
		}
		v.before[id] = was
	}
	update()
	for id, s := range v.slides {
		if tick >= s.since+s.ticks || v.Scene.Bodies.Get(id) == nil {
			delete(v.slides, id)
		}
	}
	for id, body := range v.Scene.Bodies.All() {
		moved := v.displacement(id, body, tick)
		if moved.Len() < 0.1 {
			continue
		}
		next := slide{moved, tick, settleTicks(tick - float64(v.Scene.tick))}
		if earlier, sliding := v.slides[id]; sliding {
			next.offset = next.offset.Add(earlier.at(tick))
		}
		if id == own {
			next.ticks, corrected = ownSettleTicks, moved.Len() > 1
		}
		if v.slides[id] = next; next.offset.Len() > jumpPixels {
			delete(v.slides, id)
		}
	}
	return corrected
}

// displacement returns where a body was shown before the update, from where it would be shown now.
func (v *View) displacement(id ID, body *Body, tick float64) motion.Vec {
	switch was, known := v.before[id]; {
	case known && was.anchor == body.Anchor:
		return was.local.Sub(v.localPosition(id, body, tick))
	case known && !body.Turns:
		pose, _ := v.Pose(id, tick)
		return was.inField.Sub(pose.Position)
	case !known && !body.Steered && tick-float64(body.Path.Start) <= staleTicks:
		return body.Path.At(float64(body.Path.Start), v.Catalog.Tracks).Sub(body.Path.At(tick, v.Catalog.Tracks))
	}
	return motion.Vec{}
}

// shownAge makes a volley that is heard of late leave its muzzle, and then catch up.
func (f *flight) shownAge(tick float64) float64 {
	late := f.seen - float64(f.volley.Start)
	age := tick - float64(f.volley.Start)
	if late <= 0 || late > staleTicks {
		return age
	}
	return max(0, age-float64(late*max(0, 1-(tick-f.seen)/settleTicks(late))))
}

// Replace makes a volley from the server carry on from one that a cue has shown.
func (v *View) Replace(cued, actual ID) {
	shown, successor := v.Scene.Volleys.Get(cued), v.Scene.Volleys.Get(actual)
	hidden := v.flight(cued, &shown.Volley, float64(shown.Start)).hidden
	f := v.flight(actual, &successor.Volley, float64(successor.Start))
	f.hidden, f.cued = hidden, true
}

// WasCued tells whether a volley has replaced one that a cue showed, muzzle and all.
func (v *View) WasCued(id ID) bool {
	f := v.flights[id]
	return f != nil && f.cued
}
