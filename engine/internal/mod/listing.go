package mod

import (
	"fmt"
	"maps"
	"slices"

	"github.com/Masterminds/semver/v3"
)

// Listing is some installed mods as plain data, from which a Cache can make them again.
type Listing struct {
	Mods       []Listed          // by id
	Superseded []Listed          // with only their ids and versions
	Absent     map[string]string // what WhyAbsent says of the mods that are asked for, and are not among Mods
	Faults     []*Fault
	Unreadable []Unreadable
}

// Unreadable is a folder or a zip that could not be read as a mod.
type Unreadable struct {
	Path   string
	Faults []*Fault
}

// Listed is a mod by its content.
type Listed struct {
	ID, Version, Content, Path string
	BuiltIn                    bool
}

// List returns some mods, and all that they may depend on.
func (s *Installed) List(ids []string) Listing {
	listing := Listing{Absent: map[string]string{}, Faults: s.Faults}
	listed := map[string]*Mod{}
	for queue := slices.Clone(ids); len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		m := s.mods[id]
		if m == nil {
			listing.Absent[id] = s.WhyAbsent(id)
		} else if listed[id] == nil {
			listed[id] = m
			for _, d := range slices.Concat(m.Depends, m.Optional) {
				queue = append(queue, d.ID)
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(listed)) {
		m := listed[id]
		listing.Mods = append(listing.Mods, Listed{
			ID: id, Version: m.Version.String(), Content: m.Content(), Path: m.Path, BuiltIn: m.files[manifestName].BuiltIn,
		})
	}
	for _, m := range s.Superseded {
		listing.Superseded = append(listing.Superseded, Listed{ID: m.ID, Version: m.Version.String()})
	}
	for _, found := range s.found {
		if len(found.Faults) > 0 {
			listing.Unreadable = append(listing.Unreadable, Unreadable{Path: found.Path, Faults: found.Faults})
		}
	}
	return listing
}

// Install makes the mods of a listing.
func (c *Cache) Install(listing Listing, read ReadContent) (Installed, error) {
	s := Installed{Faults: listing.Faults, mods: map[string]*Mod{}, absent: listing.Absent}
	for _, unreadable := range listing.Unreadable {
		s.found = append(s.found, Found{Path: unreadable.Path, Faults: unreadable.Faults})
	}
	for _, listed := range listing.Mods {
		m, err := c.Mod(listed, read)
		if err != nil {
			return Installed{}, fmt.Errorf("mod %s: %w", listed.ID, err)
		}
		s.mods[m.ID] = m
	}
	for _, listed := range listing.Superseded {
		if version, err := semver.NewVersion(listed.Version); err == nil {
			s.Superseded = append(s.Superseded, &Mod{Manifest: Manifest{ID: listed.ID, Version: version}})
		}
	}
	return s, nil
}
