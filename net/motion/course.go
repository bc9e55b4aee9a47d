package motion

import (
	"math"
	"slices"
)

// Course is the bullets of a volley that has a Plan, at some age. They all fly one curve, which each step
// continues with another leg. Each has an origin and a heading of its own, which change only when it is aimed,
// splits or bounces. So until the Next change, a bullet's position is
//
//	reach, _ := c.Flight(age)
//	b.Origin.Add(reach.Turn(b.Heading))
//
// The bullets are numbered from 0, and those of each split follow those that they replace, in their order.
type Course struct {
	// Reach and Turned are those of the curve at the start of the present leg.
	Reach, Turned Vec
	Scatter       float64 // no bullet's Origin is farther than this from the volley's

	Leg     Volley // its Start is an age, its Origin the volley's, and its Life lasts until the bullets' own ends
	Style   BulletStyle
	Bullets []Bullet // of the present generation
	First   int      // the number of Bullets[0]
	Age     int      // at which it last changed
	Revised int      // the latest of any bullet
	Taken   int      // how many steps have been
	Work    int      // grows by about one for each position that is computed

	steps         []Step
	field, bounds Rect
	lastAge       int  // of this generation
	nextCheck     int  // the least check of any bullet
	nearEdge      bool // some bullet is due to meet an edge, or to be looked at again
	ramp          ramp
	splits        [MaxSplits]split
	generation    int
}

// Bullet is one of a Course.
type Bullet struct {
	Origin, Heading Vec
	End             int32 // the age at which it is gone, as far as is known
	Bounces         int32 // that it has left
	Revised         int32 // the age at which any of those last changed
	check           int32 // the age at which it next meets an edge, or must be looked at again
}

// BulletStyle is how the bullets of a volley look.
type BulletStyle struct {
	Bullet int // 0 until a step has replaced the one that was fired
	Since  int // the age at which one last did
	Tint   uint32
	Scale  float64
}

// ramp is a change of speed that is under way, with what follows it.
type ramp struct {
	end          int
	speed, accel float64
}

// split is a generation that has been replaced.
type split struct{ first, count int }

// Aimer returns the places that a step which AwaitsTargets aims at. It may look at the bullets of the
// Course, which are then at the start of a leg.
type Aimer func(step int) []Vec

// Begin starts the course of a volley in a field of a size, and takes no step. It uses c's memory again.
func (c *Course) Begin(v *Volley, plan *Plan, field Vec) {
	*c = Course{
		Turned:    Vec{X: 1},
		Leg:       Volley{Origin: v.Origin, Life: v.Life, Speed: v.Speed, Accel: v.Accel, Turn: v.Turn},
		Style:     BulletStyle{Tint: math.MaxUint32, Scale: 1},
		Bullets:   c.Bullets[:0],
		steps:     plan.Steps,
		field:     Rect{Max: field},
		bounds:    Rect{Max: field}.Grow(Vec{FieldMargin, FieldMargin}).Include(v.Origin),
		lastAge:   v.Life,
		nextCheck: Never,
		ramp:      ramp{end: Never},
	}
	if plan.From > 0 {
		c.Advance(plan.From-1, nil)
		c.generation = 0
		c.Age = plan.From
		c.startLeg()
		c.rebase()
	}
	var room [VolleySize]Vec
	headings := room[:plan.Held(v)]
	v.Headings(headings)
	c.Bullets = slices.Grow(c.Bullets, len(headings))
	for _, heading := range headings {
		c.Bullets = append(c.Bullets, Bullet{
			Origin: v.Origin, Heading: heading, End: int32(c.lastAge), Bounces: int32(plan.Bounces), check: Never,
		})
	}
	c.reviseAll()
}

// CopyFrom makes c like another course, in its own memory.
func (c *Course) CopyFrom(other *Course) {
	bullets := append(c.Bullets[:0], other.Bullets...)
	*c = *other
	c.Bullets = bullets
}

