package play

import (
	"github.com/perilune-engine/perilune/client/internal/matchview"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// Loader decodes the assets that a session has downloaded, and keeps them for its matches.
type Loader struct {
	session *session.Session
	assets  matchview.Assets
	library *render.Library // nil until a download is complete
}

// NewLoader returns a loader that holds nothing yet.
func NewLoader(current *session.Session, assets matchview.Assets) *Loader {
	return &Loader{session: current, assets: assets}
}

// Library returns the decoded assets, or nil if there are none.
func (l *Loader) Library() *render.Library { return l.library }

// Update decodes a frame's worth of a finished download, or during a match, what a reload has brought.
func (l *Loader) Update() {
	conn := l.session.Remote()
	if conn == nil {
		return
	}
	switch conn.Phase() {
	case remote.Loaded:
		l.decode(conn.Catalog())
	case remote.Playing:
		if l.library.Catalog() != conn.Catalog() {
			l.assets.Revise(l.library, conn.Catalog())
		}
		l.library.Prefetch(l.assets.Frame.Elapsed)
	}
}

func (l *Loader) decode(catalog *scene.Catalog) {
	if l.library == nil {
		l.restart()
	} else if l.library.Catalog() != catalog {
		l.session.SetReady(false) // the host has changed the game
		l.restart()
	}
	l.session.SetDecoded(l.assets.Decode(l.library))
}

// restart replaces the library with one for the session's catalog, which has yet to be decoded.
func (l *Loader) restart() {
	l.Free()
	conn := l.session.Remote()
	l.library = l.assets.NewLibrary(conn.Catalog(), conn.Asset, l.assets.Mixer)
}

// DecodeAgain decodes everything at once into a new library, for another resource pack. It tells whether it has.
func (l *Loader) DecodeAgain() bool {
	// During a download the library is the last game's, and is replaced once all has arrived.
	if l.library == nil || l.session.Remote().Phase() == remote.Downloading {
		return false
	}
	l.restart()
	l.library.LoadAll()
	return true
}

// Free releases the textures and the sounds.
func (l *Loader) Free() {
	if l.library != nil {
		l.assets.Free(l.library)
		l.library = nil
	}
}
