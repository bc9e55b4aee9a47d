package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/forecast"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// An entity is scripted once it has been moved minStreak times running, each within maxGap ticks of the last.
	minStreak = 3
	maxGap    = 3
	// restTicks is how long it must then stand still to be published by its own path again.
	restTicks = motion.TickRate
	// farthestForecast, in pixels, keeps a forecast within what the wire holds exactly.
	farthestForecast = 1e6
	// forecastWork is the steps of Work for taking a sample, or for extending a trail.
	forecastWork = 100
)

// bodyPublisher writes entities' bodies to the scene. One that a script moves tick by tick is called scripted:
// it is published as a forecast of its motion, since its own path would be out of date in every tick.
type bodyPublisher struct {
	streaks  ecs.Set[moveStreak] // of those whose path has ever changed
	scripted ecs.Set[scripted]

	clock      *clock
	work       *Work
	identities *identities
	steering   *Steering
	trails     *trails
	scene      *scene.Scene
}

// moveStreak is how scripts have lately changed an entity's path.
type moveStreak struct {
	length      int
	lastTick    int
	gap         int  // the ticks between its last two moves
	fromRest    bool // it was standing still before the first
	wasScripted bool // at any time
}

type scripted struct {
	forecaster forecast.Forecaster
	own        scene.Body // as it would have been published
}

// note adds a move, given the body that an entity had, which may be nil, and the one that it has.
func (m *moveStreak) note(now, spawnTick int, was, is *scene.Body) {
	const justSpawnedTicks = 10
	if gap := now - m.lastTick; gap <= maxGap && m.length > 0 {
		m.gap = gap
		m.length++
	} else {
		m.gap = 1
		m.length = 1
		m.fromRest = was != nil && isStill(&was.Path) && now > spawnTick+justSpawnedTicks
	}
	m.lastTick = now
	// A forecast would be worse than a curve that has only been turned.
	if was != nil && isCurved(&is.Path) && sameCourse(was.Path, is.Path) {
		m.length = 0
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

func (b *bodyPublisher) remove(e ecs.Entity) {
	b.streaks.Remove(e)
	b.scripted.Remove(e)
}

// mayForecast is false for what the engine steers, a body, and a track, whose keys also change the entity's look.
func (b *bodyPublisher) mayForecast(e ecs.Entity, body *scene.Body) bool {
	if b.clock.catalog.Turns || body.Physical != nil {
		return false
	}
	if body.Steered || body.Path.Follow.Track != 0 || b.steering.chasers.Has(e) {
		return false
	}
	return b.clock.position(&body.Path).Len() < farthestForecast
}

// ownBody returns what an entity was last published as, or would have been without a forecast; or nil.
func (b *bodyPublisher) ownBody(e ecs.Entity) *scene.Body {
	if s := b.scripted.Get(e); s != nil {
		return &s.own
	}
	return b.scene.Bodies.Get(b.identities.id(e))
}

// publish writes the body of an entity that has changed, unless it is scripted: publishForecasts does those.
func (b *bodyPublisher) publish(e ecs.Entity, identity *identity, body *scene.Body) {
	was := b.ownBody(e)
	var streak *moveStreak // nil unless it has just been moved
	if identity.pathChanged {
		identity.pathChanged = false
		if !b.streaks.Has(e) {
			b.streaks.Put(e, moveStreak{})
		}
		streak = b.streaks.Get(e)
		streak.note(b.clock.now, identity.spawnTick, was, body)
	}
	s := b.scripted.Get(e)
	if s != nil && was.Anchor == body.Anchor && was.Turns == body.Turns {
		s.own = *body
		return
	}
	if s == nil && streak != nil && streak.looksScripted(body) && b.mayForecast(e, body) {
		streak.wasScripted = true
		b.scripted.Put(e, scripted{forecast.New(b.clock.now, b.screenPixel(), streak.fromRest), *body})
		return
	}
	b.scripted.Remove(e)
	b.setBody(e, body)
}

func (m *moveStreak) looksScripted(body *scene.Body) bool {
	return m.length >= minStreak || m.wasScripted && m.fromRest && isStill(&body.Path)
}

// screenPixel returns the size in the field of a pixel of the screen, or 1 if that is more.
func (b *bodyPublisher) screenPixel() float64 {
	const width, height = 1920, 1080
	const smallest = 1.0 / 16
	catalog := b.clock.catalog
	size := max(catalog.Field.X/width, catalog.Field.Y/height)
	if catalog.Camera != nil {
		size = 1 / catalog.Camera.Zoom
	}
	return max(smallest, min(size, 1))
}

// publishForecasts writes the scripted entities whose forecast has gone wrong, or that scripts have stopped moving.
func (b *bodyPublisher) publishForecasts() {
	now := b.clock.now
	for e := range b.scripted.Entities {
		s, streak := b.scripted.Get(e), b.streaks.Get(e)
		idle := now - streak.lastTick
		over := streak.length == 0 || idle > restTicks || idle > maxGap && !isStill(&s.own.Path)
		if over || !b.mayForecast(e, &s.own) {
			b.identities.of(e).version++
			b.setBody(e, &s.own)
			b.scripted.Remove(e)
			continue
		}
		// What is moved every few ticks is sampled just then, so that it is drawn at an even speed.
		betweenMoves := idle > 0 && idle < streak.gap
		if betweenMoves || !s.forecaster.Due(now) {
			continue
		}
		b.work.steps += forecastWork
		if body, renewed := s.forecaster.Sample(now, b.clock.pose(&s.own.Path)); renewed {
			body.Anchor, body.Turns = s.own.Anchor, s.own.Turns
			b.identities.of(e).version++
			b.setBody(e, &body)
		}
	}
}

func (b *bodyPublisher) setBody(e ecs.Entity, body *scene.Body) {
	id := b.identities.id(e)
	b.trails.extend(e, b.scene.Bodies.Get(id), body)
	b.scene.Bodies.Set(id, *body)
}
