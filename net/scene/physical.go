package scene

// On the wire, a Physical is flags, the numbers of its Physics that are set, and then, if it is free, its state.
// A free body's path follows from those, so only its start and its rotation are sent. Lengths are in motion.Units.

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/wire"
)

// MaxBodyFactor bounds a body's friction and its mass.
const MaxBodyFactor = 1e6

// Physical is what a viewer needs to move a body as the server does, or to be blocked by it.
// It never changes once a Body points to it.
type Physical struct {
	motion.Physics
	// Free says that motion.Obstacles moves it. Otherwise it follows its path, and only blocks others.
	Free bool
	// State is that of a free body at its path's start. Its anchor, if it has one, is the ground that it rides on.
	State motion.BodyState
	Moves motion.Moves // if it is steered
}

// IsFree tells whether it falls and is blocked. Its Path then holds only until it meets something.
func (b *Body) IsFree() bool { return b.Physical != nil && b.Physical.Free }

// moverAt returns a free body at a tick, relative to its anchor, if it has met nothing since its path's start.
func (b *Body) moverAt(tick int) motion.Body {
	mover := motion.Body{Physics: b.Physical.Physics, BodyState: b.Physical.State}
	if !b.Steered {
		mover.Coast(tick - b.Path.Start)
	}
	return mover
}

// SetArc gives a free body the path that follows from its state, from a tick on.
// One that is steered has only a place and a velocity, as always.
func (b *Body) SetArc(start int) {
	mover := motion.Body{Physics: b.Physical.Physics, BodyState: b.Physical.State}
	arc := mover.Arc()
	if b.Steered {
		arc.X.Accel, arc.Y.Accel = 0, 0
	}
	arc.Onto(&b.Path, start)
}

// Restated returns a free body as it is at a tick, with no trace of where it has been. If it is to lose its anchor,
// anchoredAt is where that is.
func (b *Body) Restated(tick int, anchoredAt *motion.Vec) Body {
	restated := *b
	restated.Physical = new(*b.Physical)
	state := &restated.Physical.State
	*state = b.moverAt(tick).BodyState
	if anchoredAt != nil {
		restated.Anchor, state.Position = 0, state.Position.Add(motion.ToPoint(*anchoredAt))
	}
	restated.Path.SpinUntil(tick)
	restated.SetArc(tick)
	return restated
}

func codePhysical(c *coder, b *Body) {
	if c.Reading() {
		b.Physical = &Physical{}
	}
	p := b.Physical
	codePhysics(c, &p.Physics, &p.Free)
	if !p.Free {
		codePath(c, &b.Path)
		return
	}
	angled := b.Path.Angle != 0 || b.Path.Spin != 0
	s := &p.State
	moves, sloped, blocked := isSet(s.Velocity), s.Slope != 0, isSet(s.Blocked)
	c.Flags(&moves, &s.Grounded, &sloped, &blocked, &angled, &b.Path.Face, &s.Crushed, &s.Dropping)
	c.tick(&b.Path.Start)
	c.point(&s.Position, 3*motion.MaxCoordinate)
	if moves {
		c.point(&s.Velocity, motion.MaxVelocity)
	}
	if sloped {
		wire.Int(&c.Coder, &s.Slope, motion.MaxSlope)
	}
	if blocked {
		wire.Int(&c.Coder, &s.Blocked[motion.X], 1)
		wire.Int(&c.Coder, &s.Blocked[motion.Y], 1)
	}
	if angled {
		c.Number(&b.Path.Angle, &b.Path.Spin)
	}
	if b.Steered {
		codePiloting(c, &s.Piloting, &p.Moves)
	}
	if c.Reading() {
		b.SetArc(b.Path.Start)
	}
}

