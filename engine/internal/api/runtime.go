// Package api is the Lua API: it loads mods into a sandbox, gives them the world, and
// runs their scripts tick by tick. Each function is declared once, with its parameters
// and its documentation, in the file named for its subject.
package api

import (
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/scene"
)

// Limits is engine.Limits, which explains each.
type Limits struct {
	Instructions, LoadInstructions, MemoryMB, Entities, Bullets, Tasks int
}

// Config is what a Runtime needs beside its mods.
type Config struct {
	Limits   Limits
	Seed     uint64
	Watchdog time.Duration
	Print    func(mod, line string)
	Report   func(*mod.Fault) // once for each place that fails
	// Tested, if set, is a mod that gets the test functions, and TestFiles are run after it has loaded.
	Tested    string
	TestFiles []string
}

// Runtime is the mods of one match, and the world that they act on.
type Runtime struct {
	Config
	Set     *defs.Set
	Game    defs.Game
	Scene   *scene.Scene
	World   *world.World
	Bullets *bullet.Field[shot]
	Tests   []Test

	vm       *sandbox.VM
	lua      *lua.LState // for making values
	tasks    *task.Scheduler
	registry *defs.Registry
	teams    defs.Teams
	mods     []*loaded
	byID     map[string]*loaded
	// defining is the mod in whose namespace define works, or nil once loading is over.
	defining *loaded
	building *defs.Def // what a kind's build is at work on
	running  bool
	reported map[mod.Fault]bool

	entityClass, playerClass, taskClass, viewClass *lua.LTable

	entities   ecs.Set[*entity]
	components []*ecs.Table[lua.LValue]
	idleList   *lua.LTable
	seats      [scene.MaxSeats + 1]*player
	scripted   []func() // what tests do at the next tick's input
	test       *runningTest
	show       show
}

// loaded is a mod within one runtime.
type loaded struct {
	*mod.Mod
	payer   task.Mod
	env     *lua.LTable
	modules map[string]lua.LValue // what each file returned; nil while it runs
	options *lua.LTable
	random  random
	widgets map[widgetKey]scene.ID
	printed allowance
}

// Close lets go of the runtime's memory.
func (r *Runtime) Close() { r.vm.Close() }

// Overran tells whether the watchdog has stopped a script, after which the match cannot be repeated.
func (r *Runtime) Overran() bool { return r.vm.Overran() }

// script pairs a function with who pays for it: the mod whose source holds it. So a
// wave that base starts is still charged to the mod that wrote it.
func (r *Runtime) script(fn *lua.LFunction) task.Script {
	file, _ := sandbox.Where(fn)
	if m := r.modOfFile(file); m != nil {
		return task.Script{Fn: fn, Mod: &m.payer}
	}
	if running := r.tasks.Mod(); running != nil {
		return task.Script{Fn: fn, Mod: running}
	}
	return task.Script{Fn: fn, Mod: &r.mods[len(r.mods)-1].payer}
}

func (r *Runtime) modOfFile(chunkName string) *loaded {
	id, _, _ := strings.Cut(chunkName, ":")
	return r.byID[id]
}

// current returns the mod whose script is running.
func (r *Runtime) current() *loaded { return r.mods[r.tasks.Mod().Order] }

// fault blames an error on the later loaded of the mod that was running and the mod
// whose line failed: a library is rarely at fault for its caller, or a caller for its callback.
func (r *Runtime) fault(running *loaded, err *sandbox.Error) *mod.Fault {
	if spender := r.byID[err.Account]; spender != nil {
		running = spender
	}
	if author := r.modOfFile(err.File); author != nil && author.payer.Order > running.payer.Order {
		running = author
	}
	fault := defs.Site{Mod: running.Mod, File: err.File, Line: err.Line}.Fault("%s", err.Message)
	fault.Traceback = err.Traceback
	return fault
}

func (r *Runtime) reportError(payer *task.Mod, err *sandbox.Error) {
	fault := r.fault(r.mods[payer.Order], err)
	if place := (mod.Fault{Mod: fault.Mod, File: fault.File, Line: fault.Line}); !r.reported[place] {
		r.reported[place] = true
		r.Report(fault)
	}
}

// roots lists what Go holds for a mod, so that it counts as that mod's memory.
func (r *Runtime) roots(m *loaded, visit func(lua.LValue)) {
	for _, value := range m.modules {
		if value != nil {
			visit(value)
		}
	}
	r.tasks.VisitHandlers(&m.payer, visit)
	r.registry.Visit(m.Mod, visit)
	var fields []lua.LValue
	for id := range r.entities.Entities {
		if e := *r.entities.Get(id); e.spawner == m {
			if e.data != nil {
				visit(e.data)
			}
			for _, column := range r.components {
				fields = column.AppendRow(fields[:0], id)
				for _, value := range fields {
					visit(value)
				}
			}
		}
	}
	for _, p := range r.seats {
		if p != nil {
			visit(p.data)
		}
	}
}
