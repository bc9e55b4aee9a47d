//go:build linux

package e2e

import (
	"net/http"
	"strings"
	"testing"
)

func TestAPageThatFailsSaysTheTrueCause(t *testing.T) {
	t.Parallel()
	const wasmStart = "\x00asm\x01\x00\x00\x00\x01"
	relay := startRelay(t, startSite(t))
	browser := startChromium(t)
	for _, failure := range []struct {
		script   string
		download http.HandlerFunc
		want     string
	}{
		{script: "delete window.WebAssembly", want: "has no WebAssembly"},
		{script: "HTMLCanvasElement.prototype.getContext = () => null", want: "no WebGL 2"},
		{
			script: `history.replaceState = () => { throw new Error("<b>broken</b>") }`,
			want:   "has crashed: JavaScript error: <b>broken</b>",
		},
		{
			script: `WebAssembly.instantiate = () => Promise.reject(new RangeError("Out of memory"))`,
			want:   "RangeError: Out of memory",
		},
		{
			download: func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
			want:     "status 502",
		},
		{
			download: func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
			want:     "the server does not answer",
		},
		{
			download: func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(wasmStart)) },
			want:     "cut short",
		},
		{
			download: func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Length", "1000000")
				_, _ = w.Write([]byte(wasmStart))
			},
			want: "cut short",
		},
	} {
		relay.download.Store(nil)
		if failure.download != nil {
			relay.download.Store(&failure.download)
		}
		page := browser.newTab()
		page.prepare(failure.script)
		page.open(relay.playLink).awaitTrue(`!document.getElementById("failure").hidden`)
		said := page.read("document.body.innerText")
		blamesWebGLWrongly := strings.Contains(said, "WebGL") != strings.Contains(failure.want, "WebGL")
		if !strings.Contains(said, failure.want) || blamesWebGLWrongly {
			t.Errorf("the page says %s, want %q", said, failure.want)
		}
		page.close()
	}
}
