//go:build linux

package e2e

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
)

// A phone of 844 × 390 shows the canvas between two margins.
const (
	phoneWidth, phoneHeight = 844, 390
	phoneZoom               = phoneHeight / float64(canvas.Height)
	phoneMargin             = (phoneWidth - canvas.Width*phoneZoom) / 2
)

func (t *tab) bePhone(width, height int) {
	t.t.Helper()
	metrics := map[string]any{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true}
	t.call(t.session, "Emulation.setDeviceMetricsOverride", metrics)
	t.call(t.session, "Emulation.setTouchEmulationEnabled", map[string]any{"enabled": true, "maxTouchPoints": 5})
}

// touch sends an event with all the fingers that are down, each at a place of the canvas.
func (t *tab) touch(kind string, places ...motion.Vec) {
	t.t.Helper()
	points := []map[string]any{}
	for id, at := range places {
		points = append(points, map[string]any{"id": id, "x": phoneMargin + at.X*phoneZoom, "y": at.Y * phoneZoom})
	}
	t.call(t.session, "Input.dispatchTouchEvent", map[string]any{"type": kind, "touchPoints": points})
}

func (t *tab) tap(x, y float64) {
	t.t.Helper()
	t.touch("touchStart", motion.Vec{X: x, Y: y})
	t.touch("touchEnd")
	t.awaitFrames()
}

func (t *tab) awaitFrames() {
	t.t.Helper()
	t.read("window.frames_ = 0; (function count() { if (++window.frames_ < 5) requestAnimationFrame(count) })()")
	t.awaitTrue("window.frames_ >= 5")
}

// typeOnPhone gives text as a phone's keyboard does: with no key, and a last word that is still being composed.
func (t *tab) typeOnPhone(text, composing string) {
	t.t.Helper()
	t.awaitTrue(`document.activeElement.tagName === "INPUT"`)
	t.call(t.session, "Input.insertText", map[string]any{"text": text})
	end := len([]rune(composing))
	composition := map[string]any{"text": composing, "selectionStart": end, "selectionEnd": end}
	t.call(t.session, "Input.imeSetComposition", composition)
	t.awaitFrames()
}

func TestAPhoneNamesItselfFliesChargesAndChatsByTouch(t *testing.T) {
	server := startSite(t, "--set=lives=99")
	page := startChromium(t).newTab()
	page.bePhone(phoneWidth, phoneHeight)
	page.open(server.playLink())
	page.typeOnPhone("Z", "oë")
	page.tap(700, 370) // Continue
	page.tap(960, 510) // Quick play

	o := newObserver(t, server.address)
	from := o.awaitShip("Zoë")
	thumb := motion.Vec{X: 500, Y: 900}
	page.touch("touchStart", thumb)
	o.untilShip("Zoë", "follows the finger", func(at motion.Vec, _ int) bool {
		thumb.Y = max(100, thumb.Y-10)
		page.touch("touchMove", thumb)
		return at.Y < from.Y-100
	})
	since := int(o.Tick())
	o.untilShip("Zoë", "fires unasked", func(at motion.Vec, team int) bool { return o.seesShotFrom(at, team, since) })
	page.touch("touchStart", thumb, motion.Vec{X: 1990, Y: 860}) // Fire, which charges, and so stops the shots
	o.untilShip("Zoë", "charges", func(at motion.Vec, team int) bool {
		return !o.seesShotFrom(at, team, o.View().Scene.Tick()-motion.TickRate/2)
	})
	page.touch("touchEnd")

	page.tap(-100, 50) // Menu
	page.tap(700, 450) // Chat
	page.typeOnPhone("good ", "luck")
	page.tap(700, 370) // Send
	o.expectChat("Zoë", "good luck")

	page.tap(-100, 50)
	page.tap(1780, 60)
	page.awaitTrue("!!document.fullscreenElement")
	const bounds = `JSON.stringify((({ left, width, height }) => [left, width, height])` +
		`(document.querySelector("canvas").getBoundingClientRect()))`
	page.call(page.session, "Emulation.setSafeAreaInsetsOverride", map[string]any{"insets": map[string]any{"left": 47}})
	page.awaitTrue(bounds + ` === "[47,797,390]"`)
	page.bePhone(phoneHeight, phoneWidth)
	page.awaitTrue(bounds + ` === "[47,343,844]"`)
}
