package bullet

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// aimSamples is how many of a volley's bullets look for their nearest, among more targets than it can have.
const aimSamples = 16

// aim finds the targets of a step that is being taken, and tells the scene.
func (p *Plans[Tag]) aim(c *course[Tag], step int) []motion.Vec {
	targets := p.chooseTargets(c, new(c.step(step)))
	c.news.aims = append(c.news.aims, targets)
	c.news.unforeseen = p.field.counter.now
	c.spent.AddAim(targets)
	p.field.scene.Spent.Set(c.id, c.spent)
	return targets
}

// chooseTargets returns the places that are nearest to any of a course's bullets, as many as a step can have.
func (p *Plans[Tag]) chooseTargets(c *course[Tag], step *Step[Tag]) (targets []motion.Vec) {
	places, age := p.FindTargets(step.Target, step.Team, c.record.Source), p.age(c)
	if len(places) == 0 {
		return nil
	}
	stride := 1
	if len(places) > motion.MaxTargets {
		stride = 1 + (len(c.Bullets)-1)/aimSamples
	}
	var room [motion.MaxTargets]int
	chosen := room[:0]
	reach, _ := c.Flight(float64(age))
	for i := 0; i < len(c.Bullets) && len(chosen) < min(len(places), motion.MaxTargets); i++ {
		b := &c.Bullets[i]
		if int(b.End) <= age {
			continue
		}
		p.work += len(places)
		if nearest := motion.Nearest(places, b.Origin.Add(reach.Turn(b.Heading))); !slices.Contains(chosen, nearest) {
			chosen = append(chosen, nearest)
		}
		i += stride - 1
	}
	slices.Sort(chosen) // so that volleys which aim together are alike on the wire
	targets = make([]motion.Vec, len(chosen))
	for i, place := range chosen {
		targets[i] = scene.AsTarget(places[place])
	}
	return targets
}
