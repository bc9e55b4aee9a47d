// Package bullet keeps the volleys in flight and finds what they strike.
//
// A bullet is never moved: its position is a formula of the tick. So a volley costs
// something only when it is looked at, and it sleeps until a target could first
// reach one of its bullets.
package bullet

import (
	"math/bits"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Volley is what Fire needs to know. Tag comes back with each of its hits.
type Volley[Tag any] struct {
	scene.Volley
	Source ecs.Entity // never struck by it
	Tag    Tag
}

type volley[Tag any] struct {
	Volley[Tag]
	id            scene.ID // 0 in a free slot
	radius        float64
	targets       uint32
	pierce, ghost bool
	spent         uint64
	shots         []shot
	struck        map[ecs.Entity]uint64 // for those that pierce, which of them have struck each target
}

type shot struct {
	heading motion.Vec
	end     int // the tick whose sweep is its last
}

// Field is every volley of a match. It keeps the scene's record of them.
type Field[Tag any] struct {
	// Overworked, if set, can cut a Sweep short. The volleys that are left strike nothing in that tick.
	Overworked func() bool

	scene   *scene.Scene
	size    motion.Vec
	volleys []volley[Tag]
	free    []int32
	lastID  scene.ID
	census  census
	sleep   dormitory
	sweep   sweep[Tag]
}

// NewField returns an empty field of a size.
func NewField[Tag any](s *scene.Scene, size motion.Vec) *Field[Tag] {
	const usualHits = 256
	return &Field[Tag]{scene: s, size: size, sweep: sweep[Tag]{
		hits: make([]Hit[Tag], 0, usualHits), contacts: make([]physics.Contact, 0, usualHits),
	}}
}

// Fire starts a pattern of bullets of a kind.
func (f *Field[Tag]) Fire(pattern Volley[Tag], kind *scene.Bullet) {
	pattern.Volley.Volley = pattern.Quantised()
	for ; pattern.First < pattern.Count; pattern.First += motion.VolleySize {
		slot := f.takeSlot()
		v := &f.volleys[slot]
		*v = volley[Tag]{
			Volley: pattern, id: f.scene.Volleys.NextID(&f.lastID), radius: kind.Radius, targets: kind.Targets(pattern.Team),
			pierce: kind.Pierce, ghost: kind.Ghost, shots: slices.Grow(v.shots[:0], pattern.Size()), struck: v.struck,
		}
		longest := 0
		for i := range v.Size() {
			heading := v.Heading(i)
			lifetime := v.Lifetime(heading, f.size)
			v.shots = append(v.shots, shot{heading, v.Start + lifetime})
			f.census.add(v.Team, v.Start+lifetime, 1)
			longest = max(longest, lifetime)
		}
		v.Life = longest // so that every scene drops the record when its last bullet has gone
		f.scene.Volleys.Set(v.id, v.Volley.Volley)
		f.sleep.admit(slot, v.targets, v.Start+1)
	}
}

func (f *Field[Tag]) takeSlot() int32 {
	if last := len(f.free) - 1; last >= 0 {
		slot := f.free[last]
		f.free = f.free[:last]
		return slot
	}
	f.volleys = append(f.volleys, volley[Tag]{})
	f.scene.Spent.Reserve(len(f.volleys))
	return int32(len(f.volleys) - 1)
}

func (f *Field[Tag]) release(slot int32) {
	v := &f.volleys[slot]
	clear(v.struck)
	*v = volley[Tag]{shots: v.shots, struck: v.struck}
	f.sleep.dismiss(slot)
	f.free = append(f.free, slot)
}

// flying returns the mask of a volley's bullets that outlive a tick.
func (v *volley[Tag]) flying(tick int) (mask uint64) {
	for i := range v.shots {
		if v.shots[i].end > tick {
			mask |= 1 << i
		}
	}
	return mask &^ v.spent
}

// spend ends some bullets of a volley early.
func (f *Field[Tag]) spend(v *volley[Tag], mask uint64) {
	v.spent |= mask
	for ; mask != 0; mask &= mask - 1 {
		f.census.add(v.Team, v.shots[bits.TrailingZeros64(mask)].end, -1)
	}
	if v.flying(f.census.now) == 0 {
		f.scene.Volleys.Remove(v.id)
	} else {
		f.scene.Spent.Set(v.id, scene.Spent{Mask: v.spent, Until: v.Start + v.Life})
	}
}

// Count returns how many bullets a set of teams has in flight.
func (f *Field[Tag]) Count(teams uint32) int { return f.census.count(teams) }

// Volleys returns how many volleys are kept.
func (f *Field[Tag]) Volleys() int { return len(f.volleys) - len(f.free) }

// Clear ends the bullets of a set of teams whose positions are accepted, and returns how many.
func (f *Field[Tag]) Clear(teams uint32, accept func(motion.Vec) bool) (cleared int) {
	now := f.census.now
	for slot := range f.volleys {
		v := &f.volleys[slot]
		if v.id == 0 || teams>>v.Team&1 == 0 {
			continue
		}
		// A bullet in its last tick no longer counts, but its hit may still be waiting its turn.
		counted, reach := v.flying(now), v.Reach(float64(now-v.Start))
		var mask uint64
		for rest := v.flying(now - 1); rest != 0; rest &= rest - 1 {
			if i := bits.TrailingZeros64(rest); accept(v.Origin.Add(reach.Turn(v.shots[i].heading))) {
				mask |= 1 << i
			}
		}
		if mask != 0 {
			cleared += bits.OnesCount64(mask & counted)
			f.spend(v, mask)
		}
	}
	return cleared
}

// Withdraw ends the volleys that are accepted.
func (f *Field[Tag]) Withdraw(accept func(*Volley[Tag]) bool) {
	for slot := range f.volleys {
		if v := &f.volleys[slot]; v.id != 0 && accept(&v.Volley) {
			f.spend(v, v.flying(f.census.now-1))
		}
	}
}

// All yields each volley that has bullets in flight, with their mask, in a repeatable order.
func (f *Field[Tag]) All(yield func(*Volley[Tag], uint64) bool) {
	for slot := range f.volleys {
		if v := &f.volleys[slot]; v.id != 0 {
			if mask := v.flying(f.census.now); mask != 0 && !yield(&v.Volley, mask) {
				return
			}
		}
	}
}
