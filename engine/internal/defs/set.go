package defs

import (
	"fmt"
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

	mods      []*mod.Mod
	decoded   map[*mod.Mod]*decoded
	teams     *Teams
	assetRefs map[string]scene.Ref
}

// Compile checks every definition, and stops at the first that is wrong.
func (r *Registry) Compile(mods []*mod.Mod, teams *Teams) (*Set, *mod.Fault) {
	// A mod's own kinds go first: a mistake there is best reported in the words that it was written in.
	for _, kind := range slices.Backward(r.Kinds) {
		for _, def := range kind.Defs {
			if fault := r.check(def, r); fault != nil {
				return nil, fault
			}
		}
	}
	s := &Set{
		Registry: r, Catalog: &scene.Catalog{Field: defaultField, Actions: steeringActions()},
		Assets: map[string][]byte{}, mods: mods, teams: teams, assetRefs: map[string]scene.Ref{}, decoded: map[*mod.Mod]*decoded{},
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
				if err := compile(def, def.Values()); err != nil {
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

// Ref returns a definition's place in its kind, or 0 if there is no such definition.
func (r *Registry) Ref(kind, id string) scene.Ref {
	if def := r.Find(kind, id); def != nil {
		return def.Ref
	}
	return 0
}

// Teams numbers the names of teams, as they turn up. Team 0, "", is those that have none.
type Teams struct{ names []string }

// TeamName is the type of a team's name.
var TeamName = schema.Text(64)

// Find returns a team's number, or -1 if it has not turned up.
func (t *Teams) Find(name string) int {
	if name == "" {
		return 0
	}
	if i := slices.Index(t.names, name); i >= 0 {
		return i + 1
	}
	return -1
}

// Number returns a team's number, giving it one if need be.
func (t *Teams) Number(name string) (int, error) {
	if number := t.Find(name); number >= 0 {
		return number, nil
	}
	if len(t.names) == scene.MaxTeams-1 {
		return 0, fmt.Errorf("a match can have at most %d teams", scene.MaxTeams-1)
	}
	t.names = append(t.names, name)
	return len(t.names), nil
}

// Name returns the name of a team's number.
func (t *Teams) Name(number int) string {
	if number == 0 {
		return ""
	}
	return t.names[number-1]
}

func (t *Teams) mask(names []string) (mask uint32, _ error) {
	for _, name := range names {
		number, err := t.Number(name)
		if err != nil {
			return 0, err
		}
		mask |= 1 << number
	}
	return mask, nil
}
