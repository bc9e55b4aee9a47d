package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/scene"
)

// identities knows which entities are alive, their ids in the scene, and which are yet to be published.
type identities struct {
	pool    ecs.Pool
	rows    ecs.Set[identity]
	lastID  scene.ID
	changed []ecs.Entity
}

type identity struct {
	id              scene.ID
	changed         bool // since it was last published
	pathChanged     bool // other than by Steering, since it was last published
	version         int  // how often it has been published
	spawnTick       int
	publishedAnchor ecs.Entity
}

func (ids *identities) add(s *scene.Scene, now int) ecs.Entity {
	e := ids.pool.New()
	ids.rows.Put(e, identity{id: s.Bodies.NextID(&ids.lastID), spawnTick: now})
	return e
}

func (ids *identities) remove(e ecs.Entity) {
	ids.rows.Remove(e)
	ids.pool.Free(e)
}

// of returns nil for an entity that is not alive.
func (ids *identities) of(e ecs.Entity) *identity { return ids.rows.Get(e) }

func (ids *identities) id(e ecs.Entity) scene.ID { return ids.rows.Get(e).id }

func (ids *identities) markChanged(e ecs.Entity) {
	if identity := ids.of(e); !identity.changed {
		identity.changed = true
		ids.changed = append(ids.changed, e)
	}
}

// takeChanged may list entities that have died since. The result is good until the next markChanged.
func (ids *identities) takeChanged() []ecs.Entity {
	changed := ids.changed
	ids.changed = changed[:0]
	return changed
}
