package world

// What the scene said a moment ago, which is all that a distant player has to go by.

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// leeway is how near a miss, in pixels, looks like a hit.
	leeway = 2
	// An entity whose path has changed more often than this within scene.MaxGrace, and that has no trail, is
	// judged as it is. No news of it is ever current, and so it could otherwise never hurt anyone.
	restless = scene.MaxGrace / 2
)

// history is the records that an entity has lately had, the oldest first.
type history struct {
	records []shown
	stale   int // so many at the start are too old to matter
}

// shown is an entity as the scene had it before a tick.
type shown struct {
	before  int
	present bool
	body    scene.Body
	anchor  ecs.Entity
	hitbox  motion.Hitbox
}

// KeepPast makes WouldHaveTouched work, for what happens from now on.
func (w *World) KeepPast() { w.keepsPast = true }

func (w *World) shownNow(e ecs.Entity) shown {
	if i := w.identities.Get(e); i != nil {
		if body, look := w.ownBody(e), w.scene.Looks.Get(i.id); body != nil && look != nil {
			return shown{w.now, true, *body, i.shownAnchor, look.Hitbox}
		}
	}
	return shown{before: w.now}
}

// remember is called before an entity's records are replaced.
func (w *World) remember(e ecs.Entity, body *scene.Body, look *scene.Look) {
	if !w.keepsPast || body.Steered {
		return
	}
	was := w.shownNow(e)
	if was.present && was.body == *body && was.hitbox == look.Hitbox {
		return
	}
	if !w.histories.Has(e) {
		w.histories.Put(e, history{})
	}
	h := w.histories.Get(e)
	if recent := w.recentPast(e); len(h.records) == cap(h.records) && h.stale > len(recent)/4 {
		h.records, h.stale = h.records[:copy(h.records, recent)], 0
	}
	w.records -= cap(h.records)
	h.records = append(h.records, was)
	w.records += cap(h.records)
}

func (w *World) recentPast(e ecs.Entity) []shown {
	h := w.histories.Get(e)
	if h == nil {
		return nil
	}
	for h.stale < len(h.records) && h.records[h.stale].before < w.now-scene.MaxGrace {
		h.stale++
	}
	return h.records[h.stale:]
}

// recorded returns an entity as it was at a tick.
func (w *World) recorded(e ecs.Entity, known int) shown {
	for _, was := range w.recentPast(e) {
		if was.before > known {
			return was
		}
	}
	return w.shownNow(e)
}

func (w *World) shownAt(e ecs.Entity, known int) shown {
	if len(w.recentPast(e)) > restless {
		return w.shownNow(e)
	}
	return w.recorded(e, known)
}

// foreseen returns where a player with some lag sees an entity at a tick.
func (w *World) foreseen(e ecs.Entity, lag Lag, tick float64, depth int) (pose motion.Pose, present bool) {
	w.work += 8
	was, tracks := w.shownAt(e, w.now-lag.Grace), w.catalog.Tracks
	if t := w.trails.Get(e); t != nil && lag.Delay > 0 {
		w.work += 64
		pose = t.Shown(tick, float64(lag.Delay), tracks)
	} else {
		pose = motion.Pose{Position: was.body.Path.At(tick, tracks), Angle: was.body.Path.AngleAt(tick, tracks)}
	}
	if was.body.Anchor == 0 || depth > scene.MaxDepth {
		return pose, was.present
	}
	anchor, present := w.foreseen(was.anchor, lag, tick, depth+1)
	return anchor.Carry(pose, was.body.Turns), present
}

// WouldHaveTouched tells whether e touches a hazard, or its terrain, in this tick even if that
// is where a player with some lag sees it. It must be asked before Settle.
func (w *World) WouldHaveTouched(e, hazard ecs.Entity, terrain bool, lag Lag) bool {
	known := w.now - lag.Grace
	probe, _ := w.Space.ProbeOf(e)
	if trailed := lag.Delay > 0 && w.trails.Has(hazard); !trailed && len(w.recentPast(hazard)) > restless {
		return true
	}
	from, _ := w.foreseen(hazard, lag, float64(w.now-1), 0)
	to, present := w.foreseen(hazard, lag, float64(w.now), 0)
	shape := probe.Hitbox.Sum(motion.Hitbox{Radius: leeway})
	if terrain {
		return present && w.touchesOldTile(hazard, probe.To.Sub(to.Position), shape, known)
	}
	hitbox := w.shownAt(hazard, known).hitbox
	_, touches := physics.Sweep(probe.From.Sub(from.Position), probe.To.Sub(to.Position), shape.Sum(hitbox))
	return present && touches && hitbox != motion.Hitbox{}
}

func (w *World) touchesOldTile(terrain ecs.Entity, at motion.Vec, shape motion.Hitbox, known int) bool {
	tiles := w.Ground.Tiles(terrain)
	left, top, right, bottom := tiles.Span(motion.Rect{Min: at, Max: at}.Grow(shape.Extent()))
	for row := top; row < bottom; row++ {
		for column := left; column < right; column++ {
			centre, cell := tiles.Cell(column, row)
			touches := tiles.Solid(column, row) && cell.Sum(shape).Gap(at.Sub(centre)) <= 0
			if touches && !w.editedSince(terrain, row*tiles.Columns+column, known) {
				return true
			}
		}
	}
	return false
}
