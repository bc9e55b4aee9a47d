package screen

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
)

func inLobby(t *testing.T) *rig {
	r := atTitle(t, Options{})
	r.settings.Address = "host"
	r.open("Join")
	r.tap(input.Keyboard, "Enter")
	r.answer()
	return r
}

func (r *rig) write(text string) {
	r.run(input.Snapshot{Typed: []rune(text)})
	r.tap(input.Keyboard, "Enter")
}

func TestTheLobbyLeadsToRoomsAndBackFromARefusal(t *testing.T) {
	r := inLobby(t)
	refuse := func() {
		r.session.phase, r.session.news.Refusal = remote.Browsing, "no"
		r.wait(0.1)
	}
	r.choose("Game: Bo", "Enter")
	refuse()
	r.choose("Join by code", "Enter")
	r.write("abc")
	refuse()
	r.tap(input.Keyboard, "Escape")
	r.choose("New room", "Enter")
	r.choose("Game", "Right")
	r.choose("Private", "Right")
	r.choose("▶", "Enter")
	r.expectAsked(protocol.Enter{Room: "FULL", Spectate: true}, protocol.Enter{Room: "abc"},
		protocol.Enter{Create: &protocol.Plan{Game: "b:game", Private: true, Gather: true, Options: map[string]string{}}})
	if len(r.toasts) != 2 {
		t.Errorf("it has told %v", r.toasts)
	}
}

func TestHostingIsOneStepShowsTheAddressAndWaitsUntilReady(t *testing.T) {
	r := atTitle(t, Options{})
	r.settings.HostAt = "127.0.0.1:4321"
	r.open("Host")
	r.answer()
	r.session.news.Room = &protocol.Room{
		Plan:    protocol.Plan{Gather: true},
		Seats:   4,
		Members: []protocol.Member{{Name: "Pilot"}},
	}
	r.session.news.Room.ID, r.session.news.Invitation = "ROOM", address.Pages("192.168.1.20", 4321)
	r.session.offer()
	r.wait(1)
	r.choose("Copy the link", "Enter")
	if r.clipboard.text != "http://192.168.1.20:4321/play?room=ROOM" || !slices.Contains(r.server.flags, "--listen=127.0.0.1:4321") {
		t.Errorf("it copied %q, of a server with %q", r.clipboard.text, r.server.flags)
	}
	r.choose("Chat", "Enter")
	r.write("wasd ")
	r.expectAsked(protocol.Enter{Create: &protocol.Plan{Game: "a:game", Gather: true}}, "wasd ")
	r.choose("Ready", "Enter")
	r.wait(0.1)
	shown[*gameScreen](r)
}

func TestAPasswordIsAskedFor(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.session.phase, r.session.err = remote.Closed, &transport.ClosedError{Reason: protocol.NeedsPassword}
	r.wait(0.1)
	r.write("open sesame")
	if r.session.options.Password != "open sesame" {
		t.Errorf("connected with %+v", r.session.options)
	}
}

func TestJoinTakesARoomsLinkAndExplainsWhatIsNoAddress(t *testing.T) {
	r := newRig(t, Options{})
	r.settings.Address = "my server"
	r.showJoin()
	r.write("")
	if problem := shown[*formScreen](r).problem; !strings.Contains(problem, "is not an address") {
		t.Errorf("it says %q", problem)
	}
	r.settings.Address = " https://a.test/games/play?room=abc&watch"
	r.showJoin()
	r.write("")
	got, want := r.session.options, protocol.Enter{Room: "ABC", Spectate: true}
	if got.Address != "https://a.test/games/" || got.Enter != want || got.Browse {
		t.Errorf("connected with %+v", got)
	}
}

func TestAServersKeyIsPinnedAndAChangeExplained(t *testing.T) {
	r := newRig(t, Options{Address: "Host"})
	if err := r.session.options.Trust("host:7460", "first"); err != nil {
		t.Fatal(err)
	}
	r.wait(0.1)
	r.Close()

	r = newRig(t, Options{Address: "host:7460", DataDir: r.options.DataDir})
	r.session.phase, r.session.err = remote.Closed, r.session.options.Trust("host:7460", "second")
	r.wait(1)
	if got := shown[*messageScreen](r).lines; !slices.Contains(got, "It was first") || !slices.Contains(got, "It is second") {
		t.Errorf("it shows %q", got)
	}
	r.tap(input.Keyboard, "Right Enter")
	if trust := r.session.options.Trust; trust("host:7460", "first") == nil || trust("host:7460", "second") != nil {
		t.Error("the new key has not replaced the old")
	}
}

func TestADroppedPlayerReturnsToTheirSeatOrGivesUpAfterAMinute(t *testing.T) {
	for _, returns := range []bool{true, false} {
		r := playing(t, Options{})
		r.session.news.Room = &protocol.Room{ID: "ROOM", Ticket: "ticket"}
		r.session.phase, r.session.err = remote.Closed, transport.ErrLost
		for range 10 {
			r.wait(5)
			r.session.phase, r.session.err = remote.Closed, errors.New("no answer")
		}
		r.wait(2)
		shown[*connectingScreen](r)
		if r.session.options.Enter != (protocol.Enter{Room: "ROOM", Ticket: "ticket"}) {
			t.Errorf("it asks for %+v", r.session.options.Enter)
		}
		r.wait(5)
		if returns {
			r.session.offer()
			r.wait(1)
			shown[*gameScreen](r)
		} else {
			r.session.phase, r.session.err = remote.Closed, errors.New("no answer")
			r.wait(0.1)
			shown[*messageScreen](r)
		}
	}
}

func TestNothingThatAServerSaysBreaksAScreen(t *testing.T) {
	long := strings.Repeat("月\n\x1b\xff ", 20_000)
	r := inLobby(t)
	room := protocol.Room{
		ID:      long,
		Title:   long,
		You:     7,
		Plan:    protocol.Plan{Gather: true, Options: map[string]string{"": long}},
		Members: []protocol.Member{{Name: long}},
	}
	r.session.news.Lobby = &protocol.Lobby{
		Rooms: []protocol.Room{room, {}},
		Games: []scene.Card{{Menu: []scene.Option{{}}}},
	}
	r.choose("New room", "Enter Down Right Down Right Escape Up Up")
	r.session.news.Room, r.session.news.Chat, r.session.news.Lines = &room, []protocol.Chat{{From: long, Text: long}}, 1000
	r.session.offer()
	r.wait(0.2)
	if quads := len(r.run(input.Snapshot{}).Canvas.Quads); shown[*listScreen](r).leave.Label != "← Leave" || quads > 10_000 {
		t.Errorf("the room has %d quads", quads)
	}
}
