// Package loader runs the load phase of some mods into one set of definitions, and replaces that set
// when mods are reloaded or removed. It knows nothing of the world, and is handed the Lua API to install.
//
// Start with Loader.Load, and Loaded, which is what that makes. Files runs a mod's files, Definer takes their
// define and patch calls, and Scripts tells which mod a function or an error belongs to.
package loader

import (
	"maps"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/scene"
)

const entryFile = "init.lua"

// Config is what a Loader needs beside its mods.
type Config struct {
	// Instructions is the most that one call may run while mods load.
	Instructions int
	// Tested, if set, is the id of a mod under test, whose TestFiles are run after it has loaded.
	Tested    string
	TestFiles []string
}

// Loader loads the mods of one match.
type Loader struct {
	// Loaded always holds the newest load, so the pointer can be kept. During a load it is not yet whole.
	Loaded  *Loaded
	Teams   defs.Teams
	Phase   Phase
	Scripts Scripts
	Files   Files
	Definer Definer
	Renewer Renewer

	// Install puts the Lua API in a mod's new globals. It must be set before Load.
	Install func(*Mod)
	// Unloading must be set before Reload or Unload. It is told of a mod that leaves the match.
	Unloading func(*Mod)
	// CountMemory must be set before Load. It adds to a census what the rest of the match holds for a mod.
	CountMemory func(*Mod, *sandbox.Census)

	config   Config
	vm       *sandbox.VM
	tasks    *task.Scheduler
	settings map[string]string // the game's options, as they were typed
}

// New returns a loader that has loaded nothing.
func New(vm *sandbox.VM, tasks *task.Scheduler, config Config) *Loader {
	l := &Loader{Loaded: &Loaded{}, Phase: Phase{vm: vm}, config: config, vm: vm, tasks: tasks}
	l.Scripts = Scripts{tasks: tasks, loaded: l.Loaded, known: map[string]*Mod{}}
	l.Renewer = Renewer{vm: vm, loaded: l.Loaded, everRan: map[string]bool{}}
	l.Files = Files{vm: vm, tasks: tasks, loaded: l.Loaded, phase: &l.Phase, renewer: &l.Renewer}
	l.Definer = Definer{
		vm: vm, tasks: tasks, loaded: l.Loaded, phase: &l.Phase, scripts: &l.Scripts, instructions: config.Instructions,
	}
	return l
}

// Load runs the load phase of some mods, in order. The first fault ends it, and leaves Loaded incomplete.
func (l *Loader) Load(sources []*mod.Mod) *mod.Fault {
	earlier := l.Loaded.Registry
	*l.Loaded = Loaded{
		Registry: defs.NewRegistry(l.vm, l.vm.Charge),
		byID:     map[string]*Mod{},
		requires: map[string][]string{},
		tested:   l.config.Tested,
	}
	if len(sources) == 0 {
		return &mod.Fault{Message: "there is no mod to load"}
	}
	for _, source := range sources {
		l.add(source)
	}
	for _, m := range l.Loaded.Mods {
		l.makeGlobals(m)
	}
	for _, m := range l.Loaded.Mods {
		if fault := l.runEntryFiles(m); fault != nil {
			return fault
		}
	}
	if fault := l.Definer.buildDeclaredKinds(); fault != nil {
		return fault
	}
	return l.compile(earlier)
}

// add puts a mod in Loaded, with none of its code run yet.
func (l *Loader) add(source *mod.Mod) {
	m := l.Scripts.known[source.ID]
	if m == nil {
		m = &Mod{}
		m.Payer.Account = l.vm.NewAccount(source.ID)
		m.Payer.Account.Roots(func(census *sandbox.Census) { l.countMemory(m, census) })
		l.Scripts.known[source.ID] = m
	}
	m.code = code{Mod: source, modules: map[string]lua.LValue{}, ran: map[string]bool{}}
	m.Payer.Order = len(l.Loaded.Mods)
	m.Payer.Off = false
	m.AllowLoading(l.config.Instructions)
	l.Loaded.add(m)
}

