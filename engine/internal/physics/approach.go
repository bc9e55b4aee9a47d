package physics

import "github.com/perilune-engine/perilune/net/motion"

// Approach is a bullet during one tick, with bounds on how it can fly afterwards.
type Approach struct {
	At       motion.Vec // at the tick's end
	Step     float64    // how far it has come in the tick
	Radius   float64
	Velocity motion.Vec
	Bound    motion.FlightBound
}

// TicksClear returns for how long a bullet cannot touch an occupied layer whose bodies
// go no more than maxSpeed pixels in a tick. Unlike a clearance, that allows for where it is
// heading. It is not known if the layer has many bodies, or if the bullet may touch one in this tick.
func (s *Space) TicksClear(number int, a *Approach, maxSpeed float64) (ticks float64, known bool) {
	l := s.layers[number]
	if len(l.members) > fewBodies {
		return 0, false
	}
	s.Work += len(l.members)
	ticks = a.Bound.Horizon
	near := a.Step + l.longestStep + rounding
	speed := float64(maxSpeed * motion.TickRate)
	for _, slot := range l.members {
		// The body lies beyond the plane that is perpendicular to the shortest way there.
		b := &s.bodies[slot]
		way := b.to.Sub(a.At)
		if half := b.hitbox.Half; half != (motion.Vec{}) {
			way = way.Sub(motion.Rect{}.Grow(half).Clamp(way))
		}
		distance := way.Len()
		gap := distance - b.hitbox.Radius - a.Radius
		if gap <= near {
			return 0, false
		}
		ticks = a.Bound.TicksToCross(gap, a.Velocity.Dot(way)/distance+speed, ticks)
	}
	return ticks, true
}
