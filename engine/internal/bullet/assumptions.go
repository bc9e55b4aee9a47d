package bullet

// A bullet sleeps on one of two assumptions about each team that it can strike: that
// the team stays in its area, or that none of it comes nearer in a tick by more than its speed
// limit. Both are checked against where bodies really went, so they hold for paths,
// players and scripts alike. When one fails, the bullets that relied on it wake.

import (
	"math/bits"

	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// A speed limit is set this far above what was seen, so that speeding up a little wakes nothing.
	speedHeadroom = 1.25
	// What goes more than teleportSpeed pixels in a tick has teleported, and sets no limit.
	teleportSpeed = 48
	// These bound the room that an area leaves around its team, in pixels.
	leastMargin, mostMargin = 16, 1024
	// reviewTicks is for how many ticks a team must stay slower, or closer together, before that is relied on.
	reviewTicks = 600
)

// targetSet is a set of teams, of the grazers, and of the terrain.
type targetSet uint64

const (
	grazeTeam              = scene.MaxTeams
	grazeTarget  targetSet = 1 << grazeTeam
	groundTarget targetSet = grazeTarget << 1
)

// violations is the targets that have left their area, and those that have passed their speed limit.
type violations struct{ leftArea, tooFast targetSet }

// assumptions holds what sleeping bullets assume about each team and the terrain.
type assumptions struct {
	present targetSet
	teams   [grazeTeam + 1]teamArea
	ground  speedLimit
}

func (s *assumptions) check(now int, bodies, grazers *physics.Space, ground *terrain.Ground) (v violations) {
	teams := targetSet(uint32(bodies.Occupied())) | targetSet(grazers.Occupied())<<grazeTeam
	review := now%reviewTicks == 0
	for rest := uint64(teams); rest != 0; rest &= rest - 1 {
		team := bits.TrailingZeros64(rest)
		space, layer := bodies, team
		if team == grazeTeam {
			space, layer = grazers, 0
		}
		t, target, bounds := &s.teams[team], targetSet(1)<<team, space.Bounds(layer)
		if s.present&target == 0 {
			t.reset(bounds)
			v.leftArea |= target
		} else if !t.holds(bounds, review) {
			v.leftArea |= target
		}
		if !t.speed.holds(space.Travel(layer), review) || space.Entered()>>layer&1 != 0 {
			v.tooFast |= target
		}
	}
	s.present = teams
	if ground.Len() > 0 {
		s.present |= groundTarget
		if !s.ground.holds(ground.Travel(), review) || ground.Grown() {
			v.leftArea |= groundTarget
		}
	}
	return v
}

// speedLimit is the most pixels that something is taken to go in a tick.
type speedLimit struct{ limit, peak float64 }

func (p *speedLimit) holds(travel float64, review bool) bool {
	if travel > teleportSpeed {
		return false
	}
	held := travel <= p.limit
	p.peak = max(p.peak, min(travel*speedHeadroom, teleportSpeed))
	if !held {
		p.limit = p.peak
	} else if review {
		p.limit, p.peak = min(p.limit, p.peak), 0
	}
	return held
}

// teamArea is a rectangle that a team's hitboxes are taken to stay in.
type teamArea struct {
	motion.Rect
	speed   speedLimit
	covered motion.Rect // since the last review
	margin  float64     // it doubles each time that the team leaves, so that a team on the move seldom does
}

func (t *teamArea) reset(bounds motion.Rect) {
	t.Rect = bounds.Grow(motion.Vec{X: leastMargin, Y: leastMargin})
	t.covered = bounds
	t.margin = leastMargin
}

func (t *teamArea) holds(bounds motion.Rect, review bool) bool {
	t.covered = t.covered.Include(bounds.Min).Include(bounds.Max)
	held := t.Contains(bounds.Min) && t.Contains(bounds.Max)
	if !held {
		t.margin = min(2*t.margin, mostMargin)
		stretch(&t.Min.X, &t.Max.X, bounds.Min.X, bounds.Max.X, t.margin)
		stretch(&t.Min.Y, &t.Max.Y, bounds.Min.Y, bounds.Max.Y, t.margin)
	} else if review {
		t.margin = max(t.margin/4, leastMargin)
		needed := t.covered.Grow(motion.Vec{X: t.margin, Y: t.margin})
		t.Rect = motion.Rect{Min: t.Clamp(needed.Min), Max: t.Clamp(needed.Max)}
		t.covered = bounds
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