func (l *Loader) countMemory(m *Mod, census *sandbox.Census) {
	for _, value := range m.modules {
		census.Visit(value)
	}
	for _, root := range m.roots {
		census.Visit(root.Value)
	}
	m.packages.countMemory(census)
	census.Visit(m.Options)
	census.Visit(m.Versions)
	m.Payer.CountMemory(census)
	l.Loaded.Registry.Visit(m.Mod, census.Visit)
	l.CountMemory(m, census)
}

func (l *Loader) makeGlobals(m *Mod) {
	m.Env = l.vm.NewEnv(m.Payer.Account)
	m.Versions = l.vm.NewTable()
	for _, other := range l.Loaded.Mods {
		m.Versions.RawSetString(other.ID, lua.LString(other.Version.String()))
	}
	l.Install(m)
	installPackages(l.vm, m)
}

func (l *Loader) runEntryFiles(m *Mod) *mod.Fault {
	names := append(m.PathFiles(), entryFile)
	if m.ID == l.config.Tested {
		names = append(names, l.config.TestFiles...)
	}
	for _, name := range names {
		if _, err := l.Files.run(m, name, moduleOf(name)); err != nil {
			return l.Scripts.Blame(m, err)
		}
	}
	return nil
}

// compile makes Loaded.Set. Definitions keep the places that they had in an earlier registry, which may be nil.
func (l *Loader) compile(earlier *defs.Registry) *mod.Fault {
	loaded := l.Loaded
	return l.Definer.metered(func() (fault *mod.Fault) {
		if fault := loaded.Registry.DefineMapPaths(loaded.Sources()); fault != nil {
			return fault
		}
		if earlier != nil {
			loaded.Registry.Renumber(earlier)
		}
		loaded.Set, fault = loaded.Registry.Compile(loaded.Sources(), &l.Teams)
		return fault
	})
}

// ChooseGame ends the load phase. It takes a game's id, or "" for none, and its options as they were typed.
func (l *Loader) ChooseGame(id string, settings map[string]string) error {
	game, err := l.Loaded.Set.Choose(id, settings)
	if err != nil {
		return err
	}
	l.Loaded.Game = game
	l.settings = maps.Clone(settings)
	l.beginRunning(nil)
	return nil
}

// beginRunning gives each mod its options and its state: the one that it had before a reload, or else a new one.
func (l *Loader) beginRunning(earlier map[*Mod]modBackup) {
	for _, m := range l.Loaded.Mods {
		var state lua.LValue = l.vm.NewTable()
		if had, stays := earlier[m]; stays {
			state = had.code.State()
		}
		m.Env.RawSetString(stateGlobal, state)
		m.Options = schema.Copy(l.vm, l.Loaded.Registry, l.Loaded.Game.Options).(*sandbox.Table)
	}
	l.Renewer.loadEnded(earlier != nil)
	l.Phase.running = true
}

// DescribeGame returns a game's entry in the menus. It must be called before ChooseGame.
func (l *Loader) DescribeGame(id string) (info scene.GameInfo, _ *mod.Fault) {
	def := l.Loaded.Registry.Find("game", id)
	menu := def.Values().Get("menu")
	if fn, computed := menu.(*sandbox.Function); computed {
		script := l.Scripts.Of(fn)
		results, err := l.tasks.Try(script, &l.tasks.Match)
		if err != nil {
			return info, l.Scripts.Blame(l.Scripts.ModOf(script.Payer), err)
		}
		menu = append(results, lua.LNil)[0]
	}
	l.Loaded.Registry.Checking = def
	fault := l.Definer.metered(func() *mod.Fault {
		var err error
		info, err = l.Loaded.Set.DescribeGame(def, menu)
		if err != nil {
			return def.Fault("%v", err)
		}
		return nil
	})
	return info, fault
}
