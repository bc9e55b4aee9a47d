package scene

import "math"

// Gait is what a body is doing, as far as its animations tell.
type Gait uint8

// The gaits.
const (
	Standing Gait = iota
	Running
	Rising
	Falling
)

// Gaits is a body's animation for each Gait.
type Gaits [Falling + 1]AnimationID

// For returns the animation of a gait, or else of the nearest that has one.
func (g *Gaits) For(gait Gait) AnimationID {
	switch {
	case g[gait] != 0:
		return g[gait]
	case gait >= Rising && g[Rising+Falling-gait] != 0:
		return g[Rising+Falling-gait]
	case gait >= Rising && g[Running] != 0:
		return g[Running]
	}
	return g[Standing]
}

// Gait returns that of an entity where it is shown.
func (v *View) Gait(id ID, tick float64) Gait {
	const leastSpeed = 1
	body := v.Scene.Bodies.Get(id)
	if body == nil || !body.IsFree() || body.Physical.Gravity == 0 {
		if v.Velocity(id, tick).Len() > leastSpeed {
			return Running
		}
		return Standing
	}
	switch mover, _ := v.freeMover(id, body, tick); {
	case mover.Grounded && math.Abs(mover.Velocity.X) > leastSpeed:
		return Running
	case mover.Grounded:
		return Standing
	case mover.Velocity.Y*float64(body.Physical.Gravity) < 0:
		return Rising
	}
	return Falling
}
