package bullet

// A volley that has a plan is one motion.Course, and one record in the scene. Its present bullets lie in slots
// of the Field, 64 to each, where they sleep and strike as any others do. Whenever the course changes, the slots
// are given its new leg, and the bullets that it concerns are woken.

import (
	"math/bits"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Plans is the volleys of a Field that have plans.
type Plans[Tag any] struct {
	// FindTargets returns the places of an entity, or if that is None, of a team's members but for one.
	// They are good until it is called again.
	FindTargets func(target ecs.Entity, team int, except ecs.Entity) []motion.Vec

	// Scratch is memory in which a caller can gather the steps of a Plan.
	Scratch []Step[Tag]

	field      *Field[Tag]
	courses    []*course[Tag] // all that there are, in use or not
	unused     []*course[Tag]
	due        [longestSleep + 1][]*course[Tag] // by tick. An entry counts only if its wake is that tick.
	landing    bool                             // a tick's hits are being applied, so no course may change
	reserved   int
	work       int
	encoded    []byte
	bounded    []motion.Step
	recent     [4]sharedPlan // the latest first
	prefetched int           // so that the reads are not compiled away
	former     motion.Course // for Seen
}

type course[Tag any] struct {
	motion.Course

	id        scene.ID // 0 if it is not in use
	record    Volley[Tag]
	firstKind *scene.Bullet
	plan      motion.Plan
	steps     []Step[Tag] // those of plan, unless it has no use for more than that knows; shared, and so never changed
	spent     scene.Spent
	group     *Group[Tag] // or nil
	news      news

	slots    []int32 // of the present generation. One that has been released may be another's by now.
	held     int     // how many slots it has, of any generation
	wake     int
	reserved int // how many more bullets its splits will make of those in flight
}

// sharedPlan is one that many volleys have, as those of one attack do. They share its memory.
type sharedPlan struct {
	encoded string
	steps   []motion.Step
}

// step returns one of the course's steps.
func (c *course[Tag]) step(i int) Step[Tag] {
	if c.steps == nil {
		return Step[Tag]{Step: c.plan.Steps[i]}
	}
	return c.steps[i]
}

// Fire starts a pattern of bullets of a kind, or fails and starts none. They join a group, unless that is nil.
func (p *Plans[Tag]) Fire(pattern Volley[Tag], kind *scene.Bullet, given Plan[Tag], group *Group[Tag]) (err error) {
	pattern.Volley.Volley = pattern.Quantised()
	plan := given.bounded(p.bounded)
	p.bounded = plan.Steps
	plan.Size = sizeFor(&plan, &pattern.Volley.Volley)
	if p.encoded, err = appendChecked(p.encoded[:0], &plan, &pattern.Volley.Volley); err != nil {
		return err
	}
	shared := p.share(plan.Steps)
	pattern.Plan, plan.Steps = shared.encoded, shared.steps
	var steps []Step[Tag]
	for i := range given.Steps {
		if step := &given.Steps[i]; steps == nil && (step.Has(motion.SetsBullet) || step.Target != ecs.None) {
			steps = slices.Clone(given.Steps)
		}
	}
	for ; pattern.First < pattern.Count; pattern.First += plan.Held(&pattern.Volley.Volley) {
		c := p.begin(p.field.newID(), &pattern, kind, plan, steps)
		group.add(p.field, member[Tag]{id: c.id, course: c})
		c.group = group
		p.advance(c, 0) // no hit can be waiting for it
		p.addSlots(c)
		p.schedule(c)
	}
	return nil
}

// share returns a lasting copy of the plan that has just been encoded.
func (p *Plans[Tag]) share(steps []motion.Step) sharedPlan {
	for _, plan := range p.recent {
		if plan.encoded == string(p.encoded) {
			return plan
		}
	}
	copy(p.recent[1:], p.recent[:])
	p.recent[0] = sharedPlan{string(p.encoded), slices.Clone(steps)}
	return p.recent[0]
}

// begin makes a course that has no slots, and puts its record in the scene.
func (p *Plans[Tag]) begin(
	id scene.ID, record *Volley[Tag], kind *scene.Bullet, plan motion.Plan, steps []Step[Tag],
) *course[Tag] {
	if len(p.unused) == 0 {
		p.courses = append(p.courses, &course[Tag]{})
		p.unused = append(p.unused, p.courses[len(p.courses)-1])
	}
	c := p.unused[len(p.unused)-1]
	p.unused = p.unused[:len(p.unused)-1]
	c.id, c.record, c.firstKind = id, *record, kind
	c.plan, c.steps = plan, steps
	c.news.unforeseen = record.Start + plan.From
	c.Begin(&c.record.Volley.Volley, &c.plan, p.field.size)
	p.field.scene.Volleys.Set(id, c.record.Volley)
	return c
}

// end is called when a course's last slot has been released.
func (p *Plans[Tag]) end(c *course[Tag]) {
	p.withdraw(c)
	p.reserved -= c.reserved
	bullets := c.Bullets
	if cap(bullets) > motion.VolleySize {
		bullets = nil
	}
	*c = course[Tag]{Course: motion.Course{Bullets: bullets}, slots: c.slots[:0]}
	p.unused = append(p.unused, c)
}

func (p *Plans[Tag]) withdraw(c *course[Tag]) {
	p.field.scene.Volleys.Remove(c.id)
	p.field.scene.Spent.Remove(c.id)
}

func (p *Plans[Tag]) age(c *course[Tag]) int { return p.field.counter.now - c.record.Start }

// Settle ends the applying of a tick's hits, and takes the steps and the bounces that are due.
func (p *Plans[Tag]) Settle() {
	p.landing = false
	now := p.field.counter.now
	due := &p.due[now%len(p.due)]
	for batch := range slices.Chunk(*due, batchSize) {
		p.prefetch(batch)
		for _, c := range batch {
			if c.wake == now {
				p.settle(c)
			}
		}
	}
	*due = (*due)[:0]
}

// prefetch reads what settling some courses will, in loops so short that the CPU fetches for all of them at once.
func (p *Plans[Tag]) prefetch(courses []*course[Tag]) {
	sum := 0
	for _, c := range courses {
		sum += int(c.Scatter) + c.Leg.Life + c.Style.Since + c.Taken + c.Next() + c.Generation()
		sum += c.record.Start + c.record.Team + c.plan.From + c.wake
	}
	for _, c := range courses {
		if len(c.slots) > 0 {
			v := &p.field.volleys[c.slots[0]]
			sum += v.lastAge + v.Start + v.First + v.Team + int(p.field.wheel.sleepers[c.slots[0]].wake)
		}
		for i := range min(len(c.Bullets), motion.VolleySize) {
			sum += int(c.Bullets[i].End)
		}
	}
	p.prefetched = sum
}

// settleSoon settles a course as soon as no hit is waiting for it.
func (p *Plans[Tag]) settleSoon(c *course[Tag]) {
	if p.landing {
		p.wakeAt(c, p.field.counter.now)
	} else {
		p.settle(c)
	}
}

func (p *Plans[Tag]) settle(c *course[Tag]) {
	c.wake = 0
	if p.flying(c) == 0 {
		return
	}
	first, taken, legStart := c.First, c.Taken, c.Leg.Start
	p.advance(c, p.age(c))
	if c.First != first {
		for slot := range p.slotsOf(c) {
			p.field.retire(slot, p.field.volleys[slot].flying(p.field.counter.now-1))
		}
		p.addSlots(c)
	} else {
		stale := revisedBullets
		if c.Taken != taken || c.Leg.Start != legStart {
			stale = newLeg
		}
		for slot := range p.slotsOf(c) {
			p.revise(c, slot, stale)
		}
	}
	p.schedule(c)
}

func (p *Plans[Tag]) advance(c *course[Tag], age int) {
	c.Advance(age, func(step int) []motion.Vec { return p.aim(c, step) })
	p.work += c.Work
	c.Work = 0
}

func (p *Plans[Tag]) schedule(c *course[Tag]) {
	p.reserve(c)
	if next := c.Next(); next != motion.Never {
		p.wakeAt(c, p.field.counter.now+min(next-p.age(c), longestSleep))
	}
}

func (p *Plans[Tag]) wakeAt(c *course[Tag], tick int) {
	if c.wake != tick {
		c.wake = tick
		p.due[tick%len(p.due)] = append(p.due[tick%len(p.due)], c)
	}
}

// slotsOf yields the slots that a course's present bullets still have.
func (p *Plans[Tag]) slotsOf(c *course[Tag]) func(yield func(int32) bool) {
	return func(yield func(int32) bool) {
		for _, slot := range c.slots {
			if p.field.volleys[slot].course == c && !yield(slot) {
				return
			}
		}
	}
}

func (p *Plans[Tag]) flying(c *course[Tag]) (bullets int) {
	for slot := range p.slotsOf(c) {
		bullets += bits.OnesCount64(p.field.volleys[slot].flying(p.field.counter.now))
	}
	return bullets
}

// addSlots gives a new generation its slots.
func (p *Plans[Tag]) addSlots(c *course[Tag]) {
	f := p.field
	c.slots = c.slots[:0]
	for first := 0; first < len(c.Bullets); first += motion.VolleySize {
		slot, size := f.takeSlot(), min(len(c.Bullets)-first, motion.VolleySize)
		v := &f.volleys[slot]
		v.reset(c.id, &c.record, size)
		v.course = c
		v.Start, v.First, v.Count = f.counter.now, first, first+size
		clear(v.timers)
		f.wheel.add(slot, 0, f.counter.now+1)
		c.slots = append(c.slots, slot)
		c.held++
		p.revise(c, slot, everything)
	}
}

// revision is how much of a slot is out of date.
type revision uint8

const (
	revisedBullets revision = iota // those that its course has revised at this tick
	newLeg                         // those, and its curve
	everything
)

// revise gives a slot what has changed in its course, and wakes the bullets that this concerns.
func (p *Plans[Tag]) revise(c *course[Tag], slot int32, stale revision) {
	f, age := p.field, p.age(c)
	v := &f.volleys[slot]
	oldStart := v.Start
	if stale >= newLeg {
		p.restyle(c, slot)
	}
	legAge := f.counter.now - v.Start
	v.lastAge = legAge + 1
	for i := range v.timers {
		b, timer, bit := &c.Bullets[v.First+i], &v.timers[i], uint64(1)<<i
		if v.spent&bit != 0 {
			continue
		}
		end := oldStart + int(timer.end)
		revised := stale == everything || c.Revised == age && int(b.Revised) == age
		if revised {
			if newEnd := c.record.Start + int(b.End); newEnd != end {
				f.counter.add(v.Team, end, -1)
				f.counter.add(v.Team, newEnd, 1)
				end = newEnd
			}
			v.headings[i] = b.Heading
		}
		if end <= f.counter.now {
			v.spent |= bit
			continue
		}
		if revised || stale >= newLeg {
			timer.end, timer.due = uint16(end-v.Start), 0
			v.pending |= bit
		}
		v.lastAge = max(v.lastAge, int(timer.end))
	}
	f.wheel.wakeBy(slot, f.counter.now+1)
}

// restyle gives a slot its course's present leg and kind of bullet.
func (p *Plans[Tag]) restyle(c *course[Tag], slot int32) {
	v, kind := &p.field.volleys[slot], c.firstKind
	v.Start, v.Life = c.record.Start+c.Leg.Start, c.Leg.Life
	v.Speed, v.Accel, v.Turn = c.Leg.Speed, c.Leg.Accel, c.Leg.Turn
	for i := c.Taken - 1; i >= 0 && c.steps != nil; i-- {
		if step := &c.steps[i]; step.Has(motion.SetsBullet) {
			kind, v.Tag, v.Bullet = step.Kind, step.Tag, scene.Ref(step.Bullet)
			break
		}
	}
	v.radius, v.pierce = float64(kind.Radius*c.Style.Scale), kind.Pierce
	p.field.wheel.sleepers[slot].targets = targetsOf(kind, v.Team)
}

// noteSpent is told of the bullets of a slot that have ended early.
func (p *Plans[Tag]) noteSpent(v *volley[Tag], mask uint64) {
	c := v.course
	for rest := mask; rest != 0; rest &= rest - 1 {
		c.Bullets[v.First+bits.TrailingZeros64(rest)].End = 0
	}
	p.reserve(c)
	if p.flying(c) == 0 {
		p.withdraw(c)
	} else if mask != 0 {
		c.spent.Mark(c.First+v.First, mask)
		p.field.scene.Spent.Set(c.id, c.spent)
	}
}

func (p *Plans[Tag]) reserve(c *course[Tag]) {
	p.reserved -= c.reserved
	c.reserved = 0
	if each, _ := motion.Offspring(c.plan.Steps[c.Taken:], 0); each > 1 {
		c.reserved = p.flying(c) * (each - 1)
	}
	p.reserved += c.reserved
}

// Reserved returns how many more bullets there will be, once those in flight have split.
func (p *Plans[Tag]) Reserved() int { return p.reserved }

// TakeWork returns the work of following plans since it was last called, in tests of one body.
func (p *Plans[Tag]) TakeWork() int {
	work := p.work
	p.work = 0
	return work
}

// Planned describes a volley that has a plan.
type Planned[Tag any] struct {
	*Volley[Tag]        // as it was fired, with its Plan as that now is
	Aims         string // as in scene.Spent
	Reserved     int
	Bytes        int // an estimate of the memory that its steps take
}

// All yields the volleys, in a repeatable order.
func (p *Plans[Tag]) All(yield func(Planned[Tag]) bool) {
	const courseBytes, stepBytes = 800, 400
	for _, c := range p.courses {
		bytes := courseBytes + stepBytes*len(c.plan.Steps) + len(c.record.Plan)*(1+len(c.news.plans))
		if c.id != 0 && !yield(Planned[Tag]{&c.record, c.spent.Aims, c.reserved, bytes}) {
			return
		}
	}
}

// mayBecome tells whether a volley is accepted as any of the bullets that its steps have yet to make it.
func (c *course[Tag]) mayBecome(accept func(*Volley[Tag]) bool) bool {
	later := c.record
	return c.steps != nil && slices.ContainsFunc(c.steps[c.Taken:], func(step Step[Tag]) bool {
		later.Tag, later.Bullet = step.Tag, scene.Ref(step.Bullet)
		return step.Has(motion.SetsBullet) && accept(&later)
	})
}
