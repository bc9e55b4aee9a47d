package screen

import (
	"path/filepath"
	"time"

	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// Session is a connection to a server. A *remote.Session is one.
type Session interface {
	Update(now time.Time, controls motion.Controls)
	Phase() remote.Phase
	Err() error
	Silence(now time.Time) time.Duration
	Catalog() *scene.Catalog
	Progress() (have, total int)
	Asset(ref scene.Ref) []byte
	Ready()
	View() *scene.View
	Tick() float64
	Seat() int
	Stats() remote.Stats
	PlayAgain()
	Close()
}

// LocalServer is a server on this computer. A *local.Server is one.
type LocalServer interface {
	Address() (string, error)
	Stop()
}

// visit is all that is held for the sake of one server.
type visit struct {
	address string      // empty for local play
	server  LocalServer // nil unless play is local
	session Session     // nil until the local server listens
	library *render.Library
}

// connect joins the server at an address, or with none, starts one on this computer.
func (a *App) connect(address string) {
	a.visit = &visit{address: address}
	if address == "" {
		a.visit.server = a.options.StartServer()
	} else {
		a.dial(address)
	}
	a.showConnecting()
}

func (a *App) dial(address string) {
	a.visit.session = a.options.Connect(remote.Options{
		Address: address, Name: a.settings.Name, CacheDir: filepath.Join(a.options.DataDir, "cache"),
	})
}

// exchange trades a frame's controls for the server's news. It reports whether there is
// a session to go on with; if that is because of a failure, it shows that.
func (a *App) exchange(controls motion.Controls) (open bool) {
	v := a.visit
	if v.server != nil {
		address, err := v.server.Address()
		if err != nil {
			a.fail(err)
			return false
		}
		if address == "" {
			return false
		}
		if v.session == nil {
			a.dial(address)
		}
	}
	if v.session.Update(a.now, controls); v.session.Phase() == remote.Closed {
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
