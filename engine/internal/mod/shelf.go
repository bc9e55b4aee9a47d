package mod

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/internal/suggest"
)

// Shelf is the mods that are installed. The zero Shelf has none.
type Shelf struct {
	Faults []*Fault // of those that could not be read
	mods   map[string]*Mod
	absent map[string]string // why a mod that is installed cannot be used
	finds  []Find
	// Disabled is those that could be read, but are not to be loaded.
	Disabled []*Mod
}

// AddFolder adds every folder and zip in a folder, but for the one at a path to leave out.
func (s *Shelf) AddFolder(reader *Reader, folder, leaveOut string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return fmt.Errorf("cannot read the mod folder %s: %w", folder, cause(err))
	}
	var finds []Find
	for _, entry := range entries {
		location := filepath.Join(folder, entry.Name())
		info, err := os.Stat(location)
		mayBeMod := err != nil || info.IsDir() || strings.EqualFold(filepath.Ext(location), ".zip")
		if mayBeMod && !clutter(entry.Name()) && location != leaveOut {
			finds = append(finds, reader.ReadPath(location))
		}
	}
	// Of two with one id, the one that is named for it is the likelier to be no stray copy.
	for _, named := range [...]bool{true, false} {
		for _, found := range finds {
			if (len(found.Mods) == 1 && found.Mods[0].ID == filepath.Base(found.Path)) == named {
				s.Add(found)
			}
		}
	}
	return nil
}

// Add shelves what Read returned. Of two mods with one id, the first stays.
func (s *Shelf) Add(found Find) {
	if s.mods == nil {
		s.mods, s.absent = map[string]*Mod{}, map[string]string{}
	}
	for _, fault := range found.Faults {
		s.absent[fault.Mod] = "could not be read"
	}
	s.Faults, s.finds = append(s.Faults, found.Faults...), append(s.finds, found)
	for _, m := range found.Mods {
		if first := s.mods[m.ID]; first != nil {
			s.Faults = append(s.Faults, &Fault{Mod: m.ID, File: manifestName, Line: 1, Message: fmt.Sprintf(
				"two mods have the id %q: %s is used and %s is left out; remove one of them", m.ID, first.Path, m.Path)})
			continue
		}
		s.mods[m.ID] = m
	}
}

// Disable takes a mod off the shelf, with its faults.
func (s *Shelf) Disable(id string) {
	if s.mods[id] != nil || s.absent[id] != "" {
		s.absent[id] = "is disabled"
	}
	if s.mods[id] != nil {
		s.Disabled = append(s.Disabled, s.mods[id])
	}
	delete(s.mods, id)
	s.Faults = slices.DeleteFunc(s.Faults, func(f *Fault) bool { return f.Mod == id })
}

// Get returns a mod, or nil.
func (s *Shelf) Get(id string) *Mod { return s.mods[id] }

// IDs returns the ids of the mods, in order.
func (s *Shelf) IDs() []string { return slices.Sorted(maps.Keys(s.mods)) }

// WhyAbsent completes "mod X ..." for one that Get does not find.
func (s *Shelf) WhyAbsent(id string) string {
	if why := s.absent[id]; why != "" {
		return why
	}
	if i := slices.IndexFunc(s.Faults, func(f *Fault) bool { return s.mods[f.Mod] == nil }); i >= 0 {
		return fmt.Sprintf("is not installed, unless it is the one that could not be read (%v)", s.Faults[i])
	}
	return "is not installed" + suggest.Hint(id, s.IDs())
}

// Extending returns the ids of the mods that extend a game.
func (s *Shelf) Extending(game string) []string {
	return slices.DeleteFunc(s.IDs(), func(id string) bool {
		return !slices.Contains(s.mods[id].Extends, game) && !slices.Contains(s.mods[id].Extends, EveryGame)
	})
}
