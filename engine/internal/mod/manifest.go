package mod

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/Masterminds/semver/v3"

	"github.com/perilune-engine/perilune/internal/suggest"
)

const (
	// API is the newest version of the Lua API that this engine has.
	API = 1
	// EveryGame is the entry of Extends that matches any game.
	EveryGame = "*"

	manifestName = "mod.toml"
	maxManifest  = 16 << 10
	defaultGame  = "base:campaign"
)

var (
	validID   = regexp.MustCompile(`^[a-z0-9_][a-z0-9_-]{0,47}$`)
	validGame = regexp.MustCompile(`^[a-z0-9_-]+:\S+$`)
	// The decoder puts the line of a wrong type only in its text.
	decoderLine = regexp.MustCompile(`^toml: line (\d+) `)
)

// Manifest is what mod.toml says.
type Manifest struct {
	ID          string
	Name        string
	Description string
	Version     *semver.Version
	Extends     []string
	ExtendsLine int
	Depends     []Dependency // by id
	Optional    []Dependency
}

// Dependency is another mod, and the versions of it that will do.
type Dependency struct {
	ID       string
	Versions *semver.Constraints
	Line     int
}

type manifestFile struct {
	ID          string            `toml:"id"`
	Name        string            `toml:"name"`
	Description string            `toml:"description"`
	Authors     []string          `toml:"authors"`
	License     string            `toml:"license"`
	Homepage    string            `toml:"homepage"`
	Version     string            `toml:"version"`
	API         int               `toml:"api"`
	Extends     *games            `toml:"extends"`
	Depends     map[string]string `toml:"depends"`
	Optional    map[string]string `toml:"optional"`
}

// games is a list, or one game alone.
type games []string

// UnmarshalTOML implements toml.Unmarshaler.
func (g *games) UnmarshalTOML(value any) error {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	*g = games{}
	for _, item := range list {
		*g = append(*g, fmt.Sprint(item))
	}
	return nil
}

var manifestKeys = strings.Fields("id name description authors license homepage version api extends depends optional")

// manifestReader keeps the first thing that is wrong with a manifest.
type manifestReader struct {
	text  string
	fault *Fault
}

func (r *manifestReader) fail(line int, format string, args ...any) {
	if r.fault == nil {
		r.fault = &Fault{File: manifestName, Line: line, Message: fmt.Sprintf(format, args...)}
	}
}

// line finds where a key is set, which the decoder does not tell.
func (r *manifestReader) line(key string) int {
	pattern := regexp.MustCompile(`(?im)^\x{FEFF}?[ \t]*\[*["']?` + regexp.QuoteMeta(key) + `["']?[ \t]*[=\].]`)
	if at := pattern.FindStringIndex(r.text); at != nil {
		return 1 + strings.Count(r.text[:at[0]], "\n")
	}
	return 1
}

// parseManifest returns as much of the manifest as it could read, even with a fault.
func parseManifest(data []byte) (Manifest, *Fault) {
	r := &manifestReader{text: string(data)}
	file := r.decode(data)
	m := Manifest{ID: file.ID, Name: cmp.Or(file.Name, file.ID), Description: file.Description, ExtendsLine: r.line("extends"), Extends: []string{defaultGame}}
	if !validID.MatchString(file.ID) {
		m.ID = ""
		r.fail(r.line("id"), `id must be up to 48 lower-case letters, digits, _ or -, such as id = "wasps", but is %q`, file.ID)
	}
	var err error
	if m.Version, err = semver.NewVersion(cmp.Or(file.Version, "0.0.0")); err != nil {
		r.fail(r.line("version"), `version %q is not of the form "1.2.3"`, file.Version)
	}
	if file.Extends != nil {
		m.Extends = *file.Extends
	}
	for _, game := range m.Extends {
		if game != EveryGame && !validGame.MatchString(game) {
			r.fail(m.ExtendsLine, `extends lists %q, which is neither a game's id, such as %q, nor "*"`, game, defaultGame)
		}
	}
	m.Depends, m.Optional = r.dependencies(file.Depends), r.dependencies(file.Optional)
	return m, r.fault
}

func (r *manifestReader) decode(data []byte) manifestFile {
	file := manifestFile{API: API}
	if len(data) > maxManifest {
		r.fail(0, "it is over the limit of %d kB", maxManifest>>10)
		return file
	}
	if bytes.IndexByte(data, 0) >= 0 {
		r.fail(1, "it is not UTF-8 text (it may be UTF-16): save it as UTF-8")
		return file
	}
	meta, err := toml.Decode(r.text, &file)
	if file.API > API {
		r.fail(r.line("api"), "it needs api %d, but this Perilune has api %d: update Perilune", file.API, API)
	} else if file.API < 1 {
		r.fail(r.line("api"), "api must be %d", API)
	}
	if syntax, is := errors.AsType[toml.ParseError](err); is {
		r.fail(syntax.Position.Line, "%s", syntax.Message)
	} else if err != nil {
		line, message := 1, err.Error()
		if found := decoderLine.FindStringSubmatch(message); found != nil {
			line, _ = strconv.Atoi(found[1]) // it is digits
			message = message[len(found[0]):]
		}
		r.fail(line, "%s", message)
	}
	for _, key := range meta.Undecoded() {
		r.fail(r.line(key[0]), "unknown key %q%s", key[0], suggest.Hint(key[0], manifestKeys))
	}
	return file
}

func (r *manifestReader) dependencies(listed map[string]string) (dependencies []Dependency) {
	for _, id := range slices.Sorted(maps.Keys(listed)) {
		versions, err := semver.NewConstraint(cmp.Or(listed[id], "*"))
		if err != nil {
			r.fail(r.line(id), `%s = %q is not a range of versions, such as ">= 1.0" or "*"`, id, listed[id])
			continue
		}
		versions.IncludePrerelease = true
		dependencies = append(dependencies, Dependency{id, versions, r.line(id)})
	}
	return dependencies
}

// Uses tells whether the mod names another as a dependency, optional or not.
func (m *Manifest) Uses(id string) bool {
	named := func(d Dependency) bool { return d.ID == id }
	return slices.ContainsFunc(m.Depends, named) || slices.ContainsFunc(m.Optional, named)
}
