package loader

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// KeepOnly takes the definitions, patches and handlers of all other mods out of the match, without loading those
// that stay again: they keep their files' locals, their handlers and their tasks. Only the patches and
// builds that saw the work of the others run again, on the budget for loading, which they are left with.
//
// It returns the load that it replaced, and the mods that are gone, which are yet to be given to Unload.
// If those that stay cannot do without the others' definitions, it returns nil and changes nothing.
func (l *Loader) KeepOnly(staying []*Mod) (old *Loaded, gone []*Mod) {
	b := l.backUp()
	old = &b.loaded
	*l.Loaded = Loaded{Registry: old.Registry, byID: map[string]*Mod{}, requires: old.requires, tested: old.tested}
	for _, m := range staying {
		l.Loaded.add(m)
		m.AllowLoading(l.config.Instructions)
	}

	l.Phase.running = false
	removal, fault := l.redefine(old)
	if fault != nil {
		l.rollBack(b)
		return nil, nil
	}
	l.Phase.running = true

	for _, handler := range old.handlers {
		if removal.Undoes(handler.site) {
			l.tasks.Cancel(handler.Task)
		} else {
			l.Loaded.handlers = append(l.Loaded.handlers, loadHandler{handler.Task, removal.Moved(handler.site)})
		}
	}
	l.sortHandlers()
	l.Loaded.Changed = l.Loaded.Registry.ChangedSince(old.Registry, nil)
	return old, slices.DeleteFunc(slices.Clone(old.Mods), func(m *Mod) bool { return l.Loaded.Mod(m.ID) != nil })
}

// redefine makes the registry and the Set from those of a load that had more mods.
func (l *Loader) redefine(old *Loaded) (removal *defs.Removal, fault *mod.Fault) {
	fault = l.Definer.metered(func() *mod.Fault {
		removal = old.Registry.Without(func(m *mod.Mod) bool { return l.Loaded.Mod(m.ID) == nil })
		l.Loaded.Registry = removal.Registry
		return nil
	})
	if fault != nil {
		return nil, fault
	}
	for _, patch := range removal.Repatches {
		if fault := l.Definer.repatch(patch); fault != nil {
			return nil, fault
		}
	}
	if fault := l.Definer.buildDeclaredKinds(); fault != nil {
		return nil, fault
	}
	removal.RestoreOrder()
	if fault := l.compile(old.Registry); fault != nil {
		return nil, fault
	}
	return removal, l.chooseGameAgain(old)
}

// Unload ends the tasks of the mods that KeepOnly has taken out, and lets go of their code.
func (l *Loader) Unload(gone []*Mod) {
	for _, m := range gone {
		l.unload(m)
		for _, other := range l.Loaded.Mods {
			other.Versions.RawSetString(m.ID, lua.LNil)
		}
	}
}

// HoldsCodeOf tells whether the files, definitions or handlers that are loaded can reach a function of other mods.
func (l *Loader) HoldsCodeOf(others []*Mod) bool {
	authors := l.vm.OwnersOf(func(census *sandbox.Census) {
		for _, m := range l.Loaded.Mods {
			census.Visit(m.Env)
			for _, value := range m.modules {
				census.Visit(value)
			}
			l.Loaded.Registry.Visit(m.Mod, census.Visit)
		}
		for _, handler := range l.Loaded.handlers {
			census.Visit(handler.Fn)
		}
	})
	return slices.ContainsFunc(others, func(m *Mod) bool { return authors[m.Payer.Account] })
}
