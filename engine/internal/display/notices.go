package display

import (
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// maxFaultNotices is the most at one time. The earliest stay: a later fault often follows from one of them.
	maxFaultNotices  = 4
	switchedOffTicks = 10 * motion.TickRate
	// foreverTicks is longer than any match.
	foreverTicks = 1 << 29
)

// Notices tells the players of faults and reloads.
type Notices struct {
	scene      *scene.Scene
	faultTicks int
	lastID     scene.ID
}

// NewNotices returns one that shows each fault for some ticks, or with 0, shows none.
func NewNotices(s *scene.Scene, faultTicks int) *Notices {
	return &Notices{scene: s, faultTicks: faultTicks}
}

// ShowFault shows a fault to the players, if they are shown any.
func (n *Notices) ShowFault(fault *mod.Fault) {
	if n.faultTicks > 0 && n.scene.Notices.Len() < maxFaultNotices {
		n.show(fault.Error(), true, n.faultTicks)
	}
}

// ShowSwitchedOff tells the players that a mod is switched off, even if they are shown no faults.
func (n *Notices) ShowSwitchedOff(id, reason string) {
	text := fmt.Sprintf("The mod %s is switched off for this match: %s.", id, reason)
	n.show(text, true, max(n.faultTicks, switchedOffTicks))
}

// ShowRefusal replaces the notices with why a reload was refused, until the next.
func (n *Notices) ShowRefusal(fault *mod.Fault) {
	n.Clear()
	n.show("Not reloaded: "+fault.Error(), true, foreverTicks)
}

// ShowReloaded tells the players briefly that the mods have changed.
func (n *Notices) ShowReloaded() { n.show("Reloaded", false, motion.TickRate) }

// Clear takes the notices away.
func (n *Notices) Clear() {
	var ids []scene.ID
	for id := range n.scene.Notices.All() {
		ids = append(ids, id)
	}
	for _, id := range ids {
		n.scene.Notices.Remove(id)
	}
}

func (n *Notices) show(text string, alarm bool, ticks int) {
	const ellipsis = "..."
	if len(text) > scene.MaxText {
		text = schema.ValidText(text, scene.MaxText-len(ellipsis)) + ellipsis
	}
	n.lastID++
	n.scene.Notices.Set(n.lastID, scene.Notice{
		Text:  schema.ValidText(text, scene.MaxText),
		Alarm: alarm,
		Until: n.scene.Tick() + min(ticks, foreverTicks),
	})
}
