package install

// What a mod folder holds.

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/internal/modjob"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// readInstalled returns the versions that play, with those that are built in.
func (i *Installer) readInstalled() (selection, error) {
	folder := i.Folder
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		folder = ""
	}
	library, err := engine.OpenLibrary(i.BuiltIn, folder, nil)
	if err != nil {
		return nil, err
	}
	installed := selection{}
	isSeen := map[string]bool{}
	for _, m := range slices.Concat(library.Mods(), library.Superseded()) {
		if installed[m.ID] == nil {
			installed[m.ID] = newCandidate(describe(m))
			installed[m.ID].isInstalled = true
			installed[m.ID].path = m.Path
		}
		holder, _ := modfile.SplitZip(m.Path)
		isSeen[holder] = true
		installed[m.ID].addCopy(m)
	}
	// A library leaves out a second copy of one version, which would play once the first had gone.
	entries, _ := os.ReadDir(folder) // the library has read it, if there is one
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		isZip := strings.EqualFold(filepath.Ext(path), ".zip")
		if isSeen[path] || entry.Name()[0] == '.' || entry.Type().IsRegular() && !isZip {
			continue
		}
		if m, err := engine.DescribeMod(path); err == nil && installed[m.ID] != nil {
			installed[m.ID].addCopy(m)
		}
	}
	return installed, nil
}

// addCopy notes a place where some version of an installed mod is.
func (c *candidate) addCopy(m engine.Mod) {
	holder, inside := modfile.SplitZip(m.Path)
	switch info, err := os.Stat(holder); {
	case m.BuiltIn:
		c.whyFixed = "is built in"
	case c.whyFixed != "":
	case err != nil || info.IsDir():
		c.whyFixed = "is the folder " + m.Path + ", which may hold someone's work: move it away first"
	case inside != "." && !holdsOneMod(holder):
		c.whyFixed = "shares " + holder + " with other mods: move that away first"
	default:
		c.zips = append(c.zips, holder)
	}
}

// holdsOneMod also counts mods that cannot be read.
func holdsOneMod(zip string) bool {
	_, err := engine.DescribeMod(zip)
	return err == nil
}

// List returns the mods that are installed or offered, by id.
func (i *Installer) List(ctx context.Context) (listing modjob.Listing, _ error) {
	installed, err := i.readInstalled()
	if err != nil {
		return listing, err
	}
	offered, problems := i.readOffers(ctx)
	for _, problem := range problems {
		listing.Problems = append(listing.Problems, problem.Error())
	}
	listing.Indexes, _ = i.listedIndexes() // its failure is among the problems

	byID := map[string]modjob.Mod{}
	for id, c := range installed {
		byID[id] = modjob.Mod{
			ID: id, Name: c.Name, Description: c.Description, Installed: c.Version, IsRemovable: c.whyFixed == "",
		}
	}
	for id := range offered {
		if newer := offered.updating(installed[id], id); len(newer) > 0 {
			m, c := byID[id], newer[0]
			m.ID, m.Name, m.Description = id, c.Name, c.Description
			m.Offered, m.Bytes = c.Version, c.Size
			byID[id] = m
		}
	}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		listing.Mods = append(listing.Mods, byID[id])
	}
	return listing, nil
}

// updating is replacing, except that it leads nobody from a release to a prerelease.
func (o offers) updating(have *candidate, id string) []*candidate {
	return slices.DeleteFunc(o.replacing(have, id), func(c *candidate) bool {
		return have != nil && have.version.Prerelease() == "" && c.version.Prerelease() != ""
	})
}

// Remove removes some mods' zips, unless a mod that stays needs one. It says what it has done.
func (i *Installer) Remove(ids ...string) (changes []string, _ error) {
	installed, err := i.readInstalled()
	if err != nil {
		return nil, err
	}
	var zips []string
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if err := i.checkChangeable(installed, id); err != nil {
			return nil, err
		}
		for _, other := range slices.Sorted(maps.Keys(installed)) {
			if _, needs := installed[other].Depends[id]; needs && !slices.Contains(ids, other) {
				return nil, fmt.Errorf("%s needs %s: remove that first", installed[other], id)
			}
		}
		zips = append(zips, installed[id].zips...)
		changes = append(changes, "Removed "+installed[id].String())
	}
	stage, err := i.newStage()
	if err != nil {
		return nil, err
	}
	defer stage.discard()
	if err := stage.commit(nil, zips); err != nil {
		return nil, err
	}
	return changes, nil
}

func (i *Installer) checkChangeable(installed selection, id string) error {
	switch have := installed[id]; {
	case have == nil:
		return fmt.Errorf("%s has no mod %q%s", i.Folder, id, suggest.Hint(id, slices.Sorted(maps.Keys(installed))))
	case have.whyFixed != "":
		return fmt.Errorf("%s %s", have, have.whyFixed)
	}
	return nil
}
