package defs

// How some mods' definitions and patches are taken out of a registry, without loading the other mods again.

import (
	"cmp"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// Repatch is a patch that stays, but came after one that does not, and so has to be made again.
type Repatch struct {
	Def  *Def
	Site Site
	Edit *lua.LFunction
}

// Withdrawal is a registry without some mods, and what is left to do before it can be compiled:
// its Repatches, and then the builds of the definitions that are not Built.
type Withdrawal struct {
	Registry  *Registry
	Repatches []Repatch

	old     *Registry
	gone    func(*mod.Mod) bool
	removed map[*Def]bool
	stale   map[*Def]bool   // what was built from it goes: it is removed, or has to be built again
	touched map[string]bool // the kinds that have any such
	copies  map[*Def]*Def
}

// Without leaves the registry as it is.
func (r *Registry) Without(gone func(*mod.Mod) bool) *Withdrawal {
	w := &Withdrawal{
		Registry: NewRegistry(r.L, r.charge), old: r, gone: gone,
		removed: map[*Def]bool{}, stale: map[*Def]bool{}, touched: map[string]bool{}, copies: map[*Def]*Def{},
	}
	for spreading := true; spreading; {
		spreading = w.spread()
	}
	for _, kind := range r.Kinds {
		if !w.removed[kind.Declared] {
			w.copyKind(kind)
		}
	}
	for _, kind := range r.Kinds {
		for _, def := range kind.Defs {
			if !w.removed[def] {
				w.copyPatches(def)
			}
		}
	}
	return w
}

// Undoes tells whether what was done at a site of the old registry is taken back.
func (w *Withdrawal) Undoes(site Site) bool { return w.gone(site.Mod) || w.stale[site.Source] }

// Moved returns a site of the old registry as one of the new.
func (w *Withdrawal) Moved(site Site) Site {
	site.Source = w.copies[site.Source]
	return site
}

// spread marks what depends on that which is marked, and tells whether there was any.
func (w *Withdrawal) spread() (more bool) {
	const visitCost = 10
	isTouched := func(kind string) bool { return w.touched[kind] }
	for _, kind := range w.old.Kinds {
		for _, def := range kind.Defs {
			w.old.Charge(visitCost * (len(def.Sites) + len(def.Consulted)))
			removed := w.Undoes(def.Sites[0]) || w.removed[kind.Declared]
			outdated := w.stale[kind.Declared] || slices.ContainsFunc(def.Consulted, isTouched)
			stale := removed || outdated || slices.ContainsFunc(def.Sites, w.Undoes)
			if removed != w.removed[def] || stale != w.stale[def] {
				w.removed[def], w.stale[def], w.touched[kind.Name], more = removed, stale, true, true
			}
		}
	}
	return more
}

func (w *Withdrawal) copyKind(old *Kind) {
	if old.Declared != nil {
		w.Registry.addKind(old.Name, w.copies[old.Declared])
	}
	kind := w.Registry.Kind(old.Name)
	kind.byID = map[string]*Def{}
	for _, def := range old.Defs {
		if w.removed[def] {
			continue
		}
		copied := new(*def)
		copied.Kind = kind
		if w.stale[def] {
			copied.Built, copied.Consulted, copied.files = false, nil, nil
		}
		w.copies[def], kind.byID[def.ID], kind.Defs = copied, copied, append(kind.Defs, copied)
	}
}

// copyPatches puts a definition back as it was before the first of its patches that is undone.
func (w *Withdrawal) copyPatches(old *Def) {
	def, kept := w.copies[old], slices.IndexFunc(old.Sites, w.Undoes)
	if kept < 0 {
		kept = len(old.Sites)
	} else {
		def.Table = schema.Copy(w.old.L, w.old, old.unpatched[kept-1]).(*lua.LTable)
	}
	def.Sites, def.unpatched, def.edits = nil, slices.Clone(old.unpatched[:kept-1]), slices.Clone(old.edits[:kept-1])
	for i, site := range old.Sites {
		if i < kept {
			def.Sites = append(def.Sites, w.Moved(site))
		} else if !w.Undoes(site) {
			w.Repatches = append(w.Repatches, Repatch{def, w.Moved(site), old.edits[i-1]})
		}
	}
}

// RestoreOrder puts what has been built again back in its old place among the definitions of its kind.
func (w *Withdrawal) RestoreOrder() {
	for _, kind := range w.Registry.Kinds {
		places := map[string]int{}
		for i, def := range w.old.Kind(kind.Name).Defs {
			places[def.ID] = i + 1
		}
		place := func(def *Def) int { return cmp.Or(places[def.ID], math.MaxInt) }
		slices.SortStableFunc(kind.Defs, func(a, b *Def) int { return cmp.Compare(place(a), place(b)) })
	}
}
