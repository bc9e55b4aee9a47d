package screen

import (
	"crypto/ed25519"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/workshop"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// Session is a connection to a server. A *remote.Session is one.
type Session interface {
	Update(now time.Time, controls motion.Controls)
	Phase() remote.Phase
	Err() error
	Close()

	News() remote.News
	List()
	Enter(protocol.Enter)
	Replan(protocol.Plan)
	Say(text string)

	Catalog() *scene.Catalog
	Progress() (have, total int)
	Asset(ref scene.Ref) []byte
	Ready()

	View() *scene.View
	Tick() float64
	Seat() int
	Stats() remote.Stats
	Silence(now time.Time) time.Duration
	SetSpeed(percent int)
	Speed() int
	PlayAgain()
	Order(scene.Request)
	workshop.Link
}

// LocalServer is a server on this computer. A *local.Server is one.
type LocalServer interface {
	Address() (string, error)
	Stop()
}

// target is a server, and what the player wants of it.
type target struct {
	address  string // empty for one on this computer
	hosting  bool   // and that is open to others
	name     string // the server's own, if it is known from before
	password string

	// Either a room is asked for, or browse is called once the lobby has been heard of.
	enter  *protocol.Enter
	browse func()

	// For a return to a seat: why the last connection ended, and when the seat is lost.
	dropped error
	route   string // that it took
	until   time.Time
}

// visit is all that is held for the sake of one server.
type visit struct {
	target
	server   LocalServer // nil unless it is on this computer
	session  Session     // nil until the local server listens, and dialAt has come
	dialAt   time.Time
	key      atomic.Pointer[pin] // until it is kept in the profile
	news     remote.News
	browsing bool   // browse has been called
	asked    func() // what leads back, should the room that was asked for be refused

	stage     stage
	ready     bool
	library   *render.Library
	loaded    float64 // the share of the library
	match     *match
	chat      chatLog
	countdown countdown
}

func (a *App) connect(t target) {
	a.begin(t)
	a.showConnecting()
}

// begin replaces the visit, and leaves the screen as it is.
func (a *App) begin(t target) {
	a.leave()
	if a.inBrowser() {
		t.address, t.name = a.options.Address, a.options.Page.Server
	}
	a.visit, a.place = &visit{target: t}, protocol.Enter{}
	if t.enter != nil {
		a.place = *t.enter
	}
	if t.address != "" {
		return
	}
	flags := []string{"--admin=" + protocol.KeyID(a.profile.Key.Public().(ed25519.PublicKey))}
	for _, id := range a.settings.DisabledMods {
		flags = append(flags, "--disable="+id)
	}
	if t.hosting {
		flags = append(flags, "--listen="+a.settings.HostAt, "--http="+a.settings.HostAt)
	}
	a.visit.server = a.options.StartServer(flags)
}

func (a *App) leave() {
	v := a.visit
	if v == nil {
		return
	}
	a.freeLibrary()
	if v.session != nil {
		v.session.Close()
	}
	if v.server != nil {
		v.server.Stop()
	}
	a.visit = nil
}

// solo tells whether the player has a server to themselves.
func (v *visit) solo() bool { return v.server != nil && !v.hosting }

// enter asks for a room from the lobby.
func (a *App) enter(enter protocol.Enter) {
	a.visit.asked = a.wayBack()
	a.visit.session.Enter(enter)
	a.showConnecting()
}
