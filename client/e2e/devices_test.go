//go:build linux

package e2e

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const storedSettings = `(localStorage["perilune/settings.toml"] ?? "")`

// One browser serves both parts, as it is slow to start.
func TestABrowserTakesItsPlayersDevices(t *testing.T) {
	t.Parallel()
	server := startSite(t, "--game=beacon:calm")
	page := startChromium(t).newTab()
	o := newObserver(t, server.address)
	o.awaitShip("Observer")
	page.prepare(oddPad)
	page.prepare("delete window.OffscreenCanvas") // as in older Safari
	page.open(server.playLink() + "?name=Web")
	o.expectSteering(page, "Web")

	composeInFullscreen(t, page, o)
	bindOddPad(t, page, o)
}

// pressToFocus is for the calm game, where one frame looks like the next.
func (t *tab) pressToFocus(key, item string, x, y float64) {
	t.t.Helper()
	t.do("key " + key)
	until(t.t, item+" has the focus", func() bool { return t.showsFocus(x, y) })
}

func composeInFullscreen(t *testing.T, page *tab, o observer) {
	page.do("key alt+Return") // a kiosk keeps F11 from the page
	page.awaitTrue(`!!document.fullscreenElement && ` + storedSettings + `.includes("fullscreen = true")`)

	page.copy(family + family)
	page.pressToFocus("F2", "the chat", 1600, matchChatY)
	page.do("mousemove 320 100 click 1") // which takes the focus to the canvas
	page.awaitTrue(`document.activeElement.tagName == "INPUT"`)
	const composing = "nihongo"
	page.call(page.session, "Input.imeSetComposition", map[string]any{
		"text": composing, "selectionStart": len(composing), "selectionEnd": len(composing),
	})
	pastTheCaret := canvas.Box(120, 940, 60, 60)
	until(t, "what is being composed is underlined", func() bool { return page.shows(ui.Amber, pastTheCaret) })
	page.call(page.session, "Input.insertText", map[string]any{"text": "日本語"})
	page.do("key --delay 0 ctrl+v BackSpace x y BackSpace Return")
	o.expectChat("Web", "日本語"+family+"x")

	page.read("document.exitFullscreen()")
	page.awaitTrue(storedSettings + `.includes("fullscreen = false")`)
}

// oddPad has no standard layout. Its axes are a pedal at rest, a sensor that never is, and a stick.
const oddPad = `window.stick = 0
navigator.getGamepads = () => [{
	index: 0, id: "Odd pad", mapping: "", buttons: [{ pressed: true, value: 1 }],
	axes: [-1, (window.sensor = window.sensor > 0 ? -0.9 : 0.9), window.stick],
}]`

func bindOddPad(t *testing.T, page *tab, o observer) {
	const firstRowY = 270
	page.pressToFocus("Escape", "Resume", 1200, 270)
	page.pressToFocus("Down", "Settings", 880, 366)
	page.pressToFocus("Return", "Controls", 1500, firstRowY)
	page.pressToFocus("Return Down", "Right", 1500, firstRowY+48)
	page.do("key Return")
	until(t, "it waits for a button", func() bool { return !page.showsFocus(1500, firstRowY+48) })
	page.read("stick = 1")
	page.awaitTrue(storedSettings + `.includes("Axis3+@")`)

	from := o.awaitShip("Web")
	page.do("key Escape Escape Escape")
	o.untilShip("Web", "moves right", func(at motion.Vec, _ int) bool { return at.X > from.X+100 })
}
