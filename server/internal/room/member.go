package room

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/gate"
)

// mailboxSize is how many messages a member may fall behind.
const mailboxSize = 256

// errClosed is the error of entering a room that has just been deserted.
var errClosed = errors.New("that room has closed")

// Member is someone in a room.
type Member struct {
	*gate.Visitor
	Room *Room
	// Mail is what their connection must send them.
	Mail      chan protocol.Message
	spectator bool
	ticket    string

	// The room's mutex guards the rest.
	seat  *Seat // in the present match
	ready bool
	away  *time.Timer // set while their place is kept for them
}

// Admit gives a visitor a place, which they must Leave or Drop.
func (r *Room) Admit(v *gate.Visitor, spectator bool) (*Member, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	switch state := r.describe(); {
	case r.closed:
		return nil, errClosed
	case spectator && len(r.members)-state.Players() >= r.settings.Spectators:
		return nil, fmt.Errorf("the room has no place for another spectator (the limit is %d)", r.settings.Spectators)
	case !spectator && state.Players() >= r.design.Seats:
		return nil, fmt.Errorf("the room is full (%d of %[1]d players); you can still watch", r.design.Seats)
	}
	m := &Member{
		Visitor:   v,
		Room:      r,
		Mail:      make(chan protocol.Message, mailboxSize),
		spectator: spectator,
		ticket:    rand.Text(),
	}
	r.members = append(r.members, m)
	r.announce()
	return m, nil
}

// Leave gives up the member's place. It may be called twice.
func (m *Member) Leave() {
	r := m.Room
	r.mutex.Lock()
	if m.away != nil {
		m.away.Stop()
	}
	m.standUp()
	r.members = slices.DeleteFunc(r.members, func(other *Member) bool { return other == m })
	deserted := len(r.members) == 0 && !r.closed
	r.closed = r.closed || deserted
	r.announce()
	r.mutex.Unlock()
	if deserted {
		r.stop()
		r.settings.Deserted(r)
	}
}

// StandUp takes a member out of their match, and leaves them in the room.
func (m *Member) StandUp() {
	m.Room.mutex.Lock()
	defer m.Room.mutex.Unlock()
	m.standUp()
	m.Room.announce()
}

func (m *Member) standUp() {
	if m.seat != nil {
		m.seat.left.Store(true)
	}
	m.seat, m.ready = nil, false
}

// Tell sends a member a message.
func (m *Member) Tell(message protocol.Message) {
	select {
	case m.Mail <- message:
	default:
		m.HangUp(errors.New("the client has stopped reading"))
	}
}
