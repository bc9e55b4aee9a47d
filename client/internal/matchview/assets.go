package matchview

import (
	"slices"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/pack"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/scene"
)

// Assets makes and frees the libraries of matches and replays, and keeps the mixer's sounds in step with them.
type Assets struct {
	Frame *ui.Frame
	Mixer *audio.Mixer
	Pack  func() *pack.Pack // the player's resource pack, which may be nil
}

// NewLibrary returns a library that has yet to be decoded, and must be freed. Read returns an asset's file.
func (a Assets) NewLibrary(catalog *scene.Catalog, read func(scene.Ref) []byte, to render.Speaker) *render.Library {
	library := render.NewLibrary(catalog, read, to)
	library.Pack = a.Pack()
	return library
}

// Decode spends part of this frame on a library, and returns the share of it that is done. Where frames
// are slow it takes half of each, or a computer that draws in software would need a minute.
func (a Assets) Decode(library *render.Library) (progress float64) {
	const minSpan, maxSpan = 30 * time.Millisecond, 250 * time.Millisecond
	return library.Load(max(minSpan, min(a.Frame.Elapsed/2, maxSpan)))
}

// Revise moves a library on to the catalog that a reload has made, and forgets the sounds that are gone.
func (a Assets) Revise(library *render.Library, catalog *scene.Catalog) {
	library.Revise(catalog)
	a.Mixer.ForgetExcept(slices.Concat(a.Frame.Theme.Sounds(), library.Sounds())...)
}

// Free releases a library's textures and sounds.
func (a Assets) Free(library *render.Library) {
	library.Free()
	a.Mixer.ForgetExcept(a.Frame.Theme.Sounds()...)
}
