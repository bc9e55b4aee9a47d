package screen

// The decoded pictures and sounds of a match, and the resource pack that may replace them.

import (
	"path/filepath"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/client/internal/pack"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// loadSpan is how much of a frame goes to decoding assets. Where frames are slow it is half of each,
// or a computer that draws in software would take a minute over them.
func (a *App) loadSpan() time.Duration {
	return max(30*time.Millisecond, min(a.lastFrame/2, 250*time.Millisecond))
}

func (a *App) newLibrary() {
	a.freeLibrary()
	v := a.visit
	v.library, v.loaded = render.NewLibrary(v.session.Catalog(), v.session.Asset, a.options.Mixer), 0
	v.library.Pack = a.pack
}

// reviseLibrary moves on to the catalog that a reload has made, and forgets the sounds that are gone.
func (a *App) reviseLibrary(library *render.Library, catalog *scene.Catalog) {
	library.Revise(catalog)
	a.options.Mixer.ForgetExcept(slices.Concat(a.theme.Sounds(), library.Sounds())...)
}

// freeLibrary frees the textures and sounds of the last match.
func (a *App) freeLibrary() {
	if v := a.visit; v.library != nil {
		v.library.Free()
		v.library = nil
		a.options.Mixer.ForgetExcept(a.theme.Sounds()...)
	}
}

func (a *App) packFolder() string { return filepath.Join(a.options.DataDir, "packs") }

// openPack also changes a match that is being shown.
func (a *App) openPack() {
	a.pack.Close()
	a.pack = nil
	if a.settings.Pack != "" {
		var err error
		if a.pack, err = pack.Open(filepath.Join(a.packFolder(), a.settings.Pack), a.warn); err != nil {
			a.warn(err)
		}
	}
	// During a download the library is the last game's, and is replaced once all has arrived.
	if v := a.visit; v != nil && v.library != nil && v.session.Phase() != remote.Downloading {
		a.newLibrary()
		v.loaded = v.library.Load(time.Hour)
		if v.match != nil {
			v.match.followView()
		}
	}
}
