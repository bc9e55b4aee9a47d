package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
)

// place is where an entity is. Its path is relative to its anchor: what it orbits,
// or else its parent.
type place struct {
	at      motion.Vec // in the field
	round   int        // the tick that at was last worked out for
	rest    int        // the tick from which its own path changes nothing
	anchor  ecs.Entity
	turns   bool
	ground  bool
	carried []ecs.Entity // those whose anchor it is
	path    motion.Path
}

// Position returns where e is in the field.
func (w *World) Position(e ecs.Entity) motion.Vec { return w.places.Get(e).at }

// Path returns e's own motion.
func (w *World) Path(e ecs.Entity) motion.Path { return w.places.Get(e).path }

// Angle returns how e is turned in the field.
func (w *World) Angle(e ecs.Entity) float64 {
	p := w.places.Get(e)
	angle := p.path.AngleAt(float64(w.now), w.catalog.Tracks)
	if p.turns {
		w.work += 2
		angle += w.Angle(p.anchor)
	}
	return angle
}

// Velocity returns how e moves, leaving out its anchor's motion.
func (w *World) Velocity(e ecs.Entity) motion.Vec {
	p := w.places.Get(e)
	if w.pilots.Has(e) || w.chasers.Has(e) {
		return p.path.Velocity
	}
	now := float64(w.now)
	before := max(now-1, float64(p.path.Start))
	return p.path.At(now+1, w.catalog.Tracks).Sub(p.path.At(before, w.catalog.Tracks)).Scale(motion.TickRate / (now + 1 - before))
}

// local converts a point of the field to the frame of p's path.
func (w *World) local(p *place, at motion.Vec) motion.Vec {
	if p.anchor == ecs.None {
		return at
	}
	at = at.Sub(w.Position(p.anchor))
	if p.turns {
		at = at.Turn(motion.Direction(-w.Angle(p.anchor)))
	}
	return at
}

// Offset returns where e is relative to its parent, or in the field if it has none.
// A path that is given to Move is in this frame.
func (w *World) Offset(e ecs.Entity) motion.Vec {
	p, parent := w.places.Get(e), w.Parent(e)
	if p.anchor == parent {
		return p.path.At(float64(w.now), w.catalog.Tracks)
	}
	return w.local(&place{anchor: parent}, p.at)
}

// SetPosition makes e jump to a point of the field. Its motion goes on from there.
func (w *World) SetPosition(e ecs.Entity, to motion.Vec) {
	p := w.places.Get(e)
	travelled := p.path.At(float64(w.now), w.catalog.Tracks).Sub(p.path.Origin)
	p.path.Origin = w.local(p, to).Sub(travelled)
	w.jumped(e)
}

// SetAngle turns e. It keeps its spin, but no longer faces the way that it moves.
func (w *World) SetAngle(e ecs.Entity, angle float64) {
	p := w.places.Get(e)
	p.path.Face, p.path.Angle = false, 0
	p.path.Angle = angle - w.Angle(e)
	w.jumped(e)
}

// Move replaces e's motion with a path that starts now. If around is set, the path is relative to it.
func (w *World) Move(e ecs.Entity, path motion.Path, around ecs.Entity) error {
	anchor, p := around, w.places.Get(e)
	if anchor == ecs.None {
		anchor = w.Parent(e)
	}
	if anchor != p.anchor {
		if err := w.checkAnchor(e, anchor); err != nil {
			return err
		}
	}
	angle := w.Angle(e)
	w.setAnchor(e, anchor, p.turns && anchor == p.anchor)
	if !path.Face {
		path.Angle = angle
		if p.turns {
			path.Angle -= w.Angle(anchor)
		}
	}
	w.replacePath(e, path)
	return nil
}

func (w *World) replacePath(e ecs.Entity, path motion.Path) {
	w.chasers.Remove(e)
	w.pilots.Remove(e)
	p := w.places.Get(e)
	p.path, p.path.Start = path, w.now
	w.setOff(e)
}

// setOff makes e move for as long as its path does.
func (w *World) setOff(e ecs.Entity) {
	p := w.places.Get(e)
	p.rest = p.path.RestTick(w.catalog.Tracks)
	if p.path.Spin != 0 {
		p.rest = motion.Never // what it carries may turn with it
	}
	if p.rest > w.now {
		w.moving.Put(e, struct{}{})
	}
	w.jumped(e)
}

// jumped places e, and what it carries, after a change to its path.
func (w *World) jumped(e ecs.Entity) {
	w.identities.Get(e).moves.pending = true
	w.markChanged(e)
	w.jump(e)
}

func (w *World) jump(e ecs.Entity) {
	p := w.places.Get(e)
	w.locate(p)
	w.Space.Jump(e, p.at)
	if p.ground {
		w.Ground.Move(e, p.at, true)
	}
	for _, carried := range p.carried {
		w.jump(carried)
	}
}

func (w *World) locate(p *place) {
	p.at = p.path.At(float64(w.now), w.catalog.Tracks)
	if p.anchor == ecs.None {
		return
	}
	anchor := motion.Pose{Position: w.Position(p.anchor)}
	if p.turns {
		anchor.Angle = w.Angle(p.anchor)
	}
	p.at = anchor.Carry(motion.Pose{Position: p.at}, p.turns).Position
}

// Anchor returns what e's path is relative to, or None.
func (w *World) Anchor(e ecs.Entity) ecs.Entity { return w.places.Get(e).anchor }
