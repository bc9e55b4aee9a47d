//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/remote"
)

func (t *tab) awaitBeacon() {
	t.t.Helper()
	until(t.t, "the browser shows the mod's sprite", func() bool { return t.shows(pink, canvas.Box(800, 650, 320, 260)) })
}

// openChat waits for the field, which covers this point in a room and in a match.
func (t *tab) openChat(y float64) {
	t.t.Helper()
	t.do("key F2")
	t.awaitFocus("the chat", 1600, y)
}

// The height on the canvas of the chat's field.
const (
	roomChatY  = 774
	matchChatY = 984
)

func TestABrowserAtAnInsecureOriginJoinsFliesAndChats(t *testing.T) {
	server := startSite(t, "--set=lives=99")
	page := startChromium(t).newTab()
	page.open(server.playLink()).awaitFocus("the name", 1300, 345)
	if secure := page.read("isSecureContext"); secure != "false" {
		t.Fatalf("isSecureContext is %s", secure)
	}
	page.do("type Web")
	page.do("key Return")
	page.awaitFocus("Quick play", 1400, 528)
	page.do("key Return")
	page.awaitBeacon()

	native := startDesktop(t)
	native.openClient(server.address, "--name=Ada")
	o := newObserver(t, server.address)
	o.expectFlight(page.desktop, "Web", "Up", -1)
	o.expectFlight(native, "Ada", "s", 1)

	page.do("key Escape")
	page.awaitFocus("Resume", 1200, 270)
	page.openChat(matchChatY)
	page.do("type hello")
	page.do("key Return")
	o.expectChat("Web", "hello")

	page.awaitTrue(fmt.Sprintf("location.search === %q", "?room="+o.LobbyState().Room.ID))
	restarted := server.restart()
	restarted.await(`msg="player returned" .*name=Web`)
	restarted.await(`msg="player returned" .*name=Ada`)
	page.awaitBeacon()
}

func TestABrowserThatBlocksStorageStillTakesAPasswordAndPlays(t *testing.T) {
	t.Parallel()
	config := filepath.Join(newFolder(t), "config.toml")
	must(t, os.WriteFile(config, []byte("password = 'sesame'"), 0o644))
	server := startSite(t, "--game=beacon:calm", "--config="+config)
	page := startChromium(t).newTab()
	page.prepare(`Object.defineProperty(window, "localStorage", {
		get() { throw new DOMException("denied", "SecurityError") },
	})`)
	options := remote.Options{Address: server.address, Name: "Observer", Password: "sesame"}
	o := observer{remote.Connect(t.Context(), options), t}
	t.Cleanup(o.Close)
	o.awaitShip("Observer")
	page.open(server.playLink() + "?name=Web")
	page.awaitTrue(`document.activeElement.type === "password"`)
	page.do("type sesame")
	page.do("key Return")
	o.expectSteering(page, "Web")
	page.awaitTrue(`document.querySelector("input").type === "text" && document.querySelector("input").value === ""`)
	page.process.await("perilune: this browser blocks the site's storage")
}
