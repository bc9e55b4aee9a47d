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
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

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
		found, err := readOne(l.reader, path)
		if err != nil {
			return err
		}
		id = found.Mods[0].ID
		l.installed.Add(found)
		return l.addNeighbours(base, filepath.Dir(path), path)
	})
	return l, id, err
}

// OpenLibraryWith is OpenLibrary as it would be if the mods at some paths took the place of any others with their ids.
func OpenLibraryWith(base fs.FS, folder string, paths []string) (*Library, error) {
	return readLibrary(&mod.Reader{}, func(l *Library) error {
		for _, path := range paths {
			found, err := readOne(l.reader, path)
			if err != nil {
				return err
			}
			l.installed.Add(found)
		}
		return l.addNeighbours(base, folder, "")
	})
}

// addNeighbours drops their faults, which are no concern of the mods that were named.
func (l *Library) addNeighbours(base fs.FS, folder, leaveOut string) error {
	l.installed.Add(l.reader.Read(base, builtIn))
	err := l.installed.AddFolder(l.reader, folder, leaveOut)
	l.installed.Faults = nil
	return err
}

// DescribeMod reads the one mod in a folder or a zip. It runs no Lua.
func DescribeMod(path string) (Mod, error) {
	found, err := readOne(&mod.Reader{}, path)
	if err != nil {
		return Mod{}, err
	}
	return describeMod(found.Mods[0], false), nil
}

func readOne(reader *mod.Reader, path string) (mod.Found, error) {
	found := reader.ReadPath(path)
	if len(found.Faults) > 0 {
		return found, Fault(*found.Faults[0])
	}
	if len(found.Mods) != 1 {
		return found, fmt.Errorf("%s holds %d mods: name a folder or a zip with one mod.toml", path, len(found.Mods))
	}
	return found, nil
}

// OpenExport returns the mods of an exported game, to be given as a library's base. They passed their check
// when they were exported, so their pictures and sounds are not decoded again.
func OpenExport(packed []byte) (fs.FS, error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, fmt.Errorf("the game's mods are damaged: %w", err)
	}
	return mod.Checked{FS: archive}, nil
}

// IsModID tells whether a mod could have an id.
func IsModID(id string) bool { return mod.IsID(id) }

// Mod describes a mod that is installed.
type Mod struct {
	ID, Name, Description, Version string
	Path                           string // where it was found
	Disabled                       bool
	BuiltIn                        bool

	Authors           []string
	License, Homepage string
	Depends, Optional map[string]string // ranges of versions, by id
}

func describeMod(m *mod.Mod, disabled bool) Mod {
	return Mod{
		ID:          m.ID,
		Name:        m.Name,
		Description: m.Description,
		Version:     m.Version.String(),
		Path:        m.Path,
		Disabled:    disabled,
		BuiltIn:     strings.HasPrefix(m.Path, builtIn),
		Authors:     m.Authors,
		License:     m.License,
		Homepage:    m.Homepage,
		Depends:     ranges(m.Depends),
		Optional:    ranges(m.Optional),
	}
}

func ranges(dependencies []mod.Dependency) map[string]string {
	byID := map[string]string{}
	for _, d := range dependencies {
		byID[d.ID] = d.Versions.String()
	}
	return byID
}

// Mod returns the mod that plays under an id.
func (l *Library) Mod(id string) (_ Mod, found bool) {
	if m := l.installed.Get(id); m != nil {
		return describeMod(m, false), true
	}
	return Mod{}, false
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
