package session

// How a page that is hidden keeps the player's place.

import (
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// visibility is whether the player has turned to another tab or app.
type visibility struct {
	hiddenAt time.Time // zero while the page is shown
}

// update also prolongs any way back: the server waits longer for a hidden player, whose phone may have no network.
func (v *visibility) update(now time.Time, hidden bool, way *remote.Rejoin) {
	if way != nil && now.Sub(v.hiddenAt) < protocol.HiddenWithin {
		way.Deadline = now.Add(max(way.Deadline.Sub(now), remote.RejoinWithin))
	}
	switch {
	case !hidden:
		v.hiddenAt = time.Time{}
	case v.hiddenAt.IsZero():
		v.hiddenAt = now
	}
}

// tell is for a connection that is in a room.
func (v *visibility) tell(c *connection) {
	if hidden := !v.hiddenAt.IsZero(); hidden != c.hidden {
		c.hidden = hidden
		c.remote.SetHidden(hidden)
	}
}
