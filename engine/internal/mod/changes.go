package mod

import (
	"bytes"
	"maps"
	"slices"
	"strings"
)

// Changes is how the installed mods differ from an earlier reading of the same places.
type Changes struct {
	Files []string // as "mod:path"; a mod that has come or gone is its id alone
	// MaybeMidSave says that a file has been emptied or a mod has gone, as happens for a moment in some saves.
	MaybeMidSave bool
}

// ReuseUnchanged takes over the files that an earlier reading has too, with all that has been
// worked out from them. Nothing may be using s yet.
func (s *Installed) ReuseUnchanged(earlier *Installed) (changes Changes) {
	for _, id := range s.IDs() {
		m, old := s.mods[id], earlier.mods[id]
		if old == nil {
			changes.Files = append(changes.Files, id)
			continue
		}
		for _, name := range m.Differences(old) {
			changes.Files = append(changes.Files, id+":"+name)
			if file := m.files[name]; file != nil {
				emptied := len(file.Data) == 0 && old.files[name] != nil
				changes.MaybeMidSave = changes.MaybeMidSave || emptied
			}
		}
		for name, file := range m.files {
			if file.same(old.files[name]) {
				m.files[name] = old.files[name]
			}
		}
	}
	for _, id := range earlier.IDs() {
		if s.mods[id] == nil {
			changes.Files = append(changes.Files, id)
			changes.MaybeMidSave = changes.MaybeMidSave || s.WhyUnreadable(earlier.mods[id]) == nil
		}
	}
	sameFaults := slices.EqualFunc(s.Faults, earlier.Faults, func(a, b *Fault) bool { return *a == *b })
	if !sameFaults && len(changes.Files) == 0 {
		changes.Files = []string{manifestName}
	}
	return changes
}

func (f *File) same(other *File) bool {
	if f == other || f == nil || other == nil {
		return f == other
	}
	return (f.err == nil) == (other.err == nil) && bytes.Equal(f.Data, other.Data)
}

// Differences returns the paths of the files that two versions of a mod do not share.
func (m *Mod) Differences(other *Mod) []string {
	all := maps.Clone(m.files)
	maps.Copy(all, other.files)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool {
		return m.files[name].same(other.files[name])
	})
}

// WhyUnreadable returns what keeps a mod of an earlier reading from being read, if it is still in its place.
func (s *Installed) WhyUnreadable(m *Mod) *Fault {
	for _, found := range s.found {
		rest, inside := strings.CutPrefix(m.Path, found.Path)
		if inside && (rest == "" || rest[0] == '/' || rest[0] == '\\') && len(found.Faults) > 0 {
			return found.Faults[0]
		}
	}
	return nil
}
