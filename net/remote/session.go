// Package remote is a player's end of a connection: the lobby, assets, the clock, the
// replica of the scene, and prediction. The window and the bots both use it.
package remote

import (
	"context"
	"crypto/ed25519"
	"errors"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
)

// Options says where to connect, and as whom.
type Options struct {
	Address string // whatever address.Parse reads; a room in it is ignored
	// Route is the LobbyState.Route of an earlier session at that Address, for a return to a seat. It may be empty.
	Route string
	// Fleet has nodes to try in turn, before the Route.
	Fleet protocol.Fleet

	Name     string
	Key      ed25519.PrivateKey // who the player is; if nil, someone new
	Password string
	// Enter is the room to ask for, at once; the zero value is quick play.
	// With Browse, none is asked for until Enter is called.
	Enter  protocol.Enter
	Browse bool

	Cache Cache // if nil, assets are not kept between sessions
	// SkipAssets is for a player who draws nothing.
	SkipAssets bool
	Dialer     transport.Dialer
	// Trust, if set, takes the place of the Dialer's, and is also given the HOST:PORT under which to pin the key.
	// It is called on another goroutine, and not for a WebSocket.
	Trust    func(server, fingerprint string) error
	Recorder Recorder // for a recording, or nil
}

// Phase is how far a session has come.
type Phase int

// The phases, in order. PlayAgain leads back to Connecting, and a room's change of plan to Downloading.
const (
	Connecting Phase = iota
	Browsing         // in no room; see Lobby and Enter
	Downloading
	Loaded  // the catalog is here, and every asset but audio; call Ready
	Seating // waiting for a seat, or for the others
	Playing // View is valid, also after the match has ended
	// Interrupted is a match that the server has lost, and is restoring. Its Offer leads back to Downloading.
	Interrupted
	Closed // Err says why
)

// Session is one connection to a server, which leads to at most one room. No method waits for
// the network, and all belong to one goroutine, which calls Update often: once a frame.
// Without Update it still logs in, stays connected, and loses no message.
type Session struct {
	options       Options
	conn          *connection
	phase         Phase
	err           error
	lastReceived  time.Time
	lobby         LobbyState
	hops          int // of the last request, from node to node
	answers       []protocol.Message
	refusedGuests []protocol.Guest

	orders orderQueue

	offer    int
	assets   *download
	revision *download // takes the place of assets once it is complete
	fetcher  fetcher
	match    *match
	meter    lossMeter
}

// Connect starts to connect. The session must be closed.
func Connect(ctx context.Context, options Options) *Session {
	if options.Key == nil {
		_, options.Key, _ = ed25519.GenerateKey(nil) // it never fails
	}
	return &Session{options: options, conn: dial(ctx, options)}
}

// Update takes in what has arrived, moves the timeline on to now, and makes controls the input
// for the ticks that begin: the first player's, and then each guest's by their number.
func (s *Session) Update(now time.Time, controls ...motion.Controls) {
	if s.phase == Closed {
		return
	}
	if err := s.receive(now); err != nil {
		s.fail(err)
		return
	}
	s.fetchAudio()
	if s.phase == Playing {
		s.orders.sendIfDue(now, s.conn)
		s.match.advance(now, controls, func(input *protocol.Input) { s.conn.sendDatagram(input.Append(nil)) })
	}
}

func (s *Session) receive(now time.Time) error {
	// In this order, so that all that came before a failure is handled, and the welcome before any message.
	failure := s.conn.failure()
	arrivals := s.conn.messages.take()
	if welcome := s.conn.welcome.Swap(nil); welcome != nil {
		s.handleWelcome(welcome)
	}
	for _, arrived := range arrivals {
		if redirect, isRedirect := arrived.message.(*protocol.Redirect); isRedirect {
			return s.follow(redirect)
		}
		if err := s.handle(arrived.message, now); err != nil {
			return err
		}
		switch message := arrived.message.(type) {
		case *protocol.Room:
			s.lobby.StartsAt = startOf(message, now.Add(-time.Since(arrived.at)))
		case *protocol.AssetPart:
			s.fetcher.arrived(message, arrived.at)
		}
	}
	for range len(s.conn.datagrams) {
		s.lastReceived = now
		datagram := <-s.conn.datagrams
		if s.phase == Playing {
			if err := s.match.receive(datagram); err != nil {
				return err
			}
		}
	}
	return failure
}

