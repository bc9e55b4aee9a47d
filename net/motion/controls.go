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
	PointerX, PointerY int32  // in the field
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
	c.PointerX = max(-MaxPointer, min(c.PointerX, MaxPointer))
	c.PointerY = max(-MaxPointer, min(c.PointerY, MaxPointer))
	return c
}
