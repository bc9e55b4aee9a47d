package world

import "github.com/perilune-engine/perilune/engine/internal/ecs"

type mover struct {
	entity ecs.Entity
	*transform
}

// advance sweeps all that moves to its position at the present tick.
func (ts *Transforms) advance() {
	// Paths come first, in a loop of their own, so that the CPU works on several at once.
	now, tracks := ts.clock.now, ts.clock.catalog.Tracks
	movers := ts.movers[:0]
	for _, e := range ts.moving.Rows() {
		if t := ts.rows.Get(e); t != nil {
			movers = append(movers, mover{e, t})
			if t.anchor == ecs.None {
				ts.batch.Add(&t.position, &t.path, float64(now), tracks)
			}
		}
	}
	ts.batch.Finish()
	ts.movers = movers
	for _, m := range movers {
		switch {
		case m.anchor != ecs.None || m.sweptTick == now:
			ts.locateAndSweep(m.entity, m.transform)
		case m.hasTerrain || len(m.carried) > 0:
			ts.sweep(m.entity, m.transform)
		default: // all that sweep would do, without the call
			m.sweptTick = now
			ts.space.Move(m.entity, m.position)
		}
		if m.restTick <= now {
			ts.moving.Remove(m.entity)
		}
	}
}

// locateAndSweep moves e once in a tick: after its anchor, and before what it carries.
func (ts *Transforms) locateAndSweep(e ecs.Entity, t *transform) {
	if t.sweptTick == ts.clock.now {
		return
	}
	t.sweptTick = ts.clock.now
	if t.anchor != ecs.None {
		ts.locateAndSweep(t.anchor, ts.of(t.anchor))
	}
	ts.locate(t)
	ts.sweep(e, t)
}

// sweep moves the hitbox and terrain of an entity that has been located, and then what it carries.
func (ts *Transforms) sweep(e ecs.Entity, t *transform) {
	t.sweptTick = ts.clock.now
	ts.space.Move(e, t.position)
	if t.hasTerrain {
		ts.ground.Move(e, t.position, false)
	}
	for _, carried := range t.carried {
		ts.locateAndSweep(carried, ts.of(carried))
	}
}
