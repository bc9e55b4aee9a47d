package world

import (
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	errLoop    = errors.New("an entity cannot be carried by itself, or by something that it carries")
	errTooDeep = fmt.Errorf("attachments and orbits nest at most %d deep", scene.MaxDepth)
)

// Attach fixes a child at an offset from a parent. With turns, the offset and the
// child's angle turn with the parent.
func (ts *Transforms) Attach(parent, child ecs.Entity, offset motion.Vec, turns bool) error {
	for above := parent; above != ecs.None; above = ts.parents.Of(above) {
		if above == child {
			return errLoop
		}
	}
	if err := ts.checkAnchor(child, parent); err != nil {
		return err
	}
	angle := ts.clock.angle(&ts.of(child).path)
	ts.parents.set(child, parent)
	ts.setAnchor(child, parent, turns)
	ts.replacePath(child, motion.Path{Origin: offset, Angle: angle})
	return nil
}

// Detach frees e from its parent, if it has one, and leaves it standing where it is.
func (ts *Transforms) Detach(e ecs.Entity) {
	if ts.parents.Of(e) != ecs.None {
		ts.stopAndFree(e)
	}
}

// stopAndFree leaves e standing where it is, with neither parent nor anchor.
func (ts *Transforms) stopAndFree(e ecs.Entity) {
	path := motion.Path{Origin: ts.Position(e), Angle: ts.Angle(e)}
	ts.parents.set(e, ecs.None)
	ts.setAnchor(e, ecs.None, false)
	ts.replacePath(e, path)
}

// unlink frees an entity that is being destroyed from its parent, its anchor, and what orbits it.
func (ts *Transforms) unlink(e ecs.Entity) {
	t := ts.of(e)
	orbiters := t.carried
	t.carried = nil // so that none has to search for itself
	for _, orbiter := range orbiters {
		ts.orbitPoint(orbiter, t.position)
	}
	ts.parents.set(e, ecs.None)
	ts.setAnchor(e, ecs.None, false)
}

// orbitPoint rebases an orbit from an entity to a fixed point.
func (ts *Transforms) orbitPoint(e ecs.Entity, centre motion.Vec) {
	parent := ts.parents.Of(e)
	if ts.checkAnchor(e, parent) != nil {
		parent = ecs.None
	}
	ts.setAnchor(e, parent, false)
	t := ts.of(e)
	t.path.Origin = t.path.Origin.Add(ts.toLocal(t, centre))
	ts.pathChanged(e)
}

func (ts *Transforms) setAnchor(e, anchor ecs.Entity, turns bool) {
	t := ts.of(e)
	t.turns = turns
	if t.anchor == anchor {
		return
	}
	if old := ts.of(t.anchor); old != nil {
		old.carried = ts.work.without(old.carried, e)
	}
	t.anchor = anchor
	if anchor != ecs.None {
		next := ts.of(anchor)
		next.carried = append(next.carried, e)
	}
}

func (ts *Transforms) checkAnchor(e, anchor ecs.Entity) error {
	depth := ts.carriedDepth(e)
	for above := anchor; above != ecs.None; above = ts.Anchor(above) {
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

// carriedDepth returns the length of the longest chain of anchors that ends at e.
func (ts *Transforms) carriedDepth(e ecs.Entity) (depth int) {
	for _, carried := range ts.of(e).carried {
		depth = max(depth, 1+ts.carriedDepth(carried))
	}
	return depth
}

// TreeSize returns how many entities move when e does, itself included.
func (ts *Transforms) TreeSize(e ecs.Entity) int {
	size := 1
	for _, carried := range ts.of(e).carried {
		size += ts.TreeSize(carried)
	}
	return size
}
