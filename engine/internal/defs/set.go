package defs

import (
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// EngineKinds returns the kinds that every match has, with no definitions. A kind
// comes after those that it needs in order to be compiled.
func EngineKinds() (kinds []*Kind) {
	for _, kind := range []Kind{
		spriteKind, soundKind, musicKind, backgroundKind, terrainKind, effectKind, pathKind,
		bulletKind, componentKind, entityKind, systemKind, actionKind, orderKind, commandKind, gameKind, kindKind,
	} {
		kinds = append(kinds, &kind)
	}
	return kinds
}

// Set is the definitions, checked and in the form that a match uses. In each list a
// definition is at its Ref. After a reload, those that are gone leave zeros.
type Set struct {
	*Registry
	Catalog    *scene.Catalog
	Assets     map[string][]byte // by hash
	Legends    scene.List[string]
	Bullets    scene.List[Bullet]
	Components scene.List[Component]
	Entities   scene.List[Entity]
	Systems    []System // in the order of running

	Actions uint64 // the bits of motion.Controls.Held that stand for one

	mods         []*mod.Mod
	decoded      map[*mod.Mod]*decoded
	teams        *Teams
	assetRefs    map[string]scene.Ref
	catalogBytes int // at most
}

// Compile checks every definition, and stops at the first that is wrong.
func (r *Registry) Compile(mods []*mod.Mod, teams *Teams) (*Set, *mod.Fault) {
	// A mod's own kinds go first: a mistake there is best reported in the words that it was written in.
	for _, kind := range slices.Backward(r.Kinds) {
		for _, def := range kind.Defs {
			if fault := r.check(def, r); fault != nil {
				return nil, fault
			}
			r.trace(def)
		}
	}
	s := &Set{
		Registry: r, Catalog: &scene.Catalog{Field: defaultField, Actions: steeringActions()},
		Assets:    map[string][]byte{},
		mods:      mods,
		teams:     teams,
		assetRefs: map[string]scene.Ref{},
		decoded:   map[*mod.Mod]*decoded{},
	}
	s.Actions = 1<<len(s.Catalog.Actions) - 1
	compilers := map[string]func(*Def, schema.Values) error{
		"sprite": s.addSprite, "sound": s.addSound, "music": s.addMusic, "background": s.addBackground,
		"terrain": s.addTerrain, "effect": s.addEffect, "path": s.addPath, "bullet": s.addBullet,
		"component": s.addComponent, "entity": s.addEntity, "action": s.addAction, "order": s.addOrder, "game": s.checkGame,
	}
	for _, kind := range r.Kinds {
		for _, def := range kind.Defs {
			if compile := compilers[kind.Name]; compile != nil {
				r.Checking = def
				err := compile(def, def.Values())
				if err == nil {
					err = s.weigh(def)
				}
				if err != nil {
					return nil, def.Fault("%v", err)
				}
			}
		}
	}
	return s, s.orderSystems()
}

// place puts a definition's compiled form in a list.
func place[List ~[]T, T any](list *List, ref scene.Ref, value T) {
	*list = append(*list, make([]T, max(0, int(ref)-len(*list)))...)
	(*list)[ref-1] = value
}
