package world

import (
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
)

// Work counts the steps that moving and colliding take, which can grow as the square of the entities.
type Work struct {
	// Limit, if set, is the Total beyond which searches are left undone.
	Limit int

	steps    int
	searched int // siblings passed over in unlinking entities
	space    *physics.Space
	ground   *terrain.Ground
}

// Add counts steps that were taken outside the world.
func (w *Work) Add(steps int) { w.steps += steps }

// Total returns the steps since the match began.
func (w *Work) Total() int { return w.steps + w.space.Work + w.ground.Work }

// OverLimit tells whether Total has passed Limit.
func (w *Work) OverLimit() bool { return w.Limit > 0 && w.Total() > w.Limit }

// TakeSearched returns how many siblings have been passed over in detaching entities, since it was last called.
// They are not part of Total: the script that detached them pays.
func (w *Work) TakeSearched() int {
	searched := w.searched
	w.searched = 0
	return searched
}

// without removes an entity from its siblings. It searches from the end, since that is the order
// in which an entity's children are destroyed.
func (w *Work) without(siblings []ecs.Entity, e ecs.Entity) []ecs.Entity {
	for i, other := range slices.Backward(siblings) {
		if other == e {
			w.searched += len(siblings) - i
			return slices.Delete(siblings, i, i+1)
		}
	}
	return siblings
}
