package bullet

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// hitWork is what listing, sorting and landing a hit count as, in tests of one body.
const hitWork = 50

// Hit is a bullet that touches a target, or terrain, during a tick.
type Hit[Tag any] struct {
	Target   ecs.Entity
	Terrain  bool
	Graze    bool       // it has come within the target's circle of Grazers
	Position motion.Vec // the bullet's, at contact
	Tag      Tag

	fraction float64
	order    scene.ID // the target's
	volley   scene.ID
	slot     int32
	shot     int           // in its slot
	number   int           // in its pattern, or in its course's Bullets
	surface  scene.Surface // that it bounces off, if it has a Normal
}

// sweep is the state of a Sweep, whose memory the next one reuses.
type sweep[Tag any] struct {
	awake    []int32
	finished []int32
	contacts []physics.Contact
	hits     []Hit[Tag]

	space        *physics.Space
	ground       *terrain.Ground
	groundTravel float64
	tests        [batchSize]volleyTest
	prefetched   float64 // so that the reads are not compiled away
}

// Sweep moves time on by a tick, and returns what the bullets touch on the way: in
// order of impact, then of the ids that idOf gives the targets. None has any effect
// until it is passed to Apply. The hits are good until Plans.Settle, which must follow.
func (f *Field[Tag]) Sweep(space *physics.Space, ground *terrain.Ground, idOf func(ecs.Entity) scene.ID) []Hit[Tag] {
	s := &f.sweep
	for _, slot := range s.finished {
		f.release(slot)
	}
	f.counter.advance()
	f.Plans.landing = true
	clear(s.hits)
	s.hits, s.finished = s.hits[:0], s.finished[:0]
	s.space = space
	s.ground = ground
	s.groundTravel = ground.Travel()
	now := f.counter.now
	if a := f.assumed.check(now, space, &f.Grazers.space, ground); a != (violations{}) {
		f.wheel.wakeAffected(a, now)
	}
	s.awake = f.wheel.appendAwake(s.awake[:0], now)
	for batch := range slices.Chunk(s.awake, batchSize) {
		f.prepare(batch)
		for i, slot := range batch {
			if f.overBudget() {
				f.wheel.sleepers[slot].woken |= everyBullet // some will have ended by then
				f.wheel.schedule(slot, now+1)
			} else {
				f.visit(&s.tests[i])
			}
		}
	}
	if f.assumed.present&grazeTarget != 0 {
		f.Grazers.space.EndTick()
	}
	// The order of the slots shows in All, so it must not depend on that of waking.
	slices.SortFunc(s.finished, func(a, b int32) int {
		return cmp.Or(cmp.Compare(f.volleys[a].id, f.volleys[b].id), cmp.Compare(a, b))
	})
	for i := range s.hits {
		s.hits[i].order = idOf(s.hits[i].Target)
	}
	slices.SortFunc(s.hits, func(a, b Hit[Tag]) int {
		return cmp.Or(
			cmp.Compare(a.fraction, b.fraction),
			cmp.Compare(a.order, b.order),
			cmp.Compare(a.volley, b.volley),
			a.number-b.number,
			a.rank()-b.rank(),
		)
	})
	return s.hits
}

// rank puts a bullet's graze before its hit on the same target.
func (h *Hit[Tag]) rank() int {
	if h.Graze {
		return 0
	}
	return 1
}

func (f *Field[Tag]) overBudget() bool { return f.OverBudget != nil && f.OverBudget() }

// strikeTeam notes which of a team's bodies the bullet touches, and returns its clearance.
func (f *Field[Tag]) strikeTeam(t *volleyTest, shot, team int) (clearance float64) {
	s := &f.sweep
	s.contacts, clearance = s.space.AppendContacts(s.contacts[:0], team, &t.probe)
	s.space.Work += hitWork * len(s.contacts)
	if len(s.contacts) > 0 && f.overBudget() {
		t.cutShort = true
		return 0
	}
	for _, contact := range s.contacts {
		f.addHit(t, shot, contact)
	}
	return clearance
}

// strikeGround is strikeTeam for the terrain.
func (f *Field[Tag]) strikeGround(t *volleyTest, shot int) (clearance float64) {
	s := &f.sweep
	clearance = s.ground.Clearance(t.probe.To) - rounding
	if clearance > t.Step+s.groundTravel {
		return clearance
	}
	if contact, met := s.ground.Cast(t.probe.From, t.probe.To); met {
		hit := f.addHit(t, shot, contact)
		hit.Terrain = true
		if f.volleys[t.slot].bounces(shot) {
			hit.surface, _ = s.ground.Surface(t.probe.From, t.probe.To, contact)
		}
	}
	return clearance
}

func (f *Field[Tag]) addHit(t *volleyTest, shot int, contact physics.Contact) *Hit[Tag] {
	v, probe := &f.volleys[t.slot], &t.probe
	f.sweep.hits = append(f.sweep.hits, Hit[Tag]{
		Target: contact.Entity, Tag: v.Tag,
		Position: probe.From.Add(probe.To.Sub(probe.From).Scale(contact.Fraction)),
		fraction: contact.Fraction, volley: v.id, slot: t.slot, shot: shot, number: v.First + shot,
	})
	return &f.sweep.hits[len(f.sweep.hits)-1]
}

// Apply makes a hit happen, and reports whether it did: it does not if the bullet is
// spent already, or has pierced or grazed this target before.
func (f *Field[Tag]) Apply(hit *Hit[Tag]) bool {
	v := &f.volleys[hit.slot]
	if v.spent>>hit.shot&1 != 0 {
		return false
	}
	if hit.Graze || v.pierce && !hit.Terrain {
		return f.mark(hit.slot, mark{hit.Target, hit.Graze}, hit.shot)
	}
	if !hit.Terrain && f.marks[hit.slot][mark{target: hit.Target}]>>hit.shot&1 != 0 {
		return false // it pierced the target before a step changed it
	}
	if hit.surface.Normal != (motion.Vec{}) {
		f.Plans.rebound(hit)
	}
	f.spend(hit.slot, 1<<hit.shot)
	return true
}
