package mod

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/Masterminds/semver/v3"

	"github.com/perilune-engine/perilune/internal/tomlfile"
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
)

// IsID tells whether a mod could have an id.
func IsID(id string) bool { return validID.MatchString(id) }

// Manifest is what mod.toml says.
type Manifest struct {
	ID          string
	Name        string
	Description string
	Authors     []string
	License     string
	Homepage    string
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

// textKeys are those that pass for a dependency when they are added at the end of the file.
var textKeys = []string{"id", "name", "description", "license", "homepage", "extends"}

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
		game, isText := item.(string)
		if !isText {
			return errors.New(`expected a list of games in quotes, such as ["base:campaign"]`)
		}
		*g = append(*g, game)
	}
	return nil
}

// manifestReader keeps the first thing that is wrong with a manifest.
type manifestReader struct {
	file  *tomlfile.File
	fault *Fault
}

func (r *manifestReader) fail(line int, format string, args ...any) {
	if r.fault == nil {
		r.fault = manifestFault(line, fmt.Sprintf(format, args...))
	}
}

func manifestFault(line int, message string) *Fault {
	return &Fault{File: manifestName, Line: line, Message: message}
}

// parseManifest returns the mod's id if it could read that, even with a fault.
func parseManifest(data []byte) (Manifest, *Fault) {
	if len(data) > maxManifest {
		return Manifest{}, manifestFault(0, fmt.Sprintf("it is over the limit of %d kB", maxManifest>>10))
	}
	file, mistake := tomlfile.Parse(data)
	if mistake != nil {
		return Manifest{}, manifestFault(mistake.Line, mistake.Message)
	}
	r := &manifestReader{file: file}
	keys := r.decode()
	m := Manifest{
		ID:          r.id(),
		Description: keys.Description,
		Authors:     keys.Authors,
		License:     keys.License,
		Homepage:    keys.Homepage,
		Version:     r.version(keys.Version),
		Extends:     r.extends(keys.Extends),
		ExtendsLine: file.Line("extends"),
		Depends:     r.dependencies("depends", keys.Depends),
		Optional:    r.dependencies("optional", keys.Optional),
	}
	m.Name = cmp.Or(keys.Name, m.ID)
	return m, r.fault
}

func (r *manifestReader) decode() (keys manifestFile) {
	// This comes first, since a newer api may have keys that this one lacks.
	switch api, given := r.file.Get("api").(int64); {
	case api > API:
		r.fail(r.file.Line("api"), "it needs api %d, but this Perilune has api %d: update Perilune", api, API)
	case given && api < 1:
		r.fail(r.file.Line("api"), "api must be %d", API)
	}
	if mistake := r.file.Decode(&keys); mistake != nil {
		r.fail(mistake.Line, "%s", mistake.Message)
	}
	return keys
}

func (r *manifestReader) id() string {
	id, _ := r.file.Get("id").(string)
	if !validID.MatchString(id) {
		r.fail(r.file.Line("id"),
			`id must be up to 48 lower-case letters, digits, _ or -, such as id = "wasps", but is %q`, id)
		return ""
	}
	return id
}

func (r *manifestReader) version(text string) *semver.Version {
	version, err := semver.NewVersion(cmp.Or(text, "0.0.0"))
	if err != nil {
		r.fail(r.file.Line("version"), `version %q is not of the form "1.2.3"`, text)
	}
	return version
}

func (r *manifestReader) extends(listed *games) []string {
	if listed == nil {
		return []string{defaultGame}
	}
	for _, game := range *listed {
		if game != EveryGame && !validGame.MatchString(game) {
			r.fail(r.file.Line("extends"),
				`extends lists %q, which is neither a game's id, such as %q, nor "*"`, game, defaultGame)
		}
	}
	return *listed
}

func (r *manifestReader) dependencies(table string, listed map[string]string) (dependencies []Dependency) {
	for _, id := range slices.Sorted(maps.Keys(listed)) {
		line := r.file.Line(table, id)
		versions, err := semver.NewConstraint(cmp.Or(listed[id], "*"))
		switch {
		case err != nil && slices.Contains(textKeys, id):
			r.fail(line, "%s is read as a mod's id, since it is below [%s]: move it above that line", id, table)
		case err != nil:
			r.fail(line, `%s = %q is not a range of versions, such as ">= 1.0" or "*"`, id, listed[id])
		default:
			versions.IncludePrerelease = true
			dependencies = append(dependencies, Dependency{id, versions, line})
		}
	}
	return dependencies
}

// Uses tells whether the mod names another as a dependency, optional or not.
func (m *Manifest) Uses(id string) bool {
	named := func(d Dependency) bool { return d.ID == id }
	return slices.ContainsFunc(m.Depends, named) || slices.ContainsFunc(m.Optional, named)
}
