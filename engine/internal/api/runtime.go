// Package api is the Lua API: it loads mods into a sandbox, gives them the world, and
// runs their scripts tick by tick. Each function is declared once, with its parameters
// and its documentation, in the file named for its subject.
package api

import (
	"cmp"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/sight"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/scene"
)

// Limits is engine.Limits, which explains each.
type Limits struct {
	Instructions, LoadInstructions, TickInstructions, MemoryMB, Entities, Bullets, Tasks, Failures int
}

// Config is what a Runtime needs beside its mods.
type Config struct {
	Limits      Limits
	Seed        uint64
	Watchdog    time.Duration
	Print       func(mod, line string)
	Report      func(*mod.Fault) // once for each place that fails
	NoticeTicks int              // for which players are shown each fault
	Profiled    bool
	Allocating  func()
	Store       Store
	// ReloadsOnSwitchOff is how the matches of version 1 input logs were played, which their hashes show.
	// Such a run also stayed ranked.
	ReloadsOnSwitchOff bool

	// Tested, if set, is a mod that gets the test functions, and TestFiles are run after it has loaded.
	Tested    string
	TestFiles []string
}

// Runtime is the mods of one match, and the world that they act on.
type Runtime struct {
	Config
	edition
	Scene   *scene.Scene
	World   *world.World
	Bullets *bullet.Field[shot]

	vm       *sandbox.VM
	lua      *lua.LState // for making values
	tasks    *task.Scheduler
	teams    defs.Teams
	known    map[string]*loaded // every mod that any edition has had
	settings map[string]string
	// defining is the mod in whose namespace define works, or nil once loading is over.
	defining *loaded
	building *defs.Def // what a kind's build is at work on
	module   string    // the chunk whose top level is running
	running  bool
	// repatching says that a patch is being made again. What it defined, patched and handled the first time has stayed.
	repatching bool
	started    map[startKey]*task.Owner
	gameTask   *task.Task
	referee    referee
	profile    *profile // nil unless Profiled

	entityClass, playerClass, taskClass, viewClass *lua.LTable

	entities   ecs.Set[*entity]
	components []componentTable
	lasting    map[*lua.LTable]int // how many living entities have each table as their data
	idleList   *lua.LTable
	fog        *sight.Fog // nil unless the game has one
	veils      [scene.MaxTeams]*sight.Veil
	followers  []*follower
	Mark       Mark
	seats      [scene.MaxSeats + 1]*player
	away       [scene.MaxSeats + 1]*player // those who may come back
	Standing   Standing
	scripted   []func() // what tests do at the next tick's input
	test       *runningTest
	testReload *testReload
	show       show
}

// edition is all that one load makes, and that a reload replaces.
type edition struct {
	Set   *defs.Set
	Game  defs.Game
	Tests []Test

	registry *defs.Registry
	mods     []*loaded
	byID     map[string]*loaded
	handlers []loadHandler
	requires map[string][]string // by chunk
	changed  map[*defs.Def]bool  // since the edition before
}

// loadHandler is a handler that was made while loading.
type loadHandler struct {
	*task.Task
	site defs.Site
}

// code is a mod's part of an edition.
type code struct {
	*mod.Mod
	order    int
	env      *lua.LTable
	versions *lua.LTable           // its global mods
	modules  map[string]lua.LValue // what each file returned; nil while it runs
}

// loaded is a mod within one runtime.
type loaded struct {
	code
	payer   task.Mod
	conduct conduct
	errors  int
	read    int  // bytes, from its store
	begun   bool // it has heard mod_started
	options *lua.LTable
	random  random
	widgets map[widgetKey]scene.ID
	panels  map[widgetKey]*panel
	printed allowance
}

// Close lets go of the runtime's memory.
func (r *Runtime) Close() { r.vm.Close() }

// Overran tells whether the watchdog has stopped a script, after which the match cannot be repeated.
func (r *Runtime) Overran() bool { return r.vm.Overran() }

// script pairs a function with who pays for it: the mod whose source holds it. So a
// wave that base starts is still charged to the mod that wrote it.
func (r *Runtime) script(fn *lua.LFunction) task.Script { return r.scriptOf(nil, fn) }

// scriptOf is script for a function that is run on behalf of a definition.
func (r *Runtime) scriptOf(def *defs.Def, fn *lua.LFunction) task.Script {
	file, _ := sandbox.Where(fn)
	script := task.Script{Fn: fn, Mod: cmp.Or(r.tasks.Mod(), &r.mods[len(r.mods)-1].payer)}
	if m := r.modOfFile(file); m != nil {
		script.Mod = &m.payer
	}
	if r.profile != nil {
		script.Label = r.labelFor(def, script)
	}
	return script
}

func (r *Runtime) modOfFile(chunkName string) *loaded {
	id, _, _ := strings.Cut(chunkName, ":")
	return r.known[id]
}

// current returns the mod whose script is running.
func (r *Runtime) current() *loaded { return r.modOf(r.tasks.Mod()) }

func (r *Runtime) modOf(payer *task.Mod) *loaded { return r.known[payer.Account.Name()] }

// later returns the one of two mods that loads later, and so is the likelier to be using the other.
func later(a, b *loaded) *loaded {
	if b != nil && b.order > a.order {
		return b
	}
	return a
}

// fault blames an error on the later loaded of the mod that was running and the mod
// whose line failed: a library is rarely at fault for its caller, or a caller for its callback.
func (r *Runtime) fault(running *loaded, err *sandbox.Error) *mod.Fault {
	if spender := r.known[err.Account]; spender != nil {
		running = spender
	}
	fault := defs.Site{Mod: later(running, r.modOfFile(err.File)).Mod, File: err.File, Line: err.Line}.Fault("%s", err.Message)
	fault.Traceback = err.Traceback
	return fault
}
