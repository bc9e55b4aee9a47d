// Package mod finds mods, reads them into memory, and decides which a match loads and in what order.
package mod

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// Fault is something wrong with a mod, and where.
type Fault struct {
	Mod       string // its id, or if that is not known, its folder's name
	File      string // within the mod; that of another mod is written "id:path"
	Line      int    // 0 if there is none
	Message   string
	Traceback string
}

// Error returns the fault on one line.
func (f *Fault) Error() string {
	place := f.File
	if f.Line > 0 {
		place += fmt.Sprintf(":%d", f.Line)
	}
	if place != "" {
		place += ": "
	}
	return fmt.Sprintf("mod %s: %s%s", f.Mod, place, f.Message)
}

// Mod is a mod's manifest and files. It never changes, and goroutines may share it.
type Mod struct {
	Manifest
	Path  string // where it was found
	files map[string]*File
}

// File is one of a mod's files.
type File struct {
	Data []byte
	// BuiltIn says that it is part of the program, and was checked before that was built.
	BuiltIn bool
	// Hash returns its SHA-256, in hex.
	Hash func() string
	// Chunk compiles it, once however many matches ask.
	Chunk func() (*sandbox.Chunk, *sandbox.Error)
	// Derived lets a reader keep what it has worked out from the file, such as an image's size.
	Derived sync.Map

	err error // why it could not be read
}

func newFile(chunkName string, data []byte, err error) *File {
	compile := sandbox.Compile
	if _, name, _ := strings.Cut(chunkName, ":"); isPathFile(name) {
		compile = compilePathFile
	}
	return &File{
		Data: data, err: err,
		Hash: sync.OnceValue(func() string {
			sum := sha256.Sum256(data)
			return hex.EncodeToString(sum[:])
		}),
		Chunk: sync.OnceValues(func() (*sandbox.Chunk, *sandbox.Error) { return compile(chunkName, data) }),
	}
}

// File returns the file at a path within the mod. Letter case counts on every OS, so
// that a mod which works for its author works on a Linux server.
func (m *Mod) File(name string) (*File, error) {
	clean := path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if file := m.files[clean]; file != nil {
		return file, file.err
	}
	if path.IsAbs(clean) || strings.HasPrefix(clean, "../") || strings.Contains(clean, ":") {
		return nil, fmt.Errorf("%q is outside the mod: write a path from the mod's own folder", name)
	}
	if !wanted(clean) {
		return nil, fmt.Errorf("%q is not a kind of file that a mod can use (%s)", name, strings.Join(extensions, ", "))
	}
	var alike []string
	for _, other := range m.names() {
		if strings.EqualFold(other, clean) {
			return nil, fmt.Errorf("there is no file %q, but there is %q: the letter case must match", name, other)
		}
		if strings.EqualFold(path.Ext(other), path.Ext(clean)) {
			alike = append(alike, other)
		}
	}
	return nil, fmt.Errorf("there is no file %q in mod %s%s", name, m.ID, suggest.Hint(clean, alike))
}

func (m *Mod) names() []string { return slices.Sorted(maps.Keys(m.files)) }

// Has tells whether a file exists under a name, in any letter case.
func (m *Mod) Has(name string) bool {
	return m.files[name] != nil || slices.ContainsFunc(m.names(), func(other string) bool { return strings.EqualFold(other, name) })
}

func isScript(name string) bool { return strings.EqualFold(path.Ext(name), ".lua") }

func isTest(name string) bool { return isScript(name) && strings.EqualFold(path.Dir(name), "tests") }

// Scripts returns the paths of the mod's Lua files.
func (m *Mod) Scripts() []string {
	return slices.DeleteFunc(m.names(), func(name string) bool { return !isScript(name) })
}

// Tests returns the paths of the mod's test files.
func (m *Mod) Tests() []string {
	return slices.DeleteFunc(m.names(), func(name string) bool { return !isTest(name) })
}

// Hash identifies all in the mod that can change a match: its manifest, its path files and its
// scripts, tests aside. Line endings do not count, since checking out can change them.
func (m *Mod) Hash() string {
	hash := sha256.New()
	for _, name := range m.names() {
		if name == manifestName || isPathFile(name) || isScript(name) && !isTest(name) {
			text := strings.ReplaceAll(string(m.files[name].Data), "\r\n", "\n")
			fmt.Fprintf(hash, "%q %d\n%s", name, len(text), text)
		}
	}
	return hex.EncodeToString(hash.Sum(nil))
}
