package physics

// A hitbox that turns is in the Space as the circle that holds it at any angle. So only the last test of a touch
// needs its true shape, and what has none pays nothing.

import (
	"math"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// SweepTurning takes at most maxTurningSteps, so only a shape that moves by that many times its
	// thickness in a tick could pass through another.
	maxTurningSteps = 256
	// touchingGap, in pixels, is near enough. Each step only closes a share of the gap.
	touchingGap = 1.0 / 64
	// turningWork is what one step counts as, in tests of an upright body.
	turningWork = 8
)

// Turning is the true shape of a body, and its angles at the tick's start and end.
type Turning struct {
	Shape    motion.Oriented
	From, To float64
}

// Turn gives a body its true shape, which its hitbox must bound.
func (s *Space) Turn(e ecs.Entity, turning Turning) { s.turning.Put(e, turning) }

// Unturn makes a body's hitbox its true shape again.
func (s *Space) Unturn(e ecs.Entity) { s.turning.Remove(e) }

// Moving is a shape that moves and turns evenly over a tick.
type Moving struct {
	Shape    motion.Oriented
	From, To motion.Pose
}

// Moving returns the probe's true shape and motion.
func (p *Probe) Moving() Moving {
	m := Moving{Shape: motion.Oriented{Hitbox: p.Hitbox}}
	m.From.Position, m.To.Position = p.From, p.To
	if p.Turning != nil {
		m.Shape = p.Turning.Shape
		m.From.Angle, m.To.Angle = p.Turning.From, p.Turning.To
	}
	return m
}

// At returns where the shape is after a fraction of the tick.
func (m *Moving) At(fraction float64) motion.Placed {
	return m.Shape.At(motion.Pose{
		Position: m.From.Position.Add(m.way().Scale(fraction)),
		Angle:    m.From.Angle + float64(m.turn()*fraction),
	})
}

func (m *Moving) way() motion.Vec { return m.To.Position.Sub(m.From.Position) }
func (m *Moving) turn() float64   { return motion.Wrap(m.To.Angle - m.From.Angle) }

// swing returns the farthest that turning takes any point of the shape.
func (m *Moving) swing() float64 {
	return float64(math.Abs(m.turn()) * (math.Pi / 180) * m.Shape.Bound().Radius)
}

// SweepTurning returns the first fraction of the tick at which two shapes touch, and the work of finding that.
// It moves them on by as much time as their gap certainly takes to close, again and again.
func SweepTurning(a, b *Moving) (fraction float64, touches bool, work int) {
	closing := a.way().Sub(b.way()).Len() + a.swing() + b.swing()
	for {
		work += turningWork
		gap := a.At(fraction).Gap(b.At(fraction))
		if gap <= touchingGap {
			return fraction, true, work
		}
		if gap > float64(closing*(1-fraction)) {
			return 0, false, work
		}
		fraction = min(1, fraction+max(gap/closing, 1.0/maxTurningSteps))
	}
}

// refine takes a probe whose hitbox touches that of a body from some fraction on, and asks of their true shapes.
func (s *Space) refine(b *body, p *Probe, fraction float64) (_ float64, touches bool) {
	other, _ := s.ProbeOf(b.entity)
	if p.Turning == nil && other.Turning == nil {
		return fraction, true
	}
	first, second := other.Moving(), p.Moving()
	fraction, touches, work := SweepTurning(&first, &second)
	s.Work += work
	return fraction, touches
}
