package app

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

var camp = protocol.Save{Run: "RUN", Game: "a:game", Title: "Game", Caption: "Stage 2"}

// afterASave returns a player at the title, on the day after one.
func afterASave(t *testing.T) *rig {
	dataDir := t.TempDir()
	r := atTitle(t, Options{DataDir: dataDir})
	if first := shown[*menus.TitleScreen](r).Menu.Items[0].Label; first != "Play" {
		t.Fatalf("before any save, the title starts with %q", first)
	}
	r.open("Play")
	r.server.Listening = "127.0.0.1:4321"
	r.Wait(0.1)
	r.remote.Offer()
	r.remote.Heard.Saved = &camp
	r.Wait(1)
	r.Close()
	return atTitle(t, Options{DataDir: dataDir})
}

func (r *rig) sendSaves(saves ...protocol.Save) {
	r.server.Listening = "127.0.0.1:4321"
	r.Wait(0.1)
	lobby := testLobby
	lobby.Saves = saves
	r.remote.State, r.remote.Heard.Lobby = remote.Browsing, &lobby
	r.Wait(0.1)
}

func TestOnePressAtTheTitleContinuesTheOnlySave(t *testing.T) {
	r := afterASave(t)
	r.Tap(input.Keyboard, "Enter")
	r.sendSaves(camp)
	r.expectRequests(protocol.Enter{Create: &protocol.Plan{Continue: "RUN", Private: true}})
}

func TestContinueAsksWhichOfSeveralRuns(t *testing.T) {
	r := afterASave(t)
	r.open("Continue")
	r.sendSaves(camp, protocol.Save{Run: "OLD", Game: "a:game", Caption: "Stage 5"})
	r.Choose("Stage 5", "Enter")
	r.expectRequests(protocol.Enter{Create: &protocol.Plan{Game: "a:game", Continue: "OLD", Private: true}})
}

func TestContinueGoesOnceTheServerHasNoSave(t *testing.T) {
	r := afterASave(t)
	r.open("Continue")
	r.sendSaves()
	if first := shown[*menus.TitleScreen](r).Menu.Items[0].Label; first != "Play" || len(r.ctx.Toasts.Texts()) != 1 {
		t.Errorf("the title starts with %q, and says %q", first, r.ctx.Toasts.Texts())
	}
}

func TestARoomsHostCanContinueTheirRun(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Host")
	r.sendSaves(camp)
	r.enterWaitingRoom()
	r.Choose("Continue your run", "Enter")
	want := protocol.Plan{Game: "a:game", Continue: "RUN", Private: true}
	if diff := cmp.Diff(want, r.remote.Requests[len(r.remote.Requests)-1]); diff != "" {
		t.Error(diff)
	}

	r.remote.Heard.Room.Continue = "RUN"
	r.remote.Requests = nil
	r.Choose("Game and options", "Enter")
	r.Wait(0.5)
	r.Tap(input.Keyboard, "Enter")
	r.expectRequests(want)
}

func TestAHostIsAskedBeforeLeavingEndsTheRoomOfOthers(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Host")
	r.sendSaves()
	r.enterWaitingRoom()
	r.remote.Heard.Room.Members = append(r.remote.Heard.Room.Members, protocol.Member{Name: "Cy"})
	r.Tap(input.Keyboard, "Escape")
	r.Wait(0.5)
	question := shown[*screen.Message](r)
	if !r.session.IsOpen() {
		t.Fatal("the server has been stopped already")
	}
	question.Buttons[1].Do()
	shown[*menus.TitleScreen](r)
}

func TestARankedRunEndsOnItsPlaceOnTheBoard(t *testing.T) {
	r := playing(t, Options{})
	r.remote.Match.Scene.SetStage(scene.Stage{Outcome: "victory"})
	r.remote.Heard.Result = &protocol.Result{Score: 7, Rank: 12, Best: []protocol.Entry{{Names: "Bo", Score: 90}}}
	r.Wait(3)
	shown[*play.Screen](r)
	r.Wait(2)
	rows := shown[*screen.List](r).Rows()
	if own := rows[len(rows)-1]; !strings.Contains(own.Label, "12") {
		t.Errorf("the last row is %+v", own)
	}
	r.Tap(input.Keyboard, "Escape")
	r.Wait(9)
	shown[*play.Screen](r)
}
