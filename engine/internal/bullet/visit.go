package bullet

import (
	"math"
	"math/bits"

	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// rounding is added to a bound that only saves work, so that it never decides a graze.
	rounding = 0.01
	// A bullet that is this many ticks from a team's area is not tested against the team's bodies.
	farTicks = 8
	// batchSize is how many volleys are prepared at a time: enough to keep the CPU busy, and few enough for its cache.
	batchSize = 64
)

// volleyTest is what the bullets of one volley share while they are tested in one tick.
// Its speeds are in pixels a tick.
type volleyTest struct {
	// These are of the bullet that is being tested.
	physics.Approach
	probe physics.Probe

	slot         int32
	age          int
	targets      targetSet
	from, to     motion.Vec // the volley's reach at the tick's start and end
	turned       motion.Vec
	speed, accel float64
	cutShort     bool // there are too many hits: the remaining bullets strike nothing in this tick
}

// prepare works out the tests of a batch of volleys, and changes nothing else. They have dropped out of the CPU's
// cache while asleep, and their flight takes slow divisions. In short loops the CPU works on many at once.
func (f *Field[Tag]) prepare(slots []int32) {
	tests, now, ignored := f.sweep.tests[:len(slots)], f.counter.now, 0.0
	scattered := false
	for _, slot := range slots {
		v := &f.volleys[slot]
		ignored += v.radius + v.Turn + float64(v.lastAge)
	}
	for _, slot := range slots {
		v := &f.volleys[slot]
		first := bits.TrailingZeros64(v.pending | 1<<(len(v.timers)-1))
		ignored += v.headings[first].X + float64(v.timers[first].due)
		scattered = v.course != nil && v.course.Scatter > 0 || scattered
	}
	for i := 0; scattered && i < len(slots); i++ {
		if v := &f.volleys[slots[i]]; v.course != nil && v.course.Scatter > 0 {
			for rest := v.pending &^ v.spent; rest != 0; rest &= rest - 1 {
				ignored += v.origin(bits.TrailingZeros64(rest)).X
			}
		}
	}
	f.sweep.prefetched = ignored
	for i, slot := range slots {
		v, t := &f.volleys[slot], &tests[i]
		t.slot = slot
		t.targets = f.wheel.sleepers[slot].targets & f.assumed.present
		t.cutShort = false
		t.age = now - v.Start
		t.Radius = v.radius
		t.probe.Hitbox.Radius = v.radius
		t.probe.Ignore = v.Source
		t.setFlight(&v.Volley.Volley.Volley)
		if v.course != nil {
			t.continueCurve(&v.course.Course)
		}
	}
}

func (t *volleyTest) setFlight(v *motion.Volley) {
	age := float64(t.age)
	t.Bound = v.Bound(age)
	t.from = v.Reach(age - 1)
	t.to, t.turned = v.Flight(age)
	t.speed = math.Abs(t.Bound.Speed) * (1.0 / motion.TickRate)
	t.accel = math.Abs(v.Accel) * (1.0 / (motion.TickRate * motion.TickRate))
	t.Step = length(t.to.Sub(t.from))
}

// continueCurve makes the flight of a leg that of its whole course.
func (t *volleyTest) continueCurve(c *motion.Course) {
	t.from, t.to = c.Reach.Add(t.from.Turn(c.Turned)), c.Reach.Add(t.to.Turn(c.Turned))
	t.turned = t.turned.Turn(c.Turned)
}

// length is Len, without the square root for the reach of a volley that flies straight.
func length(reach motion.Vec) float64 {
	if reach.Y == 0 {
		return math.Abs(reach.X)
	}
	return reach.Len()
}

