package room

// How a member whose connection is lost keeps their place, and gets it back.

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
)

const (
	// reconnectWithin is how long the place of a player whose connection has dropped is kept.
	reconnectWithin = time.Minute
	// reconnectAfterRestart is longer, since clients stop dialling a server that stays down.
	reconnectAfterRestart = 3 * time.Minute
)

var errReconnected = errors.New("the player has come back on another connection")

// Drop is for a member whose connection was lost. It may be called twice. A player's place is kept for a while,
// unless quick play has only just led them here, and would lead them to as good a place again.
func (m *Member) Drop() {
	if kept := m.keepPlace(); !kept {
		m.Leave()
	}
}

func (m *Member) keepPlace() (kept bool) {
	r := m.Room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if m.isAway() {
		return true
	}
	choseThisRoom := r.plan.WaitForReady || r.plan.Private
	isWorthKeeping := !m.spectator && (m.seat != nil || choseThisRoom)
	if !isWorthKeeping || !slices.Contains(r.members, m) {
		return false
	}
	if m.seat != nil && r.playing {
		m.seat.postDrop()
	} else {
		m.giveUpSeat()
	}
	m.awayTimer = time.AfterFunc(m.keptFor(), m.Leave)
	r.announce()
	return true
}

// Readmit gives a client back the place that a ticket is for, even if its old connection has not been found dead
// yet; or else, unless they only want to watch, one that their key has dropped from. It returns nil if there is none.
func (r *Room) Readmit(client *access.Client, ticket string, spectate bool) *Member {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	i := slices.IndexFunc(r.members, func(m *Member) bool { return m.Key == client.Key && m.ticket == ticket })
	if i < 0 && !spectate {
		i = slices.IndexFunc(r.members, func(m *Member) bool { return m.Key == client.Key && m.isAway() })
	}
	if i < 0 {
		return nil
	}
	old := r.members[i]
	old.Disconnect(errReconnected)
	if old.isAway() {
		old.awayTimer.Stop()
	}
	member := newMember(r, client, old.spectator, old.ticket)
	member.guests = old.guests
	if old.seat != nil {
		old.seat.postDrop()
		member.seat = old.seat
		old.seat = nil
	}
	r.members[i] = member
	r.announce()
	if r.notice != "" {
		member.Send(&protocol.Chat{Text: r.notice})
	}
	return member
}

// DropSilent tells a client that has crashed from a second window of the same player. It sends a message to each
// member with that key, and drops those whose connection shows no sign of life. That takes a round trip
// if all are alive, and otherwise about two seconds.
func DropSilent(rooms []*Room, key string) {
	var probes sync.WaitGroup
	for _, r := range rooms {
		for _, m := range r.connectedWithKey(key) {
			probes.Go(func() {
				if lost := m.DisconnectIfSilent(errReconnected, r.ping); lost {
					m.Drop()
				}
			})
		}
	}
	probes.Wait()
}

func (r *Room) connectedWithKey(key string) []*Member {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(r.members), func(m *Member) bool { return m.Key != key || m.isAway() })
}

// ping sends the members what they know already, for their connections to acknowledge.
func (r *Room) ping() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.announce()
}
