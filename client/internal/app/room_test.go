package app

import (
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestTheCountdownShowsInTheRoomAndOverItsOtherScreens(t *testing.T) {
	for _, row := range []string{"Ready", "Settings", "Chat"} {
		r := newRig(t, Options{Address: "host"})
		r.enterWaitingRoom()
		if row != "Ready" {
			r.Choose(row, "Enter")
		}
		drawn := func() int { return len(r.Advance(r.ctx.Now, input.Snapshot{}).Canvas.Quads) }
		without := drawn()
		r.remote.Heard.StartsAt = r.ctx.Now.Add(2500 * time.Millisecond)
		if drawn() <= without {
			t.Errorf("at %s, nothing more is drawn", row)
		}
		for _, want := range []int{3, 2, 1, 1} {
			if got := r.session.SecondsToStart(r.ctx.Now); got != want {
				t.Errorf("at %s it shows %d, want %d", row, got, want)
			}
			r.Wait(1)
		}
	}
}

func TestThePauseMenuCopiesTheLinkUnlessTheGameIsPlayedAlone(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.remote.Heard.Invitation = address.UDP("host", 7460)
	r.enterWaitingRoom()
	r.expireTimer()
	r.Tap(input.Keyboard, "Escape")
	r.Click(&shown[*menus.PauseScreen](r).Menu, "Copy link")
	if r.clipboard.text != "host:7460/?room=ROOM" {
		t.Errorf("it copied %q", r.clipboard.text)
	}

	alone := newRig(t, Options{PlayNow: true})
	alone.sendLobby()
	alone.enterWaitingRoom()
	if invitation := alone.session.Invitation(); invitation != nil {
		t.Errorf("alone, it invites with %+v", invitation)
	}
}

func TestABoardIsHeadedInTheWordsOfTheMenu(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.enterWaitingRoom()
	r.expireTimer()
	state := &r.remote.Heard
	state.Room.Options = map[string]string{"section": "base:coilmother", "friendly_fire": "true"}
	state.Result = &protocol.Result{}
	state.Lobby = &protocol.Lobby{Games: []scene.GameInfo{{ID: "a:game", Menu: []scene.Option{
		{Name: "section", Label: "Start at", Choices: []scene.Choice{{Value: "base:coilmother", Label: "The Coilmother"}}},
		{Name: "friendly_fire", Choices: []scene.Choice{{Value: "true", Label: "On"}}},
	}}}}
	r.Wait(0.1)
	r.menus.Room.ShowScores()
	got := shown[*screen.List](r).Rows()[1].Label
	if !strings.HasSuffix(got, "Game: the best runs. Friendly fire: On. Start at: The Coilmother.") {
		t.Errorf("the heading is %q", got)
	}
}

func TestOpeningTheControlsBeforeTheLobbyHasComeKeepsTheRoom(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.enterWaitingRoom()
	r.Choose("Settings", "Enter")
	r.Choose("Controls", "Enter")
	if r.session.Stage() != session.AwaitingReady {
		t.Fatal("the player has left the room")
	}
	r.remote.Heard.Lobby = &testLobby
	r.Wait(0.1)
	r.Choose("Controls", "Enter")
	r.Choose("Fire", "Escape Escape")
	r.Choose("Ready", "")
}
