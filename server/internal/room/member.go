package room

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// outboxSize is how many messages a member may fall behind.
const outboxSize = 256

// errClosed is the error of entering a room whose last member has just left.
var errClosed = errors.New("that room has closed")

// Member is someone in a room.
type Member struct {
	*access.Client
	Room *Room
	// Outbox is what their connection must send them.
	Outbox    chan protocol.Message
	spectator bool
	ticket    string

	// The room's mutex guards the rest.
	seat      *Seat // the last that they asked for
	guests    guests
	ready     bool
	hidden    bool
	awayTimer *time.Timer // set while their place is kept for them
}

func newMember(r *Room, client *access.Client, spectator bool, ticket string) *Member {
	return &Member{
		Client:    client,
		Room:      r,
		Outbox:    make(chan protocol.Message, outboxSize),
		spectator: spectator,
		ticket:    ticket,
	}
}

// Admit gives a client a place, which they must Leave or Drop.
func (r *Room) Admit(client *access.Client, spectator bool) (*Member, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	state := r.describe()
	spectators := len(state.Members) - state.Players()
	switch {
	case r.closed:
		return nil, errClosed
	case r.conduct.bars(client):
		return nil, errors.New("you have been kicked from that room")
	case spectator && spectators >= r.settings.Spectators:
		return nil, fmt.Errorf("the room has no place for another spectator (the limit is %d)", r.settings.Spectators)
	case !spectator && state.Players() >= r.plan.Seats:
		return nil, fmt.Errorf("the room is full (%d of %[1]d players); you can still watch", r.plan.Seats)
	}
	m := newMember(r, client, spectator, rand.Text())
	r.members = append(r.members, m)
	r.announce()
	return m, nil
}

// Leave gives up the member's place. It may be called twice.
func (m *Member) Leave() {
	r := m.Room
	r.mutex.Lock()
	if m.isAway() {
		m.awayTimer.Stop()
	}
	m.giveUpSeat()
	r.members = slices.DeleteFunc(r.members, func(other *Member) bool { return other == m })
	wasLast := len(r.members) == 0 && !r.closed
	if wasLast {
		r.closed = true
	}
	r.announce()
	r.mutex.Unlock()
	if wasLast {
		r.cancel()
		r.settings.OnEmpty(r)
	}
}

// LeaveMatch takes a member out of a match, and leaves them in the room, with any seat in one that goes on from it.
func (m *Member) LeaveMatch(match *Match) {
	m.Room.mutex.Lock()
	defer m.Room.mutex.Unlock()
	if m.seat == nil || m.seat.match == match || m.seat.match.isOver() {
		m.giveUpSeat()
		m.Room.announce()
	}
}

// Send queues a message for a member. It never waits.
func (m *Member) Send(message protocol.Message) {
	select {
	case m.Outbox <- message:
	default:
		m.Disconnect(errors.New("the client has stopped reading"))
	}
}

// seatIn returns 0 unless the member has asked for a seat in a match on their present connection.
func (m *Member) seatIn(match *Match) runner.SeatID {
	m.Room.mutex.Lock()
	defer m.Room.mutex.Unlock()
	if m.seat == nil || m.seat.match != match || m.seat.member != m {
		return 0
	}
	return m.seat.id
}

func (m *Member) player() runner.Player { return runner.Player{Key: m.Key, Name: m.Name} }

// The room's mutex is held for the rest.

// seatNumber returns the engine's, or 0. One who is away, or looking at the results, may still sit in an earlier match.
func (m *Member) seatNumber(match *Match) int {
	if m.seat == nil || m.seat.match != match {
		return 0
	}
	return m.seat.number
}

func (m *Member) giveUpSeat() {
	if m.seat != nil {
		m.seat.postLeave()
	}
	m.seat = nil
	m.ready = false
	m.guests.unseat()
}

func (m *Member) isAway() bool { return m.awayTimer != nil }

func (m *Member) playsIn(match *Match) bool {
	return !m.spectator && m.seat != nil && m.seat.match == match && m.seat.granted
}
