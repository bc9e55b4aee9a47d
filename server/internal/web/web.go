// Package web is a server's pages: its rooms, mods and scores, the client for browsers, and their WebSocket.
package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/install"
	"github.com/perilune-engine/perilune/server/internal/boards"
	"github.com/perilune-engine/perilune/server/internal/fleet"
	"github.com/perilune-engine/perilune/server/internal/lobby"
)

const (
	// loggedRefusals is how many refused origins are logged at once. After those, one a minute is.
	loggedRefusals = 10
	// The client plays its sound from a script that it makes, as a blob.
	securityPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:; " +
		"style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
)

//go:embed pages static
var files embed.FS

var pages = template.Must(template.New("").Funcs(template.FuncMap{
	"day":  func(seconds int64) string { return time.Unix(seconds, 0).UTC().Format(time.DateOnly) },
	"size": install.Size,
	"add":  func(a, b int) int { return a + b },
}).ParseFS(files, "pages/*.html"))

// Site is what the pages show.
type Site struct {
	Name    string
	Contact protocol.Contact
	Locked  bool // it needs a password
	Origins []string
	Lobby   *lobby.Lobby
	Boards  *boards.Reader
	Log     *slog.Logger
	Brand   brand.Brand
	Fleet   *fleet.Fleet // nil for a server that is alone

	Link      address.Address // to the pages
	LinkIsSet bool            // by the host, and so holds however a visitor has come

	ShareMods bool
	Downloads *rate.Limiter // of the bytes of mods
	// Serve looks after a player's connection until it ends.
	Serve func(context.Context, transport.Conn)

	refusals *rate.Limiter // of the log's lines about origins
	shared   sharedMods
}

// Handler returns the routes.
func (s *Site) Handler() http.Handler {
	s.refusals = rate.NewLimiter(rate.Every(time.Minute), loggedRefusals)
	static, _ := fs.Sub(files, "static") // the name is valid
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", s.serveFront)
	routes.HandleFunc("GET /play", s.servePlay)
	routes.HandleFunc("GET /rooms", s.serveRooms)
	routes.HandleFunc("GET /rooms.json", s.serveRooms)
	routes.HandleFunc("GET /boards", s.serveBoards)
	routes.HandleFunc("GET /boards.json", s.serveBoards)
	routes.HandleFunc("GET /ws", s.serveWebSocket)
	routes.HandleFunc("GET /"+protocol.ContactPage, s.serveContact)
	routes.HandleFunc("GET /play/{$}", redirectUp("play"))
	routes.HandleFunc("GET /play/"+protocol.ContactPage, redirectUp(protocol.ContactPage))
	routes.HandleFunc("GET /perilune.wasm", serveClient)
	routes.HandleFunc("GET /"+brand.FileName, serveBytes(s.Brand.Encode()))
	routes.HandleFunc("GET /qr.png", s.serveQRCode)
	routes.HandleFunc("GET /icon.png", serveBytes(s.Brand.Icon))
	if s.Brand.Logo != nil {
		routes.HandleFunc("GET /logo.png", serveBytes(s.Brand.Logo))
	}
	if s.ShareMods {
		routes.HandleFunc("GET /"+install.IndexName, s.serveIndex)
		routes.HandleFunc("GET /mods/{zip}", s.serveMod)
	}
	routes.Handle("GET /", http.FileServerFS(static))
	policy := securityPolicy
	if s.Fleet != nil { // the game is sent on to other nodes, which may not exist yet
		policy += "; connect-src 'self' ws: wss:"
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		routes.ServeHTTP(w, r)
	})
}

// serveBytes lets a browser keep them until they change.
func serveBytes(data []byte) http.HandlerFunc {
	tag := fmt.Sprintf(`"%.12x"`, sha256.Sum256(data))
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, r.URL.Path, time.Time{}, bytes.NewReader(data))
	}
}

func (s *Site) render(w http.ResponseWriter, page string, values map[string]any) {
	values["Name"] = s.Name
	values["Brand"] = s.Brand
	values["Locked"] = s.Locked
	values["HasClient"] = HasClient()
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if err := pages.ExecuteTemplate(w, page, values); err != nil {
		s.Log.Debug("a page was cut short", "error", err)
	}
}

func (s *Site) serveFront(w http.ResponseWriter, r *http.Request) {
	described := s.Lobby.Describe(false)
	var best []boards.Browsed
	if s.Locked { // who plays here is for those who have the password
		described.Rooms = nil
	} else {
		for _, board := range s.Boards.Read(described) {
			best = append(best, boards.Browsed{Board: board, FirstRank: 1})
		}
	}
	const frontRooms = 20
	hasMoreRooms := len(described.Rooms) > frontRooms
	udp := address.UDP((&url.URL{Host: r.Host}).Hostname(), int(s.Contact.UDPPort))
	_, hasQRCode := s.invitation(r)
	s.render(w, "front.html", map[string]any{
		"HasQRCode": hasQRCode, "Rooms": described.Rooms[:min(len(described.Rooms), frontRooms)], "HasMore": hasMoreRooms,
		"Lobby": described, "Boards": best, "Address": udp, "Downloads": s.downloads(),
	})
}

func (s *Site) servePlay(w http.ResponseWriter, _ *http.Request) {
	s.render(w, "play.html", map[string]any{"Size": clientSize()})
}

// redirectUp is for a link to the game with a slash after it. The redirect is relative, which
// http.Redirect's is not, so that it also holds behind a proxy's sub-path.
func redirectUp(page string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Location", (&url.URL{Path: "../" + page, RawQuery: r.URL.RawQuery}).String())
		w.WriteHeader(http.StatusFound)
	}
}

func (s *Site) serveContact(w http.ResponseWriter, _ *http.Request) { serveJSON(w, s.Contact) }

// serveWebSocket refuses a page of another site, unless Origins lists that.
func (s *Site) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	origins := s.Origins
	if s.Fleet != nil {
		origins = slices.Concat(origins, s.Fleet.Links(), []string{s.Link.String()})
	}
	if !allowsOrigin(r, origins) {
		s.refuseOrigin(w, r)
		return
	}
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // the origin is checked
	if err != nil {
		return // it has answered
	}
	serving := r.Context().Value(serverContextKey{}).(context.Context)
	s.Serve(serving, transport.OverWebSocket(socket, peerOf(r), protocol.MaxWant))
}

func (s *Site) refuseOrigin(w http.ResponseWriter, r *http.Request) {
	if s.refusals.Allow() {
		s.Log.Warn("origin refused",
			"origin", fmt.Sprintf("%.100s", r.Header.Get("Origin")), "host", fmt.Sprintf("%.100s", r.Host),
			"peer", peerOf(r),
			"advice", "to let that site's pages play here, add it to origins; a proxy must pass on Host")
	}
	http.Error(w, "this server does not let the pages of that site connect", http.StatusForbidden)
}

type serverContextKey struct{}

// BaseContext is for an http.Server. A player's WebSocket then ends with ctx, and is told its cause.
func BaseContext(ctx context.Context) func(net.Listener) context.Context {
	// A request's own context also ends with its socket, which would pass for the server's stop.
	base := context.WithValue(context.WithoutCancel(ctx), serverContextKey{}, ctx)
	return func(net.Listener) context.Context { return base }
}
