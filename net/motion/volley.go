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
	v.Origin = Vec{snap(v.Origin.X, PixelSteps), snap(v.Origin.Y, PixelSteps)}
	v.Speed = snap(v.Speed, PixelSteps)
	v.Accel = snap(v.Accel, PixelSteps)
	v.Angle = snap(Wrap(v.Angle), DegreeSteps)
	v.Spread = snap(v.Spread, DegreeSteps)
	v.Turn = snap(v.Turn, DegreeSteps)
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

// Headings fills a slice of v's Size with each bullet's Heading.
func (v *Volley) Headings(headings []Vec) {
	computed := len(headings)
	if v.isSquareRing() {
		computed = min(computed, v.Count/4)
	}
	for i := range computed {
		headings[i] = v.Heading(i)
	}
	for i := computed; i < len(headings); i++ {
		before := headings[i-computed]
		headings[i] = Vec{-before.Y, before.X}
	}
}

// isSquareRing tells whether each heading is, to the last bit, a quarter turn from that a quarter of the ring before.
// It is so if every angle is a whole number of steps, since then none is rounded.
func (v *Volley) isSquareRing() bool {
	if v.Spread != 360 || v.Count < 4 || v.Count%4 != 0 || 360*DegreeSteps%v.Count != 0 {
		return false
	}
	steps := v.Angle * DegreeSteps
	return math.Abs(v.Angle) <= 360 && steps == math.Trunc(steps)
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
