package server_test

import (
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/server/install"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/web"
)

func withHTTP(settings config.Config) config.Config {
	settings.HTTP, settings.Metrics = "127.0.0.1:0", "127.0.0.1:0"
	return settings
}

func (s *fixture) get(address, path string) (status int, body string) {
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get("http://" + address + path)
	must(s.T, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(s.T, err)
	return response.StatusCode, string(text)
}

func (s *fixture) socketURL() string { return "ws://" + s.server.WebAddress() + "/ws" }

// openSocket returns nil if the server refuses.
func (s *fixture) openSocket(header, value string) transport.Conn {
	options := &websocket.DialOptions{HTTPHeader: http.Header{header: {value}}}
	socket, _, err := websocket.Dial(s.Context(), s.socketURL(), options) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil
	}
	conn := transport.OverWebSocket(socket, "", protocol.MaxServerMessage)
	s.Cleanup(func() { conn.Close("") })
	return conn
}

func TestABrowserAndANativePlayerShareARoom(t *testing.T) {
	s := serve(t, withHTTP(arena(t)))
	key, id := newKey()
	native := s.join("Native")
	browser := s.seat(s.connect(remote.Options{Address: s.socketURL(), Key: key}))
	native.controls, browser.controls = right, right
	s.until("each to see the other move", func() bool {
		if !native.sees(2)() || !browser.sees(2)() {
			return false
		}
		_, first := browser.ship(1)
		_, second := native.ship(2)
		return first.Origin.X > 400 && second.Origin.X > 400
	})
	if len(browser.Asset(1)) < 90_000 || s.logged(id) != 0 {
		t.Error("the sprite is missing, or a proof that names no server was made with the player's main key")
	}

	ticket := protocol.Enter{Room: browser.room().Room, Ticket: browser.LobbyState().Room.Ticket}
	back := s.seat(s.connect(remote.Options{Address: s.socketURL(), Key: key, Enter: ticket}))
	s.expectClosed(browser, "come back on another connection")
	s.atTerminal("stop")
	s.expectClosed(back, "it is shutting down")
}

func TestOnlyTheServersOwnPagesAndListedOnesMayConnect(t *testing.T) {
	settings := withHTTP(lab(t))
	settings.Origins = []string{"Friend.example/"}
	s := serve(t, settings)
	for origin, want := range map[string]bool{
		"http://" + s.server.WebAddress(): true, "https://friend.example": true,
		"https://other.example": false, "https://friend.example.other.example": false, "null": false,
	} {
		if got := s.openSocket("Origin", origin) != nil; got != want {
			t.Errorf("%s: connected is %v", origin, got)
		}
	}
	for range 30 {
		s.openSocket("Origin", "https://a=b "+strings.Repeat("x", 5000))
	}
	lines := s.logged(`msg="origin refused"`)
	if s.logged("origin=https://other.example ") != 1 || s.logged(`origin="https://a=b x`) == 0 || lines > 15 {
		t.Errorf("%d refusals were logged", lines)
	}
	if s.logged(strings.Repeat("x", 101)) != 0 {
		t.Error("a long origin was logged whole")
	}
}

func TestThoseWhoComeThroughAProxyDoNotPassForLoopback(t *testing.T) {
	settings := withHTTP(lab(t))
	settings.Limits.PerAddress = 1
	s := serve(t, settings)
	first := s.openSocket("X-Forwarded-For", "192.0.2.1")
	s.send(first, &protocol.Hello{Protocol: protocol.Version})
	s.receive(first)
	s.expectRawClosed(s.openSocket("X-Forwarded-For", "127.0.0.1, 192.0.2.1"), "already has 1 connections")
}

