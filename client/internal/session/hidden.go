package session

// How a page that is hidden keeps the player's place.

import (
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// SetHidden says, before each Update, whether the player has turned to another tab or app.
func (s *Session) SetHidden(now time.Time, hidden bool) {
	// The server waits longer for such a player, and their phone may have had no network meanwhile.
	if way := s.conn.rejoin; way != nil && now.Sub(s.hiddenAt) < protocol.HiddenWithin {
		way.Deadline = now.Add(max(way.Deadline.Sub(now), remote.RejoinWithin))
	}
	switch {
	case !hidden:
		s.hiddenAt = time.Time{}
	case s.hiddenAt.IsZero():
		s.hiddenAt = now
	}
}

func (s *Session) updateHidden() {
	if hidden := !s.hiddenAt.IsZero(); hidden != s.conn.hidden {
		s.conn.hidden = hidden
		s.conn.remote.SetHidden(hidden)
	}
}