// SetSteps replaces the steps by some that start with those that have been taken.
func (c *Course) SetSteps(steps []Step) { c.steps = steps }

// Next returns the age at which the course next changes, or Never.
func (c *Course) Next() int { return min(c.legEnd(), c.nextCheck) }

func (c *Course) legEnd() int {
	if c.Taken < len(c.steps) {
		return min(c.steps[c.Taken].At, c.ramp.end)
	}
	return c.ramp.end
}

// Advance makes all that happens up to an age happen.
func (c *Course) Advance(age int, aim Aimer) {
	for c.Next() <= age {
		c.Age = c.Next()
		if c.nextCheck == c.Age {
			c.checkEdges()
		}
		if c.legEnd() == c.Age {
			c.takeSteps(aim)
		}
	}
}

// Flight is Volley.Flight for the whole curve, at an age within the present leg.
func (c *Course) Flight(age float64) (reach, turned Vec) {
	reach, turned = c.Leg.Flight(age - float64(c.Leg.Start))
	return c.Reach.Add(reach.Turn(c.Turned)), turned.Turn(c.Turned)
}

// Place returns where a bullet is at an age within the present leg, and its heading there.
func (c *Course) Place(b *Bullet, age float64) (at, heading Vec) {
	reach, turned := c.Flight(age)
	return b.Origin.Add(reach.Turn(b.Heading)), turned.Turn(b.Heading)
}

// Strike ends the bullet with a number at once, or if it has split, all that has come of it.
func (c *Course) Strike(number int) {
	first, count := number-c.First, 1
	for _, s := range slices.Backward(c.splits[:c.generation]) {
		if first >= 0 {
			break
		}
		count *= s.count
		first = (number - s.first) * count
	}
	for i := first; i < min(first+count, len(c.Bullets)); i++ {
		c.Bullets[i].End = 0
	}
}

// Founder returns which of the bullets that the volley started with has become one of Bullets,
// and the place of that among all that it has become.
func (c *Course) Founder(i int) (founder, place int) {
	count := 1
	for _, s := range c.splits[:c.generation] {
		count *= s.count
	}
	return i / count, i % count
}

// Generation returns how often the bullets have split.
func (c *Course) Generation() int { return c.generation }

func (c *Course) takeSteps(aim Aimer) {
	c.startLeg()
	if c.ramp.end == c.Age {
		c.Leg.Speed, c.Leg.Accel = c.ramp.speed, c.ramp.accel
		c.ramp.end = Never
	}
	for ; c.Taken < len(c.steps) && c.steps[c.Taken].At == c.Age; c.Taken++ {
		step := &c.steps[c.Taken]
		if step.Has(SetsAngle | Aims | Splits) {
			c.redirect(step, aim)
		}
		c.setFlight(step)
		c.Style.apply(step)
	}
	c.Leg.Life = c.lastAge - c.Age
	c.reviseAll()
}

func (c *Course) startLeg() {
	c.Reach, c.Turned = c.Flight(float64(c.Age))
	c.Leg.Speed = c.Leg.SpeedAt(float64(c.Age - c.Leg.Start))
	c.Leg.Start, c.Leg.Life = c.Age, c.lastAge-c.Age
}

// rebase starts the curve afresh with the leg, and so moves each bullet's Origin to where it is.
func (c *Course) rebase() {
	farthest := 0.0
	for i := range c.Bullets {
		b := &c.Bullets[i]
		b.Origin = b.Origin.Add(c.Reach.Turn(b.Heading))
		b.Heading = c.Turned.Turn(b.Heading)
		b.Revised = int32(c.Age)
		if way := b.Origin.Sub(c.Leg.Origin); way.Dot(way) > farthest {
			farthest = way.Dot(way)
		}
	}
	c.Reach, c.Turned, c.Scatter = Vec{}, Vec{X: 1}, math.Sqrt(farthest)
	c.Revised = c.Age
	c.Work += len(c.Bullets)
}

