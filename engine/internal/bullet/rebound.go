package bullet

// Terrain moves and is edited, so no formula can foresee a bounce off it. The bullet leaves its volley, and flies
// on as a volley of one: a rebound, which has the same plan, and starts partway through it.

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// bounces tells whether a bullet of the volley can.
func (v *volley[Tag]) bounces(shot int) bool {
	return v.course != nil && v.course.Bullets[v.First+shot].Bounces > 0
}

// rebound starts the successor of a bullet that is about to end on a surface, if it has a life left to fly.
func (p *Plans[Tag]) rebound(hit *Hit[Tag]) {
	f := p.field
	parent := f.volleys[hit.slot].course
	b, age := &parent.Bullets[hit.number], p.age(parent)
	if age >= parent.Leg.Start+parent.Leg.Life || f.Volleys() >= scene.MaxRecords {
		return
	}
	record := parent.record
	record.Origin = hit.surface.At
	record.Angle = parent.Reflected(b, float64(age), hit.surface.Normal).Angle()
	record.First, record.Count, record.Spread = 0, 1, 0
	record.Volley.Volley = record.Quantised()
	plan := motion.Plan{Bounces: int(b.Bounces) - 1, From: age, Steps: parent.plan.Steps}
	p.encoded = scene.AppendPlan(p.encoded[:0], &plan)
	record.Plan = string(p.encoded)

	c := p.begin(f.newID(), &record, parent.firstKind, plan, parent.steps)
	c.group = parent.group
	p.addSlots(c)
	c.group.add(f, member[Tag]{id: c.id, course: c})
	p.settleSoon(c)
	p.work += hitWork + len(plan.Steps) + len(f.marks[hit.slot])
	for target, mask := range f.marks[hit.slot] {
		if mask>>hit.shot&1 != 0 {
			f.mark(c.slots[0], target, 0)
		}
	}
}
