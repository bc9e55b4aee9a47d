package room

// Who is in a room, and how they are told of it.

import (
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
)

// Members returns who is in the room, with those who are away.
func (r *Room) Members() []*Member {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clone(r.members)
}

// Broadcast sends a message to every member.
func (r *Room) Broadcast(message protocol.Message) {
	for _, m := range r.Members() {
		m.Send(message)
	}
}

// Describe returns the room as the lobby lists it.
func (r *Room) Describe() protocol.Room {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.describe()
}

func (r *Room) describe() protocol.Room {
	state := protocol.Room{ID: r.ID, Plan: r.plan.Plan, Title: r.plan.Title, Seats: r.plan.Seats, Playing: r.playing}
	state.Journaled = r.playing && r.settings.Journaled
	if r.plan.From != nil {
		state.Caption = r.plan.From.caption
	}
	if r.resuming {
		state.Resuming = true
		state.CaughtUp = r.caughtUp
	}
	if !r.startsAt.IsZero() {
		state.StartsInMS = max(1, int(time.Until(r.startsAt).Milliseconds()))
	}
	for _, m := range r.members {
		state.Members = append(state.Members, protocol.Member{
			Name:      m.Name,
			Ready:     m.ready,
			Spectator: m.spectator,
			Away:      m.isAway(),
		})
	}
	for _, m := range r.members {
		state.Members = append(state.Members, m.describeGuests()...)
	}
	return state
}

// announce sends each member who is connected the room's state. The mutex is held.
func (r *Room) announce() {
	state := r.describe()
	for i, m := range r.members {
		state.You = i
		state.Ticket = m.ticket
		state.Workshop = r.settings.Dev && m.Admin()
		if !m.isAway() {
			m.Send(new(state))
		}
	}
}

// host returns the first member who is not away, or nil.
func (r *Room) host() *Member {
	state := r.describe()
	if i := state.Host(); i >= 0 {
		return r.members[i]
	}
	return nil
}

// Seats counts the players who are away, and those who have a key. Guests are left out.
func (r *Room) Seats(key string) (kept, own int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, m := range r.members {
		if m.isAway() {
			kept++
		}
		if m.Key == key && !m.spectator {
			own++
		}
	}
	return kept, own
}
