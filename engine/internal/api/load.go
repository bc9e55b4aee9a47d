package api

import (
	"maps"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sight"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/scene"
)

const entryFile = "init.lua"

// globalSections are installed in every mod, and classSections are the kinds of handle.
func globalSections() []*section {
	return []*section{
		&loadSection, &taskSection, &spawnSection, &worldSection, &hudSection, &panelSection, &fxSection,
		&audioSection, &turnSection, &fogSection, &storeSection,
	}
}

func classSections() []*section {
	return []*section{&entitySection, &playerSection, &taskHandleSection}
}

// Load runs the load phase of some mods, in order. The first fault ends it.
func Load(mods []*mod.Mod, config Config) (*Runtime, *mod.Fault) {
	r := &Runtime{Config: config, Scene: scene.New(), known: map[string]*loaded{}, started: map[startKey]*task.Owner{}}
	r.lasting = map[*lua.LTable]int{}
	r.referee = referee{Runtime: r, reported: map[mod.Fault]bool{}}
	r.vm = sandbox.New(sandbox.Limits{MemoryBytes: config.Limits.MemoryMB << 20, Watchdog: config.Watchdog},
		sandbox.Host{Random: r.nextRandom, Print: r.print, Storing: r.refuseFunctionIn})
	r.lua = r.vm.State()
	r.tasks = task.NewScheduler(r.vm, &r.referee)
	if config.Profiled {
		r.startProfile()
	}
	r.entityClass, r.playerClass, r.taskClass = r.class(&entitySection), r.class(&playerSection), r.class(&taskHandleSection)
	r.viewClass = r.metatable(r.readView, r.writeView)
	if fault := r.load(mods); fault != nil {
		r.Close()
		return nil, fault
	}
	return r, nil
}

// admitMod adds a mod to the edition, with none of its code run yet.
func (r *Runtime) admitMod(source *mod.Mod) {
	m := r.known[source.ID]
	if m == nil {
		m = &loaded{random: newRandom(r.Seed, source.ID), widgets: map[widgetKey]scene.ID{}, panels: map[widgetKey]*panel{}}
		m.payer.Account = r.vm.NewAccount(source.ID)
		m.payer.Account.Roots(func(census *sandbox.Census) { r.countMemory(m, census) })
		r.known[source.ID] = m
	}
	m.code = code{Mod: source, order: len(r.mods), modules: map[string]lua.LValue{}}
	m.payer.Order, m.payer.Off = m.order, false
	r.allowLoading(m)
	r.mods, r.byID[source.ID] = append(r.mods, m), m
}

// load makes a new edition, whole or not.
func (r *Runtime) load(mods []*mod.Mod) *mod.Fault {
	earlier := r.registry
	r.edition = edition{
		registry: defs.NewRegistry(r.lua, r.vm.Charge),
		byID:     map[string]*loaded{},
		requires: map[string][]string{},
	}
	for _, m := range mods {
		r.admitMod(m)
	}
	if len(mods) == 0 {
		return &mod.Fault{Message: "there is no mod to load"}
	}
	for _, m := range r.mods {
		r.makeGlobals(m)
	}
	for _, m := range r.mods {
		files := append(m.PathFiles(), entryFile)
		if m.ID == r.Tested {
			files = append(files, r.TestFiles...)
		}
		for _, name := range files {
			if _, err := r.runFile(m, name); err != nil {
				return r.fault(m, err)
			}
		}
	}
	if fault := r.guarded(r.registry.ReadKinds); fault != nil {
		return fault
	}
	if fault := r.expandKinds(); fault != nil {
		return fault
	}
	return r.compile(earlier)
}

// compile makes the edition's Set. The registry of the edition before may be nil.
func (r *Runtime) compile(earlier *defs.Registry) *mod.Fault {
	if earlier != nil {
		r.registry.Renumber(earlier)
	}
	return r.guarded(func() (fault *mod.Fault) {
		r.Set, fault = r.registry.Compile(r.Mods(), &r.teams)
		return fault
	})
}

