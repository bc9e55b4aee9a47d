package motion

import "math"

const (
	// VolleySize is the most bullets in one Volley, so that a uint64 can mark the
	// dead. A larger pattern is several volleys that differ in First.
	VolleySize = 64
	// PixelSteps is how finely a volley's distances and speeds are divided.
	PixelSteps = 16
	// DegreeSteps is how finely its angles are.
	DegreeSteps = 128
	// FieldMargin is how far a bullet may fly out of the field.
	FieldMargin = 64
)

// Volley is bullets that left one point together. They all fly the same curve, each
// turned by its own heading, so a bullet's position is
//
//	Origin.Add(v.Reach(age).Turn(v.Heading(i)))
type Volley struct {
	Start  int // the tick of firing
	Life   int // in ticks
	Origin Vec
	Angle  float64
	Spread float64 // the whole arc, centred on Angle; 360 is a ring that starts at Angle
	Count  int     // bullets in the whole pattern
	First  int     // the first of those that this volley holds
	Speed  float64
	Accel  float64 // along the flight
	Turn   float64 // degrees a second
}

// Quantised returns v as it will be after crossing the wire. The server simulates
// this form, so that both ends compute the same positions.
func (v Volley) Quantised() Volley {
	snap := func(value, steps float64) float64 { return float64(math.Round(value*steps) / steps) }
	v.Origin = Vec{snap(v.Origin.X, PixelSteps), snap(v.Origin.Y, PixelSteps)}
	v.Speed, v.Accel = snap(v.Speed, PixelSteps), snap(v.Accel, PixelSteps)
	v.Angle, v.Spread, v.Turn = snap(Wrap(v.Angle), DegreeSteps), snap(v.Spread, DegreeSteps), snap(v.Turn, DegreeSteps)
	return v
}

// Size returns how many bullets v holds.
func (v *Volley) Size() int { return max(0, min(v.Count-v.First, VolleySize)) }

// Heading returns the unit vector along which bullet i of v sets out.
func (v *Volley) Heading(i int) Vec {
	place := float64(v.First + i)
	switch {
	case v.Count == 1:
		return Direction(v.Angle)
	case math.Abs(v.Spread) >= 360:
		return Direction(v.Angle + v.Spread*place/float64(v.Count))
	}
	return Direction(v.Angle + float64(v.Spread*(place/float64(v.Count-1)-0.5)))
}

// SpeedAt returns the signed speed at an age in ticks.
func (v *Volley) SpeedAt(age float64) float64 { return v.Speed + v.Accel*age/TickRate }

// Reach returns how far a bullet with heading 0 has flown at an age in ticks.
func (v *Volley) Reach(age float64) Vec {
	reach, _ := v.Flight(age)
	return reach
}

// Flight returns Reach, and the unit vector by which a bullet has turned.
func (v *Volley) Flight(age float64) (reach, turned Vec) {
	t := age / TickRate
	if v.Turn == 0 {
		return Vec{X: float64((v.Speed + float64(v.Accel*t/2)) * t)}, Vec{X: 1}
	}
	// The integral of (speed + accel·s)·e^(i·rate·s) from 0 to t.
	rate := v.Turn * radiansPerDegree
	turned = Direction(float64(v.Turn * t))
	now := turned.Scale(v.SpeedAt(age))
	swept := Vec{now.Y, v.Speed - now.X}
	gained := Vec{turned.X - 1, turned.Y}.Scale(v.Accel / rate)
	return swept.Add(gained).Scale(1 / rate), turned
}

// Lifetime returns the age at which the bullet with a heading is gone: v.Life, or
// the first tick that finds it beyond the margin of a field of that size. A bullet
// that is fired from farther out may still fly in.
func (v *Volley) Lifetime(heading, field Vec) int {
	// Curved flight is bounded only this many ticks ahead, as the bound grows with speed.
	const horizon = 2 * TickRate
	bounds := Rect{Max: field}.Grow(Vec{FieldMargin, FieldMargin}).Include(v.Origin)
	for age := 0; age < v.Life; {
		reach, turned := v.Flight(float64(age))
		at := v.Origin.Add(reach.Turn(heading))
		if !bounds.Holds(at) {
			return age
		}
		speed := v.SpeedAt(float64(age))
		velocity := turned.Turn(heading).Scale(speed)
		safe, bend := float64(v.Life), math.Abs(v.Accel)
		if v.Turn != 0 {
			fastest := math.Abs(speed) + float64(bend*horizon/TickRate)
			safe, bend = horizon, bend+float64(fastest*math.Abs(v.Turn)*radiansPerDegree)
		}
		safe = ticksToCross(bounds.Max.X-at.X, velocity.X, bend, safe)
		safe = ticksToCross(at.X-bounds.Min.X, -velocity.X, bend, safe)
		safe = ticksToCross(bounds.Max.Y-at.Y, velocity.Y, bend, safe)
		safe = ticksToCross(at.Y-bounds.Min.Y, -velocity.Y, bend, safe)
		age += max(1, int(safe))
	}
	return v.Life
}

// ticksToCross returns the least time, up to limit, in which something that closes
// at a speed, and accelerates by no more than bend, can cover a gap.
func ticksToCross(gap, speed, bend, limit float64) float64 {
	if bend != 0 {
		if gap == 0 {
			return 0
		}
		speed = float64((speed + math.Sqrt(float64(speed*speed)+float64(2*bend*gap))) / 2)
	}
	if gap*TickRate < speed*limit {
		return gap * TickRate / speed
	}
	return limit
}
