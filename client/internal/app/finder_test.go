package app

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

func TestJoinListsNearbyAndPastServersOnlyWhenAsked(t *testing.T) {
	searches := make(chan struct{}, 9)
	r := playing(t, Options{SearchNearby: func() ([]string, error) {
		searches <- struct{}{}
		return []string{"10.0.0.2:7460", "10.0.0.3:7460"}, nil
	}})
	r.menus.Title.Show()
	r.dialled = nil
	r.open("Join")
	if len(searches)+len(r.dialled) > 0 {
		t.Fatal("it has sent something unasked")
	}
	r.Click(&shown[*screen.Form](r).Menu, "Find games")
	r.Until(func() bool { return len(r.dialled) == 3 })
	room := protocol.Room{Members: []protocol.Member{{Name: "a"}, {Name: "b"}}}
	r.dialled[0].Heard = remote.LobbyState{Server: "Ada's", Lobby: &protocol.Lobby{Rooms: []protocol.Room{room}}}
	r.dialled[1].Failure = &transport.ClosedError{Reason: protocol.NeedsPassword}
	r.Wait(11)
	var rows []string
	for _, row := range shown[*screen.List](r).Rows()[1:] {
		if !row.Heading {
			rows = append(rows, fmt.Sprint(row.Label, row.Cells))
		}
	}
	want := []string{"Ada's[2 1 ms]", "10.0.0.3:7460[Password 1 ms]", "host[ No answer]"}
	if asked := r.dialled[0].Options; !slices.Equal(rows, want) || asked.Key != nil || asked.Name != "" {
		t.Errorf("the rows are %q, asked as %+v", rows, asked)
	}
	r.Choose("Ada's", "Enter")
	r.Wait(0.1)
	if joined := r.remote.Options; joined.Address != "10.0.0.2:7460" || joined.Key == nil {
		t.Errorf("it has joined as %+v", joined)
	}
}

type fakePort struct {
	number uint16
	public netip.Addr
	err    error
	isOpen bool
}

func (f *fakePort) State() (netip.Addr, error) { return f.public, f.err }
func (f *fakePort) Close()                     { f.isOpen = false }

func TestAHostOpensThePortByChoiceAndLeavingClosesIt(t *testing.T) {
	port := &fakePort{err: errors.New("forward it by hand")}
	r := atTitle(t, Options{OpenPort: func(number uint16) session.OpenPort {
		port.number, port.isOpen = number, true
		return port
	}})
	r.open("Host")
	r.sendLobby()
	r.server.Listening = "[::]:4321"
	plan := protocol.Plan{WaitForReady: true}
	r.remote.Heard.Room = &protocol.Room{ID: "ROOM", Plan: plan, Seats: 4, Members: []protocol.Member{{Name: "Pilot"}}}
	r.remote.Heard.Invitation = address.Pages("192.168.1.20", 4321)
	r.remote.Offer()
	r.Wait(1)
	if port.isOpen {
		t.Fatal("the port was opened unasked")
	}
	r.Choose("Open to the internet", "Enter")
	if note := r.Choose("Open to the internet", "").Note; !strings.Contains(note, "by hand") || port.number != 4321 {
		t.Errorf("of port %d, it says %q", port.number, note)
	}
	port.public, port.err = netip.MustParseAddr("203.0.113.7"), nil
	r.Choose("Copy the link", "Enter")
	r.menus.Title.Show()
	if r.clipboard.text != "http://203.0.113.7:4321/play?room=ROOM" || port.isOpen {
		t.Errorf("it copied %q, and the port is open: %v", r.clipboard.text, port.isOpen)
	}
}
