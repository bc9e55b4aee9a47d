package app

import (
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

// submitPasted presses Ctrl+V and then Enter.
func (r *rig) submitPasted(text string) {
	r.clipboard.text = text
	r.Run(input.Snapshot{Down: []input.Button{{Name: "Control"}, {Name: "V"}}})
	r.Tap(input.Keyboard, "Enter")
	r.Wait(0.1)
}

func TestALinkPastedIntoJoinReplacesTheLastAddress(t *testing.T) {
	r := atTitle(t, Options{})
	r.prefs.Settings.Address = "http://old.test:7460/"
	r.open("Join")
	r.submitPasted("http://new.test:7460/play?room=ABCEFG")
	if got := r.remote.Options; got.Address != "http://new.test:7460/" || got.Enter.Room != "ABCEFG" {
		t.Errorf("it asks %s for the room %q", got.Address, got.Enter.Room)
	}
}

func TestJoinSaysWhatIsWrongWithinItsDialog(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Join")
	for pasted, want := range map[string]string{
		"come and play with us tonight, at the usual place": "its host",
		"http://games.example.test:74600/play?room=ABCEFG":  "its port",
		"ftp://games.example.test:7460/play?room=ABCEFG":    "starts with http",
		`""`: "is empty",
	} {
		r.submitPasted(pasted)
		problem := shown[*screen.Form](r).Problem
		if !strings.Contains(problem, want) || r.ctx.Theme.Body.Width(problem) > ui.KeypadWidth {
			t.Errorf("of %q it says %q, which should fit and hold %q", pasted, problem, want)
		}
	}
}

func TestJoinByCodeTakesARoomsLink(t *testing.T) {
	for pasted, want := range map[string]protocol.Enter{
		"http://host:7460/play?room=ABCEFG": {Room: "ABCEFG"},
		"host:7460/?room=ABCEFG&watch":      {Room: "ABCEFG", Spectate: true},
		" abc-efg\n":                        {Room: "abc-efg"},
	} {
		r := inLobby(t)
		r.Choose("Join by code", "Enter")
		r.submitPasted("http://host:7460/")
		if problem := shown[*screen.Form](r).Problem; problem != "That is neither a room's code nor its link." {
			t.Errorf("of a link with no room, it says %q", problem)
		}
		r.submitPasted(pasted)
		r.expectRequests(want)
	}
}

func TestTheFocusStaysOnItsRoomWhileOthersOpenAndClose(t *testing.T) {
	room := func(id string, names ...string) protocol.Room {
		r := protocol.Room{ID: id, Title: "Game", Seats: 4}
		for _, name := range names {
			r.Members = append(r.Members, protocol.Member{Name: name})
		}
		return r
	}
	r := inLobby(t)
	list := func(rooms ...protocol.Room) {
		r.remote.Heard.Lobby = &protocol.Lobby{Games: testLobby.Games, Rooms: rooms}
		r.Wait(0.1)
	}
	list(room("A", "Ann"), room("B", "Bo"), room("C", "Cy"))
	r.Choose("Bo", "")
	list(room("B", "Bo", "Di"), room("C", "Cy"))
	list(room("E", "Ed"), room("F", "Flo"), room("B", "Di"))
	r.Tap(input.Keyboard, "Enter")
	r.expectRequests(protocol.Enter{Room: "B"})
}
