//go:build linux

package e2e

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
)

// watchSockets lists the WebSockets, and keeps the last Visibility over a reload, with the event that it was sent in.
const watchSockets = `window.sockets = []
window.WebSocket = class extends WebSocket {
  constructor(url) { sockets.push(super(url)) }
  send(frame) {
    const text = new TextDecoder().decode(frame)
    if (text.startsWith("\0v")) sessionStorage.said = text.slice(2) + " in " + window.event?.type
    super.send(frame)
  }
}`

func TestAHiddenTabJoinsOnceItIsShownAndKeepsItsSeat(t *testing.T) {
	t.Parallel()
	server := startSite(t, "--game=beacon:calm")
	relay := startRelay(t, server)
	o := newObserver(t, server.address)
	o.awaitShip("Observer")
	page := startChromium(t).newTab()
	page.prepare(watchSockets)
	page.hide()
	page.open(relay.playLink + "?name=Web")
	page.awaitTrue(`document.hidden && document.querySelector("progress").position === 1`)
	page.show()
	o.expectSteering(page, "Web")

	// The tab never learns that this key was let go.
	from := o.awaitShip("Web")
	page.do("keydown Down")
	o.untilShip("Web", "moves", func(at motion.Vec, _ int) bool { return at.Y > from.Y })
	page.hide()
	page.awaitTrue(`sessionStorage.said === '{"hidden":true} in visibilitychange'`)
	page.do("keyup Down")
	o.awaitStop("Web")
	page.show()
	o.expectSteering(page, "Web")

	// A phone freezes a hidden tab, which then finds its connection gone.
	page.hide()
	page.call(page.session, "Page.setWebLifecycleState", map[string]any{"state": "frozen"})
	relay.cut()
	o.untilLobby("Web is away", func(state remote.LobbyState) bool { return state.Room.Members[1].Away })
	page.call(page.session, "Page.setWebLifecycleState", map[string]any{"state": "active"})
	page.show()
	o.expectSteering(page, "Web")

	// Any other seat whose connection is lost is kept for a minute.
	page.hide()
	page.awaitTrue(`sessionStorage.said.includes("hidden")`)
	said := o.Tick()
	o.untilLobby("the server has heard that", func(remote.LobbyState) bool { return o.Tick() > said+motion.TickRate })
	relay.isDown.Store(true)
	relay.cut()
	cutAt := o.Tick()
	o.untilLobby("the match has run for over a minute", func(remote.LobbyState) bool {
		return o.Tick() > cutAt+65*motion.TickRate
	})
	// The one dial that went unanswered has been closed, and since then it has asked for the page.
	if states := page.read("sockets.map((s) => s.readyState)"); states != "[3,3,3]" || relay.refused.Load() == 0 {
		t.Errorf("its WebSockets are in the states %s, after %d requests", states, relay.refused.Load())
	}
	relay.isDown.Store(false)
	o.awaitOnlyOther("Web")
	page.show()
	o.expectSteering(page, "Web")
	server.expectOneSeat("Web")
	if opened := relay.connections(); opened != 3 {
		t.Errorf("the tab connected %d times, want once, and once after each cut", opened)
	}
}

// awaitStop waits until a ship has been still for a second of the match, and not for want of room.
func (o observer) awaitStop(name string) {
	o.t.Helper()
	var last motion.Vec
	var since float64
	o.untilShip(name, "stops", func(at motion.Vec, _ int) bool {
		if at != last {
			last, since = at, o.Tick()
		}
		return o.Tick() > since+motion.TickRate && at.Y < canvas.Height-40*ui.Pixel
	})
}
