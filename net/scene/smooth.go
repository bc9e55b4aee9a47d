package scene

import (
	"github.com/perilune-engine/perilune/internal/exact"
	"github.com/perilune-engine/perilune/net/motion"
)

// A player is shown a tick that the server has not reached yet, so news always comes
// a little late. These are the ways in which a View hides that.
const (
	slideTicks = 5   // a correction shrinks by e in this time
	jumpPixels = 240 // a larger one is a real jump, and is shown as one
	// catchUpTicks is the least time that a late volley takes to reach its true place.
	catchUpTicks = 8
	// staleTicks is the age beyond which a volley is not news, but was there on joining.
	staleTicks = motion.TickRate / 2
)

// slide is what is left to show of a correction.
type slide struct {
	offset motion.Vec
	since  float64
}

func (s slide) at(tick float64) motion.Vec {
	return s.offset.Scale(exact.Exp(min(0, s.since-tick) / slideTicks))
}

// Absorb calls update, which changes the scene, and makes each body that this moved
// slide from where it was shown at a tick.
func (v *View) Absorb(tick float64, update func()) {
	type shown struct {
		id, anchor ID
		position   motion.Vec
	}
	before := make([]shown, 0, v.Scene.Bodies.Len())
	for id, body := range v.Scene.Bodies.All() {
		before = append(before, shown{id, body.Anchor, v.localPosition(id, body, tick)})
	}
	update()
	clear(v.slides)
	if v.slides == nil {
		v.slides = map[ID]slide{}
	}
	for _, was := range before {
		body := v.Scene.Bodies.Get(was.id)
		if body == nil || body.Anchor != was.anchor {
			continue
		}
		offset := was.position.Sub(v.localPosition(was.id, body, tick))
		if distance := offset.Len(); distance > 0.1 && distance < jumpPixels {
			v.slides[was.id] = slide{offset, tick}
		}
	}
}

// shownAge makes a volley that is heard of late leave its muzzle, and then catch up.
func (f *flight) shownAge(tick float64) float64 {
	late := f.seen - float64(f.volley.Start)
	age := tick - float64(f.volley.Start)
	if late <= 0 || late > staleTicks {
		return age
	}
	return max(0, age-float64(late*max(0, 1-(tick-f.seen)/max(catchUpTicks, 2*late))))
}
