package motion

import "github.com/perilune-engine/perilune/net/wire"

// The first four actions of every game. A game's own follow them.
const (
	Left = iota
	Right
	Up
	Down
)

// MaxActions is how many actions fit in Controls.
const MaxActions = 64

// Steering is how an entity answers its player.
type Steering struct {
	Speed   float64
	Accel   float64 // 0 reaches any speed at once
	Damping float64 // how fast speed decays when let go, per second; 0 brakes at Accel
	// While one of the actions in SlowWith is held, SlowSpeed takes the place of Speed.
	SlowWith  uint64
	SlowSpeed float64
	Bounds    Rect // where its centre may go
}

// Mover is the state of a steered entity.
type Mover struct {
	Position, Velocity Vec
	Grounded           bool // only a body can be
}

// restSpeed is the speed below which a coasting mover stops, so that it comes to cost nothing.
const restSpeed = 1

// Step moves m on by one tick. The server and the client's prediction both call it.
// It reads and writes only what the wire carries, so the two agree to the last bit.
func (s Steering) Step(m Mover, controls Controls) Mover {
	position, velocity := onWire(m.Position), s.accelerate(onWire(m.Velocity), controls)
	free := position.Add(Vec{velocity.X / TickRate, velocity.Y / TickRate})
	position = Rect{onWire(s.Bounds.Min), onWire(s.Bounds.Max)}.Clamp(free)
	if position.X != free.X {
		velocity.X = 0
	}
	if position.Y != free.Y {
		velocity.Y = 0
	}
	return Mover{Position: onWire(position), Velocity: onWire(velocity)}
}

// accelerate returns a velocity after a tick of some controls.
func (s *Steering) accelerate(velocity Vec, controls Controls) Vec {
	speed, accel, damping := wire.Round(s.Speed), wire.Round(s.Accel), wire.Round(s.Damping)
	if controls.Held&s.SlowWith != 0 {
		speed = wire.Round(s.SlowSpeed)
	}
	push := controls.Push()
	change := push.Scale(speed).Sub(velocity)

	switch limit := accel / TickRate; {
	case push == (Vec{}) && damping > 0:
		velocity = velocity.Scale(1 / (1 + damping/TickRate))
		if velocity.Len() < restSpeed {
			return Vec{}
		}
		return velocity
	case accel > 0 && change.Len() > limit:
		return velocity.Add(change.Scale(limit / change.Len()))
	}
	return push.Scale(speed)
}

func onWire(v Vec) Vec { return Vec{wire.Round(v.X), wire.Round(v.Y)} }