func TestThePageShowsRoomsModsAndScoresAsText(t *testing.T) {
	s := serve(t, withHTTP(lab(t)))
	s.finish(s.joinAlone("<b>Zoë</b>"), "/lab:win 4321")
	s.join("<script>")
	hidden := s.joinAlone("Hidden")
	_, page := s.get(s.server.WebAddress(), "/")
	for text, want := range map[string]bool{
		"&lt;b&gt;Zoë&lt;/b&gt;": true,
		"4321":                   true,
		"&lt;script&gt;":         true,
		"<td>Lab<td>1.2.0":       true,
		"without the web client": !web.HasClient(),
		"<script>":               false,
		"Hidden":                 false,
		hidden.room().Room:       false,
		s.settings.Mods:          false,
	} {
		if strings.Contains(page, text) != want {
			t.Errorf("%q should be there: %v\n%s", text, want, page)
		}
	}
	status, body := s.get(s.server.WebAddress(), "/perilune.wasm")
	if !web.HasClient() && (status != http.StatusNotFound || !strings.Contains(body, "make serve")) {
		t.Errorf("the client that is missing is %d %q", status, body)
	}
}

func TestThePagesOfALockedServerNameNobody(t *testing.T) {
	settings := withHTTP(lab(t))
	settings.Password = "sesame"
	s := serve(t, settings)
	s.finish(s.seat(s.connect(remote.Options{Name: "Annabel", Password: "sesame"})), "/lab:win 7")
	for _, path := range strings.Fields("/ /rooms /rooms.json /boards /boards?id=1 /boards.json /boards.json?id=1") {
		status, page := s.get(s.server.WebAddress(), path)
		if status != http.StatusOK || strings.Contains(page, "Annabel") || strings.Contains(page, "sesame") {
			t.Errorf("%s has status %d:\n%s", path, status, page)
		}
	}
}

func TestHealthAndMetrics(t *testing.T) {
	s := serve(t, withHTTP(lab(t)))
	s.join("Ann")
	wild := s.joinAlone("Wild")
	wild.Say("/lab:spin")
	s.finish(wild, "/lab:win")
	s.until("Wild to be gone", func() bool {
		return s.logged("connection closed") == 1 && strings.Contains(s.atTerminal("status"), " 1 connected")
	})
	_, metrics := s.get(s.server.MetricsAddress(), "/metrics")
	for _, line := range []string{
		"players 1", "rooms 1", "matches 1",
		"tick_seconds_count [1-9]", "script_memory_bytes [1-9]", `bytes_total{direction="sent"} [1-9]`,
		`mod_errors_total{mod="lab"} 1`, `mod_instructions_total{mod="lab"} [1-9]`,
	} {
		if !regexp.MustCompile("\nperilune_" + line).MatchString(metrics) {
			t.Errorf("there is no %s", line)
		}
	}
	if _, body := s.get(s.server.MetricsAddress(), "/healthz"); body != "ok\n" {
		t.Errorf("its health is %q", body)
	}
	if status, _ := s.get(s.server.WebAddress(), "/metrics"); status != http.StatusNotFound {
		t.Error("the metrics are on the public address")
	}
	if plain := startServer(t, lab(t)).server; plain.MetricsAddress()+plain.WebAddress() != "" {
		t.Error("HTTP is on by default")
	}
}

func TestModsCanBeDownloadedOnlyIfTheHostAllowsIt(t *testing.T) {
	settings := withHTTP(lab(t))
	for _, id := range []string{"gift", "off"} {
		files := modfile.Files{"mod.toml": []byte("extends = []\nid = '" + id + "'"), "init.lua": nil}
		must(t, files.Write(filepath.Join(settings.Mods, id)))
	}
	settings.DisabledMods = []string{"off"}
	status := func(s *fixture, path string) int {
		status, _ := s.get(s.server.WebAddress(), path)
		return status
	}
	closed := serve(t, settings)
	_, page := closed.get(closed.server.WebAddress(), "/")
	isServed := status(closed, "/mods/gift-0.0.0.zip") != 404 || status(closed, "/index.json") != 404
	if isServed || strings.Contains(page, ".zip") {
		t.Error("by default, a mod can be downloaded")
	}

	settings.ShareMods = true
	open := startServer(t, settings)
	_, page = open.get(open.server.WebAddress(), "/")
	if !strings.Contains(page, `href="mods/gift-0.0.0.zip"`) || status(open, "/mods/off-0.0.0.zip") != 404 {
		t.Errorf("the page is\n%s", page)
	}
	link := "http://" + open.server.WebAddress()
	installer := install.Installer{Folder: t.TempDir(), BuiltIn: scripts.Base, Indexes: []string{link}}
	_, err := installer.Install(t.Context(), "gift")
	must(t, err)
}
