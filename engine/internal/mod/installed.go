package mod

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/perilune-engine/perilune/internal/suggest"
)

// Installed is the mods that are installed. The zero Installed has none.
type Installed struct {
	Faults []*Fault // of those that could not be read
	mods   map[string]*Mod
	absent map[string]string // why a mod that is installed cannot be used
	found  []Found
	// versions has, newest first, the versions of each mod that the mod folder holds, until one is chosen.
	versions map[string][]*Mod
	// Disabled is those that could be read, but are not to be loaded.
	Disabled []*Mod
	// Superseded is those of which another version was chosen.
	Superseded []*Mod
}

// AddFolder adds every folder and zip in a folder, but for the one at a path to leave out.
// Where it holds several versions of a mod, ChooseVersions decides between them.
func (s *Installed) AddFolder(reader *Reader, folder, leaveOut string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return fmt.Errorf("cannot read the mod folder %s: %w", folder, cause(err))
	}
	var mods []*Mod
	var loose []string
	for _, entry := range entries {
		location := filepath.Join(folder, entry.Name())
		info, err := os.Stat(location)
		switch {
		case isClutter(entry.Name()) || location == leaveOut:
		case err != nil || info.IsDir() || isArchive(entry.Name()):
			found := reader.ReadPath(location)
			s.keepFaults(found)
			mods = append(mods, found.Mods...)
		case info.Mode().IsRegular():
			loose = append(loose, entry.Name())
		}
	}
	s.keepFaults(Found{Misplaced: looseFiles(folder, loose)})
	s.addVersions(mods)
	return nil
}

// Add adds what Read returned. Of two mods with one id, the first stays.
func (s *Installed) Add(found Found) {
	s.keepFaults(found)
	for _, m := range found.Mods {
		if first := s.mods[m.ID]; first != nil {
			s.refuseCopy(m, first)
		} else {
			s.mods[m.ID] = m
		}
	}
}

// keepFaults keeps the faults of what was found.
func (s *Installed) keepFaults(found Found) {
	if s.mods == nil {
		s.mods = map[string]*Mod{}
		s.absent = map[string]string{}
		s.versions = map[string][]*Mod{}
	}
	for _, fault := range found.Faults {
		s.absent[fault.Mod] = "could not be read"
	}
	s.Faults = slices.Concat(s.Faults, found.Faults, found.Misplaced)
	s.found = append(s.found, found)
}

func (s *Installed) refuseCopy(m, used *Mod) {
	s.Faults = append(s.Faults, &Fault{Mod: m.ID, File: manifestName, Line: 1, Message: fmt.Sprintf(
		"two mods have the id %q: %s is used and %s is left out; remove one of them", m.ID, used.Path, m.Path)})
}

// Disable takes a mod out of use, and drops its faults.
func (s *Installed) Disable(id string) {
	if s.mods[id] != nil || s.absent[id] != "" {
		s.absent[id] = "is disabled"
	}
	if s.mods[id] != nil {
		s.Disabled = append(s.Disabled, s.mods[id])
	}
	delete(s.mods, id)
	delete(s.versions, id)
	s.Faults = slices.DeleteFunc(s.Faults, func(f *Fault) bool { return f.Mod == id })
}

// Get returns a mod, or nil.
func (s *Installed) Get(id string) *Mod { return s.mods[id] }

// IDs returns the ids of the mods, in order.
func (s *Installed) IDs() []string { return slices.Sorted(maps.Keys(s.mods)) }

// WhyAbsent completes "mod X ..." for one that Get does not find.
func (s *Installed) WhyAbsent(id string) string {
	if why := s.absent[id]; why != "" {
		return why
	}
	if i := slices.IndexFunc(s.Faults, func(f *Fault) bool { return s.mods[f.Mod] == nil }); i >= 0 {
		return fmt.Sprintf("is not installed, unless it is the one that could not be read (%v)", s.Faults[i])
	}
	return "is not installed" + suggest.Hint(id, s.IDs())
}

// Extending returns the ids of the mods that extend a game.
func (s *Installed) Extending(game string) []string {
	return slices.DeleteFunc(s.IDs(), func(id string) bool {
		return !slices.Contains(s.mods[id].Extends, game) && !slices.Contains(s.mods[id].Extends, EveryGame)
	})
}
