package world

import (
	"errors"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
)

var errAttached = errors.New("it is attached, so only its parent moves it: detach it first")

// Bodies is the entities that fall, and that terrain blocks.
//
// A body is free while its motion is no more than a velocity and an acceleration: motion.Obstacles then moves it,
// and its path is only its arc from the present tick. Any other body follows its path through everything.
// A free body that has come to rest sleeps until something near it changes.
type Bodies struct {
	rows         ecs.Set[*body]
	awake        ecs.Set[*body]
	sleepers     physics.Space
	allDisturbed bool // there was no work left to find which sleepers to wake
	// solids are those that are free and awake. The others are the obstacles' resting ones, unless restingChanged.
	solids, resting ecs.Set[*body]
	restingChanged  bool
	blockers        blockers

	queue  []*motion.Obstacle // reused by stepSolids
	woken  []*body            // solids, since it last looked
	found  []physics.Contact
	events []BodyEvent

	clock      *clock
	work       *Work
	identities *identities
	transforms *Transforms
	looks      *Looks
}

type body struct {
	motion.Body
	entity  ecs.Entity
	seat    int
	free    bool
	chases  bool
	faces   bool // the way that it moves
	listens BodyEvents
	quiet   int          // ticks for which nothing has changed
	earlier motion.Point // where it was a tick ago
	blocker *blocker     // if it is solid
	sent    sentArc
}

func (bs *Bodies) of(e ecs.Entity) *body {
	if b := bs.rows.Get(e); b != nil {
		return *b
	}
	return nil
}

// Get returns e's body, for reading, or nil. It takes any entity.
func (bs *Bodies) Get(e ecs.Entity) *motion.Body {
	if b := bs.of(e); b != nil {
		return &b.Body
	}
	return nil
}

// Ground returns what e stands on, or None. It takes any entity.
func (bs *Bodies) Ground(e ecs.Entity) ecs.Entity {
	if b := bs.of(e); b != nil && bs.blockers.byID[b.Ground] != nil {
		return bs.blockers.byID[b.Ground].entity
	}
	return ecs.None
}

// set gives e a body or changes it. Its size comes from its hitbox, and its thrust from its motion.
func (bs *Bodies) set(e ecs.Entity, physics motion.Physics) {
	b := bs.of(e)
	if b == nil {
		b = &body{entity: e}
		b.ID, b.Physics, b.Half = uint32(bs.identities.id(e)), physics, bs.halfOf(e)
		bs.rows.Put(e, b)
		bs.transforms.of(e).hasBody = true
		bs.adoptPath(b)
		return
	}
	physics.Half, physics.Thrust = b.Half, b.Thrust
	if physics != b.Physics {
		b.SetPhysics(physics)
		bs.fitBlocker(b)
		bs.changed(b)
	}
}

// Listen says which of its events Events is to report for e, if it has a body.
func (bs *Bodies) Listen(e ecs.Entity, events BodyEvents) {
	if b := bs.of(e); b != nil {
		b.listens = events
	}
}

// take removes e's body, and leaves it moving as it was.
func (bs *Bodies) take(e ecs.Entity) {
	b, t := bs.of(e), bs.transforms.of(e)
	if b == nil {
		return
	}
	wasFree := b.free
	bs.remove(e)
	if wasFree {
		t.path.Accel, t.path.Face = b.Thrust.Accel(), b.faces
		bs.transforms.startMoving(e)
	}
	bs.identities.markChanged(e)
}

func (bs *Bodies) remove(e ecs.Entity) {
	b := bs.of(e)
	if b == nil {
		return
	}
	b.Solid = false
	bs.setFree(b, false)
	bs.transforms.of(e).hasBody = false
	bs.rows.Remove(e)
}

