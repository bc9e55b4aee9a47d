// Package bullet keeps the volleys in flight and finds what they strike.
//
// A bullet is never moved: its position is a formula of the tick. So a volley costs something only when it
// is tested, and each bullet sleeps until a target could first reach it. No result depends on how they sleep.
//
// Start with Field.Fire and Field.Sweep. wheel.go schedules the sleepers, visit.go tests those that are due,
// and assumptions.go wakes them early when a team moves faster or further than they allowed for.
// Volleys with steps or bounces start in plans.go.
package bullet

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Volley is what Fire needs to know. Tag comes back with each of its hits.
type Volley[Tag any] struct {
	Source ecs.Entity // never struck by it
	scene.Volley
	Tag Tag
}

// volley fills four of the CPU's cache lines, and what a visit reads lies in the first three.
type volley[Tag any] struct {
	spent        uint64 // the bullets that have ended early
	pending      uint64 // those that are due again before they end
	speedLimited uint64 // those whose sleep relies on a team's speed limit
	lastAge      int    // the age at which it is finished
	timers       []timer
	headings     []motion.Vec
	radius       float64
	// If it has a course, it is that one's present leg, and holds its bullets from First on.
	course *course[Tag]
	Volley[Tag]
	id     scene.ID // 0 in a free slot
	pierce bool
}

// mark is a target that some of a volley's bullets have pierced, or have grazed.
type mark struct {
	target ecs.Entity
	graze  bool
}

// timer holds the age at which a bullet ends, and that at which it is next tested.
type timer struct{ end, due uint16 }

// Field is every volley of a match. It keeps the scene's record of them.
type Field[Tag any] struct {
	// OverBudget, if set, can cut a Sweep short. The volleys that are left strike nothing in that tick.
	OverBudget func() bool
	Plans      Plans[Tag]
	Grazers    Grazers

	scene   *scene.Scene
	size    motion.Vec
	volleys []volley[Tag]
	marks   []map[mark]uint64 // by slot: which bullets have made each
	free    []int32
	lastID  scene.ID
	pierced int
	counter counter
	wheel   timerWheel
	assumed assumptions
	sweep   sweep[Tag]
}

// NewField returns an empty field of a size.
func NewField[Tag any](s *scene.Scene, size motion.Vec) *Field[Tag] {
	const usualHits = 256
	f := &Field[Tag]{scene: s, size: size, sweep: sweep[Tag]{
		hits: make([]Hit[Tag], 0, usualHits), contacts: make([]physics.Contact, 0, usualHits),
	}}
	f.Plans.field = f
	return f
}

// Fire starts a pattern of bullets of a kind, with no plan. They join a group, unless that is nil.
func (f *Field[Tag]) Fire(pattern Volley[Tag], kind *scene.Bullet, group *Group[Tag]) {
	pattern.Volley.Volley = pattern.Quantised()
	if group != nil {
		group.life, group.kind = pattern.Life, kind
	}
	for ; pattern.First < pattern.Count; pattern.First += motion.VolleySize {
		slot := f.addVolley(&pattern, kind)
		group.add(f, member[Tag]{id: f.volleys[slot].id, slot: slot})
	}
}

func targetsOf(kind *scene.Bullet, team int) targetSet {
	targets := targetSet(kind.Targets(team)) | grazeTarget
	if !kind.Ghost {
		targets |= groundTarget
	}
	return targets
}

func (f *Field[Tag]) newID() scene.ID { return f.scene.Volleys.NextID(&f.lastID) }

// reset fills a slot, and uses its memory again.
func (v *volley[Tag]) reset(id scene.ID, pattern *Volley[Tag], size int) {
	v.spent, v.speedLimited, v.lastAge = 0, 0, 0
	v.pending = 1<<size - 1
	v.headings = slices.Grow(v.headings[:0], size)[:size]
	v.timers = slices.Grow(v.timers[:0], size)[:size]
	v.id, v.Volley = id, *pattern
}

