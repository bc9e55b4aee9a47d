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
	if !r.startsAt.IsZero() {
		state.StartsInMS = max(1, int(time.Until(r.startsAt).Milliseconds()))
	}
	for _, m := range r.members {
		state.Members = append(state.Members, protocol.Member{
			Name:      m.Name,
			Ready:     m.ready,
			Spectator: m.spectator,
			Away:      m.away != nil,
		})
	}
	return state
}

func (r *Room) announce() {
	state := r.describe()
	for i, m := range r.members {
		state.You, state.Ticket, state.Workshop = i, m.ticket, r.settings.Dev && m.Admin
		if m.away == nil {
			m.Tell(new(state))
		}
	}
}

// host returns the first member who is not away, or nil.
func (r *Room) host() *Member {
	if state := r.describe(); state.Host() >= 0 {
		return r.members[state.Host()]
	}
	return nil
}

// readiness tells whether the room's players are all ready, and whether its host is. Those who are away are
// waited for like any other, so that reloading a page does not start the match.
func (r *Room) readiness() (all, host bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	waited := func(m *Member) bool { return r.design.Gather && !m.ready && !m.spectator }
	first := r.host()
	return !slices.ContainsFunc(r.members, waited), first != nil && !waited(first)
}

// setTimer is told when the match will start without those who are not ready. The zero time is for no timer.
func (r *Room) setTimer(startsAt time.Time) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !startsAt.Equal(r.startsAt) {
		r.startsAt = startsAt
		r.announce()
	}
}

// setPlaying is told of the start and the end of each match.
func (r *Room) setPlaying(playing bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.playing, r.startsAt = playing, time.Time{}
	for _, m := range r.members {
		m.ready = m.ready && playing
	}
	r.announce()
}