// guarded runs checks within the budget for loading, since tables that share their
// parts can make the work of checking them as large as one likes.
func (r *Runtime) guarded(check func() *mod.Fault) (fault *mod.Fault) {
	_, err := r.vm.Call(r.mods[0].payer.Account, r.lua.NewFunction(func(*lua.LState) int {
		fault = check()
		return 0
	}))
	if err == nil {
		return fault
	}
	if def := r.registry.Checking; def != nil {
		fault = def.Fault("checking it %s", err.Message)
	} else {
		fault = r.fault(r.mods[0], err)
	}
	fault.Traceback = err.Traceback
	return fault
}

func (r *Runtime) makeGlobals(m *loaded) {
	m.env = r.vm.NewEnv(m.payer.Account)
	for _, s := range globalSections() {
		r.install(s, m)
	}
	r.installKinds(m)
	if m.ID == r.Tested {
		r.installTests(m)
	}
	versions := r.lua.CreateTable(0, len(r.mods))
	for _, other := range r.mods {
		versions.RawSetString(other.ID, lua.LString(other.Version.String()))
	}
	m.versions = versions
	m.env.RawSetString("mods", versions)

	refuse := func(lua.LValue, string) lua.LValue {
		r.checkPhase("state", whileRunning)
		r.vm.Raise("this is not state, but what stood in for it while mods loaded: use the global each time")
		return lua.LNil
	}
	standIn := r.metatable(refuse, func(object lua.LValue, name string, _ lua.LValue) { refuse(object, name) })
	m.env.RawSetString("state", &lua.LUserData{Value: "state, which does not exist while mods load", Metatable: standIn})
}

// runFile runs a file as its own mod, once, and returns what it returned.
func (r *Runtime) runFile(m *loaded, name string) (lua.LValue, *sandbox.Error) {
	file, err := m.File(name)
	if err != nil {
		return nil, &sandbox.Error{File: m.ID + ":" + name, Message: err.Error()}
	}
	chunk, failure := file.Chunk()
	if failure != nil {
		return nil, failure
	}
	outer, outerModule := r.defining, r.module
	r.module = m.ID + ":" + name
	if !r.running {
		r.defining = m
	}
	m.modules[name] = nil
	module := strings.ReplaceAll(strings.TrimSuffix(name, ".lua"), "/", ".")
	results, failure := r.tasks.Try(task.Script{Fn: r.vm.Bind(chunk, m.env), Mod: &m.payer, Label: r.tasks.Label()}, &r.tasks.Match, lua.LString(module))
	r.defining, r.module = outer, outerModule
	if failure != nil {
		delete(m.modules, name)
		return nil, failure
	}
	m.modules[name] = lua.LTrue
	if len(results) > 0 && results[0] != lua.LNil {
		m.modules[name] = results[0]
	}
	return m.modules[name], nil
}

// Choose ends the load phase, and sets up the world for a game, or for none if id is "".
func (r *Runtime) Choose(id string, settings map[string]string) (err error) {
	if r.Game, err = r.Set.Choose(id, settings); err != nil {
		return err
	}
	r.settings = maps.Clone(settings)
	r.World = world.New(r.Scene, r.Set.Catalog)
	r.Bullets = bullet.NewField[shot](r.Scene, r.Set.Catalog.Field)
	r.Bullets.Overworked = r.World.Overworked
	if r.Set.Catalog.Fog != nil {
		r.fog = sight.New(r.World, r.Scene, r.Set.Catalog, r.Game.Fog)
		r.veils[0] = r.fog.NewVeil(0)
	}
	r.migrateComponents(nil)
	r.open(nil)
	r.chooseBoard()
	return nil
}

// open begins an edition's run phase. A mod gets the state that it had, or else a new one.
func (r *Runtime) open(earlier map[*loaded]code) {
	for _, m := range r.mods {
		var state lua.LValue = r.lua.CreateTable(0, 0)
		if had, stays := earlier[m]; stays {
			state = had.env.RawGetString("state")
		}
		m.env.RawSetString("state", state)
		m.options = schema.Copy(r.lua, r.registry, r.Game.Options).(*lua.LTable)
	}
	r.running = true
	r.labelFunctions()
}