// addVolley starts the bullets of a pattern from its First on, as many as one volley holds.
func (f *Field[Tag]) addVolley(pattern *Volley[Tag], kind *scene.Bullet) (slot int32) {
	slot, size := f.takeSlot(), pattern.Size()
	v := &f.volleys[slot]
	v.reset(f.newID(), pattern, size)
	v.radius, v.pierce = kind.Radius, kind.Pierce
	var lifetimes [motion.VolleySize]int32
	v.Headings(v.headings)
	v.Lifetimes(lifetimes[:size], v.headings, f.size)
	for i := range size {
		lifetime := int(lifetimes[i])
		v.timers[i] = timer{end: uint16(lifetime)}
		f.counter.add(v.Team, v.Start+lifetime, 1)
		v.lastAge = max(v.lastAge, lifetime)
	}
	v.Life = v.lastAge // so that every scene drops the record when its last bullet has gone
	f.scene.Volleys.Set(v.id, v.Volley.Volley)
	f.wheel.add(slot, targetsOf(kind, v.Team), v.Start+1)
	return slot
}

func (f *Field[Tag]) takeSlot() int32 {
	if last := len(f.free) - 1; last >= 0 {
		slot := f.free[last]
		f.free = f.free[:last]
		return slot
	}
	f.volleys = append(f.volleys, volley[Tag]{})
	f.marks = append(f.marks, nil)
	// Room is made now, so that a tick in which nothing is fired allocates nothing.
	for _, slots := range [...]*[]int32{&f.free, &f.sweep.awake, &f.sweep.finished} {
		*slots = slices.Grow(*slots, len(f.volleys)-len(*slots))
	}
	f.scene.Spent.Reserve(len(f.volleys))
	return int32(len(f.volleys) - 1)
}

func (f *Field[Tag]) release(slot int32) {
	v := &f.volleys[slot]
	if f.pierced > 0 {
		f.forgetMarks(slot)
	}
	if c := v.course; c != nil {
		v.course = nil
		c.held--
		if c.held == 0 {
			f.Plans.end(c)
		}
	}
	v.id, v.Volley = 0, Volley[Tag]{}
	f.free = append(f.free, slot)
}

// mark notes that a bullet has pierced or grazed a target, and reports whether it had not before.
func (f *Field[Tag]) mark(slot int32, m mark, shot int) (isNew bool) {
	if f.marks[slot] == nil {
		f.marks[slot] = map[mark]uint64{}
	}
	earlier := f.marks[slot][m]
	if earlier == 0 {
		f.pierced++
	}
	f.marks[slot][m] |= 1 << shot
	return earlier>>shot&1 == 0
}

func (f *Field[Tag]) forgetMarks(slot int32) {
	const usualMarks = 8
	f.pierced -= len(f.marks[slot])
	if len(f.marks[slot]) > usualMarks {
		f.marks[slot] = nil // a map never shrinks
	}
	clear(f.marks[slot])
}

// origin returns where a bullet's curve starts.
func (v *volley[Tag]) origin(shot int) motion.Vec {
	if v.course != nil && v.course.Scatter > 0 {
		return v.course.Bullets[v.First+shot].Origin
	}
	return v.Origin
}

// flight returns the Flight of the curve that its bullets share, at an age from its Start.
func (v *volley[Tag]) flight(age float64) (reach, turned motion.Vec) {
	if v.course != nil {
		return v.course.Flight(age + float64(v.course.Leg.Start))
	}
	return v.Flight(age)
}

// flying returns the mask of a volley's bullets that outlive a tick.
func (v *volley[Tag]) flying(tick int) (mask uint64) {
	for i, timer := range v.timers {
		mask |= uint64(tick-v.Start-int(timer.end)) >> 63 << i // the sign bit, so that there is no branch
	}
	return mask &^ v.spent
}

// spend ends some bullets of a volley early, and tells the scene.
func (f *Field[Tag]) spend(slot int32, mask uint64) {
	v := &f.volleys[slot]
	switch anyLeft := f.retire(slot, mask); {
	case v.course != nil:
		f.Plans.noteSpent(v, mask)
	case anyLeft:
		f.scene.Spent.Set(v.id, scene.Spent{Mask: v.spent, Until: v.Start + v.Life})
	default:
		f.scene.Volleys.Remove(v.id)
	}
}

