// Package web is a server's pages: its rooms, mods and scores, the client for browsers, and their WebSocket.
package web

import (
	"embed"
	"html/template"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/perilune-engine/perilune/internal/ledger"
	"github.com/perilune-engine/perilune/internal/net/protocol"
	"github.com/perilune-engine/perilune/internal/net/transport"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/metrics"
)

const (
	shownBoards, shownScores = 24, 10
	// freshFor bounds the work that reloading the page can cause.
	freshFor = 2 * time.Second
	// The client plays its sound from a script that it makes, as a blob.
	policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
)

//go:embed pages static
var files embed.FS

var pages = template.Must(template.New("").Funcs(template.FuncMap{
	"day":  func(seconds int64) string { return time.Unix(seconds, 0).UTC().Format(time.DateOnly) },
	"next": func(i int) int { return i + 1 },
}).ParseFS(files, "pages/*.html"))

// Site is what the pages show.
type Site struct {
	Name    string
	Port    string // of QUIC
	Locked  bool   // it needs a password
	Origins []string
	Lobby   *lobby.Lobby
	Ledger  *ledger.Ledger
	Log     *slog.Logger
	// Serve looks after a player's connection until it ends.
	Serve func(transport.Conn)

	mutex  sync.Mutex
	boards []board
	readAt time.Time
}

type board struct {
	ledger.Board
	Best []ledger.Run
}

// Handler returns the routes.
func (s *Site) Handler() http.Handler {
	static, _ := fs.Sub(files, "static") // the name is valid
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", s.front)
	routes.HandleFunc("GET /play", s.play)
	routes.HandleFunc("GET /ws", s.connect)
	routes.HandleFunc("GET /healthz", metrics.Health)
	routes.HandleFunc("GET /perilune.wasm", serveClient)
	routes.Handle("GET /", http.FileServerFS(static))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		routes.ServeHTTP(w, r)
	})
}

func (s *Site) render(w http.ResponseWriter, page string, values map[string]any) {
	values["Name"], values["HasClient"] = s.Name, HasClient()
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if err := pages.ExecuteTemplate(w, page, values); err != nil {
		s.Log.Debug("a page was cut short", "error", err)
	}
}

func (s *Site) front(w http.ResponseWriter, r *http.Request) {
	described, titles := s.Lobby.Describe(false), map[string]string{}
	for _, card := range described.Games {
		titles[card.ID] = card.Title
	}
	if s.Locked { // who is playing is for those who have the password
		described.Rooms = nil
	}
	host := r.Host
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	s.render(w, "front.html", map[string]any{
		"Lobby": described, "Titles": titles, "Boards": s.readBoards(), "Locked": s.Locked, "Address": net.JoinHostPort(host, s.Port),
	})
}

func (s *Site) readBoards() []board {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if time.Since(s.readAt) < freshFor {
		return s.boards
	}
	all, err := s.Ledger.Boards(shownBoards)
	s.boards, s.readAt = nil, time.Now()
	for _, b := range all {
		if err == nil {
			s.boards = append(s.boards, board{Board: b})
			s.boards[len(s.boards)-1].Best, err = s.Ledger.Best(b, shownScores)
		}
	}
	if err != nil {
		s.Log.Error("cannot read the scores", "error", err)
	}
	return s.boards
}

func (s *Site) play(w http.ResponseWriter, _ *http.Request) {
	s.render(w, "play.html", map[string]any{"Size": clientSize()})
}

// connect refuses a page of another site, unless Origins lists that.
func (s *Site) connect(w http.ResponseWriter, r *http.Request) {
	if socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: s.Origins}); err == nil { // or else it has answered
		s.Serve(transport.OverWebSocket(socket, peerOf(r), protocol.MaxWant))
	}
}

// peerOf believes a proxy on this machine, or all who come through it would pass for loopback.
func peerOf(r *http.Request) string {
	forwarded := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	direct, _ := netip.ParseAddrPort(r.RemoteAddr)
	if origin, err := netip.ParseAddr(strings.TrimSpace(forwarded[len(forwarded)-1])); err == nil && direct.Addr().IsLoopback() {
		return netip.AddrPortFrom(origin, direct.Port()).String()
	}
	return r.RemoteAddr
}