// visit sweeps the bullets of a volley that are due, and puts it back to sleep.
func (f *Field[Tag]) visit(t *volleyTest) {
	slot := t.slot
	v, sleeper := &f.volleys[slot], &f.wheel.sleepers[slot]
	now, age := f.counter.now, t.age
	var due uint64
	if sleeper.woken&everyBullet != 0 {
		due = v.flying(now - 1)
		v.speedLimited = 0
	} else if sleeper.woken&speedLimitedBullets != 0 {
		due = v.speedLimited & v.flying(now-1)
		v.speedLimited = 0
	}
	sleeper.woken = 0
	if v.speedLimited == 0 {
		sleeper.speedLimited = 0
	}
	v.pending |= due
	elapsed, next := v.dueBy(age, v.pending&^v.spent&^due)
	due |= elapsed
	if due != 0 {
		next = min(next, f.sweepBullets(v, t, due))
	}
	if age >= v.lastAge {
		f.sweep.finished = append(f.sweep.finished, slot) // not yet released: its hits have still to land
	} else {
		f.wheel.schedule(slot, now+min(next-age, longestSleep))
	}
}

// dueBy returns which of some bullets are due at an age, and the age at which the first of the others is.
// It has no branch but the loop's, since the CPU could not predict one.
func (v *volley[Tag]) dueBy(age int, bullets uint64) (due uint64, next int) {
	timers, wait := v.timers, uint64(math.MaxUint32)
	for ; bullets != 0; bullets &= bullets - 1 {
		left := uint64(int(timers[bits.TrailingZeros64(bullets)].due) - age - 1) // wraps around if it is due
		due |= bullets & -bullets & -(left >> 63)
		wait = min(wait, left)
	}
	return due, min(age+1+int(wait), v.lastAge)
}

// sweepBullets returns the age at which the first of them is due again.
func (f *Field[Tag]) sweepBullets(v *volley[Tag], t *volleyTest, due uint64) (next int) {
	age := t.age
	v.speedLimited &^= due
	if due&(due-1) != 0 && t.targets&groundTarget == 0 {
		if sleep := f.ringSleep(v, t); sleep >= farTicks {
			f.sweep.space.Work += bits.OnesCount64(due)
			return v.sleepTogether(due, age, sleep)
		}
	}
	for next = v.lastAge; due != 0; due &= due - 1 {
		i, sleep := bits.TrailingZeros64(due), 0.0
		f.sweep.space.Work++
		if !t.cutShort {
			sleep = f.sweepBullet(v, t, i)
		}
		if timer := &v.timers[i]; sleep > float64(int(timer.end)-age+1) || age == int(timer.end) {
			v.pending &^= 1 << i
		} else {
			timer.due = uint16(min(wakingAge(age, int(sleep)), int(timer.end)))
			next = min(next, int(timer.due))
		}
	}
	return next
}

// sleepTogether gives some bullets the same sleep, and returns the age at which the first is due again.
func (v *volley[Tag]) sleepTogether(bullets uint64, age int, sleep float64) (next int) {
	sleep = min(sleep, calendarTicks)
	waking, safeEnd := wakingAge(age, int(sleep)), age-1+int(math.Ceil(sleep))
	timers, done, wait := v.timers, uint64(0), uint64(math.MaxUint32)
	for ; bullets != 0; bullets &= bullets - 1 {
		timer := &timers[bits.TrailingZeros64(bullets)]
		endsFirst := uint64((int(timer.end) - safeEnd) >> 63) // all ones or none, so that there is no branch
		timer.due = uint16(min(waking, int(timer.end)))
		done |= bullets & -bullets & endsFirst
		wait = min(wait, uint64(timer.due)|endsFirst)
	}
	v.pending &^= done
	return min(int(wait), v.lastAge)
}

// wakingAge cuts a sleep by up to half, to a round age, so that the bullets of a volley wake together.
func wakingAge(age, sleep int) int {
	if sleep < 4 {
		return age + max(sleep, 1)
	}
	return (age + sleep) &^ (1<<(bits.Len(uint(sleep))-2) - 1)
}

