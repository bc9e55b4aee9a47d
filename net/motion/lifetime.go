package motion

import "math"

// Lifetime returns the age at which the bullet with a heading is gone: v.Life, or
// the first tick that finds it beyond the margin of a field of that size. A bullet
// that is fired from farther out may still fly in.
func (v *Volley) Lifetime(heading, field Vec) int {
	var lifetime [1]int32
	v.Lifetimes(lifetime[:], []Vec{heading}, field)
	return int(lifetime[0])
}

// Lifetimes fills a slice with the Lifetime of each of as many headings.
func (v *Volley) Lifetimes(lifetimes []int32, headings []Vec, field Vec) {
	bounds := Rect{Max: field}.Grow(Vec{FieldMargin, FieldMargin})
	if !bounds.Contains(v.Origin) {
		bounds = bounds.Include(v.Origin)
	}
	if v.Turn == 0 && v.Accel == 0 {
		v.straightLifetimes(lifetimes, headings, bounds)
		return
	}
	staysInside := false
	if v.Turn != 0 {
		farthest := v.Farthest()
		staysInside = bounds.Grow(Vec{-farthest, -farthest}).Contains(v.Origin)
	}
	for i, heading := range headings {
		if staysInside {
			lifetimes[i] = int32(v.Life)
		} else {
			lifetimes[i] = int32(v.searchLifetime(heading, bounds))
		}
	}
}

func (v *Volley) straightLifetimes(lifetimes []int32, headings []Vec, bounds Rect) {
	low, high := bounds.Min.Sub(v.Origin), bounds.Max.Sub(v.Origin)
	xEdges, yEdges := [2]float64{high.X, low.X}, [2]float64{high.Y, low.Y}
	speed, longest := v.Speed*(1.0/TickRate), float64(v.Life)+0.5
	for i, heading := range headings {
		step := heading.Scale(speed)
		ticks := min(ticksToLeave(&xEdges, step.X), ticksToLeave(&yEdges, step.Y), longest)
		// Very near a whole tick, rounding could decide, so that case is left to the search.
		if whole := int(ticks); math.Abs(ticks-float64(whole)-0.5) < 0.499 {
			lifetimes[i] = int32(min(whole+1, v.Life))
		} else {
			lifetimes[i] = int32(v.searchLifetime(heading, bounds))
		}
	}
}

// searchLifetime follows a bullet in steps within which it cannot leave.
func (v *Volley) searchLifetime(heading Vec, bounds Rect) int {
	at, direction := v.Origin, heading
	for age := 0; ; {
		flight := v.Bound(float64(age))
		velocity, safe := direction.Scale(flight.Speed), flight.Horizon
		safe = flight.TicksToCross(bounds.Max.X-at.X, velocity.X, safe)
		safe = flight.TicksToCross(at.X-bounds.Min.X, -velocity.X, safe)
		safe = flight.TicksToCross(bounds.Max.Y-at.Y, velocity.Y, safe)
		safe = flight.TicksToCross(at.Y-bounds.Min.Y, -velocity.Y, safe)
		// The tick after the last safe one is the first to try, unless rounding could decide.
		age += 1 + max(0, int(safe-0.1))
		if age >= v.Life {
			return v.Life
		}
		reach, turned := v.Flight(float64(age))
		at, direction = v.Origin.Add(reach.Turn(heading)), turned.Turn(heading)
		if !bounds.Contains(at) {
			return age
		}
	}
}

// ticksToLeave returns when an offset that changes by a step in each tick reaches the edge above it or that below.
func ticksToLeave(edges *[2]float64, step float64) float64 {
	if step == 0 {
		return math.MaxFloat32
	}
	return edges[math.Float64bits(step)>>63] / step // by the sign bit, so that there is no branch
}

// Farthest returns a distance from the origin that no bullet passes in its life.
func (v *Volley) Farthest() float64 {
	first, last := math.Abs(v.Speed), math.Abs(v.SpeedAt(float64(v.Life)))
	fastest := max(first, last)
	farthest := fastest * float64(v.Life) / TickRate
	if v.Turn != 0 {
		// The lengths of the terms of Flight.
		rate := math.Abs(v.Turn) * radiansPerDegree
		farthest = min(farthest, (first+fastest+2*math.Abs(v.Accel)/rate)/rate)
	}
	return farthest + 1 // for rounding
}

// FlightBound bounds how a volley's bullets fly from some age on.
type FlightBound struct {
	Speed    float64 // signed, at that age
	MaxAccel float64 // the most that they accelerate, in any direction
	Horizon  float64 // the ticks for which that holds
}

// Bound returns the bound at an age in ticks.
func (v *Volley) Bound(age float64) FlightBound {
	// Curved flight is bounded only this many seconds ahead, as the bound grows with speed.
	const seconds = 3
	speed, accel := v.SpeedAt(age), math.Abs(v.Accel)
	if v.Turn == 0 {
		return FlightBound{speed, accel, float64(v.Life)}
	}
	fastest := math.Abs(speed) + float64(accel*seconds)
	return FlightBound{speed, Vec{accel, fastest * v.Turn * radiansPerDegree}.Len(), seconds * TickRate}
}

// TicksToCross returns the least time, up to limit, in which a bullet can cover a gap
// along an axis, on which it now closes at a speed.
func (b FlightBound) TicksToCross(gap, speed, limit float64) float64 {
	seconds := limit * (1.0 / TickRate)
	if float64((speed+float64(b.MaxAccel*seconds/2))*seconds) <= gap {
		return limit
	}
	if b.MaxAccel == 0 {
		return TickRate * gap / speed
	}
	root := math.Sqrt(float64(speed*speed) + float64(2*b.MaxAccel*gap))
	if speed <= 0 {
		return (root - speed) * TickRate / b.MaxAccel
	}
	return 2 * TickRate * gap / (speed + root)
}
