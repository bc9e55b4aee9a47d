package app

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

const socket = "ws://game.test:7460/ws"

func (r *rig) message() string {
	r.T.Helper()
	s := shown[*screen.Message](r)
	return s.Heading + ": " + strings.Join(s.Lines, " ") + " " + s.Advice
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
		shown[*menus.ConnectingScreen](r)
		said, _ := r.session.Status(r.ctx.Now)
		r.drop(err)
		said += r.message()
		namedTwice := strings.Count(said, "“Ada's server”") == 2
		if !strings.Contains(said, want) || !namedTwice || strings.Contains(said, "game.test") {
			t.Errorf("it says %q, want %q", said, want)
		}
	}
}

func TestAServerThatStopsIsNamedAndItsRoomForgotten(t *testing.T) {
	for _, r := range []*rig{newRig(t, Options{Address: "host"}), inBrowser(t, Options{Name: "Bo"})} {
		r.remote.Heard.Server = "Ada's server"
		r.enterWaitingRoom()
		r.expireTimer()
		r.drop(errStopped)
		if got := r.message(); !strings.HasPrefix(got, "Server stopped: The server “Ada's server” has stopped.") {
			t.Errorf("it says %q", got)
		}
		if r.location != (protocol.Enter{}) {
			t.Errorf("the address still holds %+v", r.location)
		}
		r.Tap(input.Keyboard, "Enter")
		r.sendLobby()
		r.Choose("New room", "")
	}
}

func TestALinkToARoomThatHasClosedLeadsToTheOthers(t *testing.T) {
	r := inBrowser(t, Options{Name: "Bo", Enter: protocol.Enter{Room: "GONE"}})
	r.drop(&remote.RefusedError{Address: socket, Reason: "there is no such room"})
	r.Click(&shown[*screen.Message](r).Menu, "Rooms")
	r.sendLobby()
	r.Choose("New room", "")
	if r.location != (protocol.Enter{}) {
		t.Errorf("the address still holds %+v", r.location)
	}
}

func TestAPlayerWhoseLineStayedDownTriesTheirOwnRoomAgain(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.remote.Heard.Server = "Ada's server"
	r.enterWaitingRoom()
	r.drop(transport.ErrLost)
	r.Wait(remote.RejoinWithin.Seconds())
	r.drop(&remote.DialError{Err: errors.New("no answer")})
	if got := r.message(); !strings.HasPrefix(got, "Connection lost: The server “Ada's server” no longer answers.") {
		t.Errorf("it says %q", got)
	}
	r.Tap(input.Keyboard, "Enter")
	if got := r.remote.Options.Enter; got.Room != "ROOM" {
		t.Errorf("it asks for %+v", got)
	}
}

func TestAReloadKeepsItsTicketPastThePassword(t *testing.T) {
	place := protocol.Enter{Room: "ROOM", Ticket: "ticket"}
	r := inBrowser(t, Options{Name: "Bo", Enter: place})
	r.drop(&transport.ClosedError{Reason: protocol.NeedsPassword})
	r.Submit("open sesame")
	if got := r.remote.Options.Enter; got != place {
		t.Errorf("it asks for %+v", got)
	}
}
