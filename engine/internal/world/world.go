// Package world is the entities of a match: where they are, how they move, what they
// look like and what they touch. It knows no rules and no Lua, and keeps the scene up to date.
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

// World is the entities of a match.
type World struct {
	Space  physics.Space
	Ground terrain.Ground
	// WorkLimit, if set, is the Work beyond which searches are left undone.
	WorkLimit int

	scene   *scene.Scene
	catalog *scene.Catalog
	now     int
	pool    ecs.Pool
	lastID  scene.ID
	changed []ecs.Entity

	identities ecs.Set[identity]
	places     ecs.Set[place]
	looks      ecs.Set[scene.Look]
	moving     ecs.Set[struct{}]
	chasers    ecs.Set[chaser]
	pilots     ecs.Set[pilot]
	touchers   ecs.Set[toucher]
	edits      ecs.Set[edits]
	scripted   ecs.Set[scripted]
	histories  ecs.Set[history]
	trails     ecs.Set[trail]
	teams      [scene.MaxTeams]ecs.Set[struct{}]

	keepsPast, keepsTrails    bool
	lastEdit                  scene.ID
	editedCells, tilesVersion int
	records                   int // that the histories have room for

	work     int
	searched int
	contacts []physics.Contact
	touches  []Touch
	hazards  []ecs.Entity
	movers   []mover
}

type identity struct {
	id          scene.ID
	parent      ecs.Entity
	children    []ecs.Entity
	changed     bool
	edition     int
	born        int // the tick
	moves       moves
	shownAnchor ecs.Entity // as last published
}

// New returns an empty world that writes to a scene.
func New(s *scene.Scene, catalog *scene.Catalog) *World { return &World{scene: s, catalog: catalog} }

// Now returns how many ticks have passed.
func (w *World) Now() int { return w.now }

// Work counts the steps that moving and colliding have taken, which can grow as the square of the entities.
func (w *World) Work() int { return w.work + w.Space.Work + w.Ground.Work }

// Overworked tells whether Work has passed WorkLimit.
func (w *World) Overworked() bool { return w.WorkLimit > 0 && w.Work() > w.WorkLimit }

// Len returns how many entities are alive.
func (w *World) Len() int { return w.pool.Len() }

// Alive tells whether e is alive. It takes any entity.
func (w *World) Alive(e ecs.Entity) bool { return w.pool.Alive(e) }

// ID returns e's number, in the scene and for scripts. Later entities have higher ones.
func (w *World) ID(e ecs.Entity) scene.ID { return w.identities.Get(e).id }

// Spawn creates an entity that stands still.
func (w *World) Spawn(pose motion.Pose, look scene.Look) ecs.Entity {
	e := w.pool.New()
	w.identities.Put(e, identity{id: w.scene.Bodies.NextID(&w.lastID), born: w.now})
	w.places.Put(e, place{at: pose.Position, path: motion.Path{Start: w.now, Origin: pose.Position, Angle: pose.Angle}})
	if tiles := w.catalog.Terrains.At(look.Terrain); tiles != nil {
		w.Ground.Add(e, tiles, pose.Position)
		w.places.Get(e).ground = true
	}
	w.SetLook(e, look)
	return e
}

// Destroy removes an entity, whose children must have gone first. What orbits it
// goes on around the spot.
func (w *World) Destroy(e ecs.Entity) {
	orbiters := w.places.Get(e).carried
	w.places.Get(e).carried = nil // so that none has to search for itself
	for _, orbiter := range orbiters {
		w.circleSpot(orbiter, w.Position(e))
	}
	w.setParent(e, ecs.None)
	w.setAnchor(e, ecs.None, false)
	w.removeTerrain(e)
	w.scene.Bodies.Remove(w.ID(e))
	w.scene.Looks.Remove(w.ID(e))
	w.Space.Remove(e)
	w.teams[w.looks.Get(e).Team].Remove(e)
	w.identities.Remove(e)
	w.places.Remove(e)
	w.looks.Remove(e)
	w.moving.Remove(e)
	w.chasers.Remove(e)
	w.pilots.Remove(e)
	w.touchers.Remove(e)
	w.scripted.Remove(e)
	w.records -= w.historyRoom(e)
	w.histories.Remove(e)
	w.trails.Remove(e)
	w.pool.Free(e)
}

// Look returns how e is drawn and what it collides as.
func (w *World) Look(e ecs.Entity) scene.Look { return *w.looks.Get(e) }

// SetLook changes that, all but its terrain.
func (w *World) SetLook(e ecs.Entity, look scene.Look) {
	if old := w.looks.Get(e); old != nil && old.Team != look.Team {
		w.teams[old.Team].Remove(e)
	}
	w.teams[look.Team].Put(e, struct{}{})
	w.looks.Put(e, look)
	if look.Hitbox == (motion.Hitbox{}) {
		w.Space.Remove(e)
	} else {
		w.Space.Put(e, w.Position(e), look.Hitbox, look.Team, look.Sensor)
	}
	w.markChanged(e)
}

// Team returns the members of a team, in the order in which they joined it.
func (w *World) Team(team int) *ecs.Set[struct{}] { return &w.teams[team] }

// Nearest returns the member of a team that is nearest to a point, or None. With
// strikable, it passes over those that a bullet could not strike.
func (w *World) Nearest(team int, to motion.Vec, except ecs.Entity, strikable bool) (nearest ecs.Entity) {
	var least float64
	w.work += w.teams[team].Len()
	for e := range w.teams[team].Entities {
		offset := w.Position(e).Sub(to)
		if distance := offset.Dot(offset); e != except && (nearest == ecs.None || distance < least) && (!strikable || w.Strikable(e)) {
			nearest, least = e, distance
		}
	}
	return nearest
}

// Strikable tells whether e is alive, and has a hitbox that stops bullets. It takes any entity.
func (w *World) Strikable(e ecs.Entity) bool {
	look := w.looks.Get(e)
	return look != nil && look.Hitbox != (motion.Hitbox{}) && !look.Sensor
}

func (w *World) markChanged(e ecs.Entity) {
	if i := w.identities.Get(e); !i.changed {
		i.changed = true
		w.changed = append(w.changed, e)
	}
}

// Publish brings the scene up to date with the entities that have changed.
func (w *World) Publish() {
	for _, e := range w.changed {
		i := w.identities.Get(e)
		if i == nil {
			continue
		}
		i.changed = false
		i.edition++
		p := w.places.Get(e)
		if c := w.chasers.Get(e); c != nil {
			c.shown = p.path
		}
		body := scene.Body{Path: p.path, Turns: p.turns, Steered: w.pilots.Has(e)}
		if p.anchor != ecs.None {
			body.Anchor = w.ID(p.anchor)
		}
		w.remember(e, &body, w.looks.Get(e))
		i.shownAnchor = p.anchor
		w.publishBody(e, i, &body)
		w.scene.Looks.Set(i.id, *w.looks.Get(e))
	}
	w.changed, w.searched = w.changed[:0], 0
	w.forecastAll()
	w.ageTrails()
	w.publishTiles()
	w.scene.Advance(w.now)
}

// Edition counts the times that Publish has given the scene e's body and look.
func (w *World) Edition(e ecs.Entity) int { return w.identities.Get(e).edition }

// All yields every entity with its look, for reading.
func (w *World) All(yield func(ecs.Entity, *scene.Look) bool) {
	for e := range w.looks.Entities {
		if !yield(e, w.looks.Get(e)) {
			return
		}
	}
}

// Still tells whether nothing is moving.
func (w *World) Still() bool { return w.moving.Len() == 0 }
