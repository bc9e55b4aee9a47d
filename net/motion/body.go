package motion

import (
	"cmp"
	"math"
)

const (
	// SlopeUnits is the BodyState.Slope of ground that falls at 45 degrees to the right.
	SlopeUnits = 4096
	// MaxSlope is the steepest that a body can stand on: two down for one across.
	MaxSlope = 2 * SlopeUnits
	// floorGravity is what friction is a share of for a body without gravity, which is seen from above.
	floorGravity = 1000
)

// Physics is how a body answers the world. It holds only what the wire carries exactly.
type Physics struct {
	Half     Point // of its box
	Gravity  int64 // downward, in pixels a second squared
	Thrust   Point // a further acceleration, likewise
	MaxFall  int64 // in Units a tick; 0 is no limit
	Step     int64 // the highest ledge that it walks up or down
	Bounce   float64
	Friction float64
	Mass     float64 // 0 cannot be shoved, and shoves as 1 does
	Solid    bool
}

// BodyState is all that a step changes.
type BodyState struct {
	Position Point
	Velocity Point  // leaving out that of its ground, and the rise and fall of a slope
	Ground   uint32 // the obstacle that it stands on, if that is known
	Slope    int64  // of its ground, in SlopeUnits
	Blocked  [2]int8
	Grounded bool
	Crushed  bool // it is caught inside something, with no short way out
	Dropping bool // its next step takes it through one-way tiles that it stands on
	Piloting PilotState
}

// Body is something that falls, and that obstacles block. Obstacles.Step moves it, on the server and on every screen.
type Body struct {
	ID uint32 // as an Obstacle
	Physics
	BodyState
	Pilot *Pilot // nil unless a player steers it
}

// Outcome is what happened to a body in a step.
type Outcome struct {
	// Impact is the speed, in Units a tick, at which it Landed or Bumped.
	Impact Point
	// Ground is what it stands on, or bounced off as it Landed.
	Ground *Obstacle
	// Wall is what it has Bumped into, and Side the way that it was going: -1 or 1 on one axis.
	Wall *Obstacle
	Side [2]int8
	// Shoved is the solid bodies whose velocity it has changed, along each axis.
	Shoved [2]*Obstacle

	Jumped, Dashed, Landed, Bumped, Crushed bool
}

// down returns the direction of its gravity along y, or 0.
func (p *Physics) down() int64 { return sign(p.Gravity) }

// SetPhysics changes its Physics. If gravity turns, it no longer stands on anything.
func (b *Body) SetPhysics(physics Physics) {
	if physics.down() != b.down() {
		b.leaveGround()
		b.Piloting.Drift[Y] = 0
	}
	b.Physics = physics
}

func (b *Body) leaveGround() { b.Grounded, b.Ground, b.Slope = false, 0, 0 }

// Push adds to its velocity. What a pilot could at once steer away is kept apart, and wears off.
func (b *Body) Push(by Point) {
	b.Velocity = b.Velocity.Add(by).within(MaxVelocity)
	if by[Y]*b.down() < 0 {
		b.Piloting.Rising, b.Piloting.Grace = false, 0
	}
	if b.Pilot != nil {
		if b.Gravity != 0 {
			by[Y] = 0
		}
		b.Piloting.Drift = b.Piloting.Drift.Add(by).within(MaxVelocity)
		b.Piloting.DashLeft = 0
	}
}

// SetVelocity is Push, by what gives it a velocity along an axis.
func (b *Body) SetVelocity(axis int, velocity int64) {
	var by Point
	by[axis] = velocity - b.Velocity[axis]
	b.Push(by)
	if b.Pilot != nil && (axis == X || b.Gravity == 0) {
		b.Piloting.Drift[axis] = velocity // all of it is the push's
	}
}

// Drive sets the velocity along the axes that gravity leaves to steering.
func (b *Body) Drive(velocity Point) {
	if b.Gravity != 0 {
		velocity[Y] = b.Velocity[Y]
	}
	b.Velocity = velocity
}

// liftsOff tells whether a body that is on the ground is about to leave it.
func (b *Body) liftsOff() bool {
	down := b.down()
	return down == 0 || b.Velocity[Y]*down < 0 || (b.Gravity+b.Thrust[Y])*down < 0
}

// accelerated returns its velocity after a tick in which it meets nothing.
func (b *Body) accelerated(grounded bool) (x, y int64) {
	// A pixel a second squared adds so many Units a tick in each tick.
	const accelUnits = 2
	x, y = b.Velocity[X]+accelUnits*b.Thrust[X], b.Velocity[Y]+accelUnits*(b.Thrust[Y]+b.Gravity)
	if grounded || b.Gravity != 0 && b.Piloting.DashLeft > 0 {
		y = 0
	} else if down := b.down(); b.MaxFall > 0 && y*down > b.MaxFall {
		y = b.MaxFall * down
	}
	if b.Friction > 0 && b.Pilot == nil && (grounded || b.Gravity == 0) {
		weight := float64(accelUnits * cmp.Or(abs(b.Gravity), floorGravity))
		slowed := Point{x, y}.shortened(max(1, float64(b.Friction*weight)))
		x, y = slowed[X], slowed[Y]
	}
	return clamp(x, MaxVelocity), clamp(y, MaxVelocity)
}

