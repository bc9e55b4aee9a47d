package mod

import (
	"archive/zip"
	"bytes"
	"cmp"
	"embed"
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

	"github.com/perilune-engine/perilune/internal/textfile"
	"github.com/perilune-engine/perilune/internal/zipfile"
)

// Limits on one mod, far above what a real one needs.
const (
	maxFileBytes = 64 << 20
	maxModBytes  = 256 << 20
	maxEntries   = 20_000
	// maxSourceBytes bounds the time and memory that compiling takes.
	maxSourceBytes = 4 << 20
)

// isClutter tells whether a name is of what tools and archivers leave behind.
func isClutter(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// Found is what one folder or zip holds.
type Found struct {
	Path      string
	Mods      []*Mod
	Faults    []*Fault // of those that could not be read
	Misplaced []*Fault // of what lies beside them, and looks like a mod too
}

func foundFault(location, format string, args ...any) Found {
	return Found{Path: location, Faults: []*Fault{{Mod: filepath.Base(location), Message: fmt.Sprintf(format, args...)}}}
}

// ReadPath reads the mod in a folder or a zip, or else those that are one folder down in it.
func (r *Reader) ReadPath(location string) Found {
	failed := func(err error) Found { return foundFault(location, "cannot read %s: %v", location, cause(err)) }
	info, err := os.Stat(location)
	if err != nil {
		return failed(err)
	}
	if !info.IsDir() {
		if advice := whyUnopened(filepath.Base(location)); advice != "" {
			return foundFault(location, "%s %s", location, advice)
		}
		archive, err := zipfile.Open(location)
		if err != nil {
			return failed(err)
		}
		defer archive.Close()
		found := r.Read(archive, location)
		if len(found.Mods)+len(found.Faults) == 0 {
			return foundFault(location, "%s has no %s, so it is no mod; a resource pack belongs in packs",
				location, manifestName)
		}
		return found
	}
	root, err := os.OpenRoot(location) // through which no link leads outside
	if err != nil {
		return failed(err)
	}
	defer root.Close()
	return r.Read(root.FS(), location)
}

func cause(err error) error {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		return pathError.Err
	}
	return err
}

// Read reads the mod at the top of a file system, or else those that are one folder down.
func (r *Reader) Read(source fs.FS, location string) Found {
	read := &reading{reader: r, source: source, location: location}
	err := read.walk()
	files, unread := read.files, read.unread
	if err != nil {
		return foundFault(location, "cannot read %s: %v", location, err)
	}
	var folders []string
	for _, file := range files {
		folder, _ := path.Split(file.name)
		if isManifest(file.name) && strings.Count(folder, "/") <= 1 {
			folders = append(folders, folder)
		}
	}
	if slices.Contains(folders, "") {
		folders = []string{""}
	}
	found := Found{Path: location, Misplaced: findMisplaced(location, folders, files, unread)}
	if len(folders) == 0 {
		return Found{Path: location, Faults: found.Misplaced}
	}
	for _, folder := range slices.Compact(folders) {
		if err := read.addOthers(folder); err != nil {
			return foundFault(location, "cannot read %s: %v", location, err)
		}
		m, fault := assemble(read.files, folder, filepath.Join(location, folder))
		if fault != nil {
			fault.Mod = cmp.Or(m.ID, filepath.Base(location))
			found.Faults = append(found.Faults, fault)
		} else {
			found.Mods = append(found.Mods, m)
		}
	}
	return found
}

// Checked is a file system whose mods were checked before they were put there, as an export's are.
type Checked struct{ fs.FS }

func isChecked(source fs.FS) bool {
	switch source.(type) {
	case embed.FS, Checked:
		return true
	}
	return false
}

type rawFile struct {
	name    string
	data    []byte
	err     error
	builtIn bool
}

// reading is the files of a folder or a zip, so far.
type reading struct {
	reader   *Reader
	source   fs.FS
	location string

	files                 []rawFile
	unread                []string // the names of the others
	allBytes, sourceBytes int
}

