package world

import (
	"math"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
)

// Steering moves the entities whose motion is no formula of time: those that a player pilots, and those that
// chase a target. Each tick gives them a new straight path.
type Steering struct {
	pilots  ecs.Set[pilot]
	chasers ecs.Set[chaser]

	clock      *clock
	work       *Work
	identities *identities
	transforms *Transforms
	looks      *Looks
	bodies     *Bodies
}

type pilot struct {
	seat int
	*motion.Pilot
}

// Chase is motion towards a target: Target, or if that is None, the nearest strikable member of Team.
type Chase struct {
	Target ecs.Entity
	Team   int
	Speed  float64
	Turn   float64 // degrees a second; negative for no limit
}

type chaser struct {
	Chase
	byTeam    bool
	heading   float64
	published motion.Path // what clients extrapolate
}

// Pilot lets a seat steer e, free of any parent, until its motion is replaced.
func (s *Steering) Pilot(e ecs.Entity, seat int, steering motion.Pilot) {
	if !s.pilots.Has(e) {
		s.transforms.stopAndFree(e)
	}
	s.transforms.of(e).steered = true
	s.pilots.Put(e, pilot{seat, &steering})
	s.tellBody(e)
}

// tellBody tells e's body, if it has one, what steers it.
func (s *Steering) tellBody(e ecs.Entity) {
	if p := s.pilots.Get(e); p != nil {
		s.bodies.setDriver(e, p.seat, p.Pilot, false)
	} else {
		s.bodies.setDriver(e, 0, nil, s.chasers.Has(e))
	}
}

// Unpilot stops e where it is, if a seat steers it.
func (s *Steering) Unpilot(e ecs.Entity) {
	if s.pilots.Has(e) {
		s.transforms.stopAndFree(e)
	}
}

// Chase replaces e's motion. It sets out the way that it was moving, or else the way
// that it points. Of rotation, only Spin and Face are used.
func (s *Steering) Chase(e ecs.Entity, chase Chase, rotation motion.Path) error {
	heading := s.transforms.Angle(e)
	if velocity := s.transforms.Velocity(e); velocity != (motion.Vec{}) {
		heading = velocity.Angle()
	}
	path := motion.Path{
		Origin:   s.transforms.Offset(e),
		Velocity: motion.Direction(heading).Scale(chase.Speed),
		Spin:     rotation.Spin,
		Face:     rotation.Face,
	}
	if err := s.transforms.Move(e, path, ecs.None); err != nil {
		return err
	}
	t := s.transforms.of(e)
	t.steered = true
	s.chasers.Put(e, chaser{Chase: chase, byTeam: chase.Target == ecs.None, heading: heading, published: t.path})
	s.tellBody(e)
	return nil
}

func (s *Steering) remove(e ecs.Entity) {
	s.chasers.Remove(e)
	s.pilots.Remove(e)
	s.tellBody(e)
}

func (s *Steering) notePublished(e ecs.Entity, path *motion.Path) {
	if c := s.chasers.Get(e); c != nil {
		c.published = *path
	}
}

func (s *Steering) step(controls func(seat int) motion.Controls) {
	for e := range s.pilots.Entities {
		s.stepPilot(e, controls)
	}
	for e := range s.chasers.Entities {
		s.stepChaser(e)
	}
}

func (s *Steering) stepPilot(e ecs.Entity, controls func(seat int) motion.Controls) {
	t, pilot := s.transforms.of(e), s.pilots.Get(e)
	if t.free {
		return
	}
	before := motion.Mover{Position: t.path.Origin, Velocity: t.path.Velocity}
	after := pilot.Step(before, controls(pilot.seat))
	if after == before && after.Velocity == (motion.Vec{}) {
		return
	}
	s.transforms.steer(e, t, after)
	s.identities.markChanged(e)
}

func (s *Steering) stepChaser(e ecs.Entity) {
	// Clients are told anew when their straight line is this many pixels out.
	const tolerance = 1.5
	t, c := s.transforms.of(e), s.chasers.Get(e)
	if s.needsTarget(c) {
		c.Target = s.looks.Nearest(c.Team, t.position, e, true)
	}
	speed := c.Speed
	if target := s.transforms.of(c.Target); target != nil {
		way := s.transforms.toLocal(t, target.position).Sub(t.path.Origin)
		turn := motion.Wrap(way.Angle() - c.heading)
		if limit := c.Turn / motion.TickRate; limit < 0 {
			speed = min(speed, way.Len()*motion.TickRate) // so that it arrives, and does not overshoot
		} else if math.Abs(turn) > limit {
			turn = math.Copysign(limit, turn)
		}
		c.heading += turn
	}
	velocity := motion.Direction(c.heading).Scale(speed)
	if t.free {
		s.bodies.drive(e, velocity)
		return
	}
	next := motion.Mover{Position: t.path.Origin.Add(velocity.Scale(1.0 / motion.TickRate)), Velocity: velocity}
	s.transforms.steer(e, t, next)
	if c.published.At(float64(s.clock.now+1), nil).Sub(next.Position).Len() > tolerance {
		s.identities.markChanged(e)
	}
}

func (s *Steering) needsTarget(c *chaser) bool {
	// One whose last search found nothing searches again this often, in ticks.
	const searchEvery = 8
	if !c.byTeam || s.work.OverLimit() || s.looks.Strikable(c.Target) {
		return false
	}
	return c.Target != ecs.None || (s.clock.now-c.published.Start)%searchEvery == 0
}
