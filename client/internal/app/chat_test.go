package app

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/chat"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/screen/screentest"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

func TestAChatLineOutlastsTheStartOfTheMatchAndKeepsTheKeys(t *testing.T) {
	for device, open := range map[string]func(*rig){
		"keyboard": func(r *rig) { r.Tap(input.Keyboard, "F2") },
		"mouse": func(r *rig) {
			r.Tap(input.Mouse, "Middle")
			r.chat.Open()
		},
	} {
		t.Run(device, func(t *testing.T) {
			r := newRig(t, Options{Address: "host"})
			r.enterWaitingRoom()
			open(r)
			r.Run(input.Snapshot{Typed: []rune("one")})
			r.expireTimer()
			r.Run(input.Snapshot{Typed: []rune(" "), Down: []input.Button{{Name: "Space"}}})
			r.Hold(input.Keyboard, "Space")
			if r.remote.State != remote.Playing || r.remote.Controls.Held != 0 {
				t.Errorf("in phase %v, the match got %+v", r.remote.State, r.remote.Controls)
			}
			r.Submit("moment")
			r.expectRequests("one moment")
			shown[*play.Screen](r)
		})
	}
}

func TestAChatLineOutlastsALostConnection(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.enterWaitingRoom()
	r.Tap(input.Keyboard, "F2")
	r.drop(transport.ErrLost)
	r.Submit("still here?")
	r.expectRequests()
	r.enterWaitingRoom()
	r.Tap(input.Keyboard, "Enter")
	r.expectRequests("still here?")
	shown[*screen.List](r)
}

func TestThePromptKeepsToItsPlaceInARoom(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.enterWaitingRoom()
	r.Tap(input.Keyboard, "F2")
	if got := shown[*chat.Prompt](r).Area(); got != menus.RoomPromptArea() {
		t.Errorf("the prompt is at %v, want %v", got, menus.RoomPromptArea())
	}
}

func TestThePauseMenuDoesWhatItsHintsSay(t *testing.T) {
	r := playing(t, Options{})
	r.remote.Heard.Room = &protocol.Room{ID: "ROOM", Playing: true}
	r.Tap(input.Keyboard, "Escape")
	shown[*menus.PauseScreen](r)
	without := screentest.CountQuads(r.match.Draw)
	r.Tap(input.Keyboard, "F3")
	if screentest.CountQuads(r.match.Draw) <= without {
		t.Error("F3 does not show the network")
	}
	r.Tap(input.Keyboard, "F2")
	r.Submit("hello")
	r.expectRequests("hello")
	shown[*play.Screen](r)
}
