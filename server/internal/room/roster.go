package room

// Who is in a room, and how they are told of it.

import (
	"slices"

	"github.com/perilune-engine/perilune/internal/net/protocol"
)

// Members returns who is in the room, with those who are away.
func (r *Room) Members() []*Member {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clone(r.members)
}

// Tell sends a message to all who are there.
func (r *Room) Tell(message protocol.Message) {
	for _, m := range r.Members() {
		m.Tell(message)
	}
}

// Describe returns the room as the lobby lists it.
func (r *Room) Describe() protocol.Room {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.describe()
}

func (r *Room) describe() protocol.Room {
	state := protocol.Room{ID: r.ID, Plan: r.design.Plan, Title: r.design.Title, Seats: r.design.Seats, Playing: r.playing}
	for _, m := range r.members {
		state.Members = append(state.Members, protocol.Member{Name: m.Name, Ready: m.ready, Spectator: m.spectator, Away: m.away != nil})
	}
	return state
}

func (r *Room) announce() {
	state := r.describe()
	for i, m := range r.members {
		if state.You, state.Ticket, state.Workshop = i, m.ticket, r.settings.Dev && m.Admin; m.away == nil {
			m.Tell(new(state))
		}
	}
}

// readiness tells whether the room's players are all ready, and whether its host is.
func (r *Room) readiness() (all, host bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	waited := func(m *Member) bool { return r.design.Gather && !m.ready && !m.spectator }
	return !slices.ContainsFunc(r.members, waited), len(r.members) > 0 && !waited(r.members[0])
}

// setPlaying is told of the start and the end of each match. Those who are away have nothing to return to after it.
func (r *Room) setPlaying(playing bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.playing = playing
	for _, m := range r.members {
		if m.ready = m.ready && playing; m.away != nil && !playing {
			m.away.Reset(0)
		}
	}
	r.announce()
}
