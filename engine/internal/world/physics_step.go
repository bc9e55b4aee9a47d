package world

import (
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// quietTicks is for how long a body must be unchanged to sleep.
	quietTicks = 8
	// bodyWork is the steps of Work for stepping a body, beside what it looks at; eventWork, for a script's handler.
	bodyWork, eventWork = 16, 400
)

// BodyEvents is a set of things that happen to a body.
type BodyEvents uint8

// The events, in the order in which those of one tick are reported.
const (
	Crushed BodyEvents = 1 << iota
	Dashed
	Jumped
	Bumped
	Landed
)

// BodyEvent is one that has happened.
type BodyEvent struct {
	Entity, Other ecs.Entity // what it landed on, or bumped into
	Kind          BodyEvents
	Speed         float64 // at which it did
	Side          [2]int8 // that it bumped with
	AirJumps      int     // that it has made, with this one
}

// Events returns what happened in the last World.Advance, to the bodies that Listen. It is good until the next.
func (bs *Bodies) Events() []BodyEvent { return bs.events }

// step moves the free bodies to the present tick, and first all that can block them.
func (bs *Bodies) step(controls func(seat int) motion.Controls) {
	bs.events = bs.events[:0]
	bs.transforms.bodiesMove = false
	if bs.rows.Len() == 0 {
		return
	}
	bs.blockers.placeFixtures()
	if bs.allDisturbed {
		bs.wakeAll()
	}
	if bs.awake.Len() == 0 {
		return
	}
	bs.transforms.bodiesMove = true
	obstacles := bs.gatherObstacles()
	bs.stepSolids(controls)
	for e := range bs.awake.Entities {
		if b := *bs.awake.Get(e); !b.Solid {
			bs.stepBody(b, controls)
		}
	}
	bs.work.steps += obstacles.Work
	bs.sleepers.EndTick()
}

// stepSolids gives one that another wakes its turn, if that is still to come. So sleep changes no result.
func (bs *Bodies) stepSolids(controls func(seat int) motion.Controls) {
	queue := append(bs.queue[:0], bs.blockers.obstacles.Solids()...)
	for i := 0; i < len(queue); i++ {
		turn := *queue[i]
		bs.woken = bs.woken[:0]
		bs.stepBody(bs.of(bs.blockers.entityOf(&turn)), controls)
		for _, b := range bs.woken {
			if solid := &b.blocker.Obstacle; motion.StepOrder(&turn, solid) < 0 {
				place, _ := slices.BinarySearchFunc(queue[i+1:], solid, motion.StepOrder)
				queue = slices.Insert(queue, i+1+place, solid)
				bs.work.steps += len(queue) / 16
			}
		}
	}
	bs.queue, bs.woken = queue, bs.woken[:0]
}

func (bs *Bodies) gatherObstacles() *motion.Obstacles {
	obstacles := &bs.blockers.obstacles
	obstacles.Reset()
	obstacles.Work, obstacles.Limit = 0, 0
	if bs.work.Limit > 0 {
		obstacles.Limit = max(1, bs.work.Limit-bs.work.Total())
	}
	for _, fixture := range bs.blockers.placed {
		obstacles.Add(&fixture.Obstacle)
	}
	bs.wakeAroundMovedSolids()
	for e := range bs.solids.Entities {
		obstacles.Add(&bs.of(e).blocker.Obstacle)
	}
	if bs.restingChanged {
		bs.restingChanged = false
		obstacles.ClearResting()
		for e := range bs.resting.Entities {
			obstacles.AddResting(&bs.of(e).blocker.Obstacle)
		}
	}
	return obstacles
}

// wakeAroundMovedSolids is for those that scripts have put somewhere else.
func (bs *Bodies) wakeAroundMovedSolids() {
	for e := range bs.solids.Entities {
		if b := bs.of(e); b.blocker.At != b.Position {
			bs.disturb(b.blocker.Bounds())
			bs.disturb(boundsOf(b))
		}
	}
}

func boundsOf(b *body) motion.Rect {
	return motion.Rect{Min: b.Position.Sub(b.Half).Pixels(), Max: b.Position.Add(b.Half).Pixels()}
}

func (bs *Bodies) stepBody(b *body, controls func(seat int) motion.Controls) {
	obstacles := &bs.blockers.obstacles
	if obstacles.OverLimit() {
		return // a mod is about to be switched off
	}
	obstacles.Work += bodyWork
	var held motion.Controls
	if b.Pilot != nil {
		held = controls(b.seat)
	}
	wasPiloting := b.Piloting
	b.earlier = b.Position
	var outcome *motion.Outcome
	if b.Solid {
		outcome = bs.stepSolid(b, held)
	} else {
		outcome = obstacles.Step(&b.Body, held)
	}
	if outcome != nil {
		bs.noteOutcome(b, outcome)
	}
	t := bs.transforms.of(b.entity)
	arc := bs.setPath(b, t)
	bs.transforms.sweep(b.entity, t)
	bs.checkSent(b, &arc, &wasPiloting)
	turnsOthers := t.path.Spin != 0 && len(t.carried) > 0
	if !arc.IsStill() || b.Position != b.earlier || t.steered || turnsOthers {
		b.quiet = 0
		return
	}
	b.quiet++
	if b.quiet >= quietTicks {
		bs.sleep(b)
	}
}

