package motion

// A bullet of a Course bounces in the tick in which it crosses an edge of the field outward: its position and its
// heading are mirrored in that edge. Otherwise it ends as any bullet does, on the first tick beyond the margin.

import "math"

// searchTicks is how far ahead a curved flight is followed at a time, which bounds the work of one tick.
const searchTicks = 4 * TickRate

// reviseAll finds what becomes of each bullet in a leg that has just begun.
func (c *Course) reviseAll() {
	limit := c.searchLimit(c.Age)
	ahead := c.Leg
	ahead.Life = max(0, limit-c.Age)
	farthest := ahead.Farthest()
	clearOfEdges := c.field.Grow(Vec{-farthest, -farthest})
	check := int32(c.recheckAge(limit))
	c.Work++
	radius := c.Scatter + c.Reach.Len()
	if !c.nearEdge && check == Never && clearOfEdges.Grow(Vec{-radius, -radius}).Contains(c.Leg.Origin) {
		return
	}
	c.Revised, c.nextCheck, c.nearEdge = c.Age, Never, false
	c.Work += len(c.Bullets)
	for i := range c.Bullets {
		b := &c.Bullets[i]
		if int(b.End) <= c.Age {
			continue
		}
		b.Revised = int32(c.Age)
		if at := b.Origin.Add(c.Reach.Turn(b.Heading)); clearOfEdges.Contains(at) {
			b.End, b.check = int32(c.lastAge), check
		} else {
			c.search(b, c.Age, at, c.Turned.Turn(b.Heading))
		}
		c.noteFate(b)
	}
}

func (c *Course) noteFate(b *Bullet) {
	c.nextCheck = min(c.nextCheck, int(b.check))
	c.nearEdge = c.nearEdge || b.check != Never || int(b.End) != c.lastAge
}

// searchLimit returns the last age that a search from another looks at.
func (c *Course) searchLimit(age int) int {
	limit := min(c.legEnd(), c.lastAge)
	if c.Leg.Turn != 0 {
		return min(limit, age+searchTicks)
	}
	return limit
}

// recheckAge returns when to look again at a bullet that meets no edge by the limit of a search.
func (c *Course) recheckAge(limit int) int {
	if limit == c.lastAge || limit == c.legEnd() {
		return Never
	}
	return limit
}

// search follows a bullet from its place at an age, in strides within which it can meet no edge.
func (c *Course) search(b *Bullet, age int, at, heading Vec) {
	limit := c.searchLimit(age)
	b.End, b.check = int32(c.lastAge), int32(c.recheckAge(limit))
	if c.Leg.Turn == 0 && c.Leg.Accel == 0 && b.Bounces == 0 {
		if ticks, sure := straightTicksToLeave(&c.bounds, at, heading.Scale(c.Leg.Speed*(1.0/TickRate))); sure {
			if age+ticks <= limit {
				b.End = int32(age + ticks)
			}
			return
		}
	}
	for {
		c.Work += 2
		flight := c.Leg.Bound(float64(age - c.Leg.Start))
		velocity := heading.Scale(flight.Speed)
		safe := flight.ticksWithin(&c.bounds, at, velocity, min(flight.Horizon, float64(limit-age+1)))
		if b.Bounces > 0 {
			safe = flight.ticksWithin(&c.field, at, velocity, safe)
		}
		// The tick after the last safe one is the first to try, unless rounding could decide.
		age += 1 + max(0, int(safe-0.1))
		if age > limit {
			return
		}
		before := at
		at, heading = c.Place(b, float64(age))
		if b.Bounces > 0 && c.leavesField(before, at) {
			b.check = int32(age)
			return
		}
		if !c.bounds.Contains(at) {
			b.End, b.check = int32(age), Never
			return
		}
	}
}

// straightTicksToLeave returns the first tick that finds a point outside a rectangle, unless rounding decides that.
func straightTicksToLeave(r *Rect, at, step Vec) (ticks int, sure bool) {
	xEdges, yEdges := [2]float64{r.Max.X - at.X, r.Min.X - at.X}, [2]float64{r.Max.Y - at.Y, r.Min.Y - at.Y}
	exact := min(ticksToLeave(&xEdges, step.X), ticksToLeave(&yEdges, step.Y), 1<<20+0.5)
	whole := int(max(exact, 0))
	return whole + 1, math.Abs(exact-float64(whole)-0.5) < 0.499
}

