// Package motion is the maths that server and client must both compute alike: paths,
// volleys and steering. Units are pixels, seconds and degrees; y points
// down, angle 0 is right and 90 is down.
//
// Every result is bit-identical on every CPU. Go may fuse x*y+z into one
// instruction that rounds differently, so each product that feeds a sum is
// wrapped in float64(), which forbids that.
package motion

import (
	"math"

	"github.com/perilune-engine/perilune/net/exact"
)

// TickRate is how many ticks make a second.
const TickRate = 60

const radiansPerDegree = math.Pi / 180

// Vec is a point, an offset or a velocity.
type Vec struct{ X, Y float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v * factor.
func (v Vec) Scale(factor float64) Vec { return Vec{float64(v.X * factor), float64(v.Y * factor)} }

// Dot returns the scalar product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Turn rotates v by the angle of a unit vector.
func (v Vec) Turn(by Vec) Vec {
	return Vec{float64(v.X*by.X) - float64(v.Y*by.Y), float64(v.X*by.Y) + float64(v.Y*by.X)}
}

// Angle returns the direction of v, from -180 to 180.
func (v Vec) Angle() float64 { return exact.Atan2(v.Y, v.X) / radiansPerDegree }

// Direction returns the unit vector at an angle. It is exact at multiples of 90.
func Direction(degrees float64) Vec {
	quarter, x := reduce(degrees)
	sin, cos := nearSine(x), nearCosine(x)
	switch quarter & 3 {
	case 0:
		return Vec{cos, sin}
	case 1:
		return Vec{-sin, cos}
	case 2:
		return Vec{-cos, -sin}
	}
	return Vec{sin, -cos}
}

// sine is Direction's Y, for half the work.
func sine(degrees float64) float64 {
	quarter, x := reduce(degrees)
	if quarter&1 == 0 {
		x = nearSine(x)
	} else {
		x = nearCosine(x)
	}
	return signedFor(quarter, x)
}

// signedFor negates a sine in the second half of a turn.
func signedFor(quarter int64, x float64) float64 {
	return math.Float64frombits(math.Float64bits(x) ^ uint64(quarter&2)<<62)
}

// reduce splits an angle into quarter turns, and radians within an eighth of a turn.
func reduce(degrees float64) (quarter int64, radians float64) {
	whole := math.Floor(degrees/90 + 0.5)
	return int64(whole), float64((degrees - float64(whole*90)) * radiansPerDegree)
}

// nearSine and nearCosine are Taylor series, good to 1e-13 within an eighth of a turn.
func nearSine(x float64) float64 {
	square := float64(x * x)
	sum := float64(1.0/6227020800*square) - 1.0/39916800
	sum = float64(sum*square) + 1.0/362880
	sum = float64(sum*square) - 1.0/5040
	sum = float64(sum*square) + 1.0/120
	sum = float64(sum*square) - 1.0/6
	return float64(float64(sum*square)*x) + x
}

func nearCosine(x float64) float64 {
	square := float64(x * x)
	sum := float64(-1.0/87178291200*square) + 1.0/479001600
	sum = float64(sum*square) - 1.0/3628800
	sum = float64(sum*square) + 1.0/40320
	sum = float64(sum*square) - 1.0/720
	sum = float64(sum*square) + 1.0/24
	sum = float64(sum*square) - 1.0/2
	return float64(sum*square) + 1
}

// Wrap returns the same direction as an angle from -180 up to 180.
func Wrap(degrees float64) float64 { return degrees - float64(360*math.Floor(degrees/360+0.5)) }
