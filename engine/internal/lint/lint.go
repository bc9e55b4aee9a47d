// Package lint finds what loads, but looks misspelt, in a mod's source, for perilune-dev check.
// Its warnings are guesses, so they stop nothing.
package lint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/compile"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// maxWarnings bounds the search for near names, and the screenful that a modder must read.
const maxWarnings = 50

// unavailable are the globals of Lua and LuaJIT that are no misspelling of anything here.
var unavailable = strings.Fields("io module dofile loadfile gcinfo newproxy bit32 jit ffi")

// linter checks the files of one mod against the names that are known to stand for something.
type linter struct {
	mod     *loader.Mod
	loaded  *loader.Loaded
	globals globalNames
	events  eventNames
	teams   nameSet

	warnings []mod.Fault
	file     string  // that is being checked
	reported nameSet // the messages given for it
}

// Warnings returns the first use, in each file of a loaded mod, of each name that stands for nothing.
// It takes the names of the teams that definitions have.
func Warnings(loaded *loader.Loaded, id string, teams []string) []mod.Fault {
	m := loaded.Mod(id)
	files := mentionsOf(m.Mod)
	everyFile := slices.Collect(maps.Values(files))
	for _, other := range loaded.Mods {
		if other != m {
			everyFile = slices.AppendSeq(everyFile, maps.Values(mentionsOf(other.Mod)))
		}
	}
	l := &linter{
		mod:     m,
		loaded:  loaded,
		globals: findGlobals(m.Env, files),
		events:  findEvents(loaded.Set.Catalog.Tracks, everyFile),
		teams:   findTeams(teams, everyFile),
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		l.checkFile(name, files[name])
	}
	l.checkMaps()
	return l.warnings
}

// checkMaps finds the objects whose class is written as an id, but is no entity's, so that they are not spawned.
func (l *linter) checkMaps() {
	entities := nameSet{}
	for _, id := range l.loaded.Registry.IDs("entity") {
		entities[id] = true
	}
	for _, def := range l.loaded.Registry.Kind("terrain").Defs {
		if def.Sites[0].Mod != l.mod.Mod {
			continue
		}
		l.file, l.reported = def.Values().String("file"), nameSet{}
		for _, o := range l.loaded.Set.Terrains.At(def.Ref).Objects {
			if owner, _, isID := strings.Cut(o.Class, ":"); isID && o.Entity == 0 && l.loaded.Mod(owner) != nil {
				l.warn(0, fmt.Sprintf("an object has the class %.60q, which is no entity", o.Class), o.Class, entities)
			}
		}
	}
}

func mentionsOf(m *mod.Mod) map[string]compile.Mentions {
	files := map[string]compile.Mentions{}
	for _, name := range m.Scripts() {
		if file, err := m.File(name); err == nil {
			files[name] = compile.Mentioned(file.Data)
		}
	}
	return files
}

func (l *linter) checkFile(name string, mentions compile.Mentions) {
	l.file = name
	l.reported = nameSet{}
	first := len(l.warnings)
	for _, read := range mentions.Reads {
		l.checkRead(read)
	}
	for _, call := range mentions.Calls {
		l.checkListener(call)
	}
	for _, setting := range mentions.Settings {
		if setting.Field == "aim" && !l.teams[setting.Text] {
			l.warn(setting.Line, fmt.Sprintf("there is no team %.60q to aim at", setting.Text), setting.Text, l.teams)
		}
	}
	for _, escape := range mentions.Escapes {
		l.warn(escape.Line, describeEscape(escape.Text), "", nil)
	}
	slices.SortStableFunc(l.warnings[first:], func(a, b mod.Fault) int { return cmp.Compare(a.Line, b.Line) })
}

func describeEscape(escape string) string {
	remedy := "write the letter itself, or use utf8.char"
	switch escape[1] {
	case 'x':
		code, _ := strconv.ParseUint(escape[2:], 16, 8) // it has two hex digits
		remedy = fmt.Sprintf(`write \%03d`, code)
	case 'z':
		remedy = "join two strings with .."
	}
	return fmt.Sprintf("Lua 5.1 reads %s as %q: %s", escape, escape[1:], remedy)
}

func (l *linter) checkRead(read compile.Mention) {
	isSet, fields := l.globals.set[read.Global], l.globals.fields[read.Global]
	switch {
	case !isSet && slices.Contains(unavailable, read.Global):
		l.warn(read.Line, fmt.Sprintf("the sandbox has no %q, which other Lua has", read.Global), "", nil)
	case !isSet:
		l.warn(read.Line, fmt.Sprintf("nothing sets the global %.60q", read.Global), read.Global, l.globals.set)
	case read.Text != "" && fields != nil && !fields[read.Text]:
		l.warn(read.Line, fmt.Sprintf("%s has no field %.60q", read.Global, read.Text), read.Text, fields)
	}
}

func (l *linter) checkListener(call compile.Mention) {
	owner, _, _ := strings.Cut(call.Text, ":")
	ofAbsentDependency := l.mod.Uses(owner) && l.loaded.Mod(owner) == nil
	if listens(call) && !ofAbsentDependency && !l.events.mayBeEmitted(call.Text) {
		l.warn(call.Line, fmt.Sprintf("nothing emits the event %.60q", call.Text), call.Text, l.events.emitted)
	}
}

// warn suggests the candidate that is nearest to a word.
func (l *linter) warn(line int, message, word string, candidates nameSet) {
	if l.reported[message] || len(l.warnings) >= maxWarnings {
		return
	}
	l.reported[message] = true
	message += suggest.Hint(word, slices.Sorted(maps.Keys(candidates)))
	l.warnings = append(l.warnings, mod.Fault{Mod: l.mod.ID, File: l.file, Line: line, Message: message})
}
