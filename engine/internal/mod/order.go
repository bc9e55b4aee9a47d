package mod

import (
	"fmt"
	"slices"
	"strings"
)

// Order returns the wanted mods and all that they depend on: in dependency order,
// then by id. It leaves out the mods that have failed and those that need a mod which
// is left out, and says why of the latter.
func (s *Installed) Order(wanted []string, failed map[string]bool) ([]*Mod, []*Fault) {
	r := &resolver{installed: s, usable: map[string]bool{}, needs: map[string][]string{}}
	for id := range failed {
		r.usable[id] = false
	}
	var waiting []string
	var include func(id string)
	include = func(id string) {
		if !slices.Contains(waiting, id) {
			waiting = append(waiting, id)
			for _, needed := range r.needs[id] {
				include(needed)
			}
		}
	}
	for _, id := range wanted {
		if s.mods[id] != nil && r.resolve(s.mods[id]) {
			include(id)
		}
	}

	slices.Sort(waiting)
	var order []*Mod
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(id string) bool {
			return !slices.ContainsFunc(r.needs[id], func(needed string) bool { return slices.Contains(waiting, needed) })
		})
		order = append(order, s.mods[waiting[next]])
		waiting = slices.Delete(waiting, next, next+1)
	}
	return order, r.faults
}

type resolver struct {
	installed *Installed
	usable    map[string]bool
	needs     map[string][]string // what must load before each usable mod
	chain     []string            // the mods that are being resolved, each a dependency of the one before
	faults    []*Fault
}

func (r *resolver) resolve(m *Mod) bool {
	if usable, known := r.usable[m.ID]; known {
		return usable
	}
	r.chain = append(r.chain, m.ID)
	defer func() { r.chain = r.chain[:len(r.chain)-1] }()

	for i, d := range slices.Concat(m.Depends, m.Optional) {
		problem, fatal := r.problem(d)
		if problem == "" {
			r.needs[m.ID] = append(r.needs[m.ID], d.ID)
		} else if fatal || i < len(m.Depends) {
			r.usable[m.ID] = false
			r.faults = append(r.faults, &Fault{Mod: m.ID, File: manifestName, Line: d.Line, Message: problem})
			return false
		}
	}
	r.usable[m.ID] = true
	return true
}

// problem says why a dependency cannot be met. It is fatal if being optional does not excuse it.
func (r *resolver) problem(d Dependency) (message string, fatal bool) {
	other := r.installed.mods[d.ID]
	switch start := slices.Index(r.chain, d.ID); {
	case start >= 0:
		cycle := strings.Join(append(slices.Clone(r.chain[start:]), d.ID), " -> ")
		return fmt.Sprintf("its dependencies form a cycle, %s: remove one of them", cycle), true
	case other == nil:
		return fmt.Sprintf("it needs mod %q (%s) in the mod folder, but that %s",
			d.ID, d.Versions, r.installed.WhyAbsent(d.ID)), false
	case !d.Versions.Check(other.Version) && r.installed.hasOtherVersion(d):
		return fmt.Sprintf("it needs mod %q at version %s, but only one version can play, and other mods need %s: "+
			"update or disable one side", d.ID, d.Versions, other.Version), true
	case !d.Versions.Check(other.Version):
		return fmt.Sprintf("it needs mod %q at version %s, but %s is installed: get a version that fits",
			d.ID, d.Versions, other.Version), true
	case !r.resolve(other):
		return fmt.Sprintf("it needs mod %q, which failed to load: mend that first", d.ID), false
	}
	return "", false
}
