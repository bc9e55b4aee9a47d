package motion

import "math"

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

// IsEventful tells whether anything happened, beside moving.
func (o *Outcome) IsEventful() bool {
	return o.Jumped || o.Dashed || o.Landed || o.Bumped || o.Crushed || o.Shoved != [2]*Obstacle{}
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
func (b *Body) accelerated(grounded bool) Point {
	// A pixel a second squared adds so many Units a tick in each tick.
	const accelUnits = 2
	v := Point{b.Velocity[X] + accelUnits*b.Thrust[X], b.Velocity[Y] + accelUnits*(b.Thrust[Y]+b.Gravity)}
	if grounded || b.Gravity != 0 && b.Piloting.DashLeft > 0 {
		v[Y] = 0
	} else if down := b.down(); b.MaxFall > 0 && v[Y]*down > b.MaxFall {
		v[Y] = b.MaxFall * down
	}
	if b.Friction > 0 && b.Pilot == nil {
		if b.Gravity == 0 {
			v = v.shortened(max(1, b.Friction*(accelUnits*floorGravity)))
		} else if grounded {
			v = v.shortened(max(1, b.Friction*float64(accelUnits*abs(b.Gravity))))
		}
	}
	return v.within(MaxVelocity)
}

// Arc is how a body goes on for as long as it meets nothing new. Accel is in Units a tick, each tick.
type Arc struct{ Position, Velocity, Accel Point }

// Arc returns its own, from the present tick.
func (b *Body) Arc() Arc {
	grounded := b.Grounded && !b.liftsOff()
	c := Arc{b.Position, b.Velocity, b.accelerated(grounded).Sub(b.Velocity)}
	for axis, side := range b.Blocked {
		if side != 0 && c.Velocity[axis]*int64(side) >= 0 && (c.Velocity[axis]+c.Accel[axis])*int64(side) > 0 {
			c.Velocity[axis], c.Accel[axis] = 0, 0 // it presses against a wall
		}
	}
	if grounded {
		c.Velocity[Y], c.Accel[Y] = c.Velocity[X]*b.Slope/SlopeUnits, c.Accel[X]*b.Slope/SlopeUnits
	}
	return c
}

// IsStill tells whether it goes nowhere.
func (c *Arc) IsStill() bool { return c.Velocity == Point{} && c.Accel == Point{} }

// After returns the arc some ticks on. In the air, that is just where steps would take the body.
func (c *Arc) After(ticks int) Arc {
	n := int64(min(ticks, 1<<18)) // so that nothing overflows
	after := *c
	for axis := range after.Position {
		after.Position[axis] += c.Velocity[axis]*n + c.Accel[axis]*n*n/2
		after.Velocity[axis] += c.Accel[axis] * n
	}
	return after
}

// Onto gives a path the arc's terms, from a tick on. The path keeps its rotation.
func (c *Arc) Onto(path *Path, start int) {
	path.Start, path.Origin, path.Velocity = start, c.Position.Pixels(), c.Velocity.PerSecond()
	path.Accel = c.Accel.Accel().Scale(0.5)
}

// Coast moves a body some ticks along its Arc.
func (b *Body) Coast(ticks int) {
	if ticks <= 0 {
		return
	}
	arc := b.Arc()
	arc = arc.After(ticks)
	b.Grounded = b.Grounded && !b.liftsOff()
	b.Position, b.Velocity = arc.Position.within(MaxCoordinate), arc.Velocity.within(MaxVelocity)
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