// ringSleep returns the ticks before the circle that all of a volley's bullets lie on can meet a team's area.
func (f *Field[Tag]) ringSleep(v *volley[Tag], t *volleyTest) float64 {
	distance := math.MaxFloat32
	for teams := uint64(t.targets &^ groundTarget); teams != 0; teams &= teams - 1 {
		distance = min(distance, f.assumed.teams[bits.TrailingZeros64(teams)].Clamp(v.Origin).Sub(v.Origin).Len())
	}
	distance -= v.radius + rounding
	farthest := v.Farthest()
	if v.course != nil {
		distance -= v.course.Scatter
		farthest += length(v.course.Reach)
	}
	if distance > farthest {
		return math.MaxFloat32
	}
	return ticksToClose(distance-max(length(t.from), length(t.to)), t.speed, t.accel)
}

// sweepBullet notes what a bullet strikes in this tick, and returns the ticks before it can strike again.
func (f *Field[Tag]) sweepBullet(v *volley[Tag], t *volleyTest, i int) (sleep float64) {
	origin, heading, p := v.origin(i), v.headings[i], &t.probe
	p.From = origin.Add(t.from.Turn(heading))
	p.To = origin.Add(t.to.Turn(heading))
	t.At = p.To
	t.Velocity = t.turned.Turn(heading).Scale(t.Bound.Speed)
	sleep = math.MaxFloat32
	for teams := uint64(t.targets &^ groundTarget); teams != 0; teams &= teams - 1 {
		team := bits.TrailingZeros64(teams)
		f.sweep.space.Work++
		ticks := t.ticksToEnter(&f.assumed.teams[team].Rect)
		if ticks < farTicks {
			if bySpeed := f.sweepTeam(t, i, team); bySpeed >= 2 && bySpeed > ticks {
				ticks = bySpeed
				v.speedLimited |= 1 << i
				f.wheel.sleepers[t.slot].speedLimited |= 1 << team
			}
		}
		if ticks < sleep {
			sleep = ticks
		}
	}
	if t.targets&groundTarget != 0 {
		clearance := f.strikeGround(t, i)
		if ticks := ticksToClose(clearance, t.speed+f.assumed.ground.limit, t.accel); ticks < sleep {
			sleep = ticks
		}
	}
	return sleep
}

// sweepTeam notes which of a team's bodies the bullet touches.
// It returns the ticks before it can touch one again, if the team keeps to its speed limit.
func (f *Field[Tag]) sweepTeam(t *volleyTest, i, team int) float64 {
	if team == grazeTeam {
		return f.sweepGrazers(t, i)
	}
	limit := f.assumed.teams[team].speed.limit
	if ticks, known := f.sweep.space.TicksClear(team, &t.Approach, limit); known {
		return ticks
	}
	return ticksToClose(f.strikeTeam(t, i, team), t.speed+limit, t.accel)
}

// ticksToEnter returns for how long the bullet stays outside an area, or 0 unless it has been past
// one side of it all this tick.
func (t *volleyTest) ticksToEnter(area *motion.Rect) float64 {
	from, reach := t.probe.From, t.Radius+rounding
	x := t.ticksToRange(from.X, t.At.X, t.Velocity.X, area.Min.X-reach, area.Max.X+reach)
	if y := t.ticksToRange(from.Y, t.At.Y, t.Velocity.Y, area.Min.Y-reach, area.Max.Y+reach); y > x {
		return y
	}
	return x
}

func (t *volleyTest) ticksToRange(from, to, velocity, low, high float64) float64 {
	if from < low && to < low {
		return t.Bound.TicksToCross(low-to, velocity, t.Bound.Horizon)
	} else if from > high && to > high {
		return t.Bound.TicksToCross(to-high, -velocity, t.Bound.Horizon)
	}
	return 0
}

// ticksToClose returns the least time in which a gap closes, at a speed that gains so much each tick.
func ticksToClose(gap, speed, accel float64) float64 {
	if gap <= 0 {
		return 0
	} else if accel == 0 {
		return gap / speed
	}
	return 2 * gap / (speed + math.Sqrt(float64(speed*speed)+float64(2*accel*gap)))
}
