package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
)

// Advance is the motion phase: it moves time, and everything that moves, on by a tick.
func (w *World) Advance(controls func(seat int) motion.Controls) {
	for e := range w.pilots.Entities {
		w.steer(e, controls)
	}
	for e := range w.chasers.Entities {
		w.chase(e)
	}
	w.now++
	// Paths come first, in a loop of their own, so that the CPU works on several at once.
	movers, now, tracks := w.movers[:0], float64(w.now), w.catalog.Tracks
	for _, e := range w.moving.Rows() {
		if p := w.places.Get(e); p != nil {
			movers = append(movers, mover{e, p})
			if p.anchor == ecs.None {
				p.at = p.path.At(now, tracks)
			}
		}
	}
	w.movers = movers
	for _, m := range movers {
		if m.anchor == ecs.None && m.round != w.now {
			w.sweep(m.entity, m.place)
		} else {
			w.carry(m.entity, m.place)
		}
		if m.rest <= w.now {
			w.moving.Remove(m.entity)
		}
	}
}

type mover struct {
	entity ecs.Entity
	*place
}

// carry sweeps e to this tick's position: after its anchor, and before what it carries.
func (w *World) carry(e ecs.Entity, p *place) {
	if p.round == w.now {
		return
	}
	p.round = w.now
	if p.anchor != ecs.None {
		w.carry(p.anchor, w.places.Get(p.anchor))
	}
	w.locate(p)
	w.sweep(e, p)
}

// sweep is carry for one that has been located.
func (w *World) sweep(e ecs.Entity, p *place) {
	p.round = w.now
	w.Space.Move(e, p.at)
	if p.ground {
		w.Ground.Move(e, p.at, false)
	}
	for _, carried := range p.carried {
		w.carry(carried, w.places.Get(carried))
	}
}
