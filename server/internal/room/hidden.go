package room

// How the place of a member whose page is hidden is kept for longer, since a phone suspends such a page.

import (
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
)

// SetHidden takes the client's word for whether the player has turned to another tab or app.
func (m *Member) SetHidden(hidden bool) {
	m.Room.mutex.Lock()
	defer m.Room.mutex.Unlock()
	if !m.isAway() {
		m.hidden = hidden
	}
}

// keptFor returns how long their place would be. The mutex is held.
func (m *Member) keptFor() time.Duration {
	if m.hidden {
		return protocol.HiddenWithin
	}
	return reconnectWithin
}

// isKeptLong tells whether they have dropped while hidden. The mutex is held.
func (m *Member) isKeptLong() bool { return m.hidden && m.isAway() }

// LimitHidden leaves a newcomer's address no more places that are kept long than it has connections to spare, so
// hiding holds no more of a server than staying connected would. The rest are kept as after any drop.
func LimitHidden(rooms []*Room, newcomer *access.Client, spare int) {
	var others, own []*Member
	for _, r := range rooms {
		for _, m := range r.Members() {
			switch {
			case !m.isKeptLongAt(newcomer):
			case m.Key == newcomer.Key:
				own = append(own, m)
			default:
				others = append(others, m)
			}
		}
	}
	kept := slices.Concat(others, own) // their own go first, as they have most likely come back for one
	for _, m := range kept[min(spare, len(kept)):] {
		m.keepBriefly()
	}
}

func (m *Member) isKeptLongAt(addressOf *access.Client) bool {
	m.Room.mutex.Lock()
	defer m.Room.mutex.Unlock()
	return m.isKeptLong() && m.SharesAddress(addressOf)
}

func (m *Member) keepBriefly() {
	m.Room.mutex.Lock()
	defer m.Room.mutex.Unlock()
	if m.hidden && m.awayTimer.Stop() { // they may have come back meanwhile
		m.hidden = false
		m.awayTimer.Reset(reconnectWithin)
	}
}
