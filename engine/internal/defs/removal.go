package defs

// How some mods' definitions and patches are taken out of a registry, without loading the other mods again.

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// Repatch is a patch that stays, but came after one that does not, and so has to be made again.
type Repatch struct {
	Def  *Def
	Site Site
	Edit *sandbox.Function
}

// Removal is a registry without some mods, and what is left to do before it can be compiled:
// its Repatches, and then the builds of the definitions that are not Built.
type Removal struct {
	Registry  *Registry
	Repatches []Repatch

	old     *Registry
	gone    func(*mod.Mod) bool
	removed map[*Def]bool
	stale   map[*Def]bool   // what was built from it goes: it is removed, or has to be built again
	touched map[string]bool // the kinds that have any such
	copies  map[*Def]*Def
}

// Without begins the removal of some mods. It leaves this registry as it is.
func (r *Registry) Without(gone func(*mod.Mod) bool) *Removal {
	rm := &Removal{
		Registry: NewRegistry(r.vm, r.charge),
		old:      r,
		gone:     gone,
		removed:  map[*Def]bool{},
		stale:    map[*Def]bool{},
		touched:  map[string]bool{},
		copies:   map[*Def]*Def{},
	}
	for more := true; more; {
		more = rm.propagate()
	}
	for _, kind := range r.Kinds {
		if !rm.removed[kind.Declared] {
			rm.copyKind(kind)
		}
	}
	for _, kind := range r.Kinds {
		for _, def := range kind.Defs {
			if !rm.removed[def] {
				rm.copyPatches(def)
			}
		}
	}
	return rm
}

// Undoes tells whether what was done at a site of the old registry is taken back.
func (rm *Removal) Undoes(site Site) bool { return rm.gone(site.Mod) || rm.stale[site.Source] }

// Moved returns a site of the old registry as one of the new.
func (rm *Removal) Moved(site Site) Site {
	site.Source = rm.copies[site.Source]
	return site
}

// propagate marks what depends on that which is marked, and tells whether there was any.
func (rm *Removal) propagate() (more bool) {
	const visitCost = 10
	isTouched := func(kind string) bool { return rm.touched[kind] }
	for _, kind := range rm.old.Kinds {
		for _, def := range kind.Defs {
			rm.old.Charge(visitCost * (len(def.Sites) + len(def.LookedUp)))
			removed := rm.Undoes(def.Sites[0]) || rm.removed[kind.Declared]
			outdated := rm.stale[kind.Declared] || slices.ContainsFunc(def.LookedUp, isTouched)
			stale := removed || outdated || slices.ContainsFunc(def.Sites, rm.Undoes)
			if removed != rm.removed[def] || stale != rm.stale[def] {
				rm.removed[def], rm.stale[def] = removed, stale
				rm.touched[kind.Name] = true
				more = true
			}
		}
	}
	return more
}

func (rm *Removal) copyKind(old *Kind) {
	if old.Declared != nil {
		rm.Registry.addKind(old.Name, rm.copies[old.Declared])
	}
	kind := rm.Registry.Kind(old.Name)
	kind.byID = map[string]*Def{}
	for _, def := range old.Defs {
		if rm.removed[def] {
			continue
		}
		copied := new(*def)
		copied.Kind = kind
		if rm.stale[def] {
			copied.Built = false
			copied.LookedUp = nil
			copied.files = nil
		}
		rm.copies[def] = copied
		kind.byID[def.ID] = copied
		kind.Defs = append(kind.Defs, copied)
	}
}

// copyPatches puts a definition back as it was before the first of its patches that is undone.
func (rm *Removal) copyPatches(old *Def) {
	def := rm.copies[old]
	kept := slices.IndexFunc(old.Sites, rm.Undoes)
	if kept < 0 {
		kept = len(old.Sites)
	} else {
		def.Table = schema.Copy(rm.old.vm, rm.old, old.unpatched[kept-1]).(*sandbox.Table)
	}
	def.Sites = nil
	def.unpatched = slices.Clone(old.unpatched[:kept-1])
	def.edits = slices.Clone(old.edits[:kept-1])
	for i, site := range old.Sites {
		if i < kept {
			def.Sites = append(def.Sites, rm.Moved(site))
		} else if !rm.Undoes(site) {
			rm.Repatches = append(rm.Repatches, Repatch{def, rm.Moved(site), old.edits[i-1]})
		}
	}
}

// RestoreOrder puts what has been built again back in its old place among the definitions of its kind.
func (rm *Removal) RestoreOrder() {
	for _, kind := range rm.Registry.Kinds {
		places := map[string]int{}
		for i, def := range rm.old.Kind(kind.Name).Defs {
			places[def.ID] = i + 1
		}
		place := func(def *Def) int { return cmp.Or(places[def.ID], math.MaxInt) }
		slices.SortStableFunc(kind.Defs, func(a, b *Def) int { return cmp.Compare(place(a), place(b)) })
	}
}
