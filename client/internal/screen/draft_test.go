package screen

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

// gather puts the player in a room that waits for its players.
func (r *rig) gather() {
	r.session.news.Room = &protocol.Room{
		ID: "ROOM", Ticket: "ticket", Plan: protocol.Plan{Game: "a:game", Gather: true, Private: true},
		Title: "Game", Seats: 4, Members: []protocol.Member{{Name: "Bo"}},
	}
	r.session.offer()
	r.wait(1)
}

// startMatch is the room's timer running out.
func (r *rig) startMatch() {
	r.session.news.Room.Playing = true
	r.wait(1)
}

func (r *rig) drop(err error) {
	r.session.phase, r.session.err = remote.Closed, err
	r.wait(1)
}

func TestADraftOutlastsTheStartOfTheMatchAndKeepsTheKeys(t *testing.T) {
	for device, open := range map[string]func(*rig){
		"keyboard": func(r *rig) { r.tap(input.Keyboard, "F2") },
		"mouse": func(r *rig) {
			r.tap(input.Mouse, "Middle")
			r.openChat()
		},
	} {
		t.Run(device, func(t *testing.T) {
			r := newRig(t, Options{Address: "host"})
			r.gather()
			open(r)
			r.run(input.Snapshot{Typed: []rune("one")})
			r.startMatch()
			r.run(input.Snapshot{Typed: []rune(" "), Down: []input.Button{{Name: "Space"}}})
			r.hold(input.Keyboard, "Space")
			if r.session.phase != remote.Playing || r.session.controls.Held != 0 {
				t.Errorf("in phase %v, the match got %+v", r.session.phase, r.session.controls)
			}
			r.write("moment")
			r.expectAsked("one moment")
			shown[*gameScreen](r)
		})
	}
}

func TestADraftOutlastsALostConnection(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.gather()
	r.tap(input.Keyboard, "F2")
	r.drop(transport.ErrLost)
	r.write("still here?")
	r.expectAsked()
	r.gather()
	r.tap(input.Keyboard, "Enter")
	r.expectAsked("still here?")
	shown[*listScreen](r)
}

func TestTheDraftLeavesTheInvitationInSight(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.gather()
	r.tap(input.Keyboard, "F2")
	if field := shown[*draftScreen](r).menu.Items[0].Area; field.Min.Y < roomInvitationArea().Max.Y {
		t.Errorf("the field is at %v, and the invitation at %v", field, roomInvitationArea())
	}
}

func TestThePauseMenuDoesWhatItsHintsSay(t *testing.T) {
	r := playing(t, Options{})
	r.session.news.Room = &protocol.Room{ID: "ROOM", Playing: true}
	r.tap(input.Keyboard, "Escape F3")
	if !shown[*pauseScreen](r).network.shown {
		t.Error("F3 does not show the network")
	}
	r.tap(input.Keyboard, "F2")
	r.write("hello")
	r.expectAsked("hello")
	shown[*gameScreen](r)
}
