package remote

import (
	"crypto/ed25519"
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/internal/net/protocol"
)

// keptLines is how much chat is remembered.
const keptLines = 100

// News is what a server has said, outside its matches. All of it is as the server sent it.
type News struct {
	Server string           // its name
	Lobby  *protocol.Lobby  // the answer to the last List
	Room   *protocol.Room   // the one that the player is in
	Result *protocol.Result // of the match that has ended
	// Refusal is why the last Enter or Replan could not be had.
	Refusal string
	Chat    []protocol.Chat // the latest lines
	Lines   int             // how many there have been
}

// News returns what has been heard so far. Later calls of Update do not change it.
func (s *Session) News() News { return s.news }

func (s *Session) handleNews(message protocol.Message) error {
	switch m := message.(type) {
	case *protocol.Challenge:
		conn := s.link.conn.Load()
		if conn == nil || s.phase != Connecting || s.assets != nil {
			return errors.New("it asked for the player's key twice")
		}
		s.news.Server = m.Server
		s.link.send(&protocol.Proof{Signature: ed25519.Sign(s.options.Key, protocol.Claim((*conn).Binding(), m.Nonce))})
		if s.phase = Browsing; s.options.Browse {
			s.List()
		} else {
			s.Enter(s.options.Enter)
		}
	case *protocol.Lobby:
		s.news.Lobby = m
	case *protocol.Refusal:
		if s.news.Room == nil && !s.options.Browse {
			return dialError{fmt.Errorf("the server at %s says: %s", s.options.Address, m.Reason)}
		}
		if s.news.Refusal = m.Reason; s.news.Room == nil {
			s.phase = Browsing
		}
	case *protocol.Room:
		s.news.Room = m
	case *protocol.Workshop, *protocol.Draft:
		s.answers = append(s.answers[max(0, len(s.answers)-keptLines):], m)
	case *protocol.Result:
		if s.news.Result = m; s.phase == Playing && s.options.Tap != nil {
			s.options.Tap.Score(m.Score)
		}
	case *protocol.Chat:
		s.news.Chat, s.news.Lines = append(s.news.Chat[max(0, len(s.news.Chat)-keptLines):], *m), s.news.Lines+1
	default:
		return fmt.Errorf("it sent a client's message, %T", m)
	}
	return nil
}

// List asks for a fresh Lobby. It does nothing before Browsing.
func (s *Session) List() {
	if s.phase >= Browsing {
		s.link.send(&protocol.List{})
	}
}

// Enter asks for a place in a room. It does nothing unless the phase is Browsing, to which a refusal leads back.
func (s *Session) Enter(enter protocol.Enter) {
	if s.phase == Browsing {
		s.phase, s.news.Refusal = Connecting, ""
		s.link.send(&enter)
	}
}

// Replan asks, as a room's host, to change what its next match is.
func (s *Session) Replan(plan protocol.Plan) {
	s.news.Refusal = ""
	s.link.send(&plan)
}

// Say sends a line of chat, or with a leading /, a command, to the player's room.
func (s *Session) Say(text string) {
	if s.news.Room != nil {
		s.link.send(&protocol.Chat{Text: text})
	}
}

// Work sends a *protocol.Work or a *protocol.Edit, if the workshop is open to the player.
func (s *Session) Work(message protocol.Message) {
	if s.news.Room != nil && s.news.Room.Workshop {
		s.link.send(message)
	}
}

// Answers returns each *protocol.Workshop and *protocol.Draft that has come since its last call.
func (s *Session) Answers() (answers []protocol.Message) {
	answers, s.answers = s.answers, nil
	return answers
}
