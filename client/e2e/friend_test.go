//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// safarisCopying works only within a gesture's own handler, and counts.
const safarisCopying = `const exec = document.execCommand.bind(document)
window.copies = 0
document.execCommand = (name) => window.event?.type === "keyup" && exec(name) && ++window.copies > 0`

// copyAsInSafari presses the button that has the focus: with no navigator.clipboard, and with one that refuses.
func (t *tab) copyAsInSafari(want string) {
	t.t.Helper()
	t.read(safarisCopying)
	refusing := `{ async writeText(text) { window.offered = text; throw new DOMException("no", "NotAllowedError") } }`
	for i, clipboard := range []string{"undefined", refusing} {
		t.read("navigator.clipboard = " + clipboard)
		t.do("key Return")
		until(t.t, "a gesture has copied", func() bool {
			t.do("key Shift_L")
			return t.read("copies") == fmt.Sprint(i+1)
		})
	}
	t.awaitTrue(fmt.Sprintf("offered === %q", want))
}

func TestAFriendFollowsARoomsLinkAndKeepsTheirPlaceOverReloads(t *testing.T) {
	t.Parallel()
	server := startSite(t)
	plan := protocol.Plan{Game: "beacon:calm", Private: true, WaitForReady: true}
	host := remote.Options{Address: server.address, Name: "Observer", Enter: protocol.Enter{Create: &plan}}
	o := observer{remote.Connect(t.Context(), host), t}
	t.Cleanup(o.Close)
	o.untilLobby("the room is open", func(remote.LobbyState) bool { return true })
	link := server.playLink() + "?room=" + o.LobbyState().Room.ID

	page := startChromium(t).newTab()
	page.prepare(watchSockets)
	page.run("setxkbmap", "es")
	page.open(link).awaitFocus("the name", 1300, 345)
	page.do("key R e n dead_acute e Return")
	o.awaitOnlyOther("René")

	page.awaitFocus("Ready", 780, 216)
	page.reload("F5")
	page.awaitFocus("Ready", 780, 216)
	o.awaitOnlyOther("René")
	if page.read(`(sessionStorage.said ?? "").includes("hidden")`) != "false" {
		t.Error("a page that has gone has said that it is only hidden")
	}

	page.do("key Down")
	page.awaitFocus("Copy the link", 780, 267)
	page.do("key Return")
	page.openChat(roomChatY)
	page.do("key ctrl+v Return")
	o.expectChat("René", link)
	page.awaitFocus("Copy the link", 780, 267)
	page.copyAsInSafari(link)

	page.do("key Up")
	page.awaitFocus("Ready", 780, 216)
	page.do("key Return")
	page.openChat(roomChatY)
	page.do("type dd")
	start := o.awaitShip("René") // the observer is ready, and so the match starts
	page.awaitBeacon()
	page.do("type ss")
	page.do("key Return")
	o.expectChat("René", "ddss")
	if at := o.awaitShip("René"); at != start {
		t.Errorf("typing has moved the ship from %v to %v", start, at)
	}

	page.reload("ctrl+r")
	o.expectSteering(page, "René")
	server.expectOneSeat("René")

	page.do("key Escape")
	page.awaitFocus("Resume", 1200, 270)
	page.do("key Up Return")
	page.awaitTrue(fmt.Sprintf("location.href === %q", server.playLink()))
	o.untilLobby("René has left", func(state remote.LobbyState) bool { return len(state.Room.Members) == 1 })
}
