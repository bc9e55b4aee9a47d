package session

import (
	"errors"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

const (
	// surveyWithin is for a server that takes the connection, and then says nothing.
	surveyWithin = 10 * time.Second
	// pingWithin is how long a WebSocket needs to time its first ping.
	pingWithin = 2 * time.Second
)

// Outcome is what has come of asking a server.
type Outcome uint8

// The outcomes.
const (
	Asking Outcome = iota
	Answered
	Locked   // it needs a password, and says no more
	Refusing // it answers, and gives a reason
	Silent
)

// Sighting is what is known of a server.
type Sighting struct {
	Address string
	Outcome Outcome

	Name    string
	Players int // in its public rooms
	Ping    time.Duration
	Reason  string // if it is Refusing
}

// Survey asks servers for their lobbies. It shows each a new key and no name, so that none learns who is looking.
// All its methods belong to one goroutine, and none waits for the network.
type Survey struct {
	connect func(remote.Options) Remote
	asked   []*inquiry
}

type inquiry struct {
	Sighting
	remote          Remote // nil once it has an outcome
	began, answered time.Time
}

// NewSurvey returns one that has asked nobody. It must be closed.
func (s *Session) NewSurvey() *Survey { return &Survey{connect: s.config.Connect} }

// Ask returns what is known of a server so far. The first call dials it.
func (s *Survey) Ask(address string, now time.Time) Sighting {
	i := slices.IndexFunc(s.asked, func(q *inquiry) bool { return q.Address == address })
	if i < 0 {
		i = len(s.asked)
		dialled := s.connect(remote.Options{Address: address, Browse: true, SkipAssets: true})
		s.asked = append(s.asked, &inquiry{Sighting: Sighting{Address: address}, remote: dialled, began: now})
	}
	s.asked[i].update(now)
	return s.asked[i].Sighting
}

func (q *inquiry) update(now time.Time) {
	if q.remote == nil {
		return
	}
	q.remote.Update(now, motion.Controls{})
	state := q.remote.LobbyState()
	closed, _ := errors.AsType[*transport.ClosedError](q.remote.Err())
	switch {
	case state.Lobby != nil:
		q.takeAnswer(state, now)
		if q.Ping == 0 && now.Sub(q.answered) < pingWithin {
			return
		}
	case closed != nil && closed.Reason == protocol.NeedsPassword:
		q.Outcome = Locked
	case closed != nil:
		q.Outcome, q.Reason = Refusing, closed.Reason
	case q.remote.Phase() == remote.Closed || now.Sub(q.began) > surveyWithin:
		q.Outcome = Silent
	default:
		return
	}
	q.Ping = q.remote.Stats().RoundTrip
	q.hangUp()
}

func (q *inquiry) takeAnswer(state remote.LobbyState, now time.Time) {
	if q.Outcome == Asking {
		q.answered = now
	}
	q.Outcome, q.Name, q.Ping = Answered, state.Server, q.remote.Stats().RoundTrip
	q.Players = 0
	for _, room := range state.Lobby.Rooms {
		q.Players += room.Players()
	}
}

// hangUp does not wait for the goodbye, which takes a round trip.
func (q *inquiry) hangUp() {
	if q.remote != nil {
		go q.remote.Close()
		q.remote = nil
	}
}

// Close hangs up on all, and forgets them.
func (s *Survey) Close() {
	for _, q := range s.asked {
		q.hangUp()
	}
	s.asked = nil
}
