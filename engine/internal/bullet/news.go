package bullet

// A player's screen works out a volley's steps, splits and bounces off the field's edge for itself, so those are
// never late. It has to be told of the rest: a firing, a change, the targets of an aim, and a bounce off terrain.

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// leeway is how far from its true place, in pixels, a bullet can be shown and still count as seen there.
const leeway = 2

// news is what players have had to be told of a course.
type news struct {
	unforeseen int            // the last tick at which it was fired, was aimed by a step, or bounced off terrain
	aims       [][]motion.Vec // the targets of each step that has awaited them
	plans      []formerPlan   // those of the last scene.MaxGrace ticks at least, oldest first
}

type formerPlan struct {
	encoded string
	until   int // the tick of the change that replaced it
}

func (n *news) notePlan(encoded string, now int) {
	n.plans = slices.DeleteFunc(n.plans, func(plan formerPlan) bool { return plan.until < now-scene.MaxGrace })
	if last := len(n.plans) - 1; last < 0 || n.plans[last].until != now {
		n.plans = append(n.plans, formerPlan{encoded, now})
	}
}

// Seen tells whether a hit's bullet is shown at its place to a player who has heard only of what happened
// before a tick, and perhaps of some of what has since.
func (f *Field[Tag]) Seen(hit *Hit[Tag], knownTick int) bool {
	v := &f.volleys[hit.slot]
	c := v.course
	if c == nil {
		return v.Start < knownTick
	}
	if c.news.unforeseen >= knownTick {
		return false
	}
	for _, former := range c.news.plans {
		if former.until >= knownTick && (f.overBudget() || !f.Plans.hadItThere(c, former.encoded, hit)) {
			return false
		}
	}
	return true
}

// hadItThere tells whether a former plan would have brought a hit's bullet to the same place, and no smaller.
func (p *Plans[Tag]) hadItThere(c *course[Tag], encoded string, hit *Hit[Tag]) bool {
	founder, place := c.Founder(p.field.volleys[hit.slot].First + hit.shot)
	record := c.record.Volley
	record.Plan = encoded
	record.First += founder
	plan, _ := record.ReadPlan(nil)
	plan.Size = 1

	former, age, aims := &p.former, p.age(c), c.news.aims
	former.Begin(&record.Volley, &plan, p.field.size)
	former.Advance(age-1, func(int) (targets []motion.Vec) {
		if len(aims) > 0 {
			targets, aims = aims[0], aims[1:]
		}
		return targets
	})
	p.field.sweep.space.Work += hitWork + len(encoded) + former.Work

	alike := former.Style.Bullet == c.Style.Bullet && former.Style.Scale >= c.Style.Scale
	if !alike || former.Generation() != c.Generation() || int(former.Bullets[place].End) < age {
		return false
	}
	from, _ := former.Place(&former.Bullets[place], float64(age-1))
	to, _ := former.Place(&former.Bullets[place], float64(age))
	return from.Add(to.Sub(from).Scale(hit.fraction)).Sub(hit.Position).Len() <= leeway
}
