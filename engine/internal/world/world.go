// Package world is the entities of a match: where they are, how they move, what they
// look like and what they touch. It knows no rules and no Lua, and keeps the scene up to date.
//
// Start with World, whose fields each own one of those jobs. A tick calls World.Advance, then
// Contacts.Touches and Contacts.EndTick, and last World.Publish.
//
// Methods that take an entity need a living one, unless they say otherwise.
package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// World creates and destroys entities, and takes its parts through a tick in order.
// Each part uses only those that are listed before it.
type World struct {
	clock  clock
	Space  physics.Space
	Ground terrain.Ground
	Work   Work

	identities identities
	Parents    Parents
	Transforms Transforms
	Looks      Looks
	Bodies     Bodies
	Steering   Steering
	Terrain    Terrain
	Contacts   Contacts
	trails     trails
	publisher  bodyPublisher
	history    history
	Lag        LagCompensation

	scene *scene.Scene
}

// New returns an empty world that writes to a scene. The catalog may be nil until SetCatalog gives one.
func New(s *scene.Scene, catalog *scene.Catalog) *World {
	w := &World{scene: s, clock: clock{catalog: catalog}}
	clock, work, ids := &w.clock, &w.Work, &w.identities
	transforms, looks := &w.Transforms, &w.Looks

	w.Work = Work{space: &w.Space, ground: &w.Ground}
	w.Parents = Parents{work: work}
	w.Transforms = Transforms{
		clock: clock, work: work, identities: ids, parents: &w.Parents, space: &w.Space, ground: &w.Ground,
		stopSteering: w.Steering.remove, bodyChanged: w.Bodies.notePathChange,
	}
	w.Looks = Looks{work: work, identities: ids, transforms: transforms, space: &w.Space}
	w.Bodies = Bodies{clock: clock, work: work, identities: ids, transforms: transforms, looks: looks}
	w.Bodies.blockers = blockers{
		clock: clock, work: work, identities: ids, transforms: transforms, ground: &w.Ground, disturb: w.Bodies.disturb,
	}
	w.Steering = Steering{
		clock: clock, work: work, identities: ids, transforms: transforms, looks: looks, bodies: &w.Bodies,
	}
	w.Terrain = Terrain{
		clock: clock, identities: ids, transforms: transforms, looks: looks, ground: &w.Ground, bodies: &w.Bodies, scene: s,
	}
	w.Contacts = Contacts{work: work, identities: ids, space: &w.Space, ground: &w.Ground, bodies: &w.Bodies}
	w.trails = trails{clock: clock, work: work, transforms: transforms, looks: looks}
	w.publisher = bodyPublisher{
		clock: clock, work: work, identities: ids, steering: &w.Steering, trails: &w.trails, scene: s,
	}
	w.history = history{clock: clock, identities: ids, publisher: &w.publisher, scene: s}
	w.Lag = LagCompensation{
		clock: clock, work: work, identities: ids, transforms: transforms, looks: looks, space: &w.Space,
		terrain: &w.Terrain, contacts: &w.Contacts, trails: &w.trails, history: &w.history, bodies: &w.Bodies,
	}
	return w
}

// Now returns how many ticks have passed.
func (w *World) Now() int { return w.clock.now }

// Len returns how many entities are alive.
func (w *World) Len() int { return w.identities.pool.Len() }

// Alive tells whether e is alive. It takes any entity.
func (w *World) Alive(e ecs.Entity) bool { return w.identities.pool.Alive(e) }

// ID returns e's number, in the scene and for scripts. Later entities have higher ones.
func (w *World) ID(e ecs.Entity) scene.ID { return w.identities.id(e) }

// Version counts the times that Publish has given the scene e's body and look.
func (w *World) Version(e ecs.Entity) int { return w.identities.of(e).version }

// Spawn creates an entity that stands still.
func (w *World) Spawn(pose motion.Pose, look scene.Look) ecs.Entity {
	e := w.identities.add(w.scene, w.clock.now)
	w.Transforms.add(e, pose)
	w.Terrain.add(e, w.clock.catalog.Terrains.At(look.Terrain))
	w.Looks.Set(e, look)
	return e
}

// SetBody gives an entity without terrain a body, or changes it, or with nil, takes it away.
func (w *World) SetBody(e ecs.Entity, physics *motion.Physics) {
	isNew := !w.Bodies.rows.Has(e)
	if physics == nil {
		w.Bodies.take(e)
		return
	}
	w.Bodies.set(e, *physics)
	if isNew {
		w.Steering.tellBody(e)
	}
}

// Destroy removes an entity, whose children must have gone first. What orbits it
// goes on around the spot.
func (w *World) Destroy(e ecs.Entity) {
	w.Bodies.remove(e)
	w.Transforms.unlink(e)
	w.Terrain.remove(e)
	w.scene.Bodies.Remove(w.ID(e))
	w.scene.Looks.Remove(w.ID(e))
	w.Looks.remove(e)
	w.Parents.remove(e)
	w.Transforms.remove(e)
	w.Steering.remove(e)
	w.Contacts.remove(e)
	w.publisher.remove(e)
	w.history.remove(e)
	w.trails.remove(e)
	w.identities.remove(e)
}

// Advance is the motion phase: it moves time, and everything that moves, on by a tick.
func (w *World) Advance(controls func(seat int) motion.Controls) {
	w.Bodies.resizeChanged()
	w.Steering.step(controls)
	w.clock.now++
	w.Bodies.step(controls)
	w.Transforms.advance()
}

// Publish brings the scene up to date with the entities that have changed.
func (w *World) Publish() {
	w.Bodies.resizeChanged()
	for _, e := range w.identities.takeChanged() {
		if identity := w.identities.of(e); identity != nil {
			w.publishEntity(e, identity)
		}
	}
	w.Work.searched = 0
	w.publisher.publishForecasts()
	w.trails.age()
	w.Terrain.publish()
	w.scene.Advance(w.clock.now)
}

func (w *World) publishEntity(e ecs.Entity, identity *identity) {
	identity.changed = false
	identity.version++
	t, look := w.Transforms.of(e), w.Looks.of(e)
	w.Steering.notePublished(e, &t.path)
	body := scene.Body{Path: t.path, Turns: t.turns, Steered: w.Steering.pilots.Has(e)}
	if t.anchor != ecs.None {
		body.Anchor = w.ID(t.anchor)
	}
	anchor := t.anchor
	if t.hasBody {
		anchor = w.Bodies.describe(e, &body, w.scene.Bodies.Get(identity.id))
	}
	w.history.record(e, &body, look)
	identity.publishedAnchor = anchor
	w.publisher.publish(e, identity, &body)
	w.scene.Looks.Set(identity.id, *look)
}

// SetCatalog replaces the catalog. What follows a track moves to its new course, or stops if that is gone.
func (w *World) SetCatalog(catalog *scene.Catalog) {
	followers := w.Transforms.haltOnMissingTracks(catalog.Tracks)
	w.clock.catalog = catalog
	for _, e := range followers {
		w.Transforms.startMoving(e)
	}
}