func (bs *Bodies) stepSolid(b *body, controls motion.Controls) *motion.Outcome {
	was := boundsOf(b)
	outcome := bs.blockers.obstacles.StepSolid(&b.blocker.Obstacle, controls)
	if b.blocker.Moved != (motion.Point{}) {
		b.blocker.hasMoved = true
		is := boundsOf(b)
		bs.disturb(was.Include(is.Min).Include(is.Max))
	}
	return outcome
}

// setPath gives a free body's transform its place, and its arc from now, which it returns.
func (bs *Bodies) setPath(b *body, t *transform) motion.Arc {
	now, arc := bs.clock.now, b.Arc()
	if t.path.Spin != 0 {
		t.path.SpinUntil(now)
	}
	// What has come to rest keeps facing the way that it arrived.
	moves := arc.X.Velocity != 0 || arc.Y.Velocity != 0
	if b.faces && moves && !t.path.Face {
		t.path.Face, t.path.Angle = true, 0
	} else if t.path.Face && !moves {
		t.path.Face, t.path.Angle = false, t.path.Angle+t.path.Velocity.Angle()
	}
	arc.Onto(&t.path, now)
	t.position = t.path.Origin
	return arc
}

func (bs *Bodies) noteOutcome(b *body, o *motion.Outcome) {
	for _, shoved := range o.Shoved {
		if other := bs.of(bs.blockers.entityOf(shoved)); other != nil {
			bs.changed(other)
		}
	}
	if b.listens == 0 {
		return
	}
	impact := o.Impact.PerSecond()
	report := func(happened bool, event BodyEvent) {
		if happened && b.listens&event.Kind != 0 {
			event.Entity = b.entity
			bs.events = append(bs.events, event)
			bs.blockers.obstacles.Work += eventWork
		}
	}
	report(o.Crushed, BodyEvent{Kind: Crushed})
	report(o.Dashed, BodyEvent{Kind: Dashed})
	report(o.Jumped, BodyEvent{Kind: Jumped, AirJumps: int(b.Piloting.AirJumps)})
	bump := BodyEvent{Kind: Bumped, Other: bs.blockers.entityOf(o.Wall), Speed: impact.Y, Side: o.Side}
	if o.Side[motion.X] != 0 {
		bump.Speed = impact.X
	}
	report(o.Bumped, bump)
	report(o.Landed, BodyEvent{Kind: Landed, Other: bs.blockers.entityOf(o.Ground), Speed: impact.Y})
}

func (bs *Bodies) sleep(b *body) {
	bs.awake.Remove(b.entity)
	bs.sleepers.Put(b.entity, b.Position.Pixels(), motion.Hitbox{Half: b.Half.Pixels()}, 0, false)
	if b.Solid {
		bs.solids.Remove(b.entity)
		bs.resting.Put(b.entity, b)
		bs.restingChanged = true
	}
}

func (bs *Bodies) wake(b *body) {
	b.quiet = 0
	if bs.awake.Has(b.entity) {
		return
	}
	bs.awake.Put(b.entity, b)
	bs.sleepers.Remove(b.entity)
	if bs.resting.Has(b.entity) {
		bs.stopResting(b)
		bs.solids.Put(b.entity, b)
		bs.woken = append(bs.woken, b)
	}
}

func (bs *Bodies) wakeAll() {
	bs.allDisturbed = false
	for e := range bs.rows.Entities {
		if b := bs.of(e); b.free {
			bs.wake(b)
		}
	}
}

func (bs *Bodies) stopResting(b *body) {
	if bs.resting.Has(b.entity) {
		bs.resting.Remove(b.entity)
		bs.restingChanged = true
	}
}

// disturb wakes the bodies that touch a rectangle.
func (bs *Bodies) disturb(area motion.Rect) {
	if bs.sleepers.Occupied() == 0 {
		return
	}
	if bs.work.OverLimit() {
		bs.allDisturbed = true
		return
	}
	centre := area.Min.Add(area.Max).Scale(0.5)
	probe := physics.Probe{From: centre, To: centre, Hitbox: motion.Hitbox{Half: area.Max.Sub(centre), Radius: 1}}
	bs.found, _ = bs.sleepers.AppendContacts(bs.found[:0], 0, &probe)
	bs.work.steps += bs.sleepers.Work + bodyWork*len(bs.found)
	bs.sleepers.Work = 0
	for _, contact := range bs.found {
		bs.wake(bs.of(contact.Entity))
	}
}
