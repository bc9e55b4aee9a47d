package bullet

import (
	"math/bits"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Group is the volleys of one pattern, and the bullets that have bounced out of them. The zero Group is empty.
type Group[Tag any] struct {
	members []member[Tag]
	// What a volley that was fired with no plan needs, to be given one.
	life int
	kind *scene.Bullet
}

// member is in a course, or if it has no plan, in a slot. Either may have passed to another volley since.
type member[Tag any] struct {
	id     scene.ID
	slot   int32
	course *course[Tag]
}

func (m member[Tag]) hasEnded(f *Field[Tag]) bool {
	if m.course != nil {
		return m.course.id != m.id || f.Plans.flying(m.course) == 0
	}
	v := &f.volleys[m.slot]
	return v.id != m.id || v.flying(f.counter.now) == 0
}

// add does nothing to a nil group.
func (g *Group[Tag]) add(f *Field[Tag], m member[Tag]) {
	if g == nil {
		return
	}
	if len(g.members) == cap(g.members) {
		g.prune(f)
		g.members = slices.Grow(g.members, len(g.members))
	}
	g.members = append(g.members, m)
}

func (g *Group[Tag]) prune(f *Field[Tag]) {
	g.members = slices.DeleteFunc(g.members, func(m member[Tag]) bool { return m.hasEnded(f) })
}

// Len returns how many volleys the group remembers, some of which may have ended.
func (g *Group[Tag]) Len() int { return len(g.members) }

// eachSlot yields the slots of the group's volleys.
func (g *Group[Tag]) eachSlot(f *Field[Tag], yield func(int32)) {
	for _, m := range g.members {
		switch {
		case m.course == nil && f.volleys[m.slot].id == m.id:
			yield(m.slot)
		case m.course != nil && m.course.id == m.id:
			for slot := range f.Plans.slotsOf(m.course) {
				yield(slot)
			}
		}
	}
}

// Count returns how many of the group's bullets are in flight, and how many more they will split into.
func (g *Group[Tag]) Count(f *Field[Tag]) (flying, reserved int) {
	g.eachSlot(f, func(slot int32) { flying += bits.OnesCount64(f.volleys[slot].flying(f.counter.now)) })
	for _, m := range g.members {
		if m.course != nil && m.course.id == m.id {
			reserved += m.course.reserved
		}
	}
	return flying, reserved
}

// Clear ends the group's bullets, and returns how many.
func (g *Group[Tag]) Clear(f *Field[Tag]) int {
	flying, _ := g.Count(f)
	g.eachSlot(f, func(slot int32) { f.spend(slot, f.volleys[slot].flying(f.counter.now-1)) })
	g.members = nil
	return flying
}

// Change gives the group's bullets some more steps, whose At is from now; or fails, and gives none of them any.
func (g *Group[Tag]) Change(f *Field[Tag], steps []Step[Tag]) error {
	type change struct {
		course  *course[Tag]
		steps   []Step[Tag]
		plan    motion.Plan
		encoded string
	}
	p := &f.Plans
	g.prune(f)
	changes := make([]change, 0, len(g.members))
	for i := range g.members {
		m := &g.members[i]
		if m.course == nil {
			m.course = p.adopt(m.slot, g)
		}
		c := m.course
		next := change{course: c, steps: p.merge(c, steps), plan: c.plan}
		next.plan.Steps = Plan[Tag]{Steps: next.steps}.bounded(nil).Steps
		var err error
		if p.encoded, err = appendChecked(p.encoded[:0], &next.plan, &c.record.Volley.Volley); err != nil {
			return err
		}
		next.encoded = string(p.encoded)
		changes = append(changes, next)
	}
	for _, next := range changes {
		c := next.course
		c.news.notePlan(c.record.Plan, f.counter.now)
		c.steps, c.plan, c.record.Plan = next.steps, next.plan, next.encoded
		c.SetSteps(c.plan.Steps)
		f.scene.Volleys.Set(c.id, c.record.Volley)
		p.reserve(c)
		p.settleSoon(c)
	}
	return nil
}

// merge returns a course's steps with some that start now. Of those, the ones that aim at once are given their targets.
func (p *Plans[Tag]) merge(c *course[Tag], added []Step[Tag]) []Step[Tag] {
	const stepWork = 8
	age := p.age(c)
	merged := make([]Step[Tag], 0, len(c.plan.Steps)+len(added))
	for i := range c.plan.Steps {
		merged = append(merged, c.step(i))
	}
	for _, given := range added {
		merged = append(merged, given)
		step := &merged[len(merged)-1]
		if step.At == 0 && step.AwaitsTargets() {
			step.Targets = p.chooseTargets(c, step)
			step.Parts |= motion.HasTargets
		}
		step.At += age
	}
	slices.SortStableFunc(merged, func(a, b Step[Tag]) int { return a.At - b.At })
	p.work += stepWork * len(merged)
	return merged
}

// adopt gives the volley in a slot a course, with no steps.
func (p *Plans[Tag]) adopt(slot int32, g *Group[Tag]) *course[Tag] {
	v := &p.field.volleys[slot]
	record := v.Volley
	record.Life = g.life
	record.Plan = string(scene.AppendPlan(nil, &motion.Plan{}))
	c := p.begin(v.id, &record, g.kind, motion.Plan{}, nil)
	c.group, c.held = g, 1
	c.slots = append(c.slots, slot)
	v.course = c
	v.First, v.Count = 0, len(v.timers)
	p.advance(c, p.age(c)-1)
	if v.spent != 0 {
		p.noteSpent(v, v.spent)
	}
	return c
}
