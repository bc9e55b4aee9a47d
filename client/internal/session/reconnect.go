package session

import (
	"errors"
	"time"

	"github.com/perilune-engine/perilune/net/transport"
)

const (
	// ReconnectWithin is what is left of the minute for which a server keeps a seat, once the drop has been noticed.
	ReconnectWithin = 55 * time.Second
	redialDelay     = time.Second
)

// rejoin is a way back to a seat.
type rejoin struct {
	route    string // that the lost connection took
	deadline time.Time
}

// droppedFromRoom tells whether an error is the loss of a line to another computer that keeps the player's place.
func (s *Session) droppedFromRoom(err error) bool {
	return s.config.Reconnect && s.conn.state.Room != nil && s.conn.server == nil && errors.Is(err, transport.ErrLost)
}

// reconnect starts on the way back to the player's room.
func (s *Session) reconnect(now time.Time, cause error) {
	state := s.conn.state
	target := s.conn.target
	target.Enter = new(placeIn(state.Room))
	target.serverName = state.Server
	s.Open(target)
	s.conn.rejoin = &rejoin{route: state.Route, deadline: now.Add(ReconnectWithin)}
	s.events.Reconnecting(cause)
}

// shouldRedial tells whether an attempt to reconnect got no answer, while the seat is still kept.
func (s *Session) shouldRedial(now time.Time, err error) bool {
	_, closedByServer := errors.AsType[*transport.ClosedError](err)
	_, keyChanged := errors.AsType[*KeyChangedError](err)
	answered := s.conn.state.Server != "" || closedByServer || keyChanged
	return s.conn.rejoin != nil && !answered && now.Before(s.conn.rejoin.deadline)
}

func (s *Session) redial(now time.Time) {
	way := s.conn.rejoin
	s.Open(s.conn.target)
	s.conn.rejoin = way
	s.conn.dialAt = now.Add(redialDelay)
}