// Arc is how a body goes on along each axis, for as long as it meets nothing new.
type Arc struct{ X, Y Progress }

// Progress is an Arc along one axis. Accel is in Units a tick, each tick.
type Progress struct{ Position, Velocity, Accel int64 }

// Arc returns its own, from the present tick.
func (b *Body) Arc() Arc {
	grounded := b.Grounded && !b.liftsOff()
	vx, vy := b.accelerated(grounded)
	x := Progress{b.Position[X], b.Velocity[X], vx - b.Velocity[X]}.against(int64(b.Blocked[X]))
	y := Progress{b.Position[Y], b.Velocity[Y], vy - b.Velocity[Y]}.against(int64(b.Blocked[Y]))
	if grounded {
		y.Velocity, y.Accel = x.Velocity*b.Slope/SlopeUnits, x.Accel*b.Slope/SlopeUnits
	}
	return Arc{x, y}
}

// against halts what presses on a wall, which is on one side of it, or with 0, on neither.
func (p Progress) against(side int64) Progress {
	if p.Velocity*side >= 0 && (p.Velocity+p.Accel)*side > 0 {
		return Progress{Position: p.Position}
	}
	return p
}

// After returns it some ticks on. In the air, that is just where steps would take the body.
func (p Progress) After(ticks int) Progress {
	n := int64(min(ticks, 1<<18)) // so that nothing overflows
	return Progress{p.Position + p.Velocity*n + p.Accel*n*n/2, p.Velocity + p.Accel*n, p.Accel}
}

// IsNear tells whether two are within some Units of each other, and some Units a tick.
func (p Progress) IsNear(q Progress, distance, speed int64) bool {
	return abs(p.Position-q.Position) <= distance && abs(p.Velocity-q.Velocity) <= speed
}

// IsStill tells whether it goes nowhere.
func (a *Arc) IsStill() bool { return a.X.Velocity|a.Y.Velocity|a.X.Accel|a.Y.Accel == 0 }

// Onto gives a path the arc's terms, from a tick on. The path keeps its rotation.
func (a *Arc) Onto(path *Path, start int) {
	path.Start = start
	path.Origin = Vec{float64(a.X.Position) / Units, float64(a.Y.Position) / Units}
	path.Velocity = Vec{float64(a.X.Velocity) / SpeedUnits, float64(a.Y.Velocity) / SpeedUnits}
	path.Accel = Vec{float64(a.X.Accel), float64(a.Y.Accel)}.Scale(0.5)
}

// Coast moves a body some ticks along its Arc.
func (b *Body) Coast(ticks int) {
	if ticks <= 0 {
		return
	}
	arc := b.Arc()
	x, y := arc.X.After(ticks), arc.Y.After(ticks)
	b.Grounded = b.Grounded && !b.liftsOff()
	b.Position = Point{x.Position, y.Position}.within(MaxCoordinate)
	b.Velocity = Point{x.Velocity, y.Velocity}.within(MaxVelocity)
	if b.Grounded {
		b.Velocity[Y] = 0
	}
}

// AppendWords appends its physics, its state and its moves, for a hash.
func (b *Body) AppendWords(words []uint64) []uint64 {
	s := &b.Piloting
	var moves Moves
	if b.Pilot != nil {
		moves = b.Pilot.Moves
	}
	jump, dash := &moves.Jump, &moves.Dash
	for _, p := range [...]Point{
		b.Half, b.Thrust, {b.Gravity, b.MaxFall}, {b.Step, b.Slope}, b.Position, b.Velocity, s.Drift,
		{int64(b.ID), int64(b.Ground)}, {int64(b.Blocked[X]), int64(b.Blocked[Y])}, {int64(s.Facing[X]), int64(s.Facing[Y])},
	} {
		words = append(words, uint64(p[X]), uint64(p[Y]))
	}
	for _, n := range [...]int{
		int(s.Grace), int(s.Buffer), int(s.DashLeft), int(s.DashWait), int(s.AirJumps),
		jump.Action, jump.Grace, jump.Buffer, jump.AirJumps, dash.Action, dash.Ticks, dash.Cooldown, moves.Drop,
	} {
		words = append(words, uint64(n))
	}
	for _, x := range [...]float64{b.Bounce, b.Friction, b.Mass, jump.Height, jump.Release, dash.Speed} {
		words = append(words, math.Float64bits(x))
	}
	var flags uint64
	for i, flag := range [...]bool{b.Solid, b.Grounded, b.Crushed, b.Dropping, s.JumpHeld, s.DashHeld, s.Rising} {
		if flag {
			flags |= 1 << i
		}
	}
	return append(words, flags)
}
