package world

// What the scene said a moment ago, which is all that a distant player has to go by.

import (
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// leeway is how near a miss, in pixels, looks like a hit.
	leeway = 2
	// An entity that has changed more often than this within scene.MaxGrace is judged as it
	// is. No news of it is ever current, and so it could otherwise never hurt anyone.
	restless = scene.MaxGrace / 2
)

type past struct {
	entities map[scene.ID][]shown // the oldest first
	edits    map[scene.ID]int     // the tick of each tile edit
}

// shown is an entity as the scene had it before a tick.
type shown struct {
	before  int
	present bool
	body    scene.Body
	hitbox  motion.Hitbox
}

// KeepPast makes WouldHaveTouched work, for what happens from now on.
func (w *World) KeepPast() {
	if w.past.entities == nil {
		w.past = past{map[scene.ID][]shown{}, map[scene.ID]int{}}
	}
}

func (w *World) shownNow(id scene.ID) shown {
	if body, look := w.scene.Bodies.Get(id), w.scene.Looks.Get(id); body != nil && look != nil {
		return shown{w.now, true, *body, look.Hitbox}
	}
	return shown{before: w.now}
}

// remember is called before an entity's records are replaced.
func (w *World) remember(id scene.ID, body *scene.Body, look *scene.Look) {
	if w.past.entities == nil || body.Steered {
		return
	}
	if was := w.shownNow(id); !was.present || was.body != *body || was.hitbox != look.Hitbox {
		w.past.entities[id] = append(w.recentPast(id), was)
	}
}

func (w *World) recentPast(id scene.ID) []shown {
	recent := w.past.entities[id]
	if len(recent) > 0 && recent[0].before < w.now-scene.MaxGrace {
		recent = slices.DeleteFunc(recent, func(s shown) bool { return s.before < w.now-scene.MaxGrace })
		w.past.entities[id] = recent
	}
	return recent
}

func (w *World) shownAt(id scene.ID, known int) shown {
	if recent := w.recentPast(id); len(recent) <= restless {
		for _, was := range recent {
			if was.before > known {
				return was
			}
		}
	}
	return w.shownNow(id)
}

// foreseen returns where the scene of an earlier tick put an entity at a later one.
func (w *World) foreseen(id scene.ID, known int, tick float64, depth int) (motion.Pose, bool) {
	w.work += 8
	was := w.shownAt(id, known)
	pose := motion.Pose{Position: was.body.Path.At(tick, w.catalog.Tracks), Angle: was.body.Path.AngleAt(tick, w.catalog.Tracks)}
	if was.body.Anchor == 0 || depth > scene.MaxDepth {
		return pose, was.present
	}
	anchor, present := w.foreseen(was.body.Anchor, known, tick, depth+1)
	return anchor.Carry(pose, was.body.Turns), present
}

// WouldHaveTouched tells whether e touches a hazard, or its terrain, in this tick even if that
// is where the scene of some ticks ago would have it. It must be asked before Settle.
func (w *World) WouldHaveTouched(e, hazard ecs.Entity, terrain bool, ticks int) bool {
	id, known := w.ID(hazard), w.now-ticks
	probe, _ := w.Space.ProbeOf(e)
	if len(w.recentPast(id)) > restless {
		return true
	}
	from, _ := w.foreseen(id, known, float64(w.now-1), 0)
	to, present := w.foreseen(id, known, float64(w.now), 0)
	shape := probe.Hitbox.Sum(motion.Hitbox{Radius: leeway})
	if terrain {
		return present && w.touchesOldTile(hazard, probe.To.Sub(to.Position), shape, known)
	}
	hitbox := w.shownAt(id, known).hitbox
	_, touches := physics.Sweep(probe.From.Sub(from.Position), probe.To.Sub(to.Position), shape.Sum(hitbox))
	return present && touches && hitbox != motion.Hitbox{}
}

func (w *World) touchesOldTile(terrain ecs.Entity, at motion.Vec, shape motion.Hitbox, known int) bool {
	tiles, edits := w.Ground.Tiles(terrain), map[int]scene.ID(nil)
	if made := w.edits.Get(terrain); made != nil {
		edits = *made
	}
	left, top, right, bottom := tiles.Span(motion.Rect{Min: at, Max: at}.Grow(shape.Extent()))
	for row := top; row < bottom; row++ {
		for column := left; column < right; column++ {
			edited, recorded := w.past.edits[edits[row*tiles.Columns+column]]
			centre, cell := tiles.Cell(column, row)
			if tiles.Solid(column, row) && (!recorded || edited < known) && cell.Sum(shape).Gap(at.Sub(centre)) <= 0 {
				return true
			}
		}
	}
	return false
}
