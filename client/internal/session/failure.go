package session

import (
	"errors"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

// Failure is why a session has ended, and what the player can do next.
type Failure struct {
	Err error
	// Heading, Text and Advice are for the player. A server may have written part of Text.
	Heading, Text, Advice string

	Retry Target // to try again
	Local bool   // the server was on this computer
	// Refused says that the server has no such room, or no place in it.
	Refused bool
	// RoomGone says that the room is not to be had, so Retry asks for none, and needs an OnLobby.
	RoomGone bool
}

// fail reconnects if there is a way back to the player's seat, and otherwise closes the session.
func (s *Session) fail(now time.Time, err error) {
	way := s.rejoinAfter(now, err)
	switch {
	case way != nil:
		s.reconnect(way, err)
	case s.conn.shouldRedial(now, err):
		s.redial(now)
	default:
		s.giveUp(err)
	}
}

func (s *Session) giveUp(err error) {
	f := Failure{Err: err, Retry: s.conn.target, Local: s.conn.server != nil}
	_, f.Refused = errors.AsType[*remote.RefusedError](err)
	roomStopped := errors.Is(err, remote.ErrStopped) && s.place.Room != ""
	f.RoomGone = !f.Local && (f.Refused || roomStopped)
	if f.RoomGone {
		f.Retry.Enter = nil
		s.place = protocol.Enter{}
	}
	s.explain(&f)
	s.Close()
	s.events.Failed(f)
}

// explain words a failure. A browser's player has typed no address, so they are shown none.
func (s *Session) explain(f *Failure) {
	server := s.conn.describeServer()
	refused, _ := errors.AsType[*remote.RefusedError](f.Err)
	closed, _ := errors.AsType[*transport.ClosedError](f.Err)
	_, unreachable := errors.AsType[*remote.DialError](f.Err)
	arrived := s.conn.state.Room != nil || s.InMatch()

	f.Heading = "Cannot join"
	if arrived {
		f.Heading = "Connection lost"
	}
	f.Text = f.Err.Error()
	f.Advice = "Try again, or ask the host to check the server."
	switch {
	case errors.Is(f.Err, remote.ErrStopped):
		f.Heading = "Server stopped"
		f.Text = server + " has stopped."
		f.Advice = "Try again once its host has restarted it."
	case f.Local && s.config.InBrowser:
		f.Heading = "The game has stopped"
		f.Advice = "Try again, or pass this message to the game's maker."
	case f.Local && arrived:
		f.Advice = "The terminal has the server's log."
	case s.conn.target.Hosting:
		f.Heading = "Cannot host"
		f.Advice = "Another server may be running here. host_at in settings.toml sets the port."
	case f.Local:
		f.Heading = "Cannot start the game"
		f.Advice = "Put that right and try again. The terminal has the server's log."
	case refused != nil:
		f.Text = server + " says: " + refused.Reason + "."
		f.Advice = "Rooms lists the others, and can open a new one."
	case closed != nil:
		f.Text = server + " closed the connection: " + closed.Reason + "."
		f.Advice = "Its host can tell you more."
	case errors.Is(f.Err, transport.ErrLost) || unreachable && s.conn.rejoin != nil:
		f.Text = server + " no longer answers."
	case unreachable && s.config.InBrowser && s.config.StartServer != nil:
		f.Text = server + " does not answer."
		f.Advice = "Try again, or ask its host to check that it runs,\nand that its origins list this site."
	case unreachable && s.config.InBrowser:
		f.Text = server + " does not answer."
		f.Advice = "Try again, or ask the host to check the server,\nand that any proxy passes WebSockets on."
	case s.config.InBrowser:
		f.Text = strings.ReplaceAll(f.Text, "the server at "+s.conn.target.Address, server)
	}
}