// halfOf takes a hitbox that turns as it is unturned, and none as a pixel.
func (bs *Bodies) halfOf(e ecs.Entity) motion.Point {
	look := bs.looks.of(e)
	half := look.Hitbox.Extent()
	if look.Turns() {
		half = look.Oriented.Extent()
	}
	const least, most = 0.5, motion.MaxBodySize / 2
	return motion.ToPoint(motion.Rect{Min: motion.Vec{X: least, Y: least}, Max: motion.Vec{X: most, Y: most}}.Clamp(half))
}

// resizeChanged looks for bodies whose hitbox has changed.
func (bs *Bodies) resizeChanged() {
	for i := 0; bs.rows.Len() > 0 && i < len(bs.identities.changed); i++ {
		if b := bs.of(bs.identities.changed[i]); b != nil {
			bs.resize(b)
		}
	}
}

// resize follows a change of hitbox. A body that is on the ground keeps its feet there, so that it can crouch.
func (bs *Bodies) resize(b *body) {
	half := bs.halfOf(b.entity)
	if half == b.Half {
		return
	}
	if b.Grounded && b.Gravity > 0 {
		b.Position[motion.Y] += b.Half[motion.Y] - half[motion.Y]
	} else if b.Grounded {
		b.Position[motion.Y] -= b.Half[motion.Y] - half[motion.Y]
	}
	b.Half = half
	bs.fitBlocker(b)
	bs.changed(b)
}

// pathChange is what a script has done to the path of an entity with a body.
type pathChange uint8

const (
	pathReplaced pathChange = iota
	pathShifted
	pathTurned
)

func (bs *Bodies) notePathChange(e ecs.Entity, change pathChange) {
	switch b := bs.of(e); {
	case change == pathReplaced:
		bs.adoptPath(b)
	case !b.free:
	case change == pathShifted:
		b.Position, b.Blocked, b.Crushed = motion.ToPoint(bs.transforms.Position(e)), [2]int8{}, false
		bs.changed(b)
	default:
		b.faces, b.sent.stale = false, true
	}
}

// adoptPath takes over from a path that is new.
func (bs *Bodies) adoptPath(b *body) {
	t := bs.transforms.of(b.entity)
	free := t.anchor == ecs.None && !isCurved(&t.path) && t.path.Follow.Track == 0
	if free {
		seconds := float64(max(0, bs.clock.now-t.path.Start)) / motion.TickRate
		velocity := motion.ToVelocity(t.path.Velocity.Add(t.path.Accel.Scale(seconds)))
		thrust := motion.Point{motion.ToAccel(t.path.Accel.X), motion.ToAccel(t.path.Accel.Y)}
		b.Position, b.Velocity, b.Thrust, b.faces = motion.ToPoint(t.position), velocity, thrust, t.path.Face
		b.earlier = b.Position
	} else {
		b.BodyState, b.Thrust = motion.BodyState{}, motion.Point{}
	}
	bs.setFree(b, free)
	bs.changed(b)
}

func (bs *Bodies) setFree(b *body, free bool) {
	b.free, bs.transforms.of(b.entity).free = free, free
	if free {
		bs.transforms.moving.Remove(b.entity)
	} else {
		bs.awake.Remove(b.entity)
		bs.sleepers.Remove(b.entity)
	}
	bs.fitBlocker(b)
}

// fitBlocker makes a body block others as it now should: by its own steps, as a fixture, or not at all.
func (bs *Bodies) fitBlocker(b *body) {
	if old := b.blocker; old != nil {
		if b.Solid && old.Half == b.Half && b.free == (old.Body != nil) {
			return
		}
		b.blocker = nil
		bs.solids.Remove(b.entity)
		bs.stopResting(b)
		bs.removeBlocker(old)
	}
	if !b.Solid {
		return
	}
	b.blocker = bs.blockers.add(b.entity)
	b.blocker.Half = b.Half
	if !b.free {
		bs.blockers.fixtures.Put(b.entity, b.blocker)
		return
	}
	b.blocker.Body, b.blocker.At, b.blocker.isPlaced = &b.Body, b.Position, true
	bs.solids.Put(b.entity, b)
	bs.disturb(b.blocker.Bounds())
}

