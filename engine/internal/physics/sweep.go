// Package physics finds what touches what. Every test is swept over the whole tick,
// with both parties moving, so nothing tunnels.
package physics

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
)

// Sweep returns the first fraction of the way at which a point that moves in a
// straight line touches a shape that is centred on the origin.
func Sweep(from, to motion.Vec, shape motion.Hitbox) (fraction float64, touches bool) {
	if shape.Gap(from) <= 0 {
		return 0, true
	}
	way := to.Sub(from)
	if shape.Half == (motion.Vec{}) {
		fraction = enterCircle(from, way, shape.Radius)
		return fraction, fraction <= 1
	}
	// A padded box is a wide box, a tall box, and a circle at each corner.
	half, outer := shape.Half, shape.Extent()
	wide, tall := motion.Vec{X: outer.X, Y: half.Y}, motion.Vec{X: half.X, Y: outer.Y}
	fraction = min(enterBox(from, way, wide), enterBox(from, way, tall))
	if shape.Radius > 0 {
		for _, corner := range [...]motion.Vec{
			half, {X: -half.X, Y: half.Y}, {X: half.X, Y: -half.Y}, {X: -half.X, Y: -half.Y},
		} {
			fraction = min(fraction, enterCircle(from.Sub(corner), way, shape.Radius))
		}
	}
	return fraction, fraction <= 1
}

// miss is a fraction past the end of the way.
const miss = 2

func enterCircle(from, way motion.Vec, radius float64) float64 {
	closing := -from.Dot(way)
	excess := from.Dot(from) - float64(radius*radius)
	discriminant := float64(closing*closing) - float64(way.Dot(way)*excess)
	if closing <= 0 || discriminant < 0 {
		return miss
	}
	return max(0, excess/(closing+math.Sqrt(discriminant)))
}

func enterBox(from, way, half motion.Vec) float64 {
	enterX, leaveX := slab(from.X, way.X, half.X)
	enterY, leaveY := slab(from.Y, way.Y, half.Y)
	if enter := max(enterX, enterY, 0); enter <= min(leaveX, leaveY) {
		return enter
	}
	return miss
}

// slab returns the fractions between which a coordinate is within half of zero.
func slab(from, way, half float64) (enter, leave float64) {
	if way == 0 {
		if math.Abs(from) <= half {
			return 0, 1
		}
		return miss, 0
	}
	a, b := (-half-from)/way, (half-from)/way
	return min(a, b), max(a, b)
}
