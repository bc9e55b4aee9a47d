package world

// An entity that a script moves tick by tick is published as a forecast, rather than as its own path.

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/forecast"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// An entity is scripted once it has been moved leastMoves times running, each within longestGap ticks of the last.
	leastMoves, longestGap = 3, 3
	// restTicks is how long it must then stand still to be itself again.
	restTicks = motion.TickRate
	// farthestForecast, in pixels, keeps a forecast within what the wire holds exactly.
	farthestForecast = 1e6
	// forecastWork is what taking a sample counts as, and likewise extending a trail.
	forecastWork = 100
)

// moves is how scripts have lately changed an entity's path.
type moves struct {
	pending   bool // in this tick
	last, gap int  // the tick of the last, and the ticks before that
	running   int
	stood     bool // it had been standing still, before the first of those
	habitual  bool // it has been scripted before
}

type scripted struct {
	forecaster forecast.Forecaster
	own        scene.Body // as it would have been published
}

// noteMove is called in Publish, with the body that an entity had and the one that it has.
func (m *moves) noteMove(now, born int, was, is *scene.Body) {
	const newborn = 10
	m.pending = false
	if gap := now - m.last; gap <= longestGap && m.running > 0 {
		m.gap = gap
		m.running++
	} else {
		m.gap, m.running = 1, 1
		m.stood = was != nil && isStill(&was.Path) && now > born+newborn
	}
	m.last = now
	// A forecast would be worse than a curve that has only been turned.
	if was != nil && isCurved(&is.Path) && sameCourse(was.Path, is.Path) {
		m.running = 0
	}
}

func isCurved(p *motion.Path) bool {
	return p.Wave != (motion.Cycle{}) || p.Orbit != (motion.Cycle{}) || p.Glide != (motion.Glide{})
}

func isStill(p *motion.Path) bool {
	return !isCurved(p) && p.Follow.Track == 0 && p.Velocity == (motion.Vec{}) && p.Accel == (motion.Vec{}) && p.Spin == 0
}

func sameCourse(a, b motion.Path) bool {
	a.Angle, a.Face = b.Angle, b.Face
	return a == b
}

// mayForecast is false for what the engine steers, and for a track, whose keys also dress the entity.
func (w *World) mayForecast(e ecs.Entity, body *scene.Body) bool {
	if w.catalog.Turns || body.Steered || body.Path.Follow.Track != 0 || w.chasers.Has(e) {
		return false
	}
	return w.localPose(body).Position.Len() < farthestForecast
}

func (w *World) localPose(body *scene.Body) motion.Pose {
	now, tracks := float64(w.now), w.catalog.Tracks
	return motion.Pose{Position: body.Path.At(now, tracks), Angle: body.Path.AngleAt(now, tracks)}
}

// ownBody returns what an entity was last published as, or would have been without a forecast; or nil.
func (w *World) ownBody(e ecs.Entity) *scene.Body {
	if s := w.scripted.Get(e); s != nil {
		return &s.own
	}
	return w.scene.Bodies.Get(w.ID(e))
}

// publishBody leaves a scripted entity to forecastAll.
func (w *World) publishBody(e ecs.Entity, i *identity, body *scene.Body) {
	was, m := w.ownBody(e), &i.moves
	moved := m.pending
	if moved {
		m.noteMove(w.now, i.born, was, body)
	}
	s := w.scripted.Get(e)
	if s != nil && was.Anchor == body.Anchor && was.Turns == body.Turns {
		s.own = *body
		return
	}
	starts := moved && (m.running >= leastMoves || m.habitual && m.stood && isStill(&body.Path))
	if s == nil && starts && w.mayForecast(e, body) {
		m.habitual = true
		w.scripted.Put(e, scripted{forecast.New(w.now, w.screenPixel(), m.stood), *body})
		return
	}
	w.scripted.Remove(e)
	w.setBody(e, body)
}

// screenPixel returns the size in the field of a pixel of the screen, or 1 if that is more.
func (w *World) screenPixel() float64 {
	const width, height, least = 1920, 1080, 1.0 / 16
	size := max(w.catalog.Field.X/width, w.catalog.Field.Y/height)
	if camera := w.catalog.Camera; camera != nil {
		size = 1 / camera.Zoom
	}
	return max(least, min(size, 1))
}

// forecastAll publishes the scripted entities whose forecast has gone wrong, or that scripts have let go of.
func (w *World) forecastAll() {
	for e := range w.scripted.Entities {
		s, i := w.scripted.Get(e), w.identities.Get(e)
		idle := w.now - i.moves.last
		letGo := i.moves.running == 0 || idle > restTicks || idle > longestGap && !isStill(&s.own.Path)
		if letGo || !w.mayForecast(e, &s.own) {
			i.edition++
			w.setBody(e, &s.own)
			w.scripted.Remove(e)
			continue
		}
		// What is moved every few ticks is sampled just then, so that it is drawn at an even speed.
		if between := idle > 0 && idle < i.moves.gap; between || !s.forecaster.Due(w.now) {
			continue
		}
		w.work += forecastWork
		if body, renewed := s.forecaster.Sample(w.now, w.localPose(&s.own)); renewed {
			body.Anchor, body.Turns = s.own.Anchor, s.own.Turns
			i.edition++
			w.setBody(e, &body)
		}
	}
}

func (w *World) setBody(e ecs.Entity, body *scene.Body) {
	w.extendTrail(e, body)
	w.scene.Bodies.Set(w.ID(e), *body)
}
