package bullet

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
)

// Grazers is the circles within which entities notice the bullets that could strike them.
// To a sleeping bullet they are one more team.
type Grazers struct {
	space physics.Space // all are in its first layer
	teams ecs.Set[int]
}

// Place gives an entity a circle that moves between two points in the tick that is about to be swept.
func (g *Grazers) Place(e ecs.Entity, team int, radius float64, from, to motion.Vec) {
	g.teams.Put(e, team)
	g.space.Put(e, from, motion.Hitbox{Radius: radius}, 0, false)
	if probe, _ := g.space.ProbeOf(e); probe.To != from {
		g.space.Jump(e, from)
	}
	if to != from {
		g.space.Move(e, to)
	}
}

// Remove takes away an entity's circle, if it has one.
func (g *Grazers) Remove(e ecs.Entity) {
	g.teams.Remove(e)
	g.space.Remove(e)
}

// sweepGrazers is sweepTeam for the grazers.
func (f *Field[Tag]) sweepGrazers(t *volleyTest, shot int) float64 {
	s, g := &f.sweep, &f.Grazers
	limit := f.assumed.teams[grazeTeam].speed.limit
	ticks, known := g.space.TicksClear(0, &t.Approach, limit)
	s.contacts = s.contacts[:0]
	if !known {
		var clearance float64
		s.contacts, clearance = g.space.AppendContacts(s.contacts, 0, &t.probe)
		ticks = ticksToClose(clearance, t.speed+limit, t.accel)
	}
	s.space.Work += g.space.Work + len(s.contacts)
	g.space.Work = 0
	for _, contact := range s.contacts {
		threatens := f.wheel.sleepers[t.slot].targets>>*g.teams.Get(contact.Entity)&1 != 0
		if threatens && f.marks[t.slot][mark{contact.Entity, true}]>>shot&1 == 0 {
			s.space.Work += hitWork
			f.addHit(t, shot, contact).Graze = true
		}
	}
	if len(s.contacts) > 0 && f.overBudget() {
		t.cutShort = true
	}
	return ticks
}
