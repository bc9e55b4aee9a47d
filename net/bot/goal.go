package bot

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// preferenceTicks is how long the bot keeps its random preferences. Since they change, it cannot be
	// stuck for good on a target that it cannot reach.
	preferenceTicks = 4 * motion.TickRate
	// shotSpeed, in pixels a tick, is a guess by which to lead a target.
	shotSpeed = 28
	// prizeLead is how many ticks ahead it heads a prize off.
	prizeLead = 15
	// How many pixels out of its way the bot goes for each.
	prizeAppeal     = 900
	weakPointAppeal = 700
	// keepAway is how far in front a target must be.
	keepAway = 120
)

// goal is where the bot would like to be.
type goal struct {
	at    motion.Vec
	pullX float64 // how much x matters, where y counts 1
}

func (g goal) cost(r *route) (cost float64) {
	for _, at := range r.course[1:] {
		cost += float64(math.Abs(at.X-g.at.X)*g.pullX) + math.Abs(at.Y-g.at.Y)
	}
	return cost / legs
}

// chooseGoal picks the most appealing prize or target, or else a place to wait.
func chooseGoal(s *sight, d dice) goal {
	const loosely = 0.4
	field, preference := motion.Rect{Max: s.Catalog.Field}, d.about(-1-s.tick/preferenceTicks)
	home := motion.Vec{
		X: field.Max.X * float64(preference.between(12, 26)) / 100,
		Y: field.Max.Y * float64(d.between(35, 65)) / 100,
	}
	best, least := goal{home, loosely}, math.Inf(1)
	for id, look := range s.Scene.Looks.All() {
		wanted, shootable := look.Role == scene.Prize, look.Role != scene.Obstacle && s.hostile(look)
		if !wanted && !shootable {
			continue
		}
		at, placed := s.position(id, 0)
		if !placed || !field.Contains(at) {
			continue
		}
		way, effort := at.Sub(s.ship.Position), float64(preference.about(int(id)).between(0, 250))
		var next goal
		switch {
		case wanted:
			at, _ = s.position(id, prizeLead)
			next = goal{at, 1}
			effort = effort + way.Len() - prizeAppeal
		case way.X > keepAway:
			at, _ = s.position(id, int(way.X/shotSpeed))
			next = goal{motion.Vec{X: home.X, Y: at.Y}, loosely}
			effort = effort + math.Abs(at.Y-s.ship.Position.Y) + way.X/5
			if look.Role == scene.WeakPoint {
				effort -= weakPointAppeal
			}
		default:
			continue
		}
		if effort < least {
			best, least = next, effort
		}
	}
	return best
}
