package world

// Entities whose angle matters to more than their sprite: those whose hitbox turns, and those that face an aim.

import (
	"math"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// angleWork is the steps of Work for finding or setting an angle.
const angleWork = 20

// noteTurning is part of Set.
func (l *Looks) noteTurning(e ecs.Entity, look *scene.Look) {
	if look.Faces != 0 {
		l.facing.Put(e, struct{}{})
	} else {
		l.facing.Remove(e)
	}
	if !look.Turns() {
		l.turning.Remove(e)
		l.space.Unturn(e)
		return
	}
	angle := l.transforms.Angle(e)
	l.turning.Put(e, struct{}{})
	l.space.Turn(e, physics.Turning{Shape: look.Oriented, From: angle, To: angle})
}

// TurnHitboxes sweeps those that turn through the tick that World.Advance has just run.
func (l *Looks) TurnHitboxes() {
	now := l.transforms.clock.now
	for e := range l.turning.Entities {
		l.space.Turn(e, physics.Turning{Shape: l.of(e).Oriented, From: l.angleAt(e, now-1), To: l.angleAt(e, now)})
	}
}

func (l *Looks) angleAt(e ecs.Entity, tick int) float64 {
	l.work.steps += angleWork
	t := l.transforms.of(e)
	angle := t.path.AngleAt(float64(tick), l.transforms.clock.catalog.Tracks)
	if t.turns {
		angle += l.angleAt(t.anchor, tick)
	}
	return angle
}

// FaceAims turns what faces a seat's aim. An entity whose seat has no aim, being free, stops facing it.
func (l *Looks) FaceAims(aimOf func(seat int) (angle float64, isTaken bool)) {
	const leastTurn = 1e-6 // so that rounding does not send an entity again in every tick
	for e := range l.facing.Entities {
		l.work.steps += angleWork
		look := l.Get(e)
		aim, isTaken := aimOf(look.Faces)
		switch {
		case !isTaken:
			look.Faces = 0
			l.Set(e, look)
		case !l.work.OverLimit() && math.Abs(motion.Wrap(aim-l.transforms.Angle(e))) > leastTurn:
			l.work.steps += angleWork * l.transforms.TreeSize(e)
			l.transforms.SetAngle(e, aim)
		}
	}
}

// terrainTouchedBy returns the first map that a probe touches, or None.
func (c *Contacts) terrainTouchedBy(probe physics.Probe) ecs.Entity {
	// A hitbox that turns is tried as lines along its length, so many pixels apart.
	const spacing, maxLines = 4, 64
	if probe.Turning == nil {
		return c.ground.Touching(probe)
	}
	moving := probe.Moving()
	start, end := moving.At(0), moving.At(1)
	if contact, passed := c.ground.Cast(start.Centre, end.Centre); passed {
		return contact.Entity
	}
	shape := end.Hitbox
	height := shape.Extent().Y
	gaps := 2 * math.Ceil(min(max(height/spacing, 1), maxLines/2))
	for line := 0.0; line <= gaps; line++ {
		y := float64(height * (2*line/gaps - 1))
		rounded := max(0, math.Abs(y)-shape.Half.Y)
		x := shape.Half.X + math.Sqrt(max(0, float64(shape.Radius*shape.Radius)-float64(rounded*rounded)))
		from, to := motion.Vec{X: -x, Y: y}.Turn(end.Axis), motion.Vec{X: x, Y: y}.Turn(end.Axis)
		if contact, met := c.ground.Cast(end.Centre.Add(from), end.Centre.Add(to)); met {
			return contact.Entity
		}
	}
	return ecs.None
}

// outline is what an entity collides as.
type outline struct {
	hitbox   motion.Hitbox
	oriented motion.Oriented
}

func outlineOf(look *scene.Look) outline { return outline{look.Hitbox, look.Oriented} }

// sweepAgainst tells whether a probe, grown by a margin, touches an outline that goes from one pose to another.
func (c *LagCompensation) sweepAgainst(probe *physics.Probe, margin float64, o outline, from, to motion.Pose) bool {
	shape := probe.Hitbox.Sum(motion.Hitbox{Radius: margin}).Sum(o.hitbox)
	_, touches := physics.Sweep(probe.From.Sub(from.Position), probe.To.Sub(to.Position), shape)
	if !touches || probe.Turning == nil && o.oriented == (motion.Oriented{}) {
		return touches
	}
	own, other := probe.Moving(), physics.Moving{Shape: o.oriented, From: from, To: to}
	own.Shape.Radius += margin
	if o.oriented == (motion.Oriented{}) {
		other.Shape.Hitbox = o.hitbox
		other.From.Angle, other.To.Angle = 0, 0
	}
	_, touches, work := physics.SweepTurning(&other, &own)
	c.work.steps += work
	return touches
}
