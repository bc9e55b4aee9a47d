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

	"github.com/perilune-engine/perilune/internal/pcm"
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

// extensions are the only files that are read, so a mod may keep its sources beside them.
var extensions = append([]string{".lua", ".toml", ".png"}, pcm.Extensions...)

func hasUsableExtension(name string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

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
	files, unread, err := r.readFiles(source, location)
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
		m, fault := assemble(files, folder, filepath.Join(location, folder))
		if fault != nil {
			fault.Mod = cmp.Or(m.ID, filepath.Base(location))
			found.Faults = append(found.Faults, fault)
		} else {
			found.Mods = append(found.Mods, m)
		}
	}
	return found
}

type rawFile struct {
	name    string
	data    []byte
	err     error
	builtIn bool
}

// readFiles returns the files of the kinds that a mod can use, and the names of the others.
func (r *Reader) readFiles(source fs.FS, location string) (files []rawFile, unread []string, _ error) {
	entries, allBytes, sourceBytes := 0, 0, 0
	_, builtIn := source.(embed.FS)
	visit := func(name string, entry fs.DirEntry, err error) error {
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
		case !hasUsableExtension(name):
			unread = append(unread, name)
			return nil
		}
		data, err := r.readFile(source, location, name)
		if textfile.IsLFSPointer(data) {
			data, err = nil, fmt.Errorf("cannot read %q: %w", name, textfile.ErrLFSPointer)
		}
		files = append(files, rawFile{name: norm.NFC.String(name), data: data, err: err, builtIn: builtIn})
		allBytes += len(data)
		if allBytes > maxModBytes {
			return fmt.Errorf("it holds more than %d MB", maxModBytes>>20)
		}
		if isScript(name) || strings.EqualFold(path.Ext(name), ".toml") {
			sourceBytes += len(data)
			if sourceBytes > maxSourceBytes {
				return fmt.Errorf("it holds more than %d MB of Lua and TOML", maxSourceBytes>>20)
			}
		}
		return nil
	}
	err := fs.WalkDir(source, ".", visit)
	return files, unread, err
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
	m.Manifest, fault = parseManifest(withLF(manifest.Data))
	m.setFiles(files, folder) // again, now that chunks can be named after the mod
	m.listModules()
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
