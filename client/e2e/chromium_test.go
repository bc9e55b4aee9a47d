//go:build linux

package e2e

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/internal/modfile"
)

// chromium is a browser that fills a desktop. Keys reach it through X, and all else through its DevTools protocol.
type chromium struct {
	*desktop
	process  *process // its output has the pages' consoles
	devTools *websocket.Conn
	calls    int
}

func startChromium(t *testing.T, flags ...string) *chromium {
	t.Helper()
	return startChromiumWith(t, "{}", flags...)
}

// startChromiumWith takes the JSON of its profile's preferences.
func startChromiumWith(t *testing.T, preferences string, flags ...string) *chromium {
	t.Helper()
	b := &chromium{desktop: startDesktop(t)}
	folder := newFolder(t)
	must(t, modfile.Files{"profile/Default/Preferences": []byte(preferences)}.Write(folder))
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // as root, Chromium starts in no other way
	}
	flags = append(flags, strings.Fields(`--kiosk --window-position=0,0 --window-size=641,361 --user-data-dir=profile
		--test-type --no-first-run --disable-dev-shm-usage --use-angle=swiftshader --enable-unsafe-swiftshader
		--enable-logging=stderr --remote-debugging-port=0
		--disable-background-networking --disable-component-update --disable-sync --no-proxy-server`)...)
	flags = append(flags, "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND")
	flags = append(flags, "data:text/html,<body bgcolor=fuchsia>")
	b.process = startIn(t, folder, b.display, "chromium", flags...)
	address := b.process.await(`DevTools listening on (ws://127\.0\.0\.1:\S+)\n`)
	var err error
	if b.devTools, _, err = websocket.Dial(t.Context(), address, nil); err != nil { //nolint:bodyclose // the library does
		t.Fatal(err)
	}
	b.devTools.SetReadLimit(-1)
	t.Cleanup(func() { _ = b.devTools.CloseNow() }) // the browser is about to end
	// The search fails if a window goes while it runs, as some do until the first page is drawn.
	until(t, "the first page is drawn", func() bool { return b.shows(pink, canvas.Screen()) })
	b.do("search --onlyvisible --class chromium windowfocus")
	return b
}

// reply has the fields of all the results that these tests read.
type reply struct {
	ID     int
	Error  *struct{ Message string }
	Result struct {
		TargetID, SessionID string
		Result              struct{ Value json.RawMessage }
	}
}

// try calls a method of a tab's session, or with none, of the browser.
func (b *chromium) try(session, method string, params map[string]any) (answer reply) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.t.Context(), timeout)
	defer cancel()
	b.calls++
	request := map[string]any{"id": b.calls, "method": method, "params": params}
	if session != "" {
		request["sessionId"] = session
	}
	err := wsjson.Write(ctx, b.devTools, request)
	for err == nil && answer.ID != b.calls { // events come in between
		answer = reply{}
		err = wsjson.Read(ctx, b.devTools, &answer)
	}
	if err != nil {
		b.t.Fatalf("%s: %v", method, err)
	}
	return answer
}

func (b *chromium) call(session, method string, params map[string]any) reply {
	b.t.Helper()
	answer := b.try(session, method, params)
	if answer.Error != nil {
		b.t.Fatalf("%s: %s", method, answer.Error.Message)
	}
	return answer
}

type tab struct {
	*chromium
	id, session string
}

// newTab opens a blank one, in front of the others.
func (b *chromium) newTab() *tab {
	b.t.Helper()
	id := b.call("", "Target.createTarget", map[string]any{"url": "about:blank"}).Result.TargetID
	session := b.call("", "Target.attachToTarget", map[string]any{"targetId": id, "flatten": true}).Result.SessionID
	return &tab{b, id, session}
}

func (t *tab) open(link string) *tab {
	t.t.Helper()
	t.call(t.session, "Page.navigate", map[string]any{"url": link})
	return t
}

// prepare runs a script in each page that the tab opens, before the page's own.
func (t *tab) prepare(script string) {
	t.t.Helper()
	t.call(t.session, "Page.enable", map[string]any{})
	t.call(t.session, "Page.addScriptToEvaluateOnNewDocument", map[string]any{"source": script})
}

// read returns the value of an expression as JSON, or nothing if the page is being replaced.
func (t *tab) read(expression string) string {
	t.t.Helper()
	answer := t.try(t.session, "Runtime.evaluate", map[string]any{"expression": expression, "returnByValue": true})
	return string(answer.Result.Result.Value)
}

func (t *tab) awaitTrue(expression string) {
	t.t.Helper()
	until(t.t, expression, func() bool { return t.read(expression) == "true" })
}

// hide opens another tab in front of this one.
func (t *tab) hide() {
	t.t.Helper()
	t.newTab()
	t.awaitTrue("document.hidden")
}

func (t *tab) show() {
	t.t.Helper()
	t.call("", "Target.activateTarget", map[string]any{"targetId": t.id})
	t.awaitTrue("!document.hidden && document.hasFocus()")
}

// reload presses a key that should do so, and waits until the client runs again.
func (t *tab) reload(key string) {
	t.t.Helper()
	t.read("window.old = true")
	t.do("key " + key)
	t.awaitTrue(`!window.old && !!document.querySelector("canvas")`)
}

func (t *tab) close() {
	t.t.Helper()
	t.call("", "Target.closeTarget", map[string]any{"targetId": t.id})
}