func (c *Course) setFlight(step *Step) {
	switch {
	case step.Has(SetsSpeed) && step.Over > 0:
		c.ramp = ramp{end: c.Age + step.Over, speed: step.Speed, accel: step.Accel}
		c.Leg.Accel = (step.Speed - c.Leg.Speed) * TickRate / float64(step.Over)
	case step.Has(SetsSpeed):
		c.ramp.end = Never
		c.Leg.Speed, c.Leg.Accel = step.Speed, step.Accel
	case step.Has(SetsAccel):
		c.ramp.end = Never
		c.Leg.Accel = step.Accel
	}
	if step.Has(SetsTurn | Splits) {
		c.Leg.Turn = step.Turn
	}
}

func (s *BulletStyle) apply(step *Step) {
	if step.Has(Splits) {
		s.Tint, s.Scale = math.MaxUint32, 1
	}
	if step.Has(SetsBullet) {
		s.Bullet, s.Since = step.Bullet, step.At
	}
	if step.Has(SetsTint) {
		s.Tint = step.Tint
	}
	if step.Has(SetsScale) {
		s.Scale = step.Scale
	}
}

// redirect does the parts of a step that change each bullet's heading.
func (c *Course) redirect(step *Step, aim Aimer) {
	c.rebase()
	if c.Leg.Speed < 0 {
		c.faceForward()
	}
	targets := step.Targets
	if step.AwaitsTargets() && len(c.Bullets) > 0 {
		targets = aim(c.Taken)
	}
	angle := Direction(step.Angle)
	for i := range c.Bullets {
		b := &c.Bullets[i]
		if len(targets) > 0 {
			way := targets[Nearest(targets, b.Origin)].Sub(b.Origin)
			if distance := way.Len(); distance > 0 {
				b.Heading = way.Scale(1 / distance)
			}
		}
		if step.Has(Aims | Splits) {
			b.Heading = angle.Turn(b.Heading)
		} else {
			b.Heading = angle
		}
	}
	if step.Has(Splits) {
		c.split(step)
	}
}

// faceForward describes bullets that have reversed as flying forward, which moves none of them.
func (c *Course) faceForward() {
	c.Leg.Speed, c.Leg.Accel = -c.Leg.Speed, -c.Leg.Accel
	c.ramp.speed, c.ramp.accel = -c.ramp.speed, -c.ramp.accel
	for i := range c.Bullets {
		c.Bullets[i].Heading = c.Bullets[i].Heading.Scale(-1)
	}
}

func (c *Course) split(step *Step) {
	parents := len(c.Bullets)
	c.splits[c.generation] = split{first: c.First, count: step.Count}
	c.generation++
	c.First += parents
	c.Work += parents * step.Count
	c.lastAge = c.Age + step.Life
	c.Bullets = slices.Grow(c.Bullets, parents*(step.Count-1))[:parents*step.Count]
	// From the last, so that no parent is overwritten before it is read.
	for i := parents - 1; i > 0; i-- {
		c.Bullets[i*step.Count] = c.Bullets[i]
	}
	pattern := Volley{Count: step.Count, Spread: step.Spread}
	for child := step.Count - 1; child >= 0 && parents > 0; child-- {
		turn := pattern.Heading(child)
		for first := 0; first < len(c.Bullets); first += step.Count {
			b := c.Bullets[first]
			b.Heading = turn.Turn(b.Heading)
			b.Bounces = int32(step.Bounces)
			if int(b.End) > c.Age {
				b.End = int32(c.lastAge)
			}
			c.Bullets[first+child] = b
		}
	}
}

// Nearest returns the place in a list of the point that is nearest to another: the first, of several.
func Nearest(points []Vec, to Vec) (nearest int) {
	least := math.Inf(1)
	for i, point := range points {
		way := point.Sub(to)
		if square := way.Dot(way); square < least {
			nearest, least = i, square
		}
	}
	return nearest
}
