package motion

import (
	"math"

	"github.com/perilune-engine/perilune/net/wire"
)

const (
	// MaxMoveTicks bounds the times of a Jump and a Dash.
	MaxMoveTicks = 60 * TickRate
	// MaxAirJumps bounds Jump.AirJumps.
	MaxAirJumps = 1000
	// driftBrake is how fast a push on a steered body wears off: 1,800 pixels a second squared.
	driftBrake = 1800 * 2
)

// Pilot is how a body answers its player.
type Pilot struct {
	Steering
	Moves
}

// Moves is what a player can do with a body beside steering it. Its actions count from 1, and 0 is none.
// It holds only what the wire carries exactly.
type Moves struct {
	Jump Jump
	Dash Dash
	Drop int // the action that takes it through one-way tiles, in place of down with a jump
}

// Jump is a leap against gravity. Its times are in ticks.
type Jump struct {
	Action   int
	Height   float64 // in pixels, with the action held
	Release  float64 // the share of its speed that it keeps when the action is let go
	Grace    int     // for which it can still jump after leaving the ground
	Buffer   int     // by which a press may come before it can jump
	AirJumps int
}

// Dash is a burst at one speed, free of gravity.
type Dash struct {
	Action          int
	Speed           float64
	Ticks, Cooldown int // the cooldown counts from its start
}

// PilotState is what a steered body remembers between ticks.
type PilotState struct {
	Drift              Point   // the part of its velocity that came from pushes
	Facing             [2]int8 // the way that it was last steered, out of StickRange
	Grace, Buffer      int16   // ticks left
	DashLeft, DashWait int16
	AirJumps           int16 // made since it left the ground
	JumpHeld, DashHeld bool
	Rising             bool // in a jump that letting go would cut short
}

// SetPilot changes its Pilot, and forgets the state of any move that the new one, or nil, lacks.
func (b *Body) SetPilot(pilot *Pilot) {
	b.Pilot = pilot
	s := &b.Piloting
	if pilot == nil {
		*s = PilotState{}
		return
	}
	if pilot.Jump.Action == 0 {
		s.Grace, s.Buffer, s.AirJumps = 0, 0, 0
	}
	if pilot.Dash.Action == 0 {
		s.Facing, s.DashLeft, s.DashWait = [2]int8{}, 0, 0
	}
}

// Settled tells whether a steered body stays as it is, until its player or its surroundings do something new.
func (b *Body) Settled() bool {
	s := &b.Piloting
	isWaiting := s.Buffer > 0 || s.DashLeft > 0 || s.DashWait > 0 || b.Dropping
	return b.Velocity == Point{} && s.Drift == Point{} && !isWaiting && (b.Grounded || b.Gravity == 0)
}

func holds(controls Controls, action int) bool { return action > 0 && controls.Holds(action-1) }

// steer sets the body's velocity from its player's controls.
func (m *mover) steer(controls Controls) {
	b := m.body
	wantsDown := controls.Holds(Down) || controls.StickY > StickRange/2
	if holds(controls, b.Pilot.Drop) {
		m.drop()
	}
	if b.Gravity != 0 {
		controls.Held &^= 1<<Up | 1<<Down
		controls.StickY = 0
	}
	m.dash(controls)
	if b.Piloting.DashLeft == 0 {
		m.run(controls)
	}
	m.jump(holds(controls, b.Pilot.Jump.Action), wantsDown && b.Pilot.Drop == 0)
}

func (m *mover) run(controls Controls) {
	b, s := m.body, &m.body.Piloting
	own := b.Velocity.Sub(s.Drift).PerSecond()
	if b.Gravity != 0 {
		own.Y = 0
	}
	s.Drift = s.Drift.shortened(driftBrake)
	b.Drive(ToVelocity(b.Pilot.accelerate(own, controls)).Add(s.Drift).within(MaxVelocity))
}

