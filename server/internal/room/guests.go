package room

import (
	"fmt"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// The further players at a member's screen. They come, wait and go with that member.

// guest is one of them. The zero guest is none.
type guest struct {
	Name string `json:"name"`
	Seat int    `json:"seat"` // the engine's number, or 0 while they have none
}

type guests [protocol.MaxGuests]guest

func (all *guests) unseat() {
	for i := range all {
		all[i].Seat = 0
	}
}

// SetGuest brings a guest, by their number from 1, or with no name takes them away.
// If they cannot play, the member is told.
func (m *Member) SetGuest(number int, name string) {
	r := m.Room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	g := &m.guests[number-1]
	state := r.describe()
	switch isNew := name != "" && g.Name == ""; {
	case name == g.Name:
		return
	case isNew && m.spectator:
		m.RefuseGuest(number, "a spectator's screen takes no players")
		return
	case isNew && r.plan.Seats == 1:
		m.RefuseGuest(number, "this game is for one player")
		return
	case isNew && state.Players() >= r.plan.Seats:
		m.RefuseGuest(number, fmt.Sprintf("the room is full (%d of %[1]d players)", r.plan.Seats))
		return
	case name == "":
		*g = guest{}
	default:
		g.Name = name
	}
	r.announce()
	m.postGuests()
}

// RefuseGuest tells the member why a guest cannot play.
func (m *Member) RefuseGuest(number int, reason string) {
	m.Send(&protocol.Guest{Number: number, Refusal: reason})
}

// guestChanged takes the runner's word.
func (s *Seat) guestChanged(event *runner.GuestChanged) {
	m := s.member
	m.Room.mutex.Lock()
	defer m.Room.mutex.Unlock()
	g := &m.guests[event.Guest-1]
	if m.seat != s || g.Name == "" {
		return
	}
	g.Seat = event.Number
	if event.Refusal != "" {
		*g = guest{}
		m.RefuseGuest(event.Guest, event.Refusal)
		m.Room.announce()
	}
}

// The room's mutex is held for the rest.

func (m *Member) postGuests() {
	if m.seat != nil && m.seat.member == m {
		m.seat.match.job.Post(&runner.SetGuests{Seat: m.seat.id, Guests: m.guestPlayers()})
	}
}

// guestPlayers gives each a key that follows from the member's. Nobody can log in with one of that shape.
func (m *Member) guestPlayers() (players runner.Guests) {
	for i, g := range m.guests {
		if g.Name != "" {
			players[i] = runner.Player{Key: fmt.Sprint(m.Key, "-", i+2), Name: g.Name}
		}
	}
	return players
}

func (m *Member) guestSeats() (numbers [protocol.MaxGuests]int) {
	for i, g := range m.guests {
		numbers[i] = g.Seat
	}
	return numbers
}

func (m *Member) describeGuests() (described []protocol.Member) {
	for _, g := range m.guests {
		if g.Name != "" {
			described = append(described, protocol.Member{Name: g.Name, Ready: m.ready, Away: m.isAway(), Guest: true})
		}
	}
	return described
}
