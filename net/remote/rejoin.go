package remote

import (
	"errors"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

const (
	// RejoinWithin is what is left of the minute for which a server keeps a seat, once the drop has been noticed.
	RejoinWithin = 55 * time.Second
	// RestartWithin is how long a server that journals the match is given to come back.
	RestartWithin = 2 * time.Minute
	// RedialDelay is the time from one attempt to the next.
	RedialDelay = time.Second
)

// Rejoin is the way back to a place in a room, for the Options of further sessions.
type Rejoin struct {
	Route    string
	Fleet    protocol.Fleet
	Enter    protocol.Enter
	Deadline time.Time
	// Journaled says that the match outlasts a restart of the server.
	Journaled bool
}

// RejoinAfter is given the error and the last state of a session that has closed.
// It returns nil unless the server may still have the player's place.
func RejoinAfter(err error, state LobbyState, now time.Time) *Rejoin {
	room := state.Room
	if room == nil {
		return nil
	}
	r := &Rejoin{
		Route:     state.Route,
		Fleet:     state.Fleet,
		Enter:     room.Place(),
		Deadline:  now.Add(RejoinWithin),
		Journaled: room.Journaled || room.Resuming || len(state.Fleet.Nodes) > 1,
	}
	if nodes := r.Fleet.Nodes; len(nodes) > 1 && errors.Is(err, ErrStopped) { // that one is tried last
		r.Fleet.Nodes = slices.Concat(nodes[1:], nodes[:1])
	}
	if r.Journaled {
		r.Deadline = now.Add(RestartWithin)
	}
	if errors.Is(err, transport.ErrLost) || r.Journaled && errors.Is(err, ErrStopped) {
		return r
	}
	return nil
}

// ShouldRedial tells whether to try again, after an attempt has closed without reaching the room.
func (r *Rejoin) ShouldRedial(err error, state LobbyState, now time.Time) bool {
	closed, _ := errors.AsType[*transport.ClosedError](err)
	switch {
	case !now.Before(r.Deadline):
		return false
	case errors.Is(err, ErrStopped): // it has yet to finish stopping
		return r.Journaled
	case closed != nil: // after a restart, everyone dials at once
		passing := []string{protocol.TooManyConnecting, protocol.ConnectedTooOften, protocol.RoomMoving}
		return slices.Contains(passing, closed.Reason)
	}
	_, isUnreached := errors.AsType[*DialError](err)
	answered := state.Server != "" && !isUnreached
	return !answered || errors.Is(err, transport.ErrLost)
}
