// Package controls is the one encoding of a player's controls, which datagrams and
// input logs share: uint held, int stick x and y, int pointer x and y.
package controls

import (
	"math"

	"github.com/perilune-engine/perilune/internal/wire"
	"github.com/perilune-engine/perilune/net/motion"
)

// MaxPointer bounds a pointer's coordinates, above and below zero.
const MaxPointer = 1<<20 - 1

// Code writes or reads controls.
func Code(c *wire.Coder, controls *motion.Controls) {
	wire.Uint(c, &controls.Held, math.MaxUint64)
	wire.Int(c, &controls.StickX, motion.StickRange)
	wire.Int(c, &controls.StickY, motion.StickRange)
	wire.Int(c, &controls.PointerX, MaxPointer)
	wire.Int(c, &controls.PointerY, MaxPointer)
}

// Clamp brings controls within what Code can read back.
func Clamp(controls motion.Controls) motion.Controls {
	controls.StickX, controls.StickY = max(controls.StickX, -motion.StickRange), max(controls.StickY, -motion.StickRange)
	controls.PointerX = max(-MaxPointer, min(controls.PointerX, MaxPointer))
	controls.PointerY = max(-MaxPointer, min(controls.PointerY, MaxPointer))
	return controls
}
