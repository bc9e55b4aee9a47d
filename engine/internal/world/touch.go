package world

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
)

type toucher struct {
	teams   uint32
	terrain bool
}

// Touch is an entity that listens for touches, and something that it touches.
type Touch struct {
	Entity, Other ecs.Entity
	Terrain       bool
}

// Listen makes Touches report what e touches: members of a set of teams, and terrain.
func (w *World) Listen(e ecs.Entity, teams uint32, terrain bool) {
	if teams == 0 && !terrain {
		w.touchers.Remove(e)
		return
	}
	w.touchers.Put(e, toucher{teams, terrain})
}

// Touches returns, for each listener, what it has touched in this tick: in order of
// impact, then of id, and then terrain. It stops at a limit, since a heap of n entities
// has n² touches. The result is good until the next call.
func (w *World) Touches(limit int) []Touch {
	w.touches = w.touches[:0]
	for e := range w.touchers.Entities {
		probe, solid := w.Space.ProbeOf(e)
		if !solid || len(w.touches) >= limit || w.Overworked() {
			continue
		}
		listener := w.touchers.Get(e)
		w.contacts = w.contacts[:0]
		for layers := uint64(physics.Any(listener.teams) & w.Space.Occupied()); layers != 0; layers &= layers - 1 {
			w.contacts, _ = w.Space.AppendContacts(w.contacts, bits.TrailingZeros64(layers), &probe)
		}
		w.work += 8 * len(w.contacts)
		slices.SortFunc(w.contacts, func(a, b physics.Contact) int {
			return cmp.Or(cmp.Compare(a.Fraction, b.Fraction), cmp.Compare(w.ID(a.Entity), w.ID(b.Entity)))
		})
		for _, contact := range w.contacts {
			w.touches = append(w.touches, Touch{Entity: e, Other: contact.Entity})
		}
		if listener.terrain {
			if ground := w.Ground.Touching(probe); ground != ecs.None {
				w.touches = append(w.touches, Touch{e, ground, true})
			}
		}
	}
	return w.touches
}

// Settle ends the search for collisions in this tick.
func (w *World) Settle() {
	w.Space.Settle()
	w.Ground.Settle()
}
