package mod

// Which of several versions of a mod plays.

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
)

// addVersions takes the newest of each mod for now. It never displaces one that was added by name.
func (s *Installed) addVersions(mods []*Mod) {
	slices.SortStableFunc(mods, func(a, b *Mod) int {
		return cmp.Or(b.Version.Compare(a.Version), cmp.Compare(copyRank(a), copyRank(b)))
	})
	for _, m := range mods {
		others := s.versions[m.ID]
		switch first := s.mods[m.ID]; {
		case first == nil:
			s.mods[m.ID] = m
			s.versions[m.ID] = []*Mod{m}
		case len(others) == 0:
			s.refuseCopy(m, first)
		case others[len(others)-1].Version.Equal(m.Version):
			s.refuseCopy(m, others[len(others)-1])
		default:
			s.versions[m.ID] = append(others, m)
		}
	}
}

// copyRank puts first, of two with one id and version, the one that is named for its id:
// the other is likelier a backup.
func copyRank(m *Mod) int {
	if filepath.Base(m.Path) == m.ID {
		return 0
	}
	return 1
}

// ChooseVersions settles on the newest version of each mod that satisfies the mods which depend on it,
// or if none does, the most of them. Call it after Disable, since a disabled mod has no say.
func (s *Installed) ChooseVersions() {
	settled := map[string]bool{}
	for _, id := range slices.Sorted(maps.Keys(s.versions)) {
		s.chooseVersion(id, settled)
	}
	clear(s.versions)
}

func (s *Installed) chooseVersion(id string, settled map[string]bool) {
	if settled[id] || len(s.versions[id]) < 2 {
		return
	}
	settled[id] = true
	// Dependents come first, since what they ask for is a matter of their own version.
	for _, other := range s.IDs() {
		if slices.ContainsFunc(s.versions[other], func(m *Mod) bool { return m.Uses(id) }) {
			s.chooseVersion(other, settled)
		}
	}
	// Of equals, MinFunc returns the first, which is the newest.
	s.mods[id] = slices.MinFunc(s.versions[id], func(a, b *Mod) int { return s.objections(a) - s.objections(b) })
	for _, m := range s.versions[id] {
		if m != s.mods[id] {
			s.Superseded = append(s.Superseded, m)
		}
	}
}

// objections counts the mods that could not load beside a version. One that was added by name outweighs the rest.
func (s *Installed) objections(m *Mod) (count int) {
	refuses := func(d Dependency) bool { return d.ID == m.ID && !d.Versions.Check(m.Version) }
	for id, other := range s.mods {
		switch {
		case !slices.ContainsFunc(other.Depends, refuses) && !slices.ContainsFunc(other.Optional, refuses):
		case len(s.versions[id]) == 0:
			count += len(s.mods)
		default:
			count++
		}
	}
	return count
}

// hasOtherVersion tells whether a version that was not chosen would meet a dependency.
func (s *Installed) hasOtherVersion(d Dependency) bool {
	return slices.ContainsFunc(s.Superseded, func(m *Mod) bool { return m.ID == d.ID && d.Versions.Check(m.Version) })
}

// WithHash returns the installed version of a mod that has a hash, whether it plays or not.
// Failing that, it returns what Get does.
func (s *Installed) WithHash(id, hash string) *Mod {
	for _, m := range s.Superseded {
		if m.ID == id && m.Hash() == hash {
			return m
		}
	}
	return s.Get(id)
}
