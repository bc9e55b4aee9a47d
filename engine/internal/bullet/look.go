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
	// A bullet that is this many ticks from a territory does not ask where in it the team is.
	soundSleep = 8
)

// look is what the bullets of one volley share in one tick. Its speeds are in pixels a tick.
type look struct {
	physics.Approach               // of the bullet in hand
	probe            physics.Probe // likewise

	slot        int32
	hazards     hazards
	from, to    motion.Vec // the volley's reach at the tick's start and end
	turned      motion.Vec
	speed, gain float64
	cutShort    bool // there are too many hits: the remaining bullets strike nothing in this tick
}

// prefetch reads a little of each volley that is awake. They have slept out of the
// cache, and in a loop with no branches the CPU waits for many at once.
func (f *Field[Tag]) prefetch() (ignored float64) {
	for _, slot := range f.sweep.awake {
		v := &f.volleys[slot]
		ignored += v.radius + v.Turn + float64(v.Source.Slot()+v.lastAge)
	}
	for _, slot := range f.sweep.awake {
		v := &f.volleys[slot]
		first := bits.TrailingZeros64(v.watched | 1<<(len(v.timers)-1))
		ignored += v.headings[first].X + float64(v.timers[first].due)
	}
	return ignored
}

// visit sweeps the bullets of a volley that are due, and puts it back to sleep.
func (f *Field[Tag]) visit(slot int32) {
	v, b, now := &f.volleys[slot], &f.sleep.beds[slot], f.census.now
	age := now - v.Start
	var due uint64
	if b.roused&everyBullet != 0 {
		due, v.wary = v.flying(now-1), 0
	} else if b.roused&theWary != 0 {
		due, v.wary = v.wary&v.flying(now-1), 0
	}
	b.roused = 0
	if v.wary == 0 {
		b.wary = 0
	}
	v.watched |= due
	next := v.lastAge
	for rest := v.watched &^ v.spent &^ due; rest != 0; rest &= rest - 1 {
		if i := bits.TrailingZeros64(rest); int(v.timers[i].due) <= age {
			due |= 1 << i
		} else {
			next = min(next, int(v.timers[i].due))
		}
	}
	if due != 0 {
		next = min(next, f.sweepBullets(slot, due))
	}
	if age >= v.lastAge {
		f.sweep.finished = append(f.sweep.finished, slot) // not yet released: its hits have still to land
	} else {
		f.sleep.schedule(slot, now+min(next-age, longestSleep))
	}
}

// sweepBullets returns the age at which the first of them is due again.
func (f *Field[Tag]) sweepBullets(slot int32, due uint64) (next int) {
	v := &f.volleys[slot]
	age := f.census.now - v.Start
	l := &f.sweep.look
	l.slot, l.hazards, l.cutShort = slot, f.sleep.beds[slot].aims&f.watch.present, false
	l.Course = v.Course(float64(age))
	l.from = v.Reach(float64(age - 1))
	l.to, l.turned = v.Flight(float64(age))
	l.speed, l.gain = math.Abs(l.Course.Speed)*(1.0/motion.TickRate), math.Abs(v.Accel)*(1.0/(motion.TickRate*motion.TickRate))
	l.Step = l.to.Sub(l.from).Len()
	l.Radius, l.probe.Hitbox.Radius, l.probe.Ignore = v.radius, v.radius, v.Source

	shared := 0.0
	if due&(due-1) != 0 && l.hazards&groundHazard == 0 {
		shared = f.ringSleep(v, l)
	}
	v.wary &^= due
	for next = v.lastAge; due != 0; due &= due - 1 {
		i, sleep := bits.TrailingZeros64(due), shared
		f.sweep.space.Work++
		if l.cutShort {
			sleep = 0
		} else if shared < soundSleep {
			sleep = f.sweepBullet(v, l, i)
		}
		if timer := &v.timers[i]; sleep > float64(int(timer.end)-age+1) || age == int(timer.end) {
			v.watched &^= 1 << i
		} else {
			timer.due = uint16(min(wakingAge(age, int(sleep)), int(timer.end)))
			next = min(next, int(timer.due))
		}
	}
	return next
}