func (s *Session) handle(message protocol.Message, now time.Time) (err error) {
	switch m := message.(type) {
	case *protocol.Offer:
		err = s.handleOffer(m)
	case *protocol.Revision:
		err = s.handleRevision(m)
	case *protocol.AssetPart:
		err = s.handleAssetPart(m)
	case *protocol.Start:
		err = s.start(m, now)
	case *protocol.Room:
		s.handleRoom(m, now)
	default:
		return s.handleLobby(message)
	}
	if err == nil {
		s.finishDownload()
	}
	return err
}

func (s *Session) start(m *protocol.Start, now time.Time) error {
	if s.phase == Connecting && s.match != nil || s.phase == Interrupted {
		return nil // it crossed the request for another match, or the news that this one is lost
	}
	if s.phase != Seating && s.phase != Playing {
		return errors.New("it started a match too early")
	}
	if m.Continues {
		return s.continueMatch(m, now)
	}
	started, err := newMatch(m, s.Catalog(), now, &s.meter)
	if err != nil {
		return err
	}
	s.match = started
	s.phase = Playing
	s.lastReceived = now
	started.recorder = s.options.Recorder
	if started.recorder != nil {
		started.recorder.Start(s.Catalog(), s.assets.byHash(), m)
	}
	return nil
}

func (s *Session) continueMatch(m *protocol.Start, now time.Time) error {
	if s.phase != Playing {
		return errors.New("it continued a match that had not started")
	}
	continued, err := s.match.continued(m, now)
	if err != nil {
		return err
	}
	s.match, s.lastReceived = continued, now
	return nil
}

func (s *Session) fail(err error) {
	s.Close()
	s.err = explain(err, s.options.Address, s.lobby.Server)
}

// Ready asks for a seat. It does nothing unless the phase is Loaded.
func (s *Session) Ready() {
	if s.phase == Loaded {
		s.phase = Seating
		s.conn.send(&protocol.Ready{Offer: s.offer})
	}
}

// PlayAgain asks for the next match. It does nothing unless this one has ended.
func (s *Session) PlayAgain() {
	if s.phase == Playing && s.match.view.Scene.Stage().Outcome != "" {
		s.phase = Connecting
		s.conn.send(&protocol.Again{})
	}
}

// SetSpeed asks for a pause or for slow motion, in percent. The server grants it while the player is alone.
func (s *Session) SetSpeed(percent int) {
	if s.phase == Playing {
		s.conn.send(&protocol.Speed{Percent: percent})
	}
}

// Speed returns the percent at which the match runs, or is about to, while Playing.
func (s *Session) Speed() int { return s.match.clock.schedule.Percent() }

// Close leaves the server, and gives up the player's seat. It may be called twice.
func (s *Session) Close() {
	s.phase = Closed
	s.conn.close()
}

// Phase returns how far the session has come.
func (s *Session) Phase() Phase { return s.phase }

// Err says, in words for the player, why the session closed. It is nil after Close.
func (s *Session) Err() error { return s.err }

// Silence returns how long a match that is running has sent nothing.
func (s *Session) Silence(now time.Time) time.Duration {
	if s.phase != Playing || s.lobby.Resuming() || s.match.view.Scene.Stage().Outcome != "" {
		return 0
	}
	return now.Sub(s.lastReceived)
}

// View returns the scene as the player should see it, while Playing. A new match has a new one.
func (s *Session) View() *scene.View { return s.match.view }

// Tick returns the moment to show, while Playing. It runs a little ahead of the server.
func (s *Session) Tick() float64 { return s.match.clock.tick }

// Seat returns the player's seat, or 0 for a spectator, while Playing.
func (s *Session) Seat() int { return s.match.seatOf(0) }

// Seats returns Seat, and then that of each guest by their number, or 0, while Playing.
func (s *Session) Seats() (seats [scene.MaxLocalPlayers]int) {
	for number := range seats {
		seats[number] = s.match.seatOf(number)
	}
	return seats
}
