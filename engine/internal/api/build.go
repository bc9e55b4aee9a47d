package api

// How the definitions of kinds that mods declare become those of the engine's own.

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// expandKinds builds each definition of a declared kind. A build may define things of
// any kind, so it goes round until none is left.
func (r *Runtime) expandKinds() *mod.Fault {
	const maxRounds = 16
	defer func() { r.defining = nil }()
	built, cost := map[*defs.Kind]int{}, map[*mod.Mod]int64{}
	for round, busy := 0, true; busy; round++ {
		busy = false
		for _, kind := range r.registry.Kinds {
			for _, def := range kind.Defs[built[kind]:] {
				built[kind]++
				if kind.Build == nil || def.Built {
					continue
				}
				busy = true
				if round == maxRounds {
					return def.Fault("kinds build on each other more than %d deep", maxRounds)
				}
				before, author := r.spent(), def.Sites[0].Mod
				if fault := r.build(def); fault != nil {
					return fault
				}
				cost[author] += r.spent() - before
				if cost[author] > int64(r.Limits.LoadInstructions) {
					return def.Fault("building the mod's definitions took more than %d instructions", r.Limits.LoadInstructions)
				}
			}
		}
	}
	return nil
}

func (r *Runtime) build(def *defs.Def) *mod.Fault {
	var copied lua.LValue
	if fault := r.guarded(func() *mod.Fault {
		fault := r.registry.CheckShape(def)
		copied = schema.Copy(r.lua, r.registry, def.Table)
		r.registry.ApplyDefaults(def, copied.(*lua.LTable))
		return fault
	}); fault != nil {
		return fault
	}
	def.Built = true
	r.defining, r.building = r.byID[def.Sites[0].Mod.ID], def
	defer func() { r.building = nil }()
	if _, err := r.tasks.Try(r.script(def.Kind.Build), &r.tasks.Match, lua.LString(def.ID), copied); err != nil {
		fault := def.Fault("%s (raised at %s:%d)", err.Message, err.File, err.Line)
		fault.Traceback = err.Traceback
		return fault
	}
	return nil
}
