package room

// How a member whose connection is lost keeps their place, and gets it back.

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/gate"
)

// returnWithin is how long the place of a player whose connection has dropped is kept.
const returnWithin = time.Minute

var errReturned = errors.New("the player has come back on another connection")

// Drop is for a member whose connection was lost. It may be called twice. A player's place is kept for a while,
// unless quick play has only just led them here, and would lead them to as good a place again.
func (m *Member) Drop() {
	if !m.keepPlace() {
		m.Leave()
	}
}

func (m *Member) keepPlace() bool {
	r := m.Room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if m.away != nil {
		return true
	}
	chosen := r.design.Gather || r.design.Private
	if m.spectator || m.seat == nil && !chosen || !slices.Contains(r.members, m) {
		return false
	}
	if m.seat != nil && r.playing {
		m.seat.dropped.Store(true)
	} else {
		m.standUp()
	}
	m.away = time.AfterFunc(returnWithin, m.Leave)
	r.announce()
	return true
}

// Readmit gives a visitor back the place that a ticket is for, even if its old connection has not been found dead
// yet; or else, unless they only want to watch, one that their key has dropped from. It returns nil if there is none.
func (r *Room) Readmit(v *gate.Visitor, ticket string, spectate bool) *Member {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	i := slices.IndexFunc(r.members, func(m *Member) bool { return m.Key == v.Key && m.ticket == ticket })
	if i < 0 && !spectate {
		i = slices.IndexFunc(r.members, func(m *Member) bool { return m.Key == v.Key && m.away != nil })
	}
	if i < 0 {
		return nil
	}
	old := r.members[i]
	old.HangUp(errReturned)
	if old.away != nil {
		old.away.Stop()
	}
	if old.seat != nil {
		old.seat.dropped.Store(true)
	}
	r.members[i] = &Member{
		Visitor: v, Room: r, Mail: make(chan protocol.Message, mailboxSize),
		spectator: old.spectator, ticket: old.ticket, seat: old.seat,
	}
	old.seat = nil
	r.announce()
	return r.members[i]
}

// DropSilent tells a client that has crashed from a second window of the same player. It sends a message to each
// member with that key, and drops those whose connection shows no sign of life. That takes a round trip
// if all are alive, and otherwise about two seconds.
func DropSilent(rooms []*Room, key string) {
	var asking sync.WaitGroup
	for _, r := range rooms {
		for _, m := range r.presentWith(key) {
			asking.Go(func() {
				if m.HangUpIfSilent(errReturned, r.remind) {
					m.Drop()
				}
			})
		}
	}
	asking.Wait()
}

func (r *Room) presentWith(key string) []*Member {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(r.members), func(m *Member) bool { return m.Key != key || m.away != nil })
}

// remind sends the members what they know already, for their connections to acknowledge.
func (r *Room) remind() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.announce()
}
