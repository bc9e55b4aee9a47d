package loader

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// Definer adds what scripts define and patch to the registry, and runs the builds of the kinds that they declare.
// Its exported methods are called from a script.
type Definer struct {
	vm           *sandbox.VM
	tasks        *task.Scheduler
	loaded       *Loaded
	phase        *Phase
	scripts      *Scripts
	instructions int // Config.Instructions
}

// Define is Lua's define.KIND.
func (d *Definer) Define(kindName, id string, table *sandbox.Table) error {
	if d.phase.repatching {
		return nil
	}
	if kindName == "kind" && d.phase.building != nil {
		return errors.New("a kind cannot be declared by another's build")
	}
	kind, err := d.findKind(kindName)
	if err != nil {
		return err
	}
	return d.loaded.Registry.Define(kind, id, table, d.Site())
}

// Patch is Lua's patch.KIND. An error within the edit is raised, not returned.
func (d *Definer) Patch(kindName, id string, edit *sandbox.Function) error {
	if d.phase.repatching {
		return nil
	}
	kind, err := d.findKind(kindName)
	if err != nil {
		return err
	}
	def, err := d.loaded.Registry.Patch(kind, id, d.Site(), edit)
	if err != nil {
		return err
	}
	if _, failure := d.tasks.Try(d.scripts.Of(edit), &d.tasks.Match, def.Table); failure != nil {
		d.vm.Rethrow(failure)
	}
	return nil
}

func (d *Definer) findKind(name string) (*defs.Kind, error) {
	if kind := d.loaded.Registry.Kind(name); kind != nil {
		return kind, nil
	}
	return nil, d.loaded.Registry.UnknownKind(name)
}

// NoteLookup records that the build which is running, if one is, depends on the definitions of a kind.
func (d *Definer) NoteLookup(kind string) {
	def := d.phase.building
	if def == nil {
		return
	}
	d.vm.ChargeTime(len(def.LookedUp))
	if !slices.Contains(def.LookedUp, kind) {
		def.LookedUp = append(def.LookedUp, kind)
	}
}

// NoteHandler is told of each new handler of an event. One that is made while loading ends with that load.
func (d *Definer) NoteHandler(handler *task.Task) {
	if d.phase.repatching {
		d.tasks.Cancel(handler)
	} else if d.phase.defining != nil {
		d.loaded.handlers = append(d.loaded.handlers, loadHandler{handler, d.Site()})
	}
}

// Site returns where the running define or patch is, as its author would see it:
// what a kind builds is traced to the definition that it was built from.
func (d *Definer) Site() defs.Site {
	if source := d.phase.building; source != nil {
		site := source.Sites[0]
		site.Source = source
		return site
	}
	file, line := d.vm.Caller()
	return defs.Site{Mod: d.phase.defining.Mod, File: file, Line: line, Module: d.phase.module}
}

// buildDeclaredKinds turns the definitions of the kinds that mods declare into those of the engine's own.
// A build may define things of any kind, so it goes round until none is left.
func (d *Definer) buildDeclaredKinds() *mod.Fault {
	const maxRounds = 16
	registry := d.loaded.Registry
	if fault := d.metered(registry.ReadKinds); fault != nil {
		return fault
	}
	visited := map[*defs.Kind]int{}
	cost := map[*mod.Mod]int64{}
	for round, busy := 0, true; busy; round++ {
		busy = false
		for _, kind := range registry.Kinds {
			for _, def := range kind.Defs[visited[kind]:] {
				visited[kind]++
				if kind.Build == nil || def.Built {
					continue
				}
				busy = true
				if round == maxRounds {
					return def.Fault("kinds build on each other more than %d deep", maxRounds)
				}
				before := d.loaded.Spent()
				if fault := d.build(def); fault != nil {
					return fault
				}
				author := def.Sites[0].Mod
				cost[author] += d.loaded.Spent() - before
				if cost[author] > int64(d.instructions) {
					return def.Fault("building the mod's definitions took more than %d instructions", d.instructions)
				}
			}
		}
	}
	return nil
}

func (d *Definer) build(def *defs.Def) *mod.Fault {
	registry := d.loaded.Registry
	var copied *sandbox.Table
	fault := d.metered(func() *mod.Fault {
		fault := registry.CheckShape(def)
		copied = schema.Copy(d.vm, registry, def.Table).(*sandbox.Table)
		registry.ApplyDefaults(def, copied)
		return fault
	})
	if fault != nil {
		return fault
	}
	def.Built = true

	d.phase.defining = d.loaded.Mod(def.Sites[0].Mod.ID)
	d.phase.building = def
	_, err := d.tasks.Try(d.scripts.Of(def.Kind.Build), &d.tasks.Match, lua.LString(def.ID), copied)
	d.phase.defining = nil
	d.phase.building = nil

	if err == nil {
		return nil
	}
	fault = def.Fault("%s (raised at %s:%d)", err.Message, err.File, err.Line)
	fault.Traceback = err.Traceback
	return fault
}

// repatch makes a patch again, on a definition that has been put back to before it.
func (d *Definer) repatch(patch defs.Repatch) *mod.Fault {
	registry, def := d.loaded.Registry, patch.Def
	registry.Checking = def
	fault := d.metered(func() *mod.Fault {
		_, _ = registry.Patch(def.Kind, def.ID, patch.Site, patch.Edit) // it fails only for an unknown id
		return nil
	})
	if fault != nil {
		return fault
	}

	m := d.loaded.Mod(patch.Site.Mod.ID)
	d.phase.defining = m
	d.phase.repatching = true
	_, err := d.tasks.Try(d.scripts.Of(patch.Edit), &d.tasks.Match, def.Table)
	d.phase.defining = nil
	d.phase.repatching = false

	if err != nil {
		return d.scripts.Blame(m, err)
	}
	if m.Payer.Account.Spent() > m.Payer.Ceiling {
		return patch.Site.Fault("its patches took more than %d instructions", d.instructions)
	}
	return nil
}

// metered runs checks within the budget for loading, since tables that share their
// parts can make the work of checking them as large as one likes.
func (d *Definer) metered(check func() *mod.Fault) (fault *mod.Fault) {
	first := d.loaded.Mods[0]
	_, err := d.vm.Call(first.Payer.Account, sandbox.NewFunction(func(sandbox.Args) int {
		fault = check()
		return 0
	}))
	if err == nil {
		return fault
	}
	if def := d.loaded.Registry.Checking; def != nil {
		fault = def.Fault("checking it %s", err.Message)
	} else {
		fault = d.scripts.Blame(first, err)
	}
	fault.Traceback = err.Traceback
	return fault
}
