package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// A body is sent again when the arc that it was last sent with is so far out: only rounding on a slope
	// comes near. A chaser turns in every tick, and is allowed more.
	placeTolerance, chaseTolerance = motion.Units / 8, 3 * motion.Units / 2
	speedTolerance                 = motion.SpeedUnits
	// sendWork is the steps of Work for making a record.
	sendWork = 60
)

// sentArc is what the scene says of a free body.
type sentArc struct {
	arc          motion.Arc // relative to its ground
	tick         int
	ground       *blocker // that it rides, or nil
	grounded     bool
	stale        bool
	surpriseTick int // the last in which something changed it that a viewer could not foresee
}

// riddenBy returns the ground that a body is sent as anchored to: any that has moved. A solid that can fall does not
// count for another solid, so that no chain of anchors is long.
func (bs *Bodies) riddenBy(b *body) *blocker {
	if b.Ground == 0 {
		return nil
	}
	ground := bs.blockers.byID[b.Ground]
	if ground == nil || !ground.hasMoved || !ground.isPlaced || b.Solid && ground.Body != nil && ground.Body.Gravity != 0 {
		return nil
	}
	return ground
}

// checkSent has a body published if its record no longer says where it is going.
func (bs *Bodies) checkSent(b *body, arc *motion.Arc, wasPiloting *motion.PilotState) {
	sent, x, y := &b.sent, arc.X, arc.Y
	ground := bs.riddenBy(b)
	if ground != nil {
		x.Position -= ground.At[motion.X]
		y.Position -= ground.At[motion.Y]
	}
	holds := !sent.stale && ground == sent.ground && b.Grounded == sent.grounded
	distance, speed := int64(placeTolerance), int64(speedTolerance)
	switch {
	case b.Pilot != nil:
		distance = 0
		holds = holds && b.Piloting == *wasPiloting && b.Settled() && sent.arc.IsStill()
	case b.chases:
		distance, speed = chaseTolerance, 2*motion.MaxVelocity
	default:
		holds = holds && arc.IsStill() == sent.arc.IsStill()
	}
	ticks := bs.clock.now - sent.tick
	holds = holds && x.IsNear(sent.arc.X.After(ticks), distance, speed) &&
		y.IsNear(sent.arc.Y.After(ticks), distance, speed)
	if !holds && b.chases {
		sent.surpriseTick = bs.clock.now
	}
	if !holds {
		sent.stale = true
		bs.identities.markChanged(b.entity)
	}
}

// describe completes the record of an entity that has a body, given the one that the scene has, or nil.
// It returns the record's anchor.
func (bs *Bodies) describe(e ecs.Entity, record, was *scene.Body) ecs.Entity {
	b, t := bs.of(e), bs.transforms.of(e)
	sent := &b.sent
	keeps := !sent.stale && was != nil && was.Physical != nil
	sent.stale = false
	if !b.free {
		sent.ground = nil
		if keeps {
			record.Physical = was.Physical
		} else if b.Solid {
			record.Physical = &scene.Physical{Physics: motion.Physics{Half: b.Half, Solid: true}}
		}
		return t.anchor
	}
	if keeps {
		*record = *was
	} else {
		bs.describeFree(b, t, record)
	}
	if sent.ground == nil {
		return ecs.None
	}
	return sent.ground.entity
}

func (bs *Bodies) describeFree(b *body, t *transform, record *scene.Body) {
	bs.work.steps += sendWork
	physical := &scene.Physical{Physics: b.Physics, Free: true, State: b.BodyState}
	physical.State.Ground = 0
	if b.Pilot != nil {
		physical.Moves = b.Pilot.Moves
	} else {
		physical.State.Piloting = motion.PilotState{}
	}
	sent := &b.sent
	sent.arc, sent.tick, sent.ground, sent.grounded = bs.setPath(b, t), bs.clock.now, bs.riddenBy(b), b.Grounded
	if ground := sent.ground; ground != nil {
		ground.hasRiders = true
		record.Anchor = scene.ID(ground.ID)
		physical.State.Position = b.Position.Sub(ground.At)
		sent.arc.X.Position, sent.arc.Y.Position = physical.State.Position[motion.X], physical.State.Position[motion.Y]
	}
	record.Path, record.Physical = t.path, physical
	record.SetArc(bs.clock.now)
}

// foreseenAt returns where a free body is at the present tick or the one before, if a viewer who knows the scene
// of an earlier tick has moved it to just there.
func (bs *Bodies) foreseenAt(e ecs.Entity, knownTick int, tick float64) (at motion.Vec, foreseen bool) {
	b := bs.of(e)
	if b == nil || !b.free || b.Pilot != nil || b.sent.surpriseTick >= knownTick {
		return at, false
	}
	if tick < float64(bs.clock.now) {
		return b.earlier.Pixels(), true
	}
	return b.Position.Pixels(), true
}
