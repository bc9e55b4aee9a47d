package api

// Taking mods that are switched off out of a match. The others keep their files' locals, their handlers and
// their tasks, and hear mod_stopped. Only the patches and builds that saw the work of those that go run again.

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// withdraw leaves only some of the mods. It returns false if these cannot do without the others' definitions,
// or go on holding their functions. Only loading them again can undo that.
func (r *Runtime) withdraw(staying []*loaded) (done bool) {
	old, teams := r.edition, r.teams
	r.edition = edition{Tests: old.Tests, registry: old.registry, mods: staying, requires: old.requires}
	r.byID = map[string]*loaded{}
	for _, m := range staying {
		r.byID[m.ID] = m
		r.allowLoading(m)
	}

	r.running = false
	w, fault := r.defineWithout(&old)
	r.running = true
	r.allowRunning()
	if fault != nil {
		r.retire(&r.edition, old.byID)
		r.edition, r.teams = old, teams
		return false
	}

	r.endWithdrawn(&old, w)
	r.changed = r.registry.ChangedSince(old.registry, nil)
	r.labelFunctions()
	restarting := r.migrate(&old)
	old.registry.Retire()
	r.removeStaleCues()
	gone := slices.DeleteFunc(slices.Clone(old.mods), func(m *loaded) bool { return r.byID[m.ID] != nil })
	for _, m := range gone {
		r.tasks.Emit(modStopped, lua.LString(m.ID))
	}
	r.restartRuns(restarting)
	return !r.holdsCodeOf(gone)
}

// defineWithout makes the edition's registry and Set from those of one that had more mods.
func (r *Runtime) defineWithout(old *edition) (w *defs.Withdrawal, fault *mod.Fault) {
	fault = r.guarded(func() *mod.Fault {
		w = old.registry.Without(func(m *mod.Mod) bool { return r.byID[m.ID] == nil })
		r.registry = w.Registry
		return nil
	})
	if fault != nil {
		return nil, fault
	}
	for _, patch := range w.Repatches {
		if fault := r.repatch(patch); fault != nil {
			return nil, fault
		}
	}
	if fault := r.guarded(r.registry.ReadKinds); fault != nil {
		return nil, fault
	}
	if fault := r.expandKinds(); fault != nil {
		return nil, fault
	}
	w.RestoreOrder()
	if fault := r.compile(old.registry); fault != nil {
		return nil, fault
	}
	return w, r.chooseAgain(old)
}

func (r *Runtime) repatch(patch defs.Repatch) *mod.Fault {
	def, m := patch.Def, r.byID[patch.Site.Mod.ID]
	r.registry.Checking = def
	fault := r.guarded(func() *mod.Fault {
		_, _ = r.registry.Patch(def.Kind, def.ID, patch.Site, patch.Edit) // it fails only for an unknown id
		return nil
	})
	if fault != nil {
		return fault
	}
	r.defining, r.repatching = m, true
	_, err := r.tasks.Try(r.script(patch.Edit), &r.tasks.Match, def.Table)
	r.defining, r.repatching = nil, false
	if err != nil {
		return r.fault(m, err)
	}
	if m.payer.Account.Spent() > m.payer.Ceiling {
		return patch.Site.Fault("its patches took more than %d instructions", r.Limits.LoadInstructions)
	}
	return nil
}

// holdsCodeOf tells whether the edition's files, definitions or handlers can reach a function of some other mods.
func (r *Runtime) holdsCodeOf(others []*loaded) bool {
	authors := r.vm.Authors(func(census *sandbox.Census) {
		for _, m := range r.mods {
			census.Visit(m.env)
			for _, value := range m.modules {
				census.Visit(value)
			}
			r.registry.Visit(m.Mod, census.Visit)
		}
		for _, handler := range r.handlers {
			census.Visit(handler.Fn)
		}
	})
	return slices.ContainsFunc(others, func(m *loaded) bool { return authors[m.payer.Account] })
}

// endWithdrawn ends all that the mods which go had set up.
func (r *Runtime) endWithdrawn(old *edition, w *defs.Withdrawal) {
	for _, handler := range old.handlers {
		if w.Undoes(handler.site) {
			r.tasks.Cancel(handler.Task)
		} else {
			r.handlers = append(r.handlers, loadHandler{handler.Task, w.Moved(handler.site)})
		}
	}
	r.sortHandlers()
	for _, key := range slices.SortedFunc(maps.Keys(r.started), compareStartKeys) {
		if m := r.modOfFile(key.file); m != nil && r.byID[m.ID] == nil {
			r.tasks.End(r.started[key])
			delete(r.started, key)
		}
	}
	for _, gone := range old.mods {
		if r.byID[gone.ID] != nil {
			continue
		}
		r.unload(gone)
		for _, m := range r.mods {
			m.versions.RawSetString(gone.ID, lua.LNil)
		}
	}
}
