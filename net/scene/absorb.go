package scene

import "github.com/perilune-engine/perilune/net/motion"

// absorbing holds the bodies that an update is changing, with where each was shown before.
type absorbing struct {
	tick   float64
	before []shownAt
	index  map[ID]int
}

// shownAt is a body before an update, and where it was shown.
type shownAt struct {
	id             ID
	known          bool // it was in the scene
	body           Body
	local, inField motion.Vec // relative to its anchor, and to the field
}

// Absorb calls update, which changes the scene. Each body that this moves then slides to its new place from
// where it was shown at a tick. It reports whether the entity of a player at this screen was corrected.
func (v *View) Absorb(tick float64, update func()) (corrected bool) {
	if v.Catalog.Turns {
		update()
		return false
	}
	if v.slides == nil {
		v.slides = map[ID]slide{}
		v.trails = map[ID]*Trail{}
		v.absorbing.index = map[ID]int{}
	}
	a := &v.absorbing
	a.tick, a.before = tick, a.before[:0]
	clear(a.index)
	// Any update can move a steered body, as it is predicted from the scene's tick.
	for _, seat := range v.Scene.Seats.All() {
		v.noteShown(seat.Entity)
	}
	if v.simulation.tracks != nil {
		v.simulation.prepare(v)
	}
	v.Scene.Bodies.beforeChange, v.simulation.frozen = v.noteShown, true
	update()
	v.simulation.frozen = false
	v.Scene.Bodies.beforeChange = nil

	for id, s := range v.slides {
		if tick >= s.since+s.ticks || v.Scene.Bodies.Get(id) == nil {
			delete(v.slides, id)
		}
	}
	for i := range a.before {
		v.extendTrail(&a.before[i])
	}
	// Free bodies come last, since they are predicted against the others as those are shown.
	for _, free := range [...]bool{false, true} {
		v.simulation.source.bodies = -1
		for i := range a.before {
			was := &a.before[i]
			if body := v.Scene.Bodies.Get(was.id); body == nil || body.IsFree() != free {
				continue
			}
			isOwn := v.steersLocally(was.id)
			moved := v.startSlide(was, isOwn)
			corrected = corrected || isOwn && moved > 1
		}
	}
	return corrected
}

func (v *View) noteShown(id ID) {
	a := &v.absorbing
	if _, noted := a.index[id]; noted {
		return
	}
	was := shownAt{id: id}
	if body := v.Scene.Bodies.Get(id); body != nil && body.IsFree() {
		var pose motion.Pose
		pose, was.known = v.Pose(id, a.tick)
		was.body, was.inField = *body, pose.Position
	} else if body != nil {
		was.known, was.body = true, *body
		was.local = v.localPose(id, body, a.tick).Position
		was.inField = was.local
		if anchor, changed := a.index[body.Anchor]; changed && body.Anchor != 0 && !body.Turns {
			was.inField = was.local.Add(a.before[anchor].inField)
		} else if pose, found := v.carriedPose(id, body); found {
			was.inField = pose.Position
		}
	}
	a.index[id] = len(a.before)
	a.before = append(a.before, was)
}

func (v *View) carriedPose(id ID, body *Body) (pose motion.Pose, found bool) {
	if body.Anchor == 0 {
		return pose, false
	}
	return v.Pose(id, v.absorbing.tick)
}

// extendTrail gives a scripted body's trail its new forecast.
func (v *View) extendTrail(was *shownAt) {
	tick, tracks := v.absorbing.tick, v.Catalog.Tracks
	body, trail := v.Scene.Bodies.Get(was.id), v.trails[was.id]
	continues := was.continuesAs(body)
	if body == nil || !body.Scripted || !continues {
		delete(v.trails, was.id)
		trail = nil
	}
	if body == nil || !body.Scripted || continues && was.body == *body {
		return
	}
	if trail == nil {
		trail = &Trail{}
		v.trails[was.id] = trail
		if continues {
			trail.Add(&was.body, was.body.Path.Start, 0, tracks)
		}
	}
	trail.Forget(tick, v.Delay)
	trail.Add(body, body.Path.Start, tick, tracks)
}

// continuesAs tells whether a body's path can be compared with the one before.
func (w *shownAt) continuesAs(body *Body) bool {
	hadPath := w.known && !w.body.Steered && !w.body.IsFree()
	return hadPath && body != nil && w.body.Anchor == body.Anchor && w.body.Turns == body.Turns
}

// startSlide returns how far the update has moved a body.
func (v *View) startSlide(was *shownAt, own bool) (pixels float64) {
	tick, body := v.absorbing.tick, v.Scene.Bodies.Get(was.id)
	if body.Scripted && was.body.Scripted && was.continuesAs(body) { // its trail smooths it instead
		return 0
	}
	moved := v.displacement(was, body)
	if moved.Len() < 0.1 {
		return 0
	}
	next := slide{moved, tick, settleTicks(tick - float64(v.Scene.tick))}
	if earlier, sliding := v.slides[was.id]; sliding {
		next.offset = next.offset.Add(earlier.at(tick))
	}
	if own {
		next.ticks = ownSettleTicks
	}
	if next.offset.Len() > JumpPixels {
		delete(v.slides, was.id)
	} else {
		v.slides[was.id] = next
	}
	return moved.Len()
}

// displacement returns where a body was shown before the update, from where it would be shown now.
func (v *View) displacement(was *shownAt, body *Body) motion.Vec {
	tick, path := v.absorbing.tick, &body.Path
	switch {
	case body.IsFree() || was.body.IsFree():
		return v.freeDisplacement(was, body)
	case was.known && was.body.Anchor == body.Anchor:
		return was.local.Sub(v.localPose(was.id, body, tick).Position)
	case was.known && !body.Turns:
		pose, _ := v.Pose(was.id, tick)
		return was.inField.Sub(pose.Position)
	case !was.known && !body.Steered && !body.Scripted && tick-float64(path.Start) <= staleTicks:
		return path.At(float64(path.Start), v.Catalog.Tracks).Sub(path.At(tick, v.Catalog.Tracks))
	}
	return motion.Vec{}
}

// freeDisplacement is displacement for a body that is free, or was.
func (v *View) freeDisplacement(was *shownAt, body *Body) motion.Vec {
	pose, found := v.Pose(was.id, v.absorbing.tick)
	isNew := !body.Steered && body.Anchor == 0 && v.absorbing.tick-float64(body.Path.Start) <= staleTicks
	switch {
	case found && was.known && !body.Turns:
		return was.inField.Sub(pose.Position)
	case found && !was.known && isNew:
		return body.Path.Origin.Sub(pose.Position)
	}
	return motion.Vec{}
}
