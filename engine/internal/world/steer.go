package world

// Pilots and chasers have no formula. Each tick gives them a new straight path.

import (
	"math"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
)

type pilot struct {
	seat     int
	steering motion.Steering
}

// Pilot lets a seat steer e, free of any parent, until its motion is replaced.
func (w *World) Pilot(e ecs.Entity, seat int, steering motion.Steering) {
	if !w.pilots.Has(e) {
		w.setParent(e, ecs.None)
		w.stand(e)
	}
	w.pilots.Put(e, pilot{seat, steering})
}

// Unpilot stops e where it is, if a seat steers it.
func (w *World) Unpilot(e ecs.Entity) {
	if w.pilots.Has(e) {
		w.stand(e)
	}
}

func (w *World) steer(e ecs.Entity, controls func(seat int) motion.Controls) {
	p, pilot := w.places.Get(e), w.pilots.Get(e)
	before := motion.Mover{Position: p.path.Origin, Velocity: p.path.Velocity}
	after := pilot.steering.Step(before, controls(pilot.seat))
	if after == before && after.Velocity == (motion.Vec{}) {
		return
	}
	w.restart(e, p, after)
	w.markChanged(e)
}

// restart gives p a path from the tick that is about to begin.
func (w *World) restart(e ecs.Entity, p *place, next motion.Mover) {
	p.path.Angle += p.path.Spin * float64(w.now+1-p.path.Start) / motion.TickRate
	p.path.Start, p.path.Origin, p.path.Velocity = w.now+1, next.Position, next.Velocity
	p.rest = w.now + 2
	w.moving.Put(e, struct{}{})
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
	byTeam  bool
	heading float64
	shown   motion.Path // what clients extrapolate
}

// Chase replaces e's motion. It sets out the way that it was moving, or else the way
// that it points. Only the Spin and Face of looks are used.
func (w *World) Chase(e ecs.Entity, chase Chase, looks motion.Path) error {
	heading := w.Angle(e)
	if velocity := w.Velocity(e); velocity != (motion.Vec{}) {
		heading = velocity.Angle()
	}
	path := motion.Path{
		Origin:   w.Offset(e),
		Velocity: motion.Direction(heading).Scale(chase.Speed),
		Spin:     looks.Spin,
		Face:     looks.Face,
	}
	if err := w.Move(e, path, ecs.None); err != nil {
		return err
	}
	w.chasers.Put(e, chaser{chase, chase.Target == ecs.None, heading, w.places.Get(e).path})
	return nil
}

func (w *World) chase(e ecs.Entity) {
	// Clients are told anew when their straight line is this many pixels out.
	const tolerance = 1.5
	// One that has no target looks for another this often, in ticks.
	const searchEvery = 8
	p, c := w.places.Get(e), w.chasers.Get(e)
	if c.byTeam && !w.Overworked() && !w.Strikable(c.Target) && (c.Target != ecs.None || (w.now-c.shown.Start)%searchEvery == 0) {
		c.Target = w.Nearest(c.Team, p.at, e, true)
	}
	speed := c.Speed
	if w.Alive(c.Target) {
		way := w.local(p, w.Position(c.Target)).Sub(p.path.Origin)
		turn := motion.Wrap(way.Angle() - c.heading)
		if limit := c.Turn / motion.TickRate; limit < 0 {
			speed = min(speed, way.Len()*motion.TickRate) // it arrives, and does not dither
		} else if math.Abs(turn) > limit {
			turn = math.Copysign(limit, turn)
		}
		c.heading += turn
	}
	velocity := motion.Direction(c.heading).Scale(speed)
	next := motion.Mover{Position: p.path.Origin.Add(velocity.Scale(1.0 / motion.TickRate)), Velocity: velocity}
	w.restart(e, p, next)
	if c.shown.At(float64(w.now+1), nil).Sub(next.Position).Len() > tolerance {
		w.markChanged(e)
	}
}