func (bs *Bodies) removeBlocker(old *blocker) {
	bs.blockers.remove(old)
	if !old.hasRiders {
		return
	}
	bs.work.steps += bs.rows.Len()
	for e := range bs.rows.Entities {
		if rider := bs.of(e); rider.sent.ground == old {
			bs.changed(rider)
		}
	}
}

// addMap and removeMap follow an entity's terrain.
func (bs *Bodies) addMap(e ecs.Entity) { bs.blockers.fixtures.Put(e, bs.blockers.add(e)) }

func (bs *Bodies) removeMap(e ecs.Entity) { bs.removeBlocker(*bs.blockers.fixtures.Get(e)) }

// changed follows a change to a body that no viewer could have foreseen.
func (bs *Bodies) changed(b *body) {
	b.sent.stale, b.sent.surpriseTick = true, bs.clock.now
	bs.identities.markChanged(b.entity)
	if b.free {
		bs.wake(b)
		t := bs.transforms.of(b.entity)
		from := t.position
		bs.setPath(b, t)
		if t.position != from {
			bs.transforms.jump(b.entity)
		}
	}
}

// Push adds to the velocity of an entity that has a body. One that follows a path is freed from it.
func (bs *Bodies) Push(e ecs.Entity, by motion.Vec) error {
	b, err := bs.freed(e)
	if err == nil {
		b.Push(motion.ToVelocity(by))
		bs.changed(b)
	}
	return err
}

// SetVelocity is Push, by what gives the body a velocity along one axis.
func (bs *Bodies) SetVelocity(e ecs.Entity, axis int, speed float64) error {
	b, err := bs.freed(e)
	if err == nil && b.Velocity[axis] != motion.ToSpeed(speed) {
		b.SetVelocity(axis, motion.ToSpeed(speed))
		bs.changed(b)
	}
	return err
}

// Drop has an entity's body fall through the one-way tiles that it stands on.
func (bs *Bodies) Drop(e ecs.Entity) {
	if b := bs.of(e); b.Grounded {
		b.Dropping = true
		bs.changed(b)
	}
}

func (bs *Bodies) freed(e ecs.Entity) (*body, error) {
	b, ts := bs.of(e), bs.transforms
	if b.free {
		return b, nil
	}
	if ts.parents.Of(e) != ecs.None {
		return nil, errAttached
	}
	path := ts.Path(e)
	path = motion.Path{Origin: ts.Position(e), Velocity: ts.Velocity(e), Spin: path.Spin, Face: path.Face}
	return b, ts.Move(e, path, ecs.None)
}

// setDriver says what steers e, if it has a body: a seat's pilot, a chase, or neither.
func (bs *Bodies) setDriver(e ecs.Entity, seat int, pilot *motion.Pilot, chases bool) {
	if b := bs.of(e); b != nil {
		b.seat, b.chases = seat, chases
		b.SetPilot(pilot)
		bs.changed(b)
	}
}

// drive sets the velocity of a body that chases. Gravity keeps its own axis.
func (bs *Bodies) drive(e ecs.Entity, velocity motion.Vec) {
	b := bs.of(e)
	b.Drive(motion.ToVelocity(velocity))
}

// reach returns what a body's hitbox is grown by, to feel the terrain that it rests against.
func (bs *Bodies) reach(e ecs.Entity, hitbox motion.Hitbox) motion.Hitbox {
	const margin = 1.0 / 16
	if b := bs.of(e); b != nil && b.free {
		return motion.Hitbox{Half: b.Half.Pixels(), Radius: margin}
	}
	return hitbox
}

// Hash gives a function all that decides how the bodies go on. Without any, it does not call it.
func (bs *Bodies) Hash(add func(words ...uint64)) {
	var words []uint64
	for e := range bs.rows.Entities {
		words = bs.of(e).AppendWords(words[:0])
		add(words...)
	}
}
