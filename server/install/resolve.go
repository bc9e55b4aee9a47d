package install

// Which versions of which mods meet all their dependencies.

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// maxTrials bounds the search, which an index could otherwise make endless.
const maxTrials = 10_000

// candidate is a version of a mod that is installed, or could be.
type candidate struct {
	Release
	version *semver.Version
	needed  []need

	index string // that offers it, or ""
	path  string // where it is, once it is on this computer

	// For one that is installed:
	isInstalled bool
	whyFixed    string   // it cannot be replaced, or ""
	zips        []string // that hold this or another version of it, and nothing else
}

// need is a dependency.
type need struct {
	id         string
	versions   *semver.Constraints
	isOptional bool
}

// newCandidate takes a release that is known to be valid.
func newCandidate(r Release) *candidate {
	needed, _ := r.needs()
	return &candidate{Release: r, version: semver.MustParse(r.Version), needed: needed}
}

func parseRange(text string) (*semver.Constraints, error) {
	versions, err := semver.NewConstraint(cmp.Or(text, "*"))
	if err != nil {
		return nil, fmt.Errorf("%.60q is not a range of versions, such as \">= 1.0\"", text)
	}
	versions.IncludePrerelease = true // as when mods are loaded
	return versions, nil
}

func (r *Release) needs() (all []need, _ error) {
	for table, ranges := range []map[string]string{r.Depends, r.Optional} {
		for _, id := range slices.Sorted(maps.Keys(ranges)) {
			versions, err := parseRange(ranges[id])
			if err != nil {
				return nil, err
			}
			all = append(all, need{id: id, versions: versions, isOptional: table == 1})
		}
	}
	return all, nil
}

// bestFirst puts the newest first, but a prerelease after all the others.
func bestFirst(a, b *candidate) int {
	rank := func(c *candidate) int { return min(len(c.version.Prerelease()), 1) }
	return cmp.Or(rank(a)-rank(b), b.version.Compare(a.version))
}

// selection is one version of each mod, by id.
type selection map[string]*candidate

// usersOf returns the mods that use one, directly or through others.
func (s selection) usersOf(used *candidate) []*candidate {
	reached := []*candidate{used}
	ids := slices.Sorted(maps.Keys(s))
	for next := 0; next < len(reached); next++ {
		isUse := func(n need) bool { return n.id == reached[next].ID }
		for _, id := range ids {
			if slices.ContainsFunc(s[id].needed, isUse) && !slices.Contains(reached, s[id]) {
				reached = append(reached, s[id])
			}
		}
	}
	return reached[1:]
}

// demand is a need, and whose it is.
type demand struct {
	need
	from *candidate
}

func (d demand) String() string { return fmt.Sprintf("%s needs %s %s", d.from, d.id, d.versions) }

// unmet returns a need that is not met. It passes over those that were unmet before anything changed.
func (s selection) unmet() (_ demand, found bool) {
	for _, id := range slices.Sorted(maps.Keys(s)) {
		from := s[id]
		for _, n := range from.needed {
			have := s[n.id]
			isMet := have == nil && n.isOptional || have != nil && n.versions.Check(have.version)
			isOld := from.isInstalled && (have == nil || have.isInstalled)
			if !isMet && !isOld {
				return demand{n, from}, true
			}
		}
	}
	return demand{}, false
}

// resolver changes each mod at most once, and only to a newer version unless that was asked for by name.
type resolver struct {
	// offers is called only when it is needed, so a zip that needs nothing more installs without the network.
	offers func() (offers, error)
	trials int
}

// try returns a selection with the first of some candidates that can be made to fit, or the first conflict.
func (r *resolver) try(s selection, candidates []*candidate) (_ selection, conflict error) {
	for _, c := range candidates {
		r.trials++
		if r.trials > maxTrials {
			return nil, errors.New("there are too many combinations of versions to try: name one, as in ID@1.2.3")
		}
		next := maps.Clone(s)
		next[c.ID] = c
		solved, err := r.solve(next)
		if err == nil {
			return solved, nil
		}
		conflict = cmp.Or(conflict, err)
	}
	return nil, conflict
}

// solve meets a need by changing what is needed, or else the mod that needs it.
func (r *resolver) solve(s selection) (selection, error) {
	d, found := s.unmet()
	if !found {
		return s, nil
	}
	offered, err := r.offers()
	if err != nil {
		return nil, fmt.Errorf("%s, and %w", d, err)
	}
	fitting := slices.DeleteFunc(offered.replacing(s[d.id], d.id), func(c *candidate) bool {
		return !d.versions.Check(c.version)
	})
	solved, conflict := r.try(s, fitting)
	if solved == nil {
		solved, _ = r.try(s, offered.replacing(d.from, d.from.ID)) // its failure is not the cause
	}
	if solved != nil {
		return solved, nil
	}
	return nil, cmp.Or(conflict, explain(d, s, offered))
}

// replacing returns what may take the place of a mod, which is nil if there is none yet.
func (o offers) replacing(have *candidate, id string) []*candidate {
	if have != nil && (!have.isInstalled || have.whyFixed != "") {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(o[id]), func(c *candidate) bool {
		return have != nil && !c.version.GreaterThan(have.version)
	})
}

// explain names both sides of a conflict.
func explain(d demand, s selection, offered offers) error {
	have := s[d.id]
	var others []string
	for _, id := range slices.Sorted(maps.Keys(s)) {
		for _, n := range s[id].needed {
			if n.id == d.id && s[id] != d.from && have != nil && n.versions.Check(have.version) {
				others = append(others, demand{n, s[id]}.String())
			}
		}
	}
	switch {
	case have == nil && len(offered[d.id]) == 0:
		return fmt.Errorf("%s, which no index has", d)
	case have == nil:
		return fmt.Errorf("%s, but the index has only %s", d, listVersions(offered[d.id]))
	case have.whyFixed != "":
		return fmt.Errorf("%s, but %s %s", d, have, have.whyFixed)
	case len(others) > 0:
		return fmt.Errorf("%s, but %s, and only one version can play", d, strings.Join(others, " and "))
	case have.isInstalled:
		return fmt.Errorf("%s, but %s is installed, and no index has a newer version that fits", d, have)
	}
	return fmt.Errorf("%s, but %s would be installed", d, have)
}

func listVersions(candidates []*candidate) string {
	const most = 8
	var versions []string
	for _, c := range candidates[:min(len(candidates), most)] {
		versions = append(versions, c.Version)
	}
	return strings.Join(versions, ", ")
}
