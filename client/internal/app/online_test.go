package app

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
)

func inLobby(t *testing.T) *rig {
	r := atTitle(t, Options{})
	r.prefs.Settings.Address = "host"
	r.open("Join")
	r.Tap(input.Keyboard, "Enter")
	r.sendLobby()
	return r
}

func TestTheLobbyLeadsToRoomsAndBackFromARefusal(t *testing.T) {
	r := inLobby(t)
	refuse := func() {
		r.remote.State = remote.Browsing
		r.remote.Heard.Refusal = "no"
		r.Wait(0.1)
	}
	r.Choose("Game: Bo", "Enter")
	refuse()
	r.Choose("Join by code", "Enter")
	r.Submit("abc")
	refuse()
	r.Tap(input.Keyboard, "Escape")
	r.Choose("New room", "Enter")
	r.Choose("Game", "Right")
	r.Choose("Private", "Right")
	r.Choose("▶", "Enter")
	r.expectRequests(protocol.Enter{Room: "FULL", Spectate: true}, protocol.Enter{Room: "abc"},
		protocol.Enter{Create: &protocol.Plan{
			Game: "b:game", Private: true, WaitForReady: true, Options: map[string]string{},
		}})
	if len(r.ctx.Toasts.Texts()) != 2 {
		t.Errorf("it has told %v", r.ctx.Toasts.Texts())
	}
}

func TestHostingIsOneStepShowsTheAddressAndWaitsUntilReady(t *testing.T) {
	r := atTitle(t, Options{})
	r.prefs.Settings.HostAt = "127.0.0.1:4321"
	r.open("Host")
	r.sendLobby()
	r.remote.Heard.Room = &protocol.Room{
		ID:      "ROOM",
		Plan:    protocol.Plan{WaitForReady: true},
		Seats:   4,
		Members: []protocol.Member{{Name: "Pilot"}},
	}
	r.remote.Heard.Invitation = address.Pages("192.168.1.20", 4321)
	r.remote.Offer()
	r.Wait(1)
	r.Choose("Copy the link", "Enter")
	const link = "http://192.168.1.20:4321/play?room=ROOM"
	if r.clipboard.text != link || !slices.Contains(r.server.Flags, "--listen=127.0.0.1:4321") {
		t.Errorf("it copied %q, of a server with %q", r.clipboard.text, r.server.Flags)
	}
	r.Choose("Chat", "Enter")
	r.Submit("wasd ")
	r.expectRequests(protocol.Enter{Create: &protocol.Plan{Game: "a:game", WaitForReady: true}}, "wasd ")
	r.Choose("Ready", "Enter")
	r.Wait(0.1)
	shown[*play.Screen](r)
}

func TestAPasswordIsAskedFor(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.remote.Fail(&transport.ClosedError{Reason: protocol.NeedsPassword})
	r.Wait(0.1)
	r.Submit("open sesame")
	if r.remote.Options.Password != "open sesame" {
		t.Errorf("connected with %+v", r.remote.Options)
	}
}

func TestJoinTakesARoomsLinkAndExplainsWhatIsNoAddress(t *testing.T) {
	r := atTitle(t, Options{})
	r.prefs.Settings.Address = "my server"
	r.open("Join")
	r.Submit("")
	if problem := shown[*screen.Form](r).Problem; !strings.Contains(problem, "is not an address") {
		t.Errorf("it says %q", problem)
	}
	r.prefs.Settings.Address = " https://a.test/games/play?room=abc&watch"
	r.Tap(input.Keyboard, "Escape")
	r.open("Join")
	r.Submit("")
	got := r.remote.Options
	want := protocol.Enter{Room: "ABC", Spectate: true}
	if got.Address != "https://a.test/games/" || got.Enter != want || got.Browse {
		t.Errorf("connected with %+v", got)
	}
}

func TestAServersKeyIsPinnedAndAChangeExplained(t *testing.T) {
	r := newRig(t, Options{Address: "Host"})
	if err := r.remote.Options.Trust("host:7460", "first"); err != nil {
		t.Fatal(err)
	}
	r.Wait(0.1)
	r.Close()

	r = newRig(t, Options{Address: "host:7460", DataDir: r.options.DataDir})
	r.remote.Fail(r.remote.Options.Trust("host:7460", "second"))
	r.Wait(1)
	got := shown[*screen.Message](r).Lines
	if !slices.Contains(got, "It was first") || !slices.Contains(got, "It is second") {
		t.Errorf("it shows %q", got)
	}
	r.Tap(input.Keyboard, "Right Enter")
	if trust := r.remote.Options.Trust; trust("host:7460", "first") == nil || trust("host:7460", "second") != nil {
		t.Error("the new key has not replaced the old")
	}
}

func TestADroppedPlayerReturnsToTheirSeatOrGivesUpAfterAMinute(t *testing.T) {
	for _, returns := range []bool{true, false} {
		r := playing(t, Options{})
		r.remote.Heard.Room = &protocol.Room{ID: "ROOM", Ticket: "ticket"}
		r.remote.Fail(transport.ErrLost)
		for range 10 {
			r.Wait(5)
			r.remote.Fail(errors.New("no answer"))
		}
		r.Wait(2)
		shown[*menus.ConnectingScreen](r)
		if r.remote.Options.Enter != (protocol.Enter{Room: "ROOM", Ticket: "ticket"}) {
			t.Errorf("it asks for %+v", r.remote.Options.Enter)
		}
		r.Wait(5)
		if returns {
			r.remote.Offer()
			r.Wait(1)
			shown[*play.Screen](r)
		} else {
			r.remote.Fail(errors.New("no answer"))
			r.Wait(0.1)
			shown[*screen.Message](r)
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
		Plan:    protocol.Plan{WaitForReady: true, Options: map[string]string{"": long}},
		Members: []protocol.Member{{Name: long}},
	}
	r.remote.Heard.Lobby = &protocol.Lobby{
		Rooms: []protocol.Room{room, {}},
		Games: []scene.GameInfo{{Menu: []scene.Option{{}}}},
	}
	r.Choose("New room", "Enter Down Right Down Right Escape Up Up")
	r.remote.Heard.Room = &room
	r.remote.Heard.Chat = []protocol.Chat{{From: long, Text: long}}
	r.remote.Heard.Lines = 1000
	r.remote.Offer()
	r.Wait(0.2)
	quads := len(r.nextFrame().Canvas.Quads)
	if shown[*screen.List](r).BackButton.Label != "← Leave" || quads > 10_000 {
		t.Errorf("the room has %d quads", quads)
	}
}
