package session

import (
	"fmt"
	"math"
	"time"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
)

// MaxCode is the length of the longest room code that is shown or accepted.
const MaxCode = 12

// Ready tells whether the player is waiting for the others in a room. A spectator always is.
func (s *Session) Ready() bool {
	room := s.conn.state.Room
	return s.conn.ready || room != nil && room.Spectating()
}

// SetReady says whether the player wants the room's match to start. The server hears
// of it once the assets are decoded.
func (s *Session) SetReady(ready bool) { s.conn.ready = ready }

// SetDecoded takes the share of the downloaded assets that has been decoded. At 1 it asks
// for a seat, unless the room waits for its players and this one is not ready.
func (s *Session) SetDecoded(share float64) {
	s.conn.decoded = share
	if share == 1 && (s.conn.stage != AwaitingReady || s.Ready()) {
		s.conn.remote.Ready()
	}
}

// SecondsToStart returns the whole seconds until the room's timer starts the match, or 0 if none runs.
// It stays at 1 until the server has started it.
func (s *Session) SecondsToStart(now time.Time) int {
	startsAt := s.conn.state.StartsAt
	if startsAt.IsZero() {
		return 0
	}
	return max(1, int(math.Ceil(startsAt.Sub(now).Seconds())))
}

// Invitation is what a player passes on, so that a friend can join their room.
type Invitation struct {
	Code string
	Link address.Address
}

// Invitation returns nil if the player is in no room that others can reach.
func (s *Session) Invitation() *Invitation {
	room := s.conn.state.Room
	if room == nil || s.Solo() {
		return nil
	}
	code := fmt.Sprintf("%.*s", MaxCode, room.ID) // a server has written it
	return &Invitation{Code: code, Link: s.conn.publicLink(s.conn.state.Invitation).WithRoom(code)}
}

func (s *Session) withGuests(enter protocol.Enter) protocol.Enter {
	s.conn.guests = s.config.Preferences().Guests
	enter.Guests = s.conn.guests
	return enter
}

// updateGuests tells the room who has come to this screen or left it.
func (s *Session) updateGuests() {
	for _, refused := range s.conn.remote.RefusedGuests() {
		s.conn.guests[refused.Number-1] = ""
		s.events.GuestRefused(refused)
	}
	wanted := s.config.Preferences().Guests
	for i, name := range wanted {
		if name != s.conn.guests[i] {
			s.conn.remote.SetGuest(i+1, name)
		}
	}
	s.conn.guests = wanted
}

// CanPause tells whether all the players of the match are at this screen, so that it waits for them.
func (s *Session) CanPause() bool {
	room := s.conn.state.Room
	return s.conn.remote.Seat() != 0 && (room == nil || room.Screens() <= 1)
}
