package lint

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bindings"
	"github.com/perilune-engine/perilune/engine/internal/event"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/compile"
	"github.com/perilune-engine/perilune/net/motion"
)

type nameSet map[string]bool

// keysOf returns nil for a value that is no table.
func keysOf(value lua.LValue) nameSet {
	table, is := value.(*sandbox.Table)
	if !is {
		return nil
	}
	names := nameSet{}
	for key := range table.All {
		names[key.String()] = true
	}
	return names
}

// globalNames is the globals that a mod has once loaded, or assigns anywhere.
type globalNames struct {
	set    nameSet
	fields map[string]nameSet // of the API's tables, and of Lua's own
}

func findGlobals(env *sandbox.Table, files map[string]compile.Mentions) globalNames {
	g := globalNames{set: keysOf(env), fields: map[string]nameSet{}}
	addTable := func(name string, properties []bindings.Property) {
		if fields := keysOf(env.RawGetString(name)); fields != nil {
			for _, p := range properties {
				fields[p.Name] = true
			}
			g.fields[name] = fields
		}
	}
	for _, section := range bindings.GlobalSections() {
		addTable(section.Name, section.Properties)
	}
	for _, name := range strings.Fields("test string table math coroutine bit utf8 os debug package") {
		addTable(name, nil)
	}
	for _, file := range files {
		for _, write := range file.Writes {
			switch {
			case write.Text == "":
				g.set[write.Global] = true
				delete(g.fields, write.Global)
			case write.Global == "_G":
				g.set[write.Text] = true
			case g.fields[write.Global] != nil:
				g.fields[write.Global][write.Text] = true
			}
		}
	}
	return g
}

// eventNames is what the source of the loaded mods tells of their events.
type eventNames struct {
	emitted  nameSet
	prefixes nameSet        // of names that are put together as they are emitted
	strings  map[string]int // how often each is written other than to listen: it may reach emit in a variable
}

func listens(call compile.Mention) bool {
	return (call.Global == "on" || call.Global == "wait_for") && !call.Joined
}

func findEvents(tracks []motion.Track, files []compile.Mentions) eventNames {
	e := eventNames{emitted: nameSet{}, prefixes: nameSet{}, strings: map[string]int{}}
	for _, name := range event.All() {
		e.emitted[name] = true
	}
	for _, track := range tracks {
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

func (e eventNames) mayBeEmitted(name string) bool {
	for end := range min(len(name), event.MaxNameBytes) + 1 {
		if e.prefixes[name[:end]] {
			return true
		}
	}
	return e.emitted[name] || e.strings[name] > 0
}

// findTeams adds the teams that any file sets to those that are defined.
func findTeams(defined []string, files []compile.Mentions) nameSet {
	teams := nameSet{}
	for _, name := range defined {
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
