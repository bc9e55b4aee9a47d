package scene

import "github.com/perilune-engine/perilune/net/motion"

// freePose is pose for a free body.
func (v *View) freePose(id ID, body *Body, tick float64) (pose motion.Pose, found bool) {
	if v.simulation.placing || body.Anchor != 0 && v.Scene.Bodies.Get(body.Anchor) == nil {
		return pose, false
	}
	mover, isExact := v.freeMover(id, body, tick)
	pose = motion.Pose{Position: mover.Position, Angle: body.Path.AngleAt(tick, nil)}
	if body.Path.Face && mover.Velocity != (motion.Vec{}) {
		pose.Angle = body.Path.Angle + mover.Velocity.Angle()
	}
	var offset motion.Vec
	if correction, slides := v.slides[id]; slides {
		offset = correction.at(tick)
	}
	if !isExact || offset != (motion.Vec{}) {
		v.simulation.prepare(v)
		pose.Position = v.simulation.keepOut(v, &body.Physical.Physics, pose.Position, offset, tick)
	}
	return pose, true
}

// freeMover returns where a free body is in the field, before any smoothing. Unless that is exact,
// it lies between two places, and may cut a corner.
func (v *View) freeMover(id ID, body *Body, tick float64) (mover motion.Mover, isExact bool) {
	now, isOwn := v.Scene.tick, v.isOwn(id, body)
	if body.Steered && !isOwn {
		if v.Next != nil {
			return v.towardsNext(id, body, tick), false
		}
		if mover, known := v.steered(id, body, tick); known {
			return mover, false
		}
	}
	path := &body.Path
	rests := !isOwn && !body.Physical.Solid && body.Anchor == 0 && !isSet(path.Velocity) && !isSet(path.Accel)
	if rests || tick <= float64(now) {
		return v.recordedMover(body, tick), true
	}
	v.simulation.prepare(v)
	return v.simulation.moverAt(v, id, body, tick), tick == float64(int(tick))
}

func (v *View) isOwn(id ID, body *Body) bool { return body.Steered && v.steersLocally(id) }

// recordedMover returns where a free body's path puts it in the field.
func (v *View) recordedMover(body *Body, tick float64) motion.Mover {
	path := &body.Path
	seconds := max(0, tick-float64(path.Start)) / motion.TickRate
	mover := motion.Mover{Position: path.At(tick, nil), Velocity: path.Velocity.Add(path.Accel.Scale(seconds))}
	mover.Grounded = body.Physical.State.Grounded
	if body.Steered { // it is sent again if it moves
		mover.Position = path.Origin
	}
	mover.Position = mover.Position.Add(v.groundAt(body, tick))
	return mover
}

// groundAt returns where a free body's anchor is, if it has one.
func (v *View) groundAt(body *Body, tick float64) motion.Vec {
	if body.Anchor == 0 {
		return motion.Vec{}
	}
	if ground := v.Scene.Bodies.Get(body.Anchor); ground != nil && !ground.IsFree() {
		return v.pointAt(body.Anchor, tick).Pixels()
	}
	whole := int(min(tick, float64(v.Scene.tick)))
	return v.bodyAt(0, body, whole).Position.Sub(body.moverAt(whole).Position).Pixels()
}

// Recorded returns where the scene puts a free body in the field at its own tick, and where it puts its ground.
func (v *View) Recorded(body *Body) (mover motion.Mover, ground motion.Vec) {
	now := float64(v.Scene.tick)
	return v.recordedMover(body, now), v.groundAt(body, now)
}

// towardsNext puts a player's body between its places in the scene and in the next.
func (v *View) towardsNext(id ID, body *Body, tick float64) motion.Mover {
	from := v.recordedMover(body, tick)
	next := v.Next.Bodies.Get(id)
	if next == nil || !next.Steered || !next.IsFree() || v.Next.tick <= v.Scene.tick {
		return from
	}
	if way := v.recordedMover(next, tick).Position.Sub(from.Position); way.Len() <= JumpPixels {
		share := v.shareToNext(tick)
		from.Position = from.Position.Add(way.Scale(share))
	}
	return from
}

// GroundAt returns where an entity that a free body stands on is shown. Another player does not count,
// as they are shown in the past too.
func (v *View) GroundAt(id ID, tick float64) (at motion.Vec, found bool) {
	ground := v.Scene.Bodies.Get(id)
	if ground == nil || ground.IsFree() && ground.Steered && !v.isOwn(id, ground) {
		return at, false
	}
	pose, found := v.Pose(id, tick)
	return pose.Position, found
}
