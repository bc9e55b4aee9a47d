//go:build linux

package e2e

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
)

func TestAHiddenTabJoinsOnceItIsShownAndKeepsItsSeat(t *testing.T) {
	t.Parallel()
	server := startSite(t, "--game=beacon:calm")
	relay, w := startRelay(t, server), newWitness(t, server.address)
	w.awaitShip("Witness")
	page := startChromium(t).newTab()
	page.hide()
	page.open(relay.playLink + "?name=Web")
	page.awaitTrue(`document.hidden && document.querySelector("progress").position === 1`)
	page.show()
	w.seeSteer(page, "Web")

	// The tab never learns that this key was let go.
	from := w.awaitShip("Web")
	page.do("keydown Down")
	w.untilShip("Web", "moves", func(at motion.Vec, _ int) bool { return at.Y > from.Y })
	page.hide()
	page.do("keyup Down")
	w.awaitStop("Web")
	page.show()
	w.seeSteer(page, "Web")

	// A phone freezes a hidden tab, which then finds its connection gone.
	page.hide()
	page.call(page.session, "Page.setWebLifecycleState", map[string]any{"state": "frozen"})
	relay.cut()
	w.untilNews("Web is away", func(news remote.News) bool { return news.Room.Members[1].Away })
	page.call(page.session, "Page.setWebLifecycleState", map[string]any{"state": "active"})
	page.show()
	w.seeSteer(page, "Web")

	// A seat whose connection is lost is kept for a minute.
	page.hide()
	relay.cut()
	cutAt := w.Tick()
	w.untilNews("the match has run for over a minute", func(remote.News) bool {
		return w.Tick() > cutAt+65*motion.TickRate
	})
	page.show()
	w.seeSteer(page, "Web")
	server.expectOneSeat("Web")
	if opened := relay.connections(); opened != 3 {
		t.Errorf("the tab connected %d times, want once, and once after each cut", opened)
	}
}

// awaitStop waits until a ship has been still for a second of the match, and not for want of room.
func (w witness) awaitStop(name string) {
	w.t.Helper()
	var last motion.Vec
	var since float64
	w.untilShip(name, "stops", func(at motion.Vec, _ int) bool {
		if at != last {
			last, since = at, w.Tick()
		}
		return w.Tick() > since+motion.TickRate && at.Y < canvas.Height-40*ui.Pixel
	})
}
