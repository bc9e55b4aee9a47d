package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// trails keeps the recent forecasts of scripted entities, from which a client with some delay draws them.
type trails struct {
	rows    ecs.Set[trail]
	enabled bool

	clock      *clock
	work       *Work
	transforms *Transforms
	looks      *Looks
}

// trail is kept while an entity is scripted, and for as long after as any player could see it so.
type trail struct {
	scene.Trail
	endTick int // or 0 while it is scripted
	// Bounds on where it has been: since rotatedTick, and for scene.TrailTicks or more before that.
	recent, earlier motion.Rect
	rotatedTick     int
}

func (ts *trails) remove(e ecs.Entity) { ts.rows.Remove(e) }

// extend is called before the scene's body for e, which may be nil, is replaced by the next.
func (ts *trails) extend(e ecs.Entity, was, next *scene.Body) {
	t := ts.rows.Get(e)
	wanted := t != nil || ts.enabled && next.Scripted && ts.affectsTouches(e)
	if !wanted || was != nil && *was == *next {
		return
	}
	if was == nil || next.Steered || was.Steered || was.Anchor != next.Anchor || was.Turns != next.Turns {
		ts.remove(e)
		return
	}
	now, tracks := ts.clock.now, ts.clock.catalog.Tracks
	if t == nil {
		at := ts.transforms.Position(e)
		here := motion.Rect{Min: at, Max: at}
		ts.rows.Put(e, trail{recent: here, earlier: here, rotatedTick: now})
		t = ts.rows.Get(e)
		t.Add(was, was.Path.Start, 0, tracks)
	}
	ts.work.steps += forecastWork
	t.Forget(float64(now-1), scene.MaxGrace)
	t.Add(next, now, 0, tracks)
	if next.Scripted {
		t.endTick = 0
	} else if t.endTick == 0 {
		t.endTick = now
	}
}

func (ts *trails) affectsTouches(e ecs.Entity) bool {
	t := ts.transforms.of(e)
	return t.hasTerrain || len(t.carried) > 0 || ts.looks.of(e).Hitbox != motion.Hitbox{}
}

// age ends a tick: it drops the trails that no player can see any more, and updates the others' bounds.
func (ts *trails) age() {
	now := ts.clock.now
	for e := range ts.rows.Entities {
		t, at := ts.rows.Get(e), ts.transforms.Position(e)
		if t.endTick != 0 && now > t.endTick+scene.MaxGrace {
			ts.remove(e)
			continue
		}
		if now > t.rotatedTick+scene.TrailTicks {
			t.earlier, t.recent = t.recent, motion.Rect{Min: at, Max: at}
			t.rotatedTick = now
		}
		t.recent = t.recent.Include(at)
	}
}

// formerPose returns where e truly was at a recent tick.
func (ts *trails) formerPose(e ecs.Entity, tick float64) (pose motion.Pose) {
	ts.work.steps += 8
	transform := ts.transforms.of(e)
	if t := ts.rows.Get(e); t != nil {
		pose = t.Was(tick, ts.clock.catalog.Tracks)
	} else {
		pose = ts.clock.poseAt(&transform.path, tick)
	}
	if transform.anchor == ecs.None {
		return pose
	}
	return ts.formerPose(transform.anchor, tick).Carry(pose, transform.turns)
}
