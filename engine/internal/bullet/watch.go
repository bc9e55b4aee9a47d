package bullet

// A bullet sleeps on one of two assumptions about each team that it can strike: that
// the team stays in its territory, or that none of it comes nearer by more than its pace
// in a tick. Both are checked against where bodies really went, so they hold for paths,
// players and scripts alike. When one fails, the bullets that relied on it wake.

import (
	"math/bits"

	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// A pace is set this far above what was seen, so that speeding up a little wakes nobody.
	paceHeadroom = 1.25
	// What goes more than fastestPace pixels in a tick has teleported, and sets no pace.
	fastestPace = 48
	// leastMargin is the room that a territory leaves around its team, in pixels.
	leastMargin, mostMargin = 16, 1024
	// memory is for how many ticks a team must stay slower, or closer together, before that is relied on.
	memory = 600
)

// hazards is a set of teams, and of the terrain.
type hazards uint64

const groundHazard hazards = 1 << scene.MaxTeams

// alarm is what sleepers were wrong about.
type alarm struct{ trespassed, outpaced hazards }

// watch keeps the assumptions.
type watch struct {
	present hazards
	teams   [scene.MaxTeams]territory
	ground  pace
}

func (w *watch) check(now int, space *physics.Space, ground *terrain.Ground) (a alarm) {
	teams, review := uint32(space.Occupied()), now%memory == 0
	for rest := teams; rest != 0; rest &= rest - 1 {
		team := bits.TrailingZeros32(rest)
		t, hazard, bounds := &w.teams[team], hazards(1)<<team, space.Bounds(team)
		if w.present&hazard == 0 {
			t.settle(bounds)
			a.trespassed |= hazard
		} else if !t.holds(bounds, review) {
			a.trespassed |= hazard
		}
		if !t.pace.holds(space.Travel(team), review) || hazards(space.Entered())&hazard != 0 {
			a.outpaced |= hazard
		}
	}
	w.present = hazards(teams)
	if ground.Len() > 0 {
		w.present |= groundHazard
		if !w.ground.holds(ground.Travel(), review) || ground.Grown() {
			a.trespassed |= groundHazard
		}
	}
	return a
}

// pace is the most pixels that something is taken to go in a tick.
type pace struct{ limit, peak float64 }

func (p *pace) holds(travel float64, review bool) bool {
	if travel > fastestPace {
		return false
	}
	held := travel <= p.limit
	p.peak = max(p.peak, min(travel*paceHeadroom, fastestPace))
	if !held {
		p.limit = p.peak
	} else if review {
		p.limit, p.peak = min(p.limit, p.peak), 0
	}
	return held
}

// territory is a rectangle that a team's hitboxes are taken to stay in.
type territory struct {
	motion.Rect
	pace   pace
	roamed motion.Rect // since the last review
	margin float64     // it doubles with each trespass, so that a team on the move causes few
}

func (t *territory) settle(bounds motion.Rect) {
	t.Rect, t.roamed, t.margin = bounds.Grow(motion.Vec{X: leastMargin, Y: leastMargin}), bounds, leastMargin
}

func (t *territory) holds(bounds motion.Rect, review bool) bool {
	t.roamed = t.roamed.Include(bounds.Min).Include(bounds.Max)
	held := t.Holds(bounds.Min) && t.Holds(bounds.Max)
	if !held {
		t.margin = min(2*t.margin, mostMargin)
		stretch(&t.Min.X, &t.Max.X, bounds.Min.X, bounds.Max.X, t.margin)
		stretch(&t.Min.Y, &t.Max.Y, bounds.Min.Y, bounds.Max.Y, t.margin)
	} else if review {
		t.margin = max(t.margin/4, leastMargin)
		needed := t.roamed.Grow(motion.Vec{X: t.margin, Y: t.margin})
		t.Rect, t.roamed = motion.Rect{Min: t.Clamp(needed.Min), Max: t.Clamp(needed.Max)}, bounds
	}
	return held
}

// stretch moves only the ends of a range that have been passed.
func stretch(low, high *float64, least, most, margin float64) {
	if least < *low {
		*low = least - margin
	}
	if most > *high {
		*high = most + margin
	}
}
