package world

// A player sees a scripted entity by its trail of forecasts. So it touches them only when that picture does,
// and only at a place where it has truly been of late.

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Lag is how old a player's knowledge is, in ticks.
type Lag struct {
	Grace int // until they see a change of path in its true place
	Delay int // until their client puts a forecast into effect; with 0, scripted entities are judged as paths are
}

// trail is kept while an entity is scripted, and for as long after as any player could see it so.
type trail struct {
	scene.Trail
	ended int // the tick, or 0
	// Where it has been, since the tick boxed and for scene.TrailTicks or more before that.
	recent, earlier motion.Rect
	boxed           int
}

// KeepTrails makes Lag.Delay work, for what happens from now on.
func (w *World) KeepTrails() { w.keepsTrails = true }

// extendTrail is called before an entity's body is replaced.
func (w *World) extendTrail(e ecs.Entity, body *scene.Body) {
	t, was := w.trails.Get(e), w.scene.Bodies.Get(w.ID(e))
	wanted := t != nil || w.keepsTrails && body.Scripted && w.matters(e)
	if !wanted || was != nil && *was == *body {
		return
	}
	if was == nil || body.Steered || was.Steered || was.Anchor != body.Anchor || was.Turns != body.Turns {
		w.trails.Remove(e)
		return
	}
	if t == nil {
		here := motion.Rect{Min: w.Position(e), Max: w.Position(e)}
		w.trails.Put(e, trail{recent: here, earlier: here, boxed: w.now})
		t = w.trails.Get(e)
		t.Add(was, was.Path.Start, 0, w.catalog.Tracks)
	}
	w.work += forecastWork
	t.Forget(float64(w.now-1), scene.MaxGrace)
	t.Add(body, w.now, 0, w.catalog.Tracks)
	if body.Scripted {
		t.ended = 0
	} else if t.ended == 0 {
		t.ended = w.now
	}
}

// matters tells whether an entity's place can decide a touch.
func (w *World) matters(e ecs.Entity) bool {
	p := w.places.Get(e)
	return p.ground || len(p.carried) > 0 || w.looks.Get(e).Hitbox != motion.Hitbox{}
}

// ageTrails ends a tick.
func (w *World) ageTrails() {
	for e := range w.trails.Entities {
		t, at := w.trails.Get(e), w.Position(e)
		if t.ended != 0 && w.now > t.ended+scene.MaxGrace {
			w.trails.Remove(e)
			continue
		}
		if w.now > t.boxed+scene.TrailTicks {
			t.earlier, t.recent, t.boxed = t.recent, motion.Rect{Min: at, Max: at}, w.now
		}
		t.recent = t.recent.Include(at)
	}
}

// Trailed tells whether an entity, or one that carries it, is shown by a trail.
func (w *World) Trailed(e ecs.Entity) bool {
	for ; w.trails.Len() > 0 && e != ecs.None; e = w.Anchor(e) {
		if w.trails.Has(e) {
			return true
		}
		w.work++
	}
	return false
}

// AppendShownTouches appends the touches between a player's entity and the Trailed entities that threaten it,
// for whichever of the two listen. It must be asked before Settle.
func (w *World) AppendShownTouches(touches []Touch, e ecs.Entity, lag Lag) []Touch {
	probe, solid := w.Space.ProbeOf(e)
	unseen := w.now-w.identities.Get(e).born < lag.Grace // its player has yet to hear of it
	if !solid || unseen {
		return touches
	}
	w.hazards = w.hazards[:0]
	for root := range w.trails.Entities {
		if !w.Trailed(w.Anchor(root)) {
			w.findShownHazards(root, &probe, lag)
		}
	}
	slices.SortFunc(w.hazards, func(a, b ecs.Entity) int { return cmp.Compare(w.ID(a), w.ID(b)) })
	for _, hazard := range w.hazards {
		for _, touch := range [...]Touch{{Entity: e, Other: hazard}, {Entity: hazard, Other: e}} {
			if listener := w.touchers.Get(touch.Entity); listener != nil && listener.teams>>w.looks.Get(touch.Other).Team&1 == 1 {
				touches = append(touches, touch)
			}
		}
	}
	return touches
}

// findShownHazards looks at an entity and all that it carries.
func (w *World) findShownHazards(hazard ecs.Entity, probe *physics.Probe, lag Lag) {
	w.work += 2
	if w.Overworked() {
		return
	}
	if w.looks.Get(hazard).Threatens(w.looks.Get(probe.Ignore).Team) && w.isShownTouching(hazard, probe, lag) {
		w.hazards = append(w.hazards, hazard)
	}
	for _, carried := range w.places.Get(hazard).carried {
		w.findShownHazards(carried, probe, lag)
	}
}

func (w *World) isShownTouching(hazard ecs.Entity, probe *physics.Probe, lag Lag) bool {
	shape := probe.Hitbox.Sum(w.looks.Get(hazard).Hitbox)
	if t := w.trails.Get(hazard); t != nil {
		reach := shape.Extent().Add(motion.Vec{X: leeway, Y: leeway})
		if !t.recent.Include(t.earlier.Min).Include(t.earlier.Max).Grow(reach).Holds(probe.To) {
			return false
		}
	}
	known := w.recorded(hazard, w.now-lag.Grace)
	if !known.present || known.hitbox == (motion.Hitbox{}) {
		return false
	}
	from, _ := w.foreseen(hazard, lag, float64(w.now-1), 0)
	to, _ := w.foreseen(hazard, lag, float64(w.now), 0)
	if to.Position.Sub(from.Position).Len() > scene.JumpPixels {
		from = to
	}
	start, end := probe.From.Sub(from.Position), probe.To.Sub(to.Position)
	_, touches := physics.Sweep(start, end, shape)
	_, touchesKnown := physics.Sweep(start, end, probe.Hitbox.Sum(known.hitbox))
	return touches && touchesKnown && w.hasBeenAt(hazard, probe.To, shape, lag)
}

// hasBeenAt tells whether an entity was truly at a place in the ticks that its picture can trail by.
func (w *World) hasBeenAt(hazard ecs.Entity, at motion.Vec, shape motion.Hitbox, lag Lag) bool {
	const fadeTicks = 4
	if shape.Gap(at.Sub(w.Position(hazard))) <= 0 {
		return true
	}
	for tick := w.now - 1; tick >= w.now-lag.Delay-fadeTicks; tick-- {
		if shape.Gap(at.Sub(w.formerPose(hazard, float64(tick)).Position)) <= 0 {
			return true
		}
	}
	return false
}

func (w *World) formerPose(e ecs.Entity, tick float64) (pose motion.Pose) {
	w.work += 8
	p, tracks := w.places.Get(e), w.catalog.Tracks
	if t := w.trails.Get(e); t != nil {
		pose = t.Was(tick, tracks)
	} else {
		pose = motion.Pose{Position: p.path.At(tick, tracks), Angle: p.path.AngleAt(tick, tracks)}
	}
	if p.anchor == ecs.None {
		return pose
	}
	return w.formerPose(p.anchor, tick).Carry(pose, p.turns)
}