func codePhysics(c *coder, p *motion.Physics, free *bool) {
	const mostHalf = motion.MaxBodySize / 2 * motion.Units
	falls, bounces, rubs := p.Gravity != 0 || p.MaxFall != 0, p.Bounce != 0, p.Friction != 0
	weighs, steps, thrusts := p.Mass != 0, p.Step != 0, isSet(p.Thrust)
	c.Flags(free, &p.Solid, &falls, &bounces, &rubs, &weighs, &steps, &thrusts)
	wire.Uint(&c.Coder, &p.Half[motion.X], mostHalf)
	wire.Uint(&c.Coder, &p.Half[motion.Y], mostHalf)
	if falls {
		wire.Int(&c.Coder, &p.Gravity, motion.MaxBodyAccel)
		wire.Uint(&c.Coder, &p.MaxFall, motion.MaxVelocity)
	}
	if bounces {
		c.amount(&p.Bounce, 1)
	}
	if rubs {
		c.amount(&p.Friction, MaxBodyFactor)
	}
	if weighs {
		c.amount(&p.Mass, MaxBodyFactor)
	}
	if steps {
		wire.Uint(&c.Coder, &p.Step, mostHalf)
	}
	if thrusts {
		c.point(&p.Thrust, motion.MaxBodyAccel)
	}
}

func codePiloting(c *coder, s *motion.PilotState, m *motion.Moves) {
	jumps, dashes, drops, drifts := m.Jump.Action != 0, m.Dash.Action != 0, m.Drop != 0, isSet(s.Drift)
	c.Flags(&jumps, &dashes, &drops, &drifts, &s.JumpHeld, &s.DashHeld, &s.Rising)
	if jumps {
		wire.Uint(&c.Coder, &m.Jump.Action, motion.MaxActions)
		c.amount(&m.Jump.Height, MaxBodyFactor)
		c.amount(&m.Jump.Release, 1)
		wire.Uint(&c.Coder, &m.Jump.Grace, motion.MaxMoveTicks)
		wire.Uint(&c.Coder, &m.Jump.Buffer, motion.MaxMoveTicks)
		wire.Uint(&c.Coder, &m.Jump.AirJumps, motion.MaxAirJumps)
		wire.Uint(&c.Coder, &s.Grace, motion.MaxMoveTicks)
		wire.Uint(&c.Coder, &s.Buffer, motion.MaxMoveTicks)
		wire.Uint(&c.Coder, &s.AirJumps, motion.MaxAirJumps)
	}
	if dashes {
		wire.Uint(&c.Coder, &m.Dash.Action, motion.MaxActions)
		c.amount(&m.Dash.Speed, motion.MaxBodySpeed)
		wire.Uint(&c.Coder, &m.Dash.Ticks, motion.MaxMoveTicks)
		wire.Uint(&c.Coder, &m.Dash.Cooldown, motion.MaxMoveTicks)
		wire.Uint(&c.Coder, &s.DashLeft, motion.MaxMoveTicks)
		wire.Uint(&c.Coder, &s.DashWait, motion.MaxMoveTicks)
		wire.Int(&c.Coder, &s.Facing[motion.X], motion.StickRange)
		wire.Int(&c.Coder, &s.Facing[motion.Y], motion.StickRange)
	}
	if drops {
		wire.Uint(&c.Coder, &m.Drop, motion.MaxActions)
	}
	if drifts {
		c.point(&s.Drift, motion.MaxVelocity)
	}
}

func (c *coder) point(field *motion.Point, limit int64) {
	wire.Int(&c.Coder, &field[motion.X], limit)
	wire.Int(&c.Coder, &field[motion.Y], limit)
}

// amount codes a number from 0 to a limit.
func (c *coder) amount(field *float64, limit float64) {
	c.Number(field)
	if *field < 0 || *field > limit {
		c.Fail()
	}
}

// OnWire returns a path as a viewer has it.
func OnWire(p motion.Path) motion.Path {
	for _, number := range [...]*float64{
		&p.Origin.X, &p.Origin.Y, &p.Velocity.X, &p.Velocity.Y, &p.Accel.X, &p.Accel.Y,
		&p.Wave.Size, &p.Wave.Period, &p.Wave.Phase, &p.Orbit.Size, &p.Orbit.Period, &p.Orbit.Phase,
		&p.Glide.By.X, &p.Glide.By.Y, &p.Glide.Seconds, &p.Follow.Rate, &p.Angle, &p.Spin,
	} {
		*number = wire.Round(*number)
	}
	return p
}
