package api

// What loads, but looks misspelt.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/compile"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// maxDoubts bounds the search for near names, and the screenful that a modder must read.
const maxDoubts = 50

// withheld are the globals of Lua and LuaJIT that are no misspelling of anything here.
var withheld = strings.Fields(`os io debug package module coroutine dofile load loadfile loadstring getfenv setfenv
	collectgarbage gcinfo newproxy utf8 bit bit32 jit ffi`)

// Doubts returns the first use, in each of a loaded mod's files, of each name that stands for nothing.
func (r *Runtime) Doubts(id string) (doubts []mod.Fault) {
	m := r.byID[id]
	files := mentionsOf(m.Mod)
	everyFile := slices.Collect(maps.Values(files))
	for _, other := range r.mods {
		if other != m {
			everyFile = slices.AppendSeq(everyFile, maps.Values(mentionsOf(other.Mod)))
		}
	}
	known, events, teams := vocabularyOf(m, files), r.knownEvents(everyFile), r.knownTeams(everyFile)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		first, reported := len(doubts), map[string]bool{}
		doubt := func(line int, message, word string, candidates map[string]bool) {
			if !reported[message] && len(doubts) < maxDoubts {
				reported[message] = true
				doubts = append(doubts, mod.Fault{
					Mod:     id,
					File:    file,
					Line:    line,
					Message: message + suggest.Hint(word, slices.Sorted(maps.Keys(candidates))),
				})
			}
		}
		for _, read := range files[file].Reads {
			if fields := known.fields[read.Global]; !known.globals[read.Global] && slices.Contains(withheld, read.Global) {
				doubt(read.Line, fmt.Sprintf("the sandbox has no %q, which other Lua has", read.Global), "", nil)
			} else if !known.globals[read.Global] {
				doubt(read.Line, fmt.Sprintf("nothing sets the global %.60q", read.Global), read.Global, known.globals)
			} else if read.Text != "" && fields != nil && !fields[read.Text] {
				doubt(read.Line, fmt.Sprintf("%s has no field %.60q", read.Global, read.Text), read.Text, fields)
			}
		}
		for _, call := range files[file].Calls {
			owner, _, _ := strings.Cut(call.Text, ":")
			if absent := m.Uses(owner) && r.byID[owner] == nil; listens(call) && !absent && !events.mayHave(call.Text) {
				doubt(call.Line, fmt.Sprintf("nothing emits the event %.60q", call.Text), call.Text, events.emitted)
			}
		}
		for _, setting := range files[file].Settings {
			if setting.Field == "aim" && !teams[setting.Text] {
				doubt(setting.Line, fmt.Sprintf("there is no team %.60q to aim at", setting.Text), setting.Text, teams)
			}
		}
		slices.SortStableFunc(doubts[first:], func(a, b mod.Fault) int { return cmp.Compare(a.Line, b.Line) })
	}
	return doubts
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

// vocabulary is the globals that a mod has once loaded, or assigns anywhere.
type vocabulary struct {
	globals map[string]bool
	fields  map[string]map[string]bool // of the API's tables
}

func vocabularyOf(m *loaded, files map[string]compile.Mentions) vocabulary {
	keys := func(value lua.LValue) map[string]bool {
		table, is := value.(*lua.LTable)
		if !is {
			return nil
		}
		names := map[string]bool{}
		for key := range schema.Entries(table) {
			names[key.String()] = true
		}
		return names
	}
	v := vocabulary{keys(m.env), map[string]map[string]bool{}}
	for _, s := range append(globalSections(), &testSection, &section{name: "string"}, &section{name: "table"}, &section{name: "math"}) {
		if fields := keys(m.env.RawGetString(s.name)); fields != nil {
			for _, p := range s.properties {
				fields[p.Name] = true
			}
			v.fields[s.name] = fields
		}
	}
	for _, file := range files {
		for _, write := range file.Writes {
			switch {
			case write.Text == "":
				v.globals[write.Global] = true
				delete(v.fields, write.Global)
			case write.Global == "_G":
				v.globals[write.Text] = true
			case v.fields[write.Global] != nil:
				v.fields[write.Global][write.Text] = true
			}
		}
	}
	return v
}

// eventNames is what the source of the loaded mods tells of their events.
type eventNames struct {
	emitted  map[string]bool
	prefixes map[string]bool // of names that are put together as they are emitted
	strings  map[string]int  // how often each is written other than to listen: it may reach emit in a variable
}

func listens(call compile.Mention) bool {
	return (call.Global == "on" || call.Global == "wait_for") && !call.Joined
}

func (r *Runtime) knownEvents(files []compile.Mentions) eventNames {
	e := eventNames{emitted: map[string]bool{}, prefixes: map[string]bool{}, strings: map[string]int{}}
	for _, name := range engineEvents {
		e.emitted[name] = true
	}
	for _, track := range r.Set.Catalog.Tracks {
		for _, key := range track.Keys {
			if key.Event != "" {
				e.emitted[key.Event] = true
			}
		}
	}
	for _, file := range files {
		for _, text := range file.Strings {
			e.strings[text]++
		}
		for _, call := range file.Calls {
			switch {
			case listens(call):
				e.strings[call.Text]--
			case call.Global == "emit" && call.Joined:
				e.prefixes[call.Text] = true
			case call.Global == "emit":
				e.emitted[call.Text] = true
			}
		}
	}
	return e
}

func (e eventNames) mayHave(name string) bool {
	for end := range min(len(name), longestEventName) + 1 {
		if e.prefixes[name[:end]] {
			return true
		}
	}
	return e.emitted[name] || e.strings[name] > 0
}

func (r *Runtime) knownTeams(files []compile.Mentions) map[string]bool {
	teams := map[string]bool{}
	for _, name := range r.teams.Names() {
		teams[name] = true
	}
	for _, file := range files {
		for _, setting := range file.Settings {
			if setting.Field == "team" {
				teams[setting.Text] = true
			}
		}
	}
	return teams
}
