package screen

import (
	"crypto/ed25519"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/workshop"
	"github.com/perilune-engine/perilune/internal/net/protocol"
	"github.com/perilune-engine/perilune/internal/net/remote"
	"github.com/perilune-engine/perilune/net/motion"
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
	password string

	// Either a room is asked for, or browse is called once the lobby has been heard of.
	enter  *protocol.Enter
	browse func()

	// For a return to a seat: why the last connection ended, and when the seat is lost.
	dropped error
	until   time.Time
}

// visit is all that is held for the sake of one server.
type visit struct {
	target
	server   LocalServer // nil unless it is on this computer
	session  Session     // nil until the local server listens, and dialAt has come
	dialAt   time.Time
	listens  string                 // the address that was dialled
	key      atomic.Pointer[string] // the fingerprint that the server has shown
	news     remote.News
	browsing bool   // browse has been called
	asked    func() // what leads back, should the room that was asked for be refused

	stage   stage
	ready   bool
	library *render.Library
	loaded  float64 // the share of the library
	match   *match
	chat    chatLog
}

func (a *App) connect(t target) {
	a.begin(t)
	a.showConnecting()
}

// begin replaces the visit, and leaves the screen as it is.
func (a *App) begin(t target) {
	a.leave()
	if a.inBrowser() {
		t.address = a.options.Address
	}
	a.visit = &visit{target: t}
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

// newKeyError is that of a server which shows another key than it did.
type newKeyError struct{ address, was, is string }

func (e *newKeyError) Error() string {
	return fmt.Sprintf("the server at %s does not have the key that it had when you first joined.\nIt was %s\nIt is %s", e.address, e.was, e.is)
}

func (a *App) dial(address string) {
	v := a.visit
	v.listens = address
	options := remote.Options{
		Address: address, Name: a.settings.Name, Key: a.profile.Key, Password: v.password, Browse: v.enter == nil,
	}
	if v.enter != nil {
		options.Enter = *v.enter
	}
	if !a.inBrowser() { // a browser has no files, and checks a site's key itself
		options.CacheDir, options.Tap = filepath.Join(a.options.DataDir, "cache"), a.shelf
	}
	if pinned := a.profile.Servers.Keys[pinName(address)]; v.server == nil {
		options.Dialer.Trust = func(fingerprint string) error {
			if pinned != "" && pinned != fingerprint {
				return &newKeyError{address, pinned, fingerprint}
			}
			v.key.Store(&fingerprint)
			return nil
		}
	}
	v.session = a.options.Connect(options)
}

func pinName(address string) string { return strings.ToLower(remote.WithPort(address)) }

// exchange trades a frame's controls for the server's news. It reports whether there is
// a session to go on with; if that is because of a failure, it shows that.
func (a *App) exchange(controls motion.Controls) (open bool) {
	v := a.visit
	address := v.address
	if v.server != nil {
		var err error
		if address, err = v.server.Address(); err != nil {
			a.fail(err)
			return false
		}
	}
	if address == "" || a.now.Before(v.dialAt) {
		return false
	}
	if v.session == nil {
		a.dial(address)
	}
	v.session.Update(a.now, controls)
	if key := v.key.Swap(nil); key != nil {
		a.profile.Servers.Keys[pinName(address)] = *key
	}
	if v.news = v.session.News(); v.session.Phase() == remote.Closed {
		a.fail(v.session.Err())
		return false
	}
	return true
}

// unload frees the textures and sounds of the last match.
func (a *App) unload() {
	if v := a.visit; v.library != nil {
		v.library.Free()
		v.library = nil
		a.options.Mixer.ForgetExcept(a.theme.Sounds()...)
	}
}

func (a *App) leave() {
	v := a.visit
	if v == nil {
		return
	}
	a.unload()
	if v.session != nil {
		v.session.Close()
	}
	if v.server != nil {
		v.server.Stop()
	}
	a.visit = nil
}
