package sim

import (
	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/world"
)

// grazers is the entities that have an on_graze.
type grazers struct {
	radii   ecs.Set[float64]
	circles *bullet.Grazers
	world   *world.World
}

// update adds or removes an entity, as its definition says.
func (g *grazers) update(e *entity.Entity) {
	if e.Def.OnGraze != nil {
		g.radii.Put(e.Entity, e.Def.Graze)
	} else {
		g.remove(e)
	}
}

func (g *grazers) remove(e *entity.Entity) {
	if g.radii.Has(e.Entity) {
		g.radii.Remove(e.Entity)
		g.circles.Remove(e.Entity)
	}
}

// place moves each one's circle as the entity has moved in this tick.
func (g *grazers) place() {
	const placeWork = 8
	w := g.world
	w.Work.Add(placeWork * g.radii.Len())
	for e := range g.radii.Entities {
		to := w.Transforms.Position(e)
		from := to
		if probe, solid := w.Space.ProbeOf(e); solid {
			from = probe.From
		}
		g.circles.Place(e, w.Looks.Get(e).Team, *g.radii.Get(e), from, to)
	}
}
