package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxRecentChanges is the most times that a path can change within scene.MaxGrace and still be judged by its
// history. An entity that changes more often, and has no trail, is judged as it is: no player's view of it is
// ever current, so it could otherwise never hurt anyone.
const maxRecentChanges = scene.MaxGrace / 2

// history keeps what the scene said of entities a moment ago, which is all that a distant player has to go by.
type history struct {
	rows     ecs.Set[snapshots]
	enabled  bool
	capacity int // of all the rows together

	clock      *clock
	identities *identities
	publisher  *bodyPublisher
	scene      *scene.Scene
}

// snapshots is the records that an entity has lately had, the oldest first.
type snapshots struct {
	list  []snapshot
	stale int // so many at the start are too old to matter
}

// snapshot is an entity as the scene had it before a tick.
type snapshot struct {
	beforeTick int
	present    bool
	body       scene.Body
	anchor     ecs.Entity
	outline
}

// outline is what an entity collides as.
type outline struct {
	hitbox   motion.Hitbox
	oriented motion.Oriented
}

func outlineOf(look *scene.Look) outline { return outline{look.Hitbox, look.Oriented} }

func (h *history) remove(e ecs.Entity) {
	h.capacity -= h.capacityOf(e)
	h.rows.Remove(e)
}

func (h *history) capacityOf(e ecs.Entity) int {
	if row := h.rows.Get(e); row != nil {
		return cap(row.list)
	}
	return 0
}

// latest returns e as it was last published. It takes any entity.
func (h *history) latest(e ecs.Entity) snapshot {
	now := h.clock.now
	identity := h.identities.of(e)
	if identity == nil {
		return snapshot{beforeTick: now}
	}
	body, look := h.publisher.ownBody(e), h.scene.Looks.Get(identity.id)
	if body == nil || look == nil {
		return snapshot{beforeTick: now}
	}
	anchor := identity.publishedAnchor
	return snapshot{beforeTick: now, present: true, body: *body, anchor: anchor, outline: outlineOf(look)}
}

// record is called before an entity's records are replaced by a body and a look.
func (h *history) record(e ecs.Entity, body *scene.Body, look *scene.Look) {
	if !h.enabled || body.Steered {
		return
	}
	was := h.latest(e)
	if was.present && was.body == *body && was.outline == outlineOf(look) {
		return
	}
	if !h.rows.Has(e) {
		h.rows.Put(e, snapshots{})
	}
	row, recent := h.rows.Get(e), h.recent(e)
	if len(row.list) == cap(row.list) && row.stale > len(recent)/4 {
		row.list = row.list[:copy(row.list, recent)]
		row.stale = 0
	}
	h.capacity -= cap(row.list)
	row.list = append(row.list, was)
	h.capacity += cap(row.list)
}

// recent returns e's snapshots within scene.MaxGrace.
func (h *history) recent(e ecs.Entity) []snapshot {
	row := h.rows.Get(e)
	if row == nil {
		return nil
	}
	for row.stale < len(row.list) && row.list[row.stale].beforeTick < h.clock.now-scene.MaxGrace {
		row.stale++
	}
	return row.list[row.stale:]
}

func (h *history) changesTooOften(e ecs.Entity) bool { return len(h.recent(e)) > maxRecentChanges }

// at returns an entity as the scene had it at a tick.
func (h *history) at(e ecs.Entity, tick int) snapshot {
	for _, was := range h.recent(e) {
		if was.beforeTick > tick {
			return was
		}
	}
	return h.latest(e)
}

// judgedAt returns an entity as the scene had it at a tick, or its latest if it changes too often.
func (h *history) judgedAt(e ecs.Entity, tick int) snapshot {
	if h.changesTooOften(e) {
		return h.latest(e)
	}
	return h.at(e, tick)
}
