package api

import (
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	noticeTicks = 10 * motion.TickRate
	// maxNotices is the most at one time. The earliest stay: a later fault often follows from one of them.
	maxNotices = 4
	// lastingTicks is longer than any match.
	lastingTicks = 1 << 29
)

func (r *Runtime) notify(text string, alarm bool, ticks int) {
	if len(text) > scene.MaxText {
		text = schema.Mend(text, scene.MaxText-3) + "..."
	}
	r.show.lastNotice++
	r.Scene.Notices.Set(r.show.lastNotice, scene.Notice{
		Text: schema.Mend(text, scene.MaxText), Alarm: alarm, Until: r.Scene.Tick() + min(ticks, lastingTicks),
	})
}

// ShowFault shows a fault to the players, if they are shown any.
func (r *Runtime) ShowFault(fault *mod.Fault) {
	if r.NoticeTicks > 0 && r.Scene.Notices.Len() < maxNotices {
		r.notify(fault.Error(), true, r.NoticeTicks)
	}
}

// ShowRefusal replaces the notices with why a reload was refused, until the next.
func (r *Runtime) ShowRefusal(fault *mod.Fault) {
	r.ClearNotices()
	r.notify("Not reloaded: "+fault.Error(), true, lastingTicks)
}

// ShowReloaded tells the players briefly that the mods have changed.
func (r *Runtime) ShowReloaded() { r.notify("Reloaded", false, motion.TickRate) }

// ClearNotices takes the notices away.
func (r *Runtime) ClearNotices() {
	var ids []scene.ID
	for id := range r.Scene.Notices.All() {
		ids = append(ids, id)
	}
	for _, id := range ids {
		r.Scene.Notices.Remove(id)
	}
}
