package defs

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// EngineKinds returns the kinds that every match has, with no definitions. A kind
// comes after those that it needs in order to be compiled.
func EngineKinds() (kinds []*Kind) {
	for _, kind := range []Kind{
		spriteKind, fontKind, soundKind, musicKind, backgroundKind, terrainKind, effectKind, pathKind,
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
	Made       []string          // the hashes of those that are no file of a mod
	Terrains   scene.List[Terrain]
	Bullets    scene.List[Bullet]
	Components scene.List[Component]
	Entities   scene.List[Entity]
	Systems    []System // in the order of running

	Actions uint64 // the bits of motion.Controls.Held that stand for one

	mods         []*mod.Mod
	decoded      map[*mod.Mod]*decodedSize
	teams        *Teams
	assetRefs    map[string]scene.Ref
	catalogBytes int // at most
	madeBytes    int
}

// Compile checks every definition, and stops at the first that is wrong.
func (r *Registry) Compile(mods []*mod.Mod, teams *Teams) (*Set, *mod.Fault) {
	// A mod's own kinds go first: a mistake there is best reported in the words that it was written in.
	for _, kind := range slices.Backward(r.Kinds) {
		for _, def := range kind.Defs {
			if fault := r.check(def, r); fault != nil {
				return nil, fault
			}
			r.sourceChunks(def)
		}
	}
	s := &Set{
		Registry:  r,
		Catalog:   &scene.Catalog{Field: defaultField, Actions: steeringActions()},
		Assets:    map[string][]byte{},
		mods:      mods,
		teams:     teams,
		assetRefs: map[string]scene.Ref{},
		decoded:   map[*mod.Mod]*decodedSize{},
	}
	s.Actions = 1<<len(s.Catalog.Actions) - 1
	compilers := map[string]func(*Def, schema.Values) error{
		"sprite":     s.addSprite,
		"font":       s.addFont,
		"sound":      s.addSound,
		"music":      s.addMusic,
		"background": s.addBackground,
		"terrain":    s.addTerrain,
		"effect":     s.addEffect,
		"path":       s.addPath,
		"bullet":     s.addBullet,
		"component":  s.addComponent,
		"entity":     s.addEntity,
		"action":     s.addAction,
		"order":      s.addOrder,
		"game":       s.checkGame,
	}
	for _, kind := range r.Kinds {
		for _, def := range kind.Defs {
			compile := compilers[kind.Name]
			if compile == nil {
				break
			}
			r.Checking = def
			if err := compile(def, def.Values()); err != nil {
				return nil, def.Fault("%v", err)
			}
			if err := s.countCatalogBytes(def); err != nil {
				return nil, def.Fault("%v", err)
			}
		}
	}
	return s, s.orderSystems()
}

// setAt puts a definition's compiled form in a list.
func setAt[List ~[]T, T any](list *List, ref scene.Ref, value T) {
	*list = append(*list, make([]T, max(0, int(ref)-len(*list)))...)
	(*list)[ref-1] = value
}

// Ticks returns the whole number of ticks, at least one, that is nearest to some seconds.
func Ticks(seconds float64) int {
	return int(max(1, min(math.Round(seconds*motion.TickRate), math.MaxInt32/2)))
}