// wakingAge cuts a sleep by up to half, to a round age, so that the bullets of a volley wake together.
func wakingAge(age, sleep int) int {
	if sleep < 4 {
		return age + max(sleep, 1)
	}
	return (age + sleep) &^ (1<<(bits.Len(uint(sleep))-2) - 1)
}

// ringSleep returns the ticks before the circle that all of a volley's bullets lie on can meet a territory.
func (f *Field[Tag]) ringSleep(v *volley[Tag], l *look) float64 {
	distance := math.MaxFloat32
	for teams := uint32(l.hazards); teams != 0; teams &= teams - 1 {
		distance = min(distance, f.watch.teams[bits.TrailingZeros32(teams)].Clamp(v.Origin).Sub(v.Origin).Len())
	}
	distance -= v.radius + rounding
	if distance > v.Farthest() {
		return math.MaxFloat32
	}
	return ticksToClose(distance-max(l.from.Len(), l.to.Len()), l.speed, l.gain)
}

// sweepBullet notes what a bullet strikes in this tick, and returns the ticks before it can strike again.
func (f *Field[Tag]) sweepBullet(v *volley[Tag], l *look, i int) (sleep float64) {
	heading, p := v.headings[i], &l.probe
	p.From, p.To = v.Origin.Add(l.from.Turn(heading)), v.Origin.Add(l.to.Turn(heading))
	l.At, l.Velocity = p.To, l.turned.Turn(heading).Scale(l.Course.Speed)
	sleep = math.MaxFloat32
	for teams := uint32(l.hazards); teams != 0; teams &= teams - 1 {
		team := bits.TrailingZeros32(teams)
		f.sweep.space.Work++
		ticks := l.ticksToEnter(&f.watch.teams[team].Rect)
		if ticks < soundSleep {
			if paced := f.sweepTeam(l, i, team); paced >= 2 && paced > ticks {
				ticks = paced
				v.wary |= 1 << i
				f.sleep.beds[l.slot].wary |= 1 << team
			}
		}
		if ticks < sleep {
			sleep = ticks
		}
	}
	if l.hazards&groundHazard != 0 {
		if ticks := ticksToClose(f.strikeGround(l, i), l.speed+f.watch.ground.limit, l.gain); ticks < sleep {
			sleep = ticks
		}
	}
	return sleep
}

// sweepTeam notes what the bullet in hand touches of a team, and returns the ticks before it can again, at the team's pace.
func (f *Field[Tag]) sweepTeam(l *look, i, team int) float64 {
	pace := f.watch.teams[team].pace.limit
	if ticks, known := f.sweep.space.TicksClear(team, &l.Approach, pace); known {
		return ticks
	}
	return ticksToClose(f.strikeTeam(l, i, team), l.speed+pace, l.gain)
}

// ticksToEnter returns how long the bullet in hand stays beyond a side of an area that it has been beyond all this tick.
func (l *look) ticksToEnter(area *motion.Rect) float64 {
	from, reach := l.probe.From, l.Radius+rounding
	x := l.ticksToRange(from.X, l.At.X, l.Velocity.X, area.Min.X-reach, area.Max.X+reach)
	if y := l.ticksToRange(from.Y, l.At.Y, l.Velocity.Y, area.Min.Y-reach, area.Max.Y+reach); y > x {
		return y
	}
	return x
}

func (l *look) ticksToRange(from, to, velocity, low, high float64) float64 {
	if from < low && to < low {
		return l.Course.TicksToCross(low-to, velocity, l.Course.Horizon)
	} else if from > high && to > high {
		return l.Course.TicksToCross(to-high, -velocity, l.Course.Horizon)
	}
	return 0
}

// ticksToClose returns the least time in which a gap closes, at a speed that gains so much each tick.
func ticksToClose(gap, speed, gain float64) float64 {
	if gap <= 0 {
		return 0
	} else if gain == 0 {
		return gap / speed
	}
	return 2 * gap / (speed + math.Sqrt(float64(speed*speed)+float64(2*gain*gap)))
}
