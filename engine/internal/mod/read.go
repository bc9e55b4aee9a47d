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
var extensions = []string{".lua", ".toml", ".png", ".wav", ".ogg"}

func wanted(name string) bool { return slices.Contains(extensions, strings.ToLower(path.Ext(name))) }

// clutter tells what tools and archivers leave behind.
func clutter(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// Find is what one folder or zip holds.
type Find struct {
	Path   string
	Mods   []*Mod
	Faults []*Fault // of those that could not be read
}

func failedFind(location, format string, args ...any) Find {
	return Find{Path: location, Faults: []*Fault{{Mod: filepath.Base(location), Message: fmt.Sprintf(format, args...)}}}
}

// ReadPath reads the mod in a folder or a zip, or else those that are one folder down in it.
func (r *Reader) ReadPath(location string) Find {
	failed := func(err error) Find { return failedFind(location, "cannot read %s: %v", location, cause(err)) }
	info, err := os.Stat(location)
	if err != nil {
		return failed(err)
	}
	if !info.IsDir() {
		archive, err := zip.OpenReader(location)
		if err != nil {
			return failed(err)
		}
		defer archive.Close()
		return r.readZip(&archive.Reader, location)
	}
	root, err := os.OpenRoot(location) // through which no link leads outside
	if err != nil {
		return failed(err)
	}
	defer root.Close()
	return r.Read(root.FS(), location)
}

func (r *Reader) readZip(archive *zip.Reader, location string) Find {
	for _, file := range archive.File {
		file.Name = strings.ReplaceAll(file.Name, `\`, "/") // as PowerShell writes them
	}
	return r.Read(archive, location)
}

func cause(err error) error {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		return pathError.Err
	}
	return err
}

// Read reads the mod at the top of a file system, or else those that are one folder down.
func (r *Reader) Read(source fs.FS, location string) Find {
	files, err := r.readFiles(source, location)
	if err != nil {
		return failedFind(location, "cannot read %s: %v", location, err)
	}
	var folders []string
	scripted := false
	for _, file := range files {
		scripted = scripted || isScript(file.name)
		if folder, name := path.Split(file.name); strings.EqualFold(name, manifestName) && strings.Count(folder, "/") <= 1 {
			folders = append(folders, folder)
		}
	}
	if slices.Contains(folders, "") {
		folders = []string{""}
	}
	if len(folders) == 0 && scripted {
		return failedFind(location, "%s has scripts, but no %s at its top or one folder down", location, manifestName)
	}
	found := Find{Path: location}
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

func (r *Reader) readFiles(source fs.FS, location string) (files []rawFile, _ error) {
	entries, allBytes, sourceBytes := 0, 0, 0
	_, builtIn := source.(embed.FS)
	visit := func(name string, entry fs.DirEntry, err error) error {
		if entries++; entries > maxEntries {
			return fmt.Errorf("it has more than %d files and folders", maxEntries)
		}
		switch {
		case err != nil:
			return err
		case name != "." && clutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() || clutter(entry.Name()) || !wanted(name):
			return nil
		}
		data, err := r.readFile(source, location, name)
		files = append(files, rawFile{name, data, err, builtIn})
		if allBytes += len(data); allBytes > maxModBytes {
			return fmt.Errorf("it holds more than %d MB", maxModBytes>>20)
		}
		if isScript(name) || strings.EqualFold(path.Ext(name), ".toml") {
			if sourceBytes += len(data); sourceBytes > maxSourceBytes {
				return fmt.Errorf("it holds more than %d MB of Lua and TOML", maxSourceBytes>>20)
			}
		}
		return nil
	}
	err := fs.WalkDir(source, ".", visit)
	return files, err
}

func (r *Reader) readFile(source fs.FS, location, name string) ([]byte, error) {
	// A zip's reader fails if an entry is longer than it claims, so the size can be trusted.
	info, err := fs.Stat(source, name)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read %q (a link must stay inside the mod): %w", name, cause(err))
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%q is not a plain file", name)
	case info.Size() < 0 || info.Size() > maxFileBytes:
		return nil, fmt.Errorf("%q is over the limit of %d MB for a file", name, maxFileBytes>>20)
	}
	return r.remember(location, name, info, func() ([]byte, error) {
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
	m := &Mod{Path: location, files: map[string]*File{}}
	place := func() {
		for _, file := range files {
			if name, inside := strings.CutPrefix(file.name, folder); inside {
				m.files[name] = newFile(m.ID+":"+name, file.data, file.err)
				m.files[name].BuiltIn = file.builtIn
			}
		}
	}
	place()
	manifest, err := m.File(manifestName)
	if err != nil {
		return m, &Fault{File: manifestName, Message: err.Error()}
	}
	var fault *Fault
	m.Manifest, fault = parseManifest(manifest.Data)
	place() // again, now that chunks can be named after the mod
	return m, fault
}
