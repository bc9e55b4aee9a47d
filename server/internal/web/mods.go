package web

// If the host allows it, the server's mods can be downloaded: as zips, and as an index of those.

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/server/install"
)

// sharedMods keeps the zips of one library's mods, from when they are first asked for.
type sharedMods struct {
	mutex    sync.Mutex
	library  *engine.Library
	releases []install.Release
	zips     map[string][]byte // by the release's File
}

// isShared leaves out what every player has, and what the host has switched off.
func isShared(m engine.Mod) bool { return !m.BuiltIn && !m.Disabled }

// read returns what it could pack. It gives an error only once.
func (s *sharedMods) read(library *engine.Library) (_ []install.Release, zips map[string][]byte, problems error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.library == library {
		return s.releases, s.zips, nil
	}
	s.library, s.releases, s.zips = library, nil, map[string][]byte{}
	for _, m := range slices.DeleteFunc(library.Mods(), func(m engine.Mod) bool { return !isShared(m) }) {
		files, err := modfile.ReadPath(m.Path)
		if err != nil {
			problems = errors.Join(problems, fmt.Errorf("%s: %w", m.ID, err))
			continue
		}
		packed := modfile.Zip(files)
		release := install.NewRelease(m, packed)
		s.zips[release.File] = packed
		release.File = "mods/" + release.File
		s.releases = append(s.releases, release)
	}
	return s.releases, s.zips, problems
}

func (s *Site) sharedMods() ([]install.Release, map[string][]byte) {
	if !s.ShareMods {
		return nil, nil
	}
	releases, zips, err := s.shared.read(s.Lobby.Library())
	if err != nil {
		s.Log.Error("cannot pack a mod for download", "error", err)
	}
	return releases, zips
}

// downloads returns the releases, by the mod's id.
func (s *Site) downloads() map[string]*install.Release {
	releases, _ := s.sharedMods()
	byID := map[string]*install.Release{}
	for i, release := range releases {
		byID[release.ID] = &releases[i]
	}
	return byID
}

func (s *Site) serveIndex(w http.ResponseWriter, r *http.Request) {
	releases, _ := s.sharedMods()
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, install.IndexName, time.Time{}, bytes.NewReader(install.EncodeIndex(releases)))
}

func (s *Site) serveMod(w http.ResponseWriter, r *http.Request) {
	_, zips := s.sharedMods()
	packed, found := zips[r.PathValue("zip")]
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, "", time.Time{}, pacedReader{bytes.NewReader(packed), r.Context(), s.Downloads})
}

// pacedReader keeps to the rate that all downloads share, so that they leave room for play.
type pacedReader struct {
	io.ReadSeeker
	ctx     context.Context
	limiter *rate.Limiter
}

func (p pacedReader) Read(data []byte) (int, error) {
	count, err := p.ReadSeeker.Read(data[:min(len(data), p.limiter.Burst())])
	if err != nil {
		return count, err
	}
	return count, p.limiter.WaitN(p.ctx, count)
}
