// Package level turns a map of the Tiled editor into what a match needs: plain pictures and records to draw,
// and a grid of what blocks. What it makes never changes, and matches share it.
//
// Start with Open, and then Source.Level.
package level

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/tiled"
)

// Source is a map file that has been read.
type Source struct {
	*tiled.Map
	// Bytes is the size of its file, with its tilesets and templates.
	Bytes int

	name     string
	projects []string
	files    *usedFiles
	err      error

	mutex sync.Mutex
	last  *build
}

// build is a Level, and what it was made from.
type build struct {
	level   *Level
	err     error
	files   *usedFiles
	spawned map[string]bool
}

// usedFiles notes what is read from a mod, so that a result can be kept until one of those files changes.
type usedFiles struct {
	mod    *mod.Mod // until they have been read
	byName map[string]*mod.File
	// failedIn is the content hash of the mod, if a file was missing: its message may speak of any other.
	failedIn string
}

func newUsedFiles(m *mod.Mod) *usedFiles { return &usedFiles{mod: m, byName: map[string]*mod.File{}} }

func (u *usedFiles) open(name string) (*mod.File, error) {
	file, err := u.mod.File(name)
	u.byName[name] = file
	if err != nil {
		u.failedIn = u.mod.Content()
	}
	return file, err
}

func (u *usedFiles) areSameIn(m *mod.Mod) bool {
	if u.failedIn != "" {
		return u.failedIn == m.Content()
	}
	for name, was := range u.byName {
		if is, _ := m.File(name); is != was {
			return false
		}
	}
	return true
}

type sourceKey struct{}

// CheckName fails unless a file is named as a map.
func CheckName(name string) error {
	if !mod.IsOfKind(name, mod.MapFiles) {
		return fmt.Errorf("%.200q is not a map of Tiled's, whose name would end in .tmx or .tmj", name)
	}
	return nil
}

// Open reads a mod's map, unless that has been done for the same files.
func Open(m *mod.Mod, name string) (*Source, error) {
	file, err := m.File(name)
	if err != nil {
		return nil, err
	}
	known, _ := file.Derived.Load(sourceKey{})
	s, _ := known.(*Source)
	if s == nil || !s.files.areSameIn(m) || !slices.Equal(s.projects, m.MapProjects()) {
		s = read(m, mod.CleanPath(name))
		file.Derived.Store(sourceKey{}, s)
	}
	return s, s.err
}

func read(m *mod.Mod, name string) *Source {
	s := &Source{name: name, projects: m.MapProjects(), files: newUsedFiles(m)}
	s.Map, s.err = tiled.Read(name, s.projects, func(name string) ([]byte, error) {
		file, err := s.files.open(name)
		if err != nil {
			return nil, err
		}
		s.Bytes += len(file.Data) - bytes.Count(file.Data, []byte("\r\n")) // as it is hashed
		return file.Data, nil
	})
	s.files.mod = nil
	if s.err != nil {
		s.err = fmt.Errorf("%s: %w", name, s.err)
	}
	return s
}

// Level returns the map as a match plays it. The objects of the classes that are spawned are left out.
func (s *Source) Level(m *mod.Mod, spawned map[string]bool) (*Level, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if b := s.last; b != nil && maps.Equal(b.spawned, spawned) && b.files.areSameIn(m) {
		return b.level, b.err
	}
	b := &build{files: newUsedFiles(m), spawned: spawned}
	b.level, b.err = newLevel(s.Map, b.files, spawned)
	b.files.mod = nil
	if b.err != nil {
		b.err = fmt.Errorf("%s: %w", s.name, b.err)
	}
	s.last = b
	return b.level, b.err
}

// Prepare does the slow part of loading those maps of a mod that were in use in an earlier version of it.
// It expects the same classes to be spawned. The load that needs a map reports its error.
func Prepare(m, earlier *mod.Mod) {
	for _, name := range slices.Sorted(m.Maps) {
		old, err := earlier.File(name)
		if err != nil {
			continue
		}
		known, wasOpened := old.Derived.Load(sourceKey{})
		if !wasOpened {
			continue
		}
		spawned := known.(*Source).lastSpawned()
		if s, err := Open(m, name); err == nil && spawned != nil {
			_, _ = s.Level(m, spawned)
		}
	}
}

func (s *Source) lastSpawned() map[string]bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.last == nil {
		return nil
	}
	return s.last.spawned
}
