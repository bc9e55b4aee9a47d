package motion

import (
	"math"

	"github.com/perilune-engine/perilune/net/wire"
)

// MaxPointer bounds a pointer's coordinates, above and below zero.
const MaxPointer = 1<<20 - 1

// StickRange is the value of a stick that is pushed all the way.
const StickRange = 127

// Controls is all that a player does during one tick.
type Controls struct {
	Held               uint64 // bit n is the game's action n
	StickX, StickY     int8   // when not centred, the stick steers instead of the four directions
	AimX, AimY         int8   // when not centred, they aim instead of the pointer
	PointerX, PointerY int32  // in the field
}

// StickAt returns the values of a stick that leans some way, of which a length of 1 is the most.
func StickAt(lean Vec) (x, y int8) {
	lean = lean.Scale(StickRange / max(lean.Len(), 1))
	return int8(math.Round(lean.X)), int8(math.Round(lean.Y))
}

// Holds tells whether an action is held.
func (c Controls) Holds(action int) bool { return c.Held>>action&1 != 0 }

// Push returns where the player steers, with a length of at most 1 whatever they send.
func (c Controls) Push() Vec {
	push := Vec{float64(c.StickX) / StickRange, float64(c.StickY) / StickRange}
	if push == (Vec{}) {
		axis := func(less, more int) float64 { return float64(c.Held>>more&1) - float64(c.Held>>less&1) }
		push = Vec{axis(Left, Right), axis(Up, Down)}
	}
	if length := push.Len(); length > 1 {
		return push.Scale(1 / length)
	}
	return push
}

// AimsByStick tells whether AimX and AimY are in use.
func (c Controls) AimsByStick() bool { return c.AimX != 0 || c.AimY != 0 }

// Aim returns the direction in which a player aims, whose entity is at a point.
func (c Controls) Aim(from Vec) float64 {
	if c.AimsByStick() {
		return Vec{float64(c.AimX), float64(c.AimY)}.Angle()
	}
	return Vec{float64(c.PointerX), float64(c.PointerY)}.Sub(from).Angle()
}

// Released returns the controls of a player who has let go of everything, and still points and aims as before.
func (c Controls) Released() Controls {
	return Controls{AimX: c.AimX, AimY: c.AimY, PointerX: c.PointerX, PointerY: c.PointerY}
}

// CodeAim writes or reads what Code leaves out: int aim x and y.
func (c *Controls) CodeAim(coder *wire.Coder) {
	wire.Int(coder, &c.AimX, StickRange)
	wire.Int(coder, &c.AimY, StickRange)
}

// Code writes or reads controls, in the one form that datagrams and input logs share:
// uint held, int stick x and y, int pointer x and y.
func (c *Controls) Code(coder *wire.Coder) {
	wire.Uint(coder, &c.Held, math.MaxUint64)
	wire.Int(coder, &c.StickX, StickRange)
	wire.Int(coder, &c.StickY, StickRange)
	wire.Int(coder, &c.PointerX, MaxPointer)
	wire.Int(coder, &c.PointerY, MaxPointer)
}

// Clamped returns the controls within what Code can read back.
func (c Controls) Clamped() Controls {
	c.StickX = max(c.StickX, -StickRange)
	c.StickY = max(c.StickY, -StickRange)
	c.AimX = max(c.AimX, -StickRange)
	c.AimY = max(c.AimY, -StickRange)
	c.PointerX = max(-MaxPointer, min(c.PointerX, MaxPointer))
	c.PointerY = max(-MaxPointer, min(c.PointerY, MaxPointer))
	return c
}
