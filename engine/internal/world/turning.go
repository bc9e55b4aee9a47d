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
