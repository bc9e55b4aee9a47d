package motion

import "math"

// Units is how many of a body's units of length make a pixel. Bodies are moved in whole numbers, so that resting
// on a floor is an equality, and no seam is a rounding error wide. With twice the square of TickRate, an
// acceleration of a pixel a second squared moves a body one unit in its first tick, so a fall is exactly a Path.
const Units = 2 * TickRate * TickRate

const (
	// MaxBodySpeed is the fastest that a body moves along an axis, in pixels a second.
	MaxBodySpeed = 100_000
	// MaxBodySize is the widest and the tallest that a body is, in pixels.
	MaxBodySize = 8192
	// MaxBodyAccel bounds gravity and thrust, in pixels a second squared.
	MaxBodyAccel = 1_000_000

	// SpeedUnits is how many units a tick make a pixel a second.
	SpeedUnits = Units / TickRate
	// MaxVelocity is MaxBodySpeed, in units a tick.
	MaxVelocity = MaxBodySpeed * SpeedUnits
	// MaxCoordinate bounds a body's place, in units.
	MaxCoordinate = 1_000_000_000 * Units
)

// The axes, which index a Point.
const (
	X = iota
	Y
)

// Point is a place or an offset in Units, or a velocity in Units a tick.
type Point [2]int64

// ToUnits converts a length in pixels.
func ToUnits(pixels float64) int64 { return whole(pixels*Units, MaxCoordinate) }

// ToPoint converts a place in pixels.
func ToPoint(v Vec) Point { return Point{ToUnits(v.X), ToUnits(v.Y)} }

// ToSpeed converts a speed in pixels a second, and keeps it within MaxBodySpeed.
func ToSpeed(pixels float64) int64 { return whole(pixels*SpeedUnits, MaxVelocity) }

// ToVelocity is ToSpeed on both axes.
func ToVelocity(v Vec) Point { return Point{ToSpeed(v.X), ToSpeed(v.Y)} }

// ToAccel rounds an acceleration to whole pixels a second squared, within MaxBodyAccel.
func ToAccel(pixels float64) int64 { return whole(pixels, MaxBodyAccel) }

// whole takes NaN for 0, since CPUs differ in how they convert that.
func whole(value, limit float64) int64 {
	if math.IsNaN(value) {
		return 0
	}
	return int64(math.Round(max(-limit, min(value, limit))))
}

// Pixels returns a place in pixels.
func (p Point) Pixels() Vec { return Vec{float64(p[X]) / Units, float64(p[Y]) / Units} }

// PerSecond returns a velocity in pixels a second.
func (p Point) PerSecond() Vec { return Vec{float64(p[X]) / SpeedUnits, float64(p[Y]) / SpeedUnits} }

// Accel returns an acceleration that is in whole pixels a second squared.
func (p Point) Accel() Vec { return Vec{float64(p[X]), float64(p[Y])} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p[X] + q[X], p[Y] + q[Y]} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p[X] - q[X], p[Y] - q[Y]} }

// Longest returns the greater of its lengths along the axes.
func (p Point) Longest() int64 { return max(abs(p[X]), abs(p[Y])) }

func (p Point) within(limit int64) Point { return Point{clamp(p[X], limit), clamp(p[Y], limit)} }

// shortened takes a length off p, down to nothing.
func (p Point) shortened(by float64) Point {
	v := Vec{float64(p[X]), float64(p[Y])}
	length := v.Len()
	if length <= by {
		return Point{}
	}
	v = v.Scale((length - by) / length)
	return Point{int64(math.Round(v.X)), int64(math.Round(v.Y))}
}

// box is an upright rectangle. Two that only share an edge do not overlap.
type box struct{ min, max Point }

func boxAround(centre, half Point) box { return box{centre.Sub(half), centre.Add(half)} }

func (b *box) overlaps(other *box) bool {
	return b.min[X] < other.max[X] && other.min[X] < b.max[X] && b.min[Y] < other.max[Y] && other.min[Y] < b.max[Y]
}

// stretch makes b cover all that it passes in going a distance along an axis.
func (b *box) stretch(axis int, distance int64) {
	b.min[axis] += min(distance, 0)
	b.max[axis] += max(distance, 0)
}

func abs(n int64) int64 { return max(n, -n) }

func clamp(n, limit int64) int64 { return max(-limit, min(n, limit)) }

func sign(n int64) int64 { return clamp(n, 1) }

// floorDiv and ceilDiv take a positive divisor.
func floorDiv(n, by int64) int64 {
	if n < 0 {
		return (n - by + 1) / by
	}
	return n / by
}

func ceilDiv(n, by int64) int64 { return -floorDiv(-n, by) }