func (m *mover) dash(controls Controls) {
	b, s, rule := m.body, &m.body.Piloting, &m.body.Pilot.Dash
	held := holds(controls, rule.Action)
	pressed := held && !s.DashHeld
	s.DashHeld = held
	s.DashWait = max(0, s.DashWait-1)
	if s.DashLeft == 1 {
		m.endDash()
	}
	s.DashLeft = max(0, s.DashLeft-1)
	if push := controls.Push(); rule.Action != 0 && s.DashLeft == 0 && push != (Vec{}) {
		push = push.Scale(StickRange / push.Len())
		s.Facing = [2]int8{int8(math.Round(push.X)), int8(math.Round(push.Y))}
	}
	if !pressed || s.DashWait > 0 || s.DashLeft > 0 {
		return
	}
	way := Vec{float64(s.Facing[X]), float64(s.Facing[Y])}
	if b.Gravity != 0 {
		way.Y = 0
	}
	if way == (Vec{}) {
		way.X = 1
	}
	b.Velocity = ToVelocity(way.Scale(rule.Speed / way.Len()))
	s.DashLeft, s.DashWait = int16(rule.Ticks), int16(rule.Cooldown)
	s.Drift, s.Rising = Point{}, false
	m.outcome.Dashed = true
}

// endDash slows the body to its usual speed, so that a dash is as long whatever its acceleration.
func (m *mover) endDash() {
	b := m.body
	if excess := b.Velocity.PerSecond().Len() - wire.Round(b.Pilot.Speed); excess > 0 {
		b.Drive(b.Velocity.shortened(float64(excess * SpeedUnits)))
	}
}

func (m *mover) jump(held, dropsInstead bool) {
	b, s, rule := m.body, &m.body.Piloting, &m.body.Pilot.Jump
	pressed := held && !s.JumpHeld
	s.JumpHeld = held
	if b.Gravity == 0 || pressed && dropsInstead && m.drop() {
		s.Grace, s.Buffer, s.Rising = 0, 0, false
		return
	}
	if s.Rising && b.Velocity[Y]*b.down() >= 0 {
		s.Rising = false
	} else if s.Rising && !held {
		b.Velocity[Y] = whole(float64(b.Velocity[Y])*rule.Release, MaxVelocity)
		s.Rising = false
	}
	wanted, footing := pressed || s.Buffer > 0, b.Grounded || s.Grace > 0
	s.Grace, s.Buffer = max(0, s.Grace-1), max(0, s.Buffer-1)
	if b.Grounded {
		s.Grace, s.AirJumps = int16(rule.Grace), 0
	}
	switch {
	case wanted && footing:
		m.leap()
	case pressed && int(s.AirJumps) < rule.AirJumps:
		s.AirJumps++
		m.leap()
	case pressed:
		s.Buffer = int16(rule.Buffer)
	}
}

func (m *mover) leap() {
	b, s := m.body, &m.body.Piloting
	if s.DashLeft > 0 {
		m.endDash()
	}
	b.Velocity[Y] = -b.down() * ToSpeed(math.Sqrt(float64(2*abs(b.Gravity))*b.Pilot.Jump.Height))
	s.Grace, s.Buffer, s.DashLeft, s.Rising = 0, 0, 0, true
	b.leaveGround()
	m.outcome.Jumped = true
}

// bounded returns the nearest coordinate along an axis that its pilot's bounds allow. With gravity, only the sides
// count: a body may jump out of the top of the field, and fall out of the bottom.
func (b *Body) bounded(axis int, at int64) int64 {
	if b.Pilot == nil || axis == Y && b.Gravity != 0 {
		return at
	}
	low, high := ToPoint(onWire(b.Pilot.Bounds.Min)), ToPoint(onWire(b.Pilot.Bounds.Max))
	return max(low[axis], min(at, high[axis]))
}

// strays returns how far along an axis a place is outside its pilot's bounds.
func (b *Body) strays(axis int, at Point) int64 { return abs(at[axis] - b.bounded(axis, at[axis])) }

// confine cuts a way short at the pilot's bounds.
func (m *mover) confine(way Point) Point {
	b := m.body
	for axis, wanted := range way {
		if allowed := b.bounded(axis, b.Position[axis]+wanted) - b.Position[axis]; allowed != wanted {
			way[axis] = clamp(allowed, MaxVelocity)
			b.Velocity[axis], b.Piloting.Drift[axis] = 0, 0
		}
	}
	return way
}
