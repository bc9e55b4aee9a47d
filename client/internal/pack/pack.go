// Package pack reads a player's resource pack: a folder or a zip in which MOD/NAME.png,
// or a sound file named so, replaces the sprite, sound or music MOD:NAME.
package pack

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/internal/textfile"
	"github.com/perilune-engine/perilune/internal/zipfile"
)

const (
	maxFiles     = 20_000
	maxFileBytes = 64 << 20
)

// Kind is what a file replaces.
type Kind uint8

// The kinds. Music is a Sound.
const (
	Picture Kind = iota + 1
	Sound
)

func kindOf(extension string) Kind {
	switch {
	case extension == ".png":
		return Picture
	case slices.Contains(pcm.Extensions, extension):
		return Sound
	}
	return 0
}

// foldName normalizes a name, so that neither its letter case counts, nor how its accents are stored.
func foldName(name string) string { return strings.ToLower(norm.NFC.String(name)) }

type key struct {
	kind Kind
	id   string
}

// Pack is an open pack. A nil Pack replaces nothing.
type Pack struct {
	name   string
	files  fs.FS
	closer io.Closer
	paths  map[key]string
	report func(error)
}

func hidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// List returns the names of the packs in a folder.
func List(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // without the folder, there are none
	for _, entry := range entries {
		if name := entry.Name(); !hidden(name) && (!entry.Type().IsRegular() || isZip(name)) {
			names = append(names, name)
		}
	}
	return names
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// Open opens a pack, which must be closed. Report is told, once, of each file that proves unusable.
func Open(file string, report func(error)) (*Pack, error) {
	p := &Pack{name: filepath.Base(file), files: os.DirFS(file), paths: map[key]string{}, report: report}
	var err error
	if isZip(file) {
		var archive *zip.ReadCloser
		if archive, err = zipfile.Open(file); err == nil {
			p.files = archive
			p.closer = archive
		}
	}
	if err == nil {
		err = p.index()
	}
	if err != nil {
		p.Close()
		return nil, fmt.Errorf("cannot use the resource pack %s: %w", file, err)
	}
	return p, nil
}

// index goes by the last folder of each file, so a pack may be nested, as a download often is.
func (p *Pack) index() error {
	seen := 0
	err := fs.WalkDir(p.files, ".", func(file string, entry fs.DirEntry, err error) error {
		seen++
		if seen > maxFiles {
			return fmt.Errorf("it has more than %d files", maxFiles)
		}
		if err != nil || file == "." {
			return err
		}
		if entry.IsDir() && (hidden(entry.Name()) || !utf8.ValidString(file)) { // fs.FS cannot open the latter
			return fs.SkipDir
		}
		if hidden(entry.Name()) || path.Dir(file) == "." {
			return nil
		}
		return p.add(file)
	})
	if err == nil && len(p.paths) == 0 {
		return errors.New("it replaces nothing: name its files for their ids, such as base/ship.png for base:ship")
	}
	return err
}

// add notes a file under the id that it replaces, if it is of a known kind.
func (p *Pack) add(file string) error {
	folded := foldName(file)
	extension := path.Ext(folded)
	kind := kindOf(extension)
	if kind == 0 {
		return nil
	}
	mod := path.Base(path.Dir(folded))
	name := strings.TrimSuffix(path.Base(folded), extension)
	at := key{kind, mod + ":" + name}
	if other := p.paths[at]; other != "" {
		return fmt.Errorf("both %s and %s replace %s: remove one", other, file, at.id)
	}
	p.paths[at] = file
	return nil
}

// Use calls use with the file that replaces an id, and tells whether there was one and it succeeded.
// A file that fails is reported, and not offered again.
func (p *Pack) Use(kind Kind, id string, use func(data []byte) error) bool {
	at := key{kind, foldName(id)}
	if p == nil || p.paths[at] == "" {
		return false
	}
	data, err := p.read(p.paths[at])
	if err == nil {
		err = use(data)
	}
	if err != nil {
		p.report(fmt.Errorf("%s in the resource pack %s is left out: %w", p.paths[at], p.name, err))
		delete(p.paths, at)
	}
	return err == nil
}

func (p *Pack) read(name string) ([]byte, error) {
	file, err := p.files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("it is over %d MB", maxFileBytes>>20)
	}
	if textfile.IsLFSPointer(data) {
		return nil, textfile.ErrLFSPointer
	}
	return data, err
}

// Close closes the pack's file.
func (p *Pack) Close() {
	if p != nil && p.closer != nil {
		p.closer.Close()
	}
}
