package screen

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

const socket = "ws://game.test:7460/ws"

func (r *rig) message() string {
	r.t.Helper()
	s := shown[*messageScreen](r)
	return s.heading + ": " + strings.Join(s.lines, " ") + " " + s.advice
}

func TestABrowsersPlayerIsToldTheServersNameAndNoAddress(t *testing.T) {
	at := func(err error) error { return fmt.Errorf("lost the server at %s: %w", socket, err) }
	for want, err := range map[string]error{
		"has stopped":             at(remote.ErrStopped),
		"does not answer":         &remote.DialError{Err: errors.New("no answer from " + socket)},
		"says: it is full":        &remote.RefusedError{Address: socket, Reason: "it is full"},
		"connection: you are out": at(&transport.ClosedError{Reason: "you are out"}),
		"no longer answers":       at(transport.ErrLost),
		"it spoke nonsense":       at(errors.New("it spoke nonsense")),
	} {
		r := inBrowser(t, Options{Name: "Bo"})
		said := shown[*connectingScreen](r).status
		r.drop(err)
		said += r.message()
		if !strings.Contains(said, want) || strings.Count(said, "“Ada's server”") != 2 || strings.Contains(said, "game.test") {
			t.Errorf("it says %q, want %q", said, want)
		}
	}
}

func TestAServerThatStopsIsNamedAndItsRoomForgotten(t *testing.T) {
	for _, r := range []*rig{newRig(t, Options{Address: "host"}), inBrowser(t, Options{Name: "Bo"})} {
		r.session.news.Server = "Ada's server"
		r.gather()
		r.startMatch()
		r.drop(fmt.Errorf("%w: %w", remote.ErrStopped, &transport.ClosedError{Reason: protocol.Stopping}))
		if got := r.message(); !strings.HasPrefix(got, "Server stopped: The server “Ada's server” has stopped.") {
			t.Errorf("it says %q", got)
		}
		if r.held != (protocol.Enter{}) {
			t.Errorf("the address still holds %+v", r.held)
		}
		r.tap(input.Keyboard, "Enter")
		r.answer()
		r.choose("New room", "")
	}
}

func TestALinkToARoomThatHasClosedLeadsToTheOthers(t *testing.T) {
	r := inBrowser(t, Options{Name: "Bo", Enter: protocol.Enter{Room: "GONE"}})
	r.drop(&remote.RefusedError{Address: socket, Reason: "there is no such room"})
	r.click(&shown[*messageScreen](r).menu, "Rooms")
	r.answer()
	r.choose("New room", "")
	if r.held != (protocol.Enter{}) {
		t.Errorf("the address still holds %+v", r.held)
	}
}

func TestAPlayerWhoseLineStayedDownTriesTheirOwnRoomAgain(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.session.news.Server = "Ada's server"
	r.gather()
	r.drop(transport.ErrLost)
	r.wait(returnWithin.Seconds())
	r.drop(&remote.DialError{Err: errors.New("no answer")})
	if got := r.message(); !strings.HasPrefix(got, "Connection lost: The server “Ada's server” no longer answers.") {
		t.Errorf("it says %q", got)
	}
	r.tap(input.Keyboard, "Enter")
	if got := r.session.options.Enter; got.Room != "ROOM" {
		t.Errorf("it asks for %+v", got)
	}
}

func TestAReloadKeepsItsTicketPastThePassword(t *testing.T) {
	place := protocol.Enter{Room: "ROOM", Ticket: "ticket"}
	r := inBrowser(t, Options{Name: "Bo", Enter: place})
	r.drop(&transport.ClosedError{Reason: protocol.NeedsPassword})
	r.write("open sesame")
	if got := r.session.options.Enter; got != place {
		t.Errorf("it asks for %+v", got)
	}
}
