// Package mod finds mods, reads them into memory, and decides which a match loads and in what order.
//
// A Reader reads each Mod into Installed, whose Order gives a match its mods.
package mod

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/internal/suggest"
	"github.com/perilune-engine/perilune/net/scene"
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
	Path  string           // where it was found
	files map[string]*File // by path, with accents composed
	// byLowerCase has the same paths in lower case.
	byLowerCase map[string]bool
	// requiresTests says that a match may require the files in tests, which the hash then covers.
	requiresTests  bool
	usesOtherFiles bool     // so those have been read, and the hash covers them
	modules        []string // the paths of the scripts that a match may require
	index          index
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
		Data:  data,
		err:   err,
		Hash:  sync.OnceValue(func() string { return scene.AssetHash(data) }),
		Chunk: sync.OnceValues(func() (*sandbox.Chunk, *sandbox.Error) { return compile(chunkName, WithLF(data)) }),
	}
}

// WithLF is the text that is both hashed and compiled. Checking out can change line endings, so they must not count.
func WithLF(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }

// CleanPath spells a path as the mod keeps it. macOS stores accents decomposed, and people type them composed.
func CleanPath(name string) string {
	return path.Clean(norm.NFC.String(strings.ReplaceAll(name, `\`, "/")))
}

// File returns the file at a path within the mod. Letter case counts on every OS, so
// that a mod which works for its author works on a Linux server.
func (m *Mod) File(name string) (*File, error) {
	if file := m.files[CleanPath(name)]; file != nil {
		return file, file.err
	}
	return nil, m.whyNoFile(name, m.names())
}

// afterEscapes makes of a path what Lua makes of it when it is written with single backslashes.
var afterEscapes = strings.NewReplacer(
	"/a", "\a", "/b", "\b", "/f", "\f", "/n", "\n", "/r", "\r", "/t", "\t", "/v", "\v", "/", "")

func (m *Mod) whyNoFile(name string, others []string) error {
	clean := CleanPath(name)
	if path.IsAbs(clean) || strings.HasPrefix(clean, "../") || strings.Contains(clean, ":") {
		return fmt.Errorf("%q is outside the mod: write a path from the mod's own folder", name)
	}
	if !IsOfKind(clean, alwaysRead) && !IsOfKind(clean, otherFiles) {
		kinds := slices.Concat(alwaysRead, named, []string{"and those of maps and data"})
		return fmt.Errorf("%q is not a kind of file that a mod can use (%s)", name, strings.Join(kinds, ", "))
	}
	if !IsOfKind(clean, alwaysRead) && !m.usesOtherFiles {
		return m.whyUnread(name)
	}
	var alike []string
	elsewhere := ""
	for _, other := range others {
		switch {
		case strings.EqualFold(other, clean):
			return fmt.Errorf("there is no file %q, but there is %q: the letter case must match", name, other)
		case afterEscapes.Replace(other) == clean:
			return fmt.Errorf("there is no file %q: a backslash in quotes starts an escape, so write %q", name, other)
		case stem(other) == stem(clean) && kindOf(other) == kindOf(clean):
			elsewhere = other
		case kindOf(other) == kindOf(clean):
			alike = append(alike, other)
		}
	}
	if elsewhere != "" {
		return fmt.Errorf("there is no file %q in mod %s, but there is %q", name, m.ID, elsewhere)
	}
	return fmt.Errorf("there is no file %q in mod %s%s", name, m.ID, suggest.Hint(clean, alike))
}

// stem returns a file's name without its folder or any extension.
func stem(name string) string {
	stem, _, _ := strings.Cut(path.Base(name), ".")
	return stem
}

// kindOf returns a file's extension, which is the same for all sounds.
func kindOf(name string) string {
	if extension := strings.ToLower(path.Ext(name)); !slices.Contains(pcm.Extensions, extension) {
		return extension
	}
	return pcm.Extensions[0]
}

func (m *Mod) names() []string { return slices.Sorted(maps.Keys(m.files)) }

func (m *Mod) namesWhere(accept func(name string) bool) []string {
	return slices.DeleteFunc(m.names(), func(name string) bool { return !accept(name) })
}

// Has tells whether a file exists under a name, in any letter case.
func (m *Mod) Has(name string) bool { return m.byLowerCase[strings.ToLower(CleanPath(name))] }

func isScript(name string) bool { return strings.EqualFold(path.Ext(name), ".lua") }

func isTest(name string) bool { return isScript(name) && strings.EqualFold(path.Dir(name), "tests") }

// Scripts returns the paths of the mod's Lua files.
func (m *Mod) Scripts() []string { return m.namesWhere(isScript) }

// Tests returns the paths of the mod's test files.
func (m *Mod) Tests() []string { return m.namesWhere(isTest) }

// Files returns how many have been read.
func (m *Mod) Files() int { return len(m.files) }

// Hash identifies all in the mod that can change a match: its manifest, its path files, the scripts that
// a match can require, and any maps, data and animations. The simulation reads no pixel, and no sound.
func (m *Mod) Hash() string {
	hash := sha256.New()
	for _, name := range m.names() {
		switch {
		case name == manifestName || isPathFile(name) || m.isModule(name):
			hashText(hash, name, m.files[name])
		case m.usesOtherFiles:
			hashOther(hash, name, m.files[name])
		}
	}
	return hex.EncodeToString(hash.Sum(nil))
}
