package world

import (
	"errors"
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	errLoop    = errors.New("an entity cannot be carried by itself, or by something that it carries")
	errTooDeep = fmt.Errorf("attachments and orbits nest at most %d deep", scene.MaxDepth)
)

// Parent returns what e is attached to, or None.
func (w *World) Parent(e ecs.Entity) ecs.Entity { return w.identities.Get(e).parent }

// Children returns what is attached to e, for reading.
func (w *World) Children(e ecs.Entity) []ecs.Entity { return w.identities.Get(e).children }

// Attach fixes a child at an offset from a parent. With turns, the offset and the
// child's angle turn with the parent.
func (w *World) Attach(parent, child ecs.Entity, offset motion.Vec, turns bool) error {
	for above := parent; above != ecs.None; above = w.Parent(above) {
		if above == child {
			return errLoop
		}
	}
	if err := w.checkAnchor(child, parent); err != nil {
		return err
	}
	angle := w.places.Get(child).path.AngleAt(float64(w.now), w.catalog.Tracks)
	w.setParent(child, parent)
	w.setAnchor(child, parent, turns)
	w.replacePath(child, motion.Path{Origin: offset, Angle: angle})
	return nil
}

// Detach frees e from its parent, if it has one, and leaves it standing where it is.
func (w *World) Detach(e ecs.Entity) {
	if w.Parent(e) != ecs.None {
		w.setParent(e, ecs.None)
		w.stand(e)
	}
}

func (w *World) stand(e ecs.Entity) {
	path := motion.Path{Origin: w.Position(e), Angle: w.Angle(e)}
	w.setAnchor(e, ecs.None, false)
	w.replacePath(e, path)
}

// circleSpot rebases an orbit from an entity to a fixed point.
func (w *World) circleSpot(e ecs.Entity, centre motion.Vec) {
	parent := w.Parent(e)
	if w.checkAnchor(e, parent) != nil {
		parent = ecs.None
	}
	w.setAnchor(e, parent, false)
	p := w.places.Get(e)
	p.path.Origin = p.path.Origin.Add(w.local(p, centre))
	w.jumped(e)
}

func (w *World) setParent(e, parent ecs.Entity) {
	i := w.identities.Get(e)
	if old := w.identities.Get(i.parent); old != nil {
		old.children = w.without(old.children, e)
	}
	i.parent = parent
	if parent != ecs.None {
		next := w.identities.Get(parent)
		next.children = append(next.children, e)
	}
}

func (w *World) setAnchor(e, anchor ecs.Entity, turns bool) {
	p := w.places.Get(e)
	p.turns = turns
	if p.anchor == anchor {
		return
	}
	if old := w.places.Get(p.anchor); old != nil {
		old.carried = w.without(old.carried, e)
	}
	p.anchor = anchor
	if anchor != ecs.None {
		next := w.places.Get(anchor)
		next.carried = append(next.carried, e)
	}
}

// without searches from the end, where a family that is being destroyed loses its members.
func (w *World) without(entities []ecs.Entity, e ecs.Entity) []ecs.Entity {
	for i, other := range slices.Backward(entities) {
		if other == e {
			w.searched += len(entities) - i
			return slices.Delete(entities, i, i+1)
		}
	}
	return entities
}

// TakeSearched returns how many siblings have been passed over in detaching entities, since it was last called.
func (w *World) TakeSearched() (searched int) {
	searched, w.searched = w.searched, 0
	return searched
}

func (w *World) checkAnchor(e, anchor ecs.Entity) error {
	depth := w.height(e)
	for above := anchor; above != ecs.None; above = w.places.Get(above).anchor {
		if above == e {
			return errLoop
		}
		depth++
	}
	if depth > scene.MaxDepth {
		return errTooDeep
	}
	return nil
}

// height returns the length of the longest chain that hangs from e.
func (w *World) height(e ecs.Entity) (height int) {
	for _, carried := range w.places.Get(e).carried {
		height = max(height, 1+w.height(carried))
	}
	return height
}

// Load returns how many entities move when e does, itself included.
func (w *World) Load(e ecs.Entity) int {
	load := 1
	for _, carried := range w.places.Get(e).carried {
		load += w.Load(carried)
	}
	return load
}
