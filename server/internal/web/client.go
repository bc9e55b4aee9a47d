package web

// The client for browsers is built into the server, if make web has put it in static/ beforehand.

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"net/http"
	"sync"
	"time"
)

// HowToGetClient is for the host of a server that has none.
const HowToGetClient = "this server was built without the web client: " +
	"build it with make serve or make install, or take it from a release archive"

// client returns the WebAssembly, gzipped, and a tag by which browsers cache it.
var client = sync.OnceValues(func() (packed []byte, tag string) {
	packed, _ = files.ReadFile("static/perilune.wasm.gz") // it may be absent
	return packed, fmt.Sprintf(`"%.12x"`, sha256.Sum256(packed))
})

// HasClient tells whether browsers can play.
func HasClient() bool { return clientSize() > 0 }

// clientSize is what the loading bar counts up to. A gzip file ends with it.
func clientSize() uint32 {
	if packed, _ := client(); len(packed) > 4 {
		return binary.LittleEndian.Uint32(packed[len(packed)-4:])
	}
	return 0
}

func serveClient(w http.ResponseWriter, r *http.Request) {
	packed, tag := client()
	if !HasClient() {
		http.Error(w, HowToGetClient, http.StatusNotFound)
		return
	}
	for name, value := range map[string]string{
		"Content-Type":     "application/wasm",
		"Content-Encoding": "gzip",
		"Cache-Control":    "no-cache",
		"ETag":             tag,
	} {
		w.Header().Set(name, value)
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(packed))
}
