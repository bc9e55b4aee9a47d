package session

import (
	"errors"
	"time"

	"github.com/perilune-engine/perilune/net/remote"
)

// rejoinAfter returns nil unless the connection led to another computer, which may have kept the player's place.
func (s *Session) rejoinAfter(now time.Time, err error) *remote.Rejoin {
	if !s.config.Reconnect || s.conn.server != nil {
		return nil
	}
	return remote.RejoinAfter(err, s.conn.state, now)
}

// reconnect starts on the way back to the player's room.
func (s *Session) reconnect(way *remote.Rejoin, cause error) {
	target := s.conn.target
	target.Enter = &way.Enter
	target.serverName = s.conn.state.Server
	s.Open(target)
	s.conn.rejoin = way
	s.events.Reconnecting(cause)
}

// shouldRedial tells whether an attempt to reconnect has failed in a way that the next may not.
func (c *connection) shouldRedial(now time.Time, err error) bool {
	_, keyChanged := errors.AsType[*KeyChangedError](err)
	return c.rejoin != nil && !keyChanged && c.rejoin.ShouldRedial(err, c.state, now)
}

func (s *Session) redial(now time.Time) {
	way := s.conn.rejoin
	s.Open(s.conn.target)
	s.conn.rejoin = way
	s.conn.dialAt = now.Add(remote.RedialDelay)
}