// ticksWithin returns the least time, up to limit, in which a bullet can cross the line of one of a rectangle's sides.
func (b FlightBound) ticksWithin(r *Rect, at, velocity Vec, limit float64) float64 {
	limit = b.ticksToLine(r.Max.X-at.X, velocity.X, limit)
	limit = b.ticksToLine(at.X-r.Min.X, -velocity.X, limit)
	limit = b.ticksToLine(r.Max.Y-at.Y, velocity.Y, limit)
	return b.ticksToLine(at.Y-r.Min.Y, -velocity.Y, limit)
}

func (b FlightBound) ticksToLine(gap, speed, limit float64) float64 {
	if gap < 0 {
		gap, speed = -gap, -speed
	}
	return b.TicksToCross(gap, speed, limit)
}

func (c *Course) leavesField(from, to Vec) bool {
	return leavesRange(from.X, to.X, c.field.Max.X) || leavesRange(from.Y, to.Y, c.field.Max.Y)
}

func leavesRange(from, to, size float64) bool {
	return from >= 0 && to < 0 || from <= size && to > size
}

// checkEdges bounces the bullets that have just crossed an edge, and follows on those whose search had stopped.
func (c *Course) checkEdges() {
	c.nextCheck = Never
	c.Work += len(c.Bullets) / 4
	for i := range c.Bullets {
		b := &c.Bullets[i]
		if int(b.End) <= c.Age {
			continue
		}
		if int(b.check) == c.Age {
			c.checkEdge(b)
		}
		c.noteFate(b)
	}
}

func (c *Course) checkEdge(b *Bullet) {
	age := float64(c.Age)
	from, _ := c.Place(b, age-1)
	at, heading := c.Place(b, age)
	if b.Bounces > 0 && c.leavesField(from, at) {
		mirror(from.X, &at.X, &heading.X, c.field.Max.X)
		mirror(from.Y, &at.Y, &heading.Y, c.field.Max.Y)
		c.turn(b, age, at, heading)
	}
	b.Revised, c.Revised = int32(c.Age), c.Age
	if c.bounds.Contains(at) {
		c.search(b, c.Age, at, heading)
	} else {
		b.End, b.check = int32(c.Age), Never
	}
}

// mirror bounces one coordinate, if that has left a range.
func mirror(from float64, to, heading *float64, size float64) {
	if !leavesRange(from, *to, size) {
		return
	}
	*heading = -*heading
	if *to < 0 {
		*to = min(-*to, size)
	} else {
		*to = max(size-(*to-size), 0)
	}
}

// turn uses up one of a bullet's bounces, and has it pass through a point at an age, with a heading there.
func (c *Course) turn(b *Bullet, age float64, at, heading Vec) {
	reach, turned := c.Flight(age)
	b.Heading = heading.Turn(Vec{turned.X, -turned.Y})
	b.Origin = at.Sub(reach.Turn(b.Heading))
	b.Bounces--
	c.Scatter = max(c.Scatter, b.Origin.Sub(c.Leg.Origin).Len())
}

// Rebound bounces one of Bullets off a surface that it meets at an age within the present leg.
func (c *Course) Rebound(b *Bullet, age float64, at, normal Vec) {
	c.turn(b, age, at, c.Reflected(b, age, normal))
	whole := math.Floor(age)
	at, heading := c.Place(b, whole)
	c.search(b, int(whole), at, heading)
	c.noteFate(b)
}

// Reflected returns the heading with which a bullet leaves a surface at an age.
// One that the surface has caught up with from behind keeps its own.
func (c *Course) Reflected(b *Bullet, age float64, normal Vec) Vec {
	_, heading := c.Place(b, age)
	outward := heading.Dot(normal)
	if outward*c.Leg.SpeedAt(age-float64(c.Leg.Start)) >= 0 {
		return heading
	}
	return heading.Sub(normal.Scale(2 * outward))
}