// retire ends some bullets of a volley early, and reports whether any fly on.
func (f *Field[Tag]) retire(slot int32, mask uint64) (anyLeft bool) {
	v := &f.volleys[slot]
	v.spent |= mask
	for ; mask != 0; mask &= mask - 1 {
		f.counter.add(v.Team, v.Start+int(v.timers[bits.TrailingZeros64(mask)].end), -1)
	}
	age := f.counter.now - v.Start
	longest := age
	for rest := v.flying(f.counter.now); rest != 0; rest &= rest - 1 {
		longest = max(longest, int(v.timers[bits.TrailingZeros64(rest)].end))
	}
	v.lastAge = min(v.lastAge, longest+1)
	f.wheel.wakeBy(slot, v.Start+max(v.lastAge, age+1))
	return longest > age
}

// Count returns how many bullets a set of teams has in flight.
func (f *Field[Tag]) Count(teams uint32) int { return f.counter.count(teams) }

// Volleys returns how many volleys are kept.
func (f *Field[Tag]) Volleys() int { return len(f.volleys) - len(f.free) }

// FreeSlots returns how many slots are empty, which a pass over all volleys still has to step over.
func (f *Field[Tag]) FreeSlots() int { return len(f.free) }

// Pierced returns how many targets the volleys have to remember, so as to pierce or graze each once.
func (f *Field[Tag]) Pierced() int { return f.pierced }

// Clear ends the bullets of a set of teams whose positions are accepted, and returns how many.
func (f *Field[Tag]) Clear(teams uint32, accept func(motion.Vec) bool) (cleared int) {
	now := f.counter.now
	for slot := range f.volleys {
		v := &f.volleys[slot]
		if v.id == 0 || teams>>v.Team&1 == 0 {
			continue
		}
		// A bullet in its last tick no longer counts, but its hit may still be waiting its turn.
		counted := v.flying(now)
		reach, _ := v.flight(float64(now - v.Start))
		var mask uint64
		for rest := v.flying(now - 1); rest != 0; rest &= rest - 1 {
			if i := bits.TrailingZeros64(rest); accept(v.origin(i).Add(reach.Turn(v.headings[i]))) {
				mask |= 1 << i
			}
		}
		if mask != 0 {
			cleared += bits.OnesCount64(mask & counted)
			f.spend(int32(slot), mask)
		}
	}
	return cleared
}

// RemoveVolleys ends the volleys that are accepted, as they are or as their steps will make them.
func (f *Field[Tag]) RemoveVolleys(accept func(*Volley[Tag]) bool) {
	for slot := range f.volleys {
		if v := &f.volleys[slot]; v.id != 0 && (accept(&v.Volley) || v.course != nil && v.course.mayBecome(accept)) {
			f.spend(int32(slot), v.flying(f.counter.now-1))
			f.forgetMarks(int32(slot))
		}
	}
}

// Flying is one bullet at the present tick.
type Flying[Tag any] struct {
	*Volley[Tag]
	Position motion.Vec
	Heading  motion.Vec // a unit vector
	Speed    float64    // along Heading; negative once it has reversed
}

// Bullets yields the bullets in flight of the volleys that are accepted, in a repeatable order.
func (f *Field[Tag]) Bullets(accept func(*Volley[Tag]) bool) iter.Seq[Flying[Tag]] {
	return func(yield func(Flying[Tag]) bool) {
		for slot := range f.volleys {
			v := &f.volleys[slot]
			if v.id == 0 || !accept(&v.Volley) {
				continue
			}
			age := float64(f.counter.now - v.Start)
			reach, turned := v.flight(age)
			for rest := v.flying(f.counter.now); rest != 0; rest &= rest - 1 {
				i := bits.TrailingZeros64(rest)
				at := v.origin(i).Add(reach.Turn(v.headings[i]))
				if !yield(Flying[Tag]{&v.Volley, at, turned.Turn(v.headings[i]), v.SpeedAt(age)}) {
					return
				}
			}
		}
	}
}

// All yields each volley that has bullets in flight, with their mask, in a repeatable order.
func (f *Field[Tag]) All(yield func(*Volley[Tag], uint64) bool) {
	for slot := range f.volleys {
		if v := &f.volleys[slot]; v.id != 0 {
			if mask := v.flying(f.counter.now); mask != 0 && !yield(&v.Volley, mask) {
				return
			}
		}
	}
}

// Piercing yields each volley that counts towards Pierced, and its part of that.
func (f *Field[Tag]) Piercing(yield func(*Volley[Tag], int) bool) {
	for slot := range f.volleys {
		if marks := len(f.marks[slot]); marks > 0 && !yield(&f.volleys[slot].Volley, marks) {
			return
		}
	}
}
