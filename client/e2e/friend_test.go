//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

func TestAFriendFollowsARoomsLinkAndKeepsTheirPlaceOverReloads(t *testing.T) {
	t.Parallel()
	server := startSite(t)
	plan := protocol.Plan{Game: "beacon:calm", Private: true, Gather: true}
	host := remote.Options{Address: server.address, Name: "Witness", Enter: protocol.Enter{Create: &plan}}
	w := witness{remote.Connect(t.Context(), host), t}
	t.Cleanup(w.Close)
	w.untilNews("the room is open", func(remote.News) bool { return true })
	link := server.playLink() + "?room=" + w.News().Room.ID

	page := startChromium(t).newTab()
	page.run("setxkbmap", "es")
	page.open(link).awaitFocus("the name", 1300, 345)
	page.do("key R e n dead_acute e Return")
	w.awaitCompany("René")

	page.awaitFocus("Ready", 780, 216)
	page.reload("F5")
	page.awaitFocus("Ready", 780, 216)
	w.awaitCompany("René")

	page.do("key Down")
	page.awaitFocus("Copy the link", 780, 267)
	page.do("key Return")
	page.openChat(roomChatY)
	page.do("key ctrl+v Return")
	w.hear("René", link)

	page.do("key Up")
	page.awaitFocus("Ready", 780, 216)
	page.do("key Return")
	page.openChat(roomChatY)
	page.do("type dd")
	start := w.awaitShip("René") // the witness is ready, and so the match starts
	page.awaitBeacon()
	page.do("type ss")
	page.do("key Return")
	w.hear("René", "ddss")
	if at := w.awaitShip("René"); at != start {
		t.Errorf("typing has moved the ship from %v to %v", start, at)
	}

	page.reload("ctrl+r")
	w.seeSteer(page, "René")
	server.expectOneSeat("René")

	page.do("key Escape")
	page.awaitFocus("Resume", 1200, 270)
	page.do("key Up Return")
	page.awaitTrue(fmt.Sprintf("location.href === %q", server.playLink()))
	w.untilNews("René has left", func(news remote.News) bool { return len(news.Room.Members) == 1 })
}
