// Package remote is a player's end of a connection: the handshake, assets, the clock,
// the replica of the scene, and prediction. The window and the bots both use it.
package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
)

// Options says where to connect, and as whom.
type Options struct {
	Address  string // HOST or HOST:PORT
	Name     string
	CacheDir string // where assets are kept between sessions; if empty, they are not
	// SkipAssets is for a player who draws nothing.
	SkipAssets bool
	Shim       transport.Shim
}

// Phase is how far a session has come.
type Phase int

// The phases, in order. PlayAgain leads back to Connecting.
const (
	Connecting Phase = iota
	Downloading
	Loaded  // the catalog and every asset are here; call Ready
	Seating // waiting for a seat
	Playing // View is valid, also after the match has ended
	Closed  // Err says why
)

// Session is one connection to a server. No method waits for the network, and all
// belong to one goroutine, which calls Update often: once a frame.
type Session struct {
	options Options
	link    *link
	phase   Phase
	err     error
	heard   time.Time

	server   string
	assets   *download
	revision *download // takes the place of assets once it is complete
	match    *match
	gauge    gauge
}

// Connect starts to connect. The session must be closed.
func Connect(ctx context.Context, options Options) *Session {
	s := &Session{options: options, link: dial(ctx, options.Address, options.Shim)}
	s.link.send(&protocol.Hello{Protocol: protocol.Version, Name: options.Name})
	return s
}

// Update takes in what has arrived, moves the timeline on to now, and makes controls
// the player's input for the ticks that begin.
func (s *Session) Update(now time.Time, controls motion.Controls) {
	if s.phase == Closed {
		return
	}
	if err := s.receive(now); err != nil {
		s.fail(err)
		return
	}
	if s.phase == Playing {
		if input := s.match.advance(now, controls); input != nil {
			s.link.sendDatagram(input.Append(nil))
		}
	}
}

func (s *Session) receive(now time.Time) error {
	for range len(s.link.messages) {
		s.heard = now
		if err := s.handle(<-s.link.messages, now); err != nil {
			return err
		}
	}
	for range len(s.link.datagrams) {
		s.heard = now
		if datagram := <-s.link.datagrams; s.phase == Playing {
			if err := s.match.receive(datagram); err != nil {
				return err
			}
		}
	}
	return s.link.failure()
}

func (s *Session) handle(message protocol.Message, now time.Time) (err error) {
	switch m := message.(type) {
	case *protocol.Offer:
		if err := checkCatalog(m.Catalog); err != nil {
			return err
		}
		if s.phase, s.server = Downloading, m.Server; s.options.SkipAssets {
			m.Catalog.Assets = nil
		}
		s.assets, s.revision = startDownload(m.Catalog, s.options.CacheDir, s.assets, false), nil
		s.link.send(&protocol.Want{Hashes: s.assets.missing()})
	case *protocol.Revision:
		if s.assets == nil || s.phase == Downloading {
			return errors.New("it changed a game too early")
		}
		if err = checkCatalog(m.Catalog); err == nil {
			if s.options.SkipAssets {
				m.Catalog.Assets = nil
			}
			s.revision = startDownload(m.Catalog, s.options.CacheDir, s.assets, true)
		}
	case *protocol.AssetPart:
		if s.options.SkipAssets { // those of a revision come unasked
			return nil
		}
		if s.assets == nil {
			return errUnasked
		}
		err = cmp.Or(s.revision, s.assets).add(m)
	case *protocol.Start:
		if s.phase != Seating && s.phase != Playing {
			return errors.New("it started a match too early")
		}
		var started *match
		if started, err = newMatch(m, s.Catalog(), now, &s.gauge); err == nil {
			s.match, s.phase = started, Playing
		}
	default:
		err = fmt.Errorf("it sent a client's message, %T", m)
	}
	if s.phase == Downloading && s.assets.complete() {
		s.phase = Loaded
	}
	if err == nil && s.revision != nil && s.revision.complete() {
		if s.assets, s.revision = s.revision, nil; s.match != nil {
			s.match.view.Revise(s.Catalog())
		}
	}
	return err
}

func (s *Session) fail(err error) {
	s.Close()
	if closed, is := errors.AsType[*transport.ClosedError](err); is {
		s.err = fmt.Errorf("the server at %s closed the connection: %w", s.options.Address, closed)
	} else if _, is := errors.AsType[dialError](err); is {
		s.err = err
	} else {
		s.err = fmt.Errorf("lost the server at %s: %w", s.options.Address, err)
	}
}

// Ready asks for a seat. It does nothing unless the phase is Loaded.
func (s *Session) Ready() {
	if s.phase == Loaded {
		s.phase = Seating
		s.link.send(&protocol.Ready{})
	}
}

// PlayAgain asks for the next match. It does nothing unless this one has ended.
func (s *Session) PlayAgain() {
	if s.phase == Playing && s.match.view.Scene.Stage().Outcome != "" {
		s.phase = Connecting
		s.link.send(&protocol.Again{})
	}
}

// SetSpeed asks for a pause or for slow motion, in percent. The server grants it while the player is alone.
func (s *Session) SetSpeed(percent int) {
	if s.phase == Playing {
		s.link.send(&protocol.Speed{Percent: percent})
	}
}

// Speed returns the percent at which the match runs, or is about to, while Playing.
func (s *Session) Speed() int { return s.match.clock.timetable.Percent() }

// Close leaves the server. It may be called twice.
func (s *Session) Close() {
	s.phase = Closed
	s.link.close()
}

// Phase returns how far the session has come.
func (s *Session) Phase() Phase { return s.phase }

// Err says, in words for the player, why the session closed. It is nil after Close.
func (s *Session) Err() error { return s.err }

// Silence returns how long a match that is running has sent nothing.
func (s *Session) Silence(now time.Time) time.Duration {
	if s.phase != Playing || s.match.view.Scene.Stage().Outcome != "" {
		return 0
	}
	return now.Sub(s.heard)
}

// Server returns the server's name, from Downloading on.
func (s *Session) Server() string { return s.server }

// Catalog returns the match's catalog, from Downloading on. A new match has a new one, and a reload may bring one.
// Its sizes, counts and references are as the server sent them, and may be nonsense.
func (s *Session) Catalog() *scene.Catalog { return s.assets.catalog }

// Progress returns the bytes of assets that are here, and of all, from Downloading on.
func (s *Session) Progress() (have, total int) { return s.assets.have, s.assets.total }

// Asset returns an asset's bytes, from Loaded on, or nil if there is no such asset.
func (s *Session) Asset(ref scene.Ref) []byte {
	if asset := s.Catalog().Assets.At(ref); asset != nil {
		return s.assets.files[asset.Hash].data
	}
	return nil
}

// View returns the scene as the player should see it, while Playing. A new match has a new one.
func (s *Session) View() *scene.View { return s.match.view }

// Tick returns the moment to show, while Playing. It runs a little ahead of the server.
func (s *Session) Tick() float64 { return s.match.clock.tick }

// Seat returns the player's seat, while Playing.
func (s *Session) Seat() int { return s.match.seat }
