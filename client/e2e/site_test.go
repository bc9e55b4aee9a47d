//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/net/scene"
)

// insecureHost leads to loopback, but a browser gives it only what it gives a friend's server on plain HTTP.
const insecureHost = "game.test"

// otherHost is likewise, and is another site.
const otherHost = "store.test"

// pink is the colour of the test mod's sprite, and of nothing in the game.
const pink scene.Color = 0xFF00FFFF

// beaconMod adds a sprite to any game, and has a game of its own in which nothing happens.
const beaconMod = `define.sprite("beacon:beacon", { file = "beacon.png", scale = 3 })
define.entity("beacon:beacon", { sprite = "beacon:beacon", layer = 100 })
define.entity("beacon:ship", { shape = { circle = 20, color = "#ffffff" } })
define.game("beacon:calm", { players = { min = 1, max = 4 }, run = function() wait(3600) end })
on("player_joined", function(player)
  spawn("beacon:beacon", { x = 960, y = 780 })
  if world.game == "beacon:calm" then player:control(spawn("beacon:ship", { x = 200, y = 540 }), { speed = 100 }) end
end)
on("player_left", function(player)
  if world.game == "beacon:calm" then player.entity:destroy() end
end)`

// buildWithWebClient builds a server as make serve does, without writing into the checkout.
var buildWithWebClient = sync.OnceValues(func() (server string, _ error) {
	dir := filepath.Join(binDir, "web")
	static, _ := filepath.Abs("../../server/internal/web/static")
	added := map[string]string{}
	for _, name := range []string{"perilune.wasm.gz", "wasm_exec.js"} {
		added[filepath.Join(static, name)] = filepath.Join(dir, name)
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": added})
	overlayFile := filepath.Join(dir, "overlay.json")
	if err := errors.Join(build(), os.Mkdir(dir, 0o755), os.WriteFile(overlayFile, overlay, 0o644)); err != nil {
		return "", err
	}
	for _, step := range [][]string{
		{"sh", "../../tools/web.sh", dir},
		{"go", "build", "-overlay", overlayFile, "-o", dir, "../../server/cmd/perilune-server"},
	} {
		command := exec.Command(step[0], step[1:]...)
		command.Env = append(os.Environ(), "CGO_ENABLED=0")
		if output, err := command.CombinedOutput(); err != nil {
			return "", fmt.Errorf("%s: %w\n%s", step, err, output)
		}
	}
	return filepath.Join(dir, "perilune-server"), nil
})

func beaconMods(t *testing.T) (folder string) {
	square := image.NewPaletted(image.Rect(0, 0, 24, 24), color.Palette{color.RGBA{R: 0xFF, B: 0xFF, A: 0xFF}})
	var sprite bytes.Buffer
	folder = newFolder(t)
	if err := errors.Join(png.Encode(&sprite, square), os.CopyFS(folder, fstest.MapFS{
		"beacon/mod.toml":   {Data: []byte("id = 'beacon'\n[depends]\nbase = '*'")},
		"beacon/init.lua":   {Data: []byte(beaconMod)},
		"beacon/beacon.png": {Data: sprite.Bytes()},
	})); err != nil {
		t.Fatal(err)
	}
	return folder
}

// site is a server that has the web client and the beacon mod.
type site struct {
	*process
	address string // for native clients
	pages   *url.URL
}

func startSite(t *testing.T, flags ...string) site {
	t.Helper()
	program, err := buildWithWebClient()
	if err != nil {
		t.Fatal(err)
	}
	flags = append([]string{"--listen=127.0.0.1:0", "--http=127.0.0.1:0", "--mods=" + beaconMods(t)}, flags...)
	server := start(t, "", program, flags...)
	host := server.await(`http://(127\.0\.0\.1:\d+)/`)
	return site{server, server.awaitAddress(), &url.URL{Scheme: "http", Host: host}}
}

// restart stops the server, and starts another with its addresses and its data.
func (s site) restart() *process {
	s.t.Helper()
	if err := s.Process.Signal(syscall.SIGTERM); err != nil {
		s.t.Fatal(err)
	}
	s.exit()
	same := []string{"--listen=" + s.address, "--http=" + s.pages.Host, "--data=" + filepath.Join(s.Dir, "perilune")}
	return start(s.t, "", s.Path, slices.Concat(s.Args[1:], same)...)
}

// expectOneSeat checks that a player has never been given a new seat in place of their own.
func (s site) expectOneSeat(name string) {
	s.t.Helper()
	joined := regexp.MustCompile(`msg="player joined" .*name=` + name)
	if count := len(joined.FindAllString(s.output(), -1)); count != 1 {
		s.t.Errorf("%s was given %d seats", name, count)
	}
}

func (s site) playLink() string { return insecurePlayLink(s.pages.String()) }

func insecurePlayLink(base string) string {
	return strings.Replace(base, "127.0.0.1", insecureHost, 1) + "/play"
}

// relay stands between a browser and a site, and can fail as a network does.
type relay struct {
	playLink string
	// download, if it is set, answers in place of the site when the browser asks for the client.
	download atomic.Pointer[http.HandlerFunc]

	// isDown leaves each WebSocket unanswered, and answers all else as a proxy does whose server is down.
	isDown  atomic.Bool
	refused atomic.Int64 // requests, meanwhile

	sent atomic.Int64 // bytes, to the browser

	mutex   sync.Mutex
	sockets []net.Conn
}

func startRelay(t *testing.T, to site) *relay {
	r := &relay{}
	proxy := httputil.NewSingleHostReverseProxy(to.pages)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		switch download := r.download.Load(); {
		case r.isDown.Load() && request.URL.Path == "/ws":
			<-request.Context().Done()
		case r.isDown.Load():
			r.refused.Add(1)
			w.WriteHeader(http.StatusBadGateway)
		case download != nil && request.URL.Path == "/perilune.wasm":
			download.ServeHTTP(w, request)
		default:
			proxy.ServeHTTP(w, request)
		}
	}))
	server.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		if state == http.StateHijacked {
			r.sockets = append(r.sockets, conn)
		}
	}
	server.Listener = countingListener{server.Listener, &r.sent}
	server.Start()
	t.Cleanup(server.Close)
	r.playLink = insecurePlayLink(server.URL)
	return r
}

// connections counts the WebSockets that have been opened.
func (r *relay) connections() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return len(r.sockets)
}

// cut ends every WebSocket, with no goodbye.
func (r *relay) cut() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, socket := range r.sockets {
		socket.Close()
	}
}
