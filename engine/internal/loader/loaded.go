package loader

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// Loaded is all that one load makes, and that a reload replaces.
type Loaded struct {
	Mods     []*Mod         // in load order
	Registry *defs.Registry // the definitions as they were written
	Set      *defs.Set      // the definitions compiled; nil until the load is over
	Game     defs.Game
	Changed  map[*defs.Def]bool // since the load before

	byID     map[string]*Mod
	handlers []loadHandler
	requires map[string][]string // the chunks that each chunk has required
	tested   string
}

// loadHandler is a handler of an event that was made while loading.
type loadHandler struct {
	*task.Task
	site defs.Site
}

func (l *Loaded) add(m *Mod) {
	l.Mods = append(l.Mods, m)
	l.byID[m.ID] = m
}

// Mod returns one of Mods, or nil.
func (l *Loaded) Mod(id string) *Mod { return l.byID[id] }

// Sources returns the files and manifests of Mods.
func (l *Loaded) Sources() []*mod.Mod { return Sources(l.Mods) }

// Games returns the ids of the games that the mods have defined.
func (l *Loaded) Games() []string { return l.Registry.IDs("game") }

// GameMod returns the mod that defines the game, or nil if there is no game.
func (l *Loaded) GameMod() *Mod {
	id, _, _ := strings.Cut(l.Set.Catalog.Game, ":")
	return l.byID[id]
}

// Spent returns the instructions that all the mods have run.
func (l *Loaded) Spent() (total int64) {
	for _, m := range l.Mods {
		total += m.Payer.Account.Spent()
	}
	return total
}

// Needs tells whether one mod, which may be nil, is another or depends on it, however indirectly.
func (l *Loaded) Needs(user, m *Mod) bool {
	dependents := map[string]bool{m.ID: true}
	for _, other := range l.Mods { // each comes after those that it depends on
		if slices.ContainsFunc(other.Depends, func(d mod.Dependency) bool { return dependents[d.ID] }) {
			dependents[other.ID] = true
		}
	}
	return user != nil && dependents[user.ID]
}

// IsEssential tells whether the game, or the mod under test, cannot do without a mod.
func (l *Loaded) IsEssential(m *Mod) bool {
	return l.Needs(l.GameMod(), m) || l.Needs(l.byID[l.tested], m)
}

// LoadTimeHandlers returns the handlers that were made while loading, rather than by a running script.
func (l *Loaded) LoadTimeHandlers() map[*task.Task]bool {
	set := map[*task.Task]bool{}
	for _, handler := range l.handlers {
		set[handler.Task] = true
	}
	return set
}
