package remote

import (
	"errors"
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
)

// keptLines is how much chat is remembered.
const keptLines = 100

// LobbyState is the latest that a server has said of itself, its rooms and the chat, and of a match's lag and
// result. Its texts are as the server sent them.
type LobbyState struct {
	Server string // its name
	// ServerKey is its fingerprint, by its own word.
	ServerKey string
	// Route is the address that was dialled in the end. A return to a seat gives it as Options.Route,
	// since the player has another key over a WebSocket than over QUIC.
	Route string
	// Fleet is the zero one for a server that is alone.
	Fleet protocol.Fleet
	// Invitation is the server's address for friends: a link, if it has pages that they can reach.
	Invitation address.Address
	// StartsAt is when the room's timer starts the match, on the clock that Update is given. It is zero if none runs.
	StartsAt time.Time

	Lobby     *protocol.Lobby    // the answer to the last List
	Boards    *protocol.Boards   // the answer to the last ListBoards
	Room      *protocol.Room     // the one that the player is in
	Result    *protocol.Result   // of the match that has ended
	Saved     *protocol.Save     // the latest that a match has made or removed for the player
	LagReport protocol.LagReport // the latest
	// Refusal is why the last Enter or Replan was refused.
	Refusal string
	Chat    []protocol.Chat // the latest lines
	Lines   int             // how many there have been
}

// Resuming tells whether the room's match is being restored, or stands still after that.
func (l LobbyState) Resuming() bool { return l.Room != nil && l.Room.Resuming }

// LobbyState returns what has been heard so far. Later calls of Update do not change it.
func (s *Session) LobbyState() LobbyState { return s.lobby }

func (s *Session) handleWelcome(w *welcome) {
	s.lobby.Server = w.server
	s.lobby.ServerKey = w.serverKey
	s.lobby.Route = w.route.String()
	if s.hops > 0 {
		return
	}
	s.lobby.Invitation = w.invitation
	if s.options.Browse {
		s.phase = Browsing
	}
}

func (s *Session) handleRoom(room *protocol.Room, now time.Time) {
	wasResuming := s.lobby.Resuming()
	lostAgain := wasResuming && room.CaughtUp < s.lobby.Room.CaughtUp
	lost := room.Resuming && (!wasResuming || lostAgain)
	switch {
	case s.phase == Playing && lost:
		s.phase = Interrupted
	case s.phase == Interrupted && room.Playing && !room.Resuming:
		s.phase = Playing // no Offer has come, so the Start that it has was that of the restored match
	}
	if wasResuming {
		s.lastReceived = now
	}
	s.lobby.Room = room
}

func startOf(room *protocol.Room, arrived time.Time) time.Time {
	if room.StartsInMS <= 0 {
		return time.Time{}
	}
	return arrived.Add(time.Duration(room.StartsInMS) * time.Millisecond)
}

func (s *Session) handleLobby(message protocol.Message) error {
	switch m := message.(type) {
	case *protocol.Challenge:
		return errors.New("it asked for the player's key twice")
	case *protocol.Lobby:
		s.lobby.Lobby = m
	case *protocol.Fleet:
		s.lobby.Fleet = *m
	case *protocol.Save:
		s.lobby.Saved = m
	case *protocol.Boards:
		s.lobby.Boards = m
	case *protocol.Refusal:
		if s.lobby.Room == nil && !s.options.Browse {
			return &RefusedError{s.options.Address, m.Reason}
		}
		s.lobby.Refusal = m.Reason
		if s.lobby.Room == nil {
			s.phase = Browsing
		}
	case *protocol.Guest:
		if m.Number >= 1 && m.Number <= protocol.MaxGuests && len(s.refusedGuests) < keptLines {
			s.refusedGuests = append(s.refusedGuests, *m)
		}
	case *protocol.LagReport:
		s.lobby.LagReport = *m
	case *protocol.Workshop, *protocol.Draft:
		s.answers = append(s.answers[max(0, len(s.answers)-keptLines):], m)
	case *protocol.Result:
		s.lobby.Result = m
		if s.phase == Playing && s.options.Recorder != nil {
			s.options.Recorder.Score(m.Score)
		}
	case *protocol.Chat:
		s.lobby.Chat = append(s.lobby.Chat[max(0, len(s.lobby.Chat)-keptLines):], *m)
		s.lobby.Lines++
	default:
		return fmt.Errorf("it sent a client's message, %T", m)
	}
	return nil
}

// List asks for a fresh Lobby. It does nothing before Browsing.
func (s *Session) List() {
	if s.phase >= Browsing {
		s.conn.send(&protocol.List{})
	}
}

// ListBoards asks for fresh Boards. It does nothing before Browsing.
func (s *Session) ListBoards() {
	if s.phase >= Browsing {
		s.conn.send(&protocol.List{Boards: true})
	}
}

// Enter asks for a place in a room. It does nothing unless the phase is Browsing, to which a refusal leads back.
func (s *Session) Enter(enter protocol.Enter) {
	if s.phase == Browsing {
		s.phase, s.lobby.Refusal = Connecting, ""
		s.options.Enter, s.hops = enter, 0
		s.conn.send(&enter)
	}
}

// SetGuest brings a further player of this screen into the room, or with no name, takes them out.
func (s *Session) SetGuest(number int, name string) {
	if s.lobby.Room != nil {
		s.conn.send(&protocol.Guest{Number: number, Name: name})
	}
}

// SetHidden tells the player's room that they have turned to another tab or app, or come back.
func (s *Session) SetHidden(hidden bool) {
	if s.lobby.Room != nil {
		s.conn.send(&protocol.Visibility{Hidden: hidden})
	}
}

// RefusedGuests returns those whom the server has turned away since its last call.
func (s *Session) RefusedGuests() (refused []protocol.Guest) {
	refused, s.refusedGuests = s.refusedGuests, nil
	return refused
}

// Replan asks, as a room's host, to change what its next match is.
func (s *Session) Replan(plan protocol.Plan) {
	s.lobby.Refusal = ""
	s.conn.send(&plan)
}

// Say sends a line of chat, or with a leading /, a command, to the player's room.
func (s *Session) Say(text string) {
	if s.lobby.Room != nil {
		s.conn.send(&protocol.Chat{Text: text})
	}
}

// Work sends a *protocol.Work or a *protocol.Edit, if the workshop is open to the player.
func (s *Session) Work(message protocol.Message) {
	if s.lobby.Room != nil && s.lobby.Room.Workshop {
		s.conn.send(message)
	}
}

// Answers returns each *protocol.Workshop and *protocol.Draft that has come since its last call.
func (s *Session) Answers() (answers []protocol.Message) {
	answers, s.answers = s.answers, nil
	return answers
}