// walk reads the kinds of file that every mod can use.
func (r *reading) walk() error {
	entries := 0
	return fs.WalkDir(r.source, ".", func(name string, entry fs.DirEntry, err error) error {
		entries++
		if entries > maxEntries {
			return fmt.Errorf("it has more than %d files and folders", maxEntries)
		}
		switch {
		case err != nil:
			return err
		case name == ".":
			return nil
		case entry.IsDir() && (isClutter(entry.Name()) || !utf8.ValidString(name)): // fs.FS cannot open the latter
			return fs.SkipDir
		case entry.IsDir() || isClutter(entry.Name()) || !utf8.ValidString(name):
			return nil
		case !IsOfKind(name, alwaysRead):
			r.unread = append(r.unread, name)
			return nil
		}
		return r.add(name)
	})
}

// addOthers reads the files of other tools in a mod's folder, if its scripts speak of any.
func (r *reading) addOthers(folder string) error {
	isWanted := func(name string) bool {
		return IsOfKind(name, otherFiles) && strings.HasPrefix(norm.NFC.String(name), folder)
	}
	if !slices.ContainsFunc(r.unread, isWanted) || !usesOtherFiles(r.files, folder) {
		return nil
	}
	for _, name := range r.unread {
		if !isWanted(name) {
			continue
		}
		if err := r.add(name); err != nil {
			return err
		}
	}
	return nil
}

func (r *reading) add(name string) error {
	data, err := r.reader.readFile(r.source, r.location, name)
	if textfile.IsLFSPointer(data) {
		data, err = nil, fmt.Errorf("cannot read %q: %w", name, textfile.ErrLFSPointer)
	}
	builtIn := isChecked(r.source)
	r.files = append(r.files, rawFile{name: norm.NFC.String(name), data: data, err: err, builtIn: builtIn})
	r.allBytes += len(data)
	if r.allBytes > maxModBytes {
		return fmt.Errorf("it holds more than %d MB", maxModBytes>>20)
	}
	if IsOfKind(name, []string{".lua", ".toml"}) {
		r.sourceBytes += len(data)
	}
	if r.sourceBytes > maxSourceBytes {
		return fmt.Errorf("it holds more than %d MB of Lua and TOML", maxSourceBytes>>20)
	}
	return nil
}

func (r *Reader) readFile(source fs.FS, location, name string) ([]byte, error) {
	// A zip's reader fails if an entry is longer than it claims, so the size can be trusted.
	info, err := fs.Stat(source, name)
	switch {
	case errors.Is(err, fs.ErrPermission), errors.Is(err, zip.ErrFormat):
		return nil, fmt.Errorf("cannot read %q: %w", name, cause(err))
	case err != nil:
		return nil, fmt.Errorf("cannot read %q (a link must stay inside the mod): %w", name, cause(err))
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%q is not a plain file", name)
	case info.Size() < 0 || info.Size() > maxFileBytes:
		return nil, fmt.Errorf("%q is over the limit of %d MB for a file", name, maxFileBytes>>20)
	}
	return r.readCached(location, name, info, func() ([]byte, error) {
		file, err := source.Open(name)
		var data bytes.Buffer
		if err == nil {
			defer file.Close()
			data.Grow(int(info.Size()) + bytes.MinRead)
			_, err = data.ReadFrom(io.LimitReader(file, maxFileBytes))
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %q: %w", name, cause(err))
		}
		return data.Bytes(), nil
	})
}

func assemble(files []rawFile, folder, location string) (*Mod, *Fault) {
	m := &Mod{Path: location}
	m.setFiles(files, folder)
	manifest, err := m.File(manifestName)
	if err != nil {
		return m, manifestFault(0, err.Error())
	}
	var fault *Fault
	m.Manifest, fault = parseManifest(WithLF(manifest.Data))
	m.setFiles(files, folder) // again, now that chunks can be named after the mod
	m.listModules()
	m.usesOtherFiles = usesOtherFiles(files, folder)
	return m, fault
}

// setFiles gives the mod the files that lie within a folder.
func (m *Mod) setFiles(files []rawFile, folder string) {
	m.files, m.byLowerCase = map[string]*File{}, map[string]bool{}
	for _, file := range files {
		name, inside := strings.CutPrefix(file.name, folder)
		if !inside {
			continue
		}
		if twin := m.files[name]; twin != nil && !bytes.Equal(twin.Data, file.data) {
			file.data = nil
			file.err = fmt.Errorf("two files are named %q, with the accents stored differently: remove one", name)
		}
		m.files[name] = newFile(m.ID+":"+name, file.data, file.err)
		m.files[name].BuiltIn = file.builtIn
		m.byLowerCase[strings.ToLower(name)] = true
	}
}
