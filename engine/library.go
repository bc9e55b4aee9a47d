// Package engine is the simulation: it loads mods, steps a match, and keeps its scene.
// It has no clock, socket or screen, and knows no genre.
//
// A match is a pure function of the engine's version, its mods, limits, options and
// seed, and the input that it is given, and is bit-identical on every OS and CPU.
//
// Open a Library, make a Match of it, and call Match.Step once a tick, as the example does. Only the names that
// the example uses are promised to stay. To read how a tick works, start at Step in package internal/sim.
package engine

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/mod"
)

const builtIn = "the built-in base"

// Fault is something wrong with a mod: it could not be loaded, or one of its scripts failed.
type Fault struct {
	Mod       string `json:"mod"`
	File      string `json:"file"` // within the mod; that of another mod is written "id:path"
	Line      int    `json:"line"` // 0 if there is none
	Message   string `json:"message"`
	Traceback string `json:"-"`
}

// Error returns the fault on one line.
func (f Fault) Error() string { return (*mod.Fault)(&f).Error() }

// Library is the mods that matches can load. It is read into memory once and never
// changes, so goroutines may share it, and their matches share its compiled code.
type Library struct {
	installed mod.Installed
	reader    *mod.Reader
	readMods  func(*Library) error // from the places that it was opened with

	contents contentIndex
}

// OpenLibrary reads the mod in base and every mod in a folder, which may be "" for
// none, and leaves out those with some ids. A mod that cannot be read is no error,
// but is among Faults. The error of a missing folder wraps fs.ErrNotExist.
func OpenLibrary(base fs.FS, folder string, disabled []string) (*Library, error) {
	return readLibrary(&mod.Reader{}, func(l *Library) error {
		l.installed.Add(l.reader.Read(base, builtIn))
		if folder != "" {
			if err := l.installed.AddFolder(l.reader, folder, ""); err != nil {
				return err
			}
		}
		for _, id := range disabled {
			l.installed.Disable(id)
		}
		return nil
	})
}

func readLibrary(reader *mod.Reader, readMods func(*Library) error) (*Library, error) {
	l := &Library{reader: reader, readMods: readMods}
	if err := readMods(l); err != nil {
		return nil, err
	}
	l.installed.ChooseVersions()
	return l, nil
}

// OpenMod reads the one mod in a folder or a zip, and returns its id. The library also
// holds the mods beside it, and base, unless the mod itself is that.
func OpenMod(base fs.FS, path string) (l *Library, id string, err error) {
	path, err = filepath.Abs(path)
	if err != nil {
		return nil, "", err
	}
	l, err = readLibrary(&mod.Reader{}, func(l *Library) error {
		found := l.reader.ReadPath(path)
		if len(found.Faults) > 0 {
			return Fault(*found.Faults[0])
		}
		if len(found.Mods) != 1 {
			return fmt.Errorf("%s holds %d mods: name a folder or a zip with one mod.toml", path, len(found.Mods))
		}
		id = found.Mods[0].ID
		l.installed.Add(found)
		l.installed.Add(l.reader.Read(base, builtIn))
		err := l.installed.AddFolder(l.reader, filepath.Dir(path), path)
		l.installed.Faults = nil // those of its neighbours are no concern of this mod
		return err
	})
	return l, id, err
}

// Mod describes a mod that is installed.
type Mod struct {
	ID, Name, Description, Version string
	Path                           string // where it was found
	Disabled                       bool
}

func describeMod(m *mod.Mod, disabled bool) Mod {
	return Mod{
		ID:          m.ID,
		Name:        m.Name,
		Description: m.Description,
		Version:     m.Version.String(),
		Path:        m.Path,
		Disabled:    disabled,
	}
}

// Mods returns the mods that could be read, by id.
func (l *Library) Mods() (mods []Mod) {
	all := slices.Clone(l.installed.Disabled)
	for _, id := range l.installed.IDs() {
		all = append(all, l.installed.Get(id))
	}
	for _, m := range all {
		mods = append(mods, describeMod(m, l.installed.Get(m.ID) == nil))
	}
	slices.SortFunc(mods, func(a, b Mod) int { return cmp.Compare(a.ID, b.ID) })
	return mods
}

// Superseded returns the mods that are left out because another version of each plays: the newest
// that suits the mods which depend on it.
func (l *Library) Superseded() (mods []Mod) {
	for _, m := range l.installed.Superseded {
		mods = append(mods, describeMod(m, true))
	}
	return mods
}

// Faults returns why some mods could not be read.
func (l *Library) Faults() (faults []Fault) {
	for _, fault := range l.installed.Faults {
		faults = append(faults, Fault(*fault))
	}
	return faults
}
