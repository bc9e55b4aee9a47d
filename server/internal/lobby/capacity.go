package lobby

import (
	"slices"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// What a lobby has room for.

// SetRoomLimit closes none that is open.
func (l *Lobby) SetRoomLimit(rooms int) { l.roomLimit.Store(int64(rooms)) }

// SpareRooms returns how many more it would open.
func (l *Lobby) SpareRooms() int {
	if l.draining.Load() || l.settings.Room.Memory.CheckSpace() != nil {
		return 0
	}
	return max(0, int(l.roomLimit.Load())-len(l.Rooms()))
}

// Drain lets no more matches start.
func (l *Lobby) Drain() { l.draining.Store(true) }

// Matches returns how many are being played.
func (l *Lobby) Matches() int {
	return len(slices.DeleteFunc(l.Rooms(), func(r *room.Room) bool { return r.Running() == nil }))
}

// Seats returns how many are kept for players who are away, and how many a key has.
func (l *Lobby) Seats(key string) (kept, own int) {
	for _, r := range l.Rooms() {
		keptThere, ownThere := r.Seats(key)
		kept, own = kept+keptThere, own+ownThere
	}
	return kept, own
}

// HasRoom tells whether the room that is named is here, or if none is, one that quick play would lead to.
func (l *Lobby) HasRoom(enter *protocol.Enter) bool {
	suits := func(r *room.Room) bool { return enter.Room != "" || l.suitsQuickPlay(r, enter) }
	return slices.ContainsFunc(l.candidates(enter), suits)
}

// QuickPlay returns its game, and the free seats that a room must have.
func (l *Lobby) QuickPlay(enter *protocol.Enter) (game string, seats int) {
	return l.quick.Game, seatsNeeded(enter, l.quick.Seats)
}

func seatsNeeded(enter *protocol.Enter, seats int) int {
	if enter.Spectate {
		return 0
	}
	return min(1+enter.Guests.Count(), seats)
}
