package bullet

import (
	"cmp"
	"math"
	"math/bits"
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
	Position motion.Vec // the bullet's, at contact
	Tag      Tag

	fraction float64
	order    scene.ID // the target's
	volley   scene.ID
	slot     int32
	shot     int
}

// sweep is memory that Sweep reuses.
type sweep[Tag any] struct {
	awake    []int32
	finished []int32
	contacts []physics.Contact
	hits     []Hit[Tag]
	probes   [motion.VolleySize]physics.Probe
}

// Sweep moves time on by a tick, and returns what the bullets touch on the way: in
// order of impact, then of the ids that idOf gives the targets. None has any effect
// until it is passed to Land. The hits are good until the next Sweep.
func (f *Field[Tag]) Sweep(space *physics.Space, ground *terrain.Ground, idOf func(ecs.Entity) scene.ID) []Hit[Tag] {
	s := &f.sweep
	for _, slot := range s.finished {
		f.release(slot)
	}
	f.census.advance()
	clear(s.hits)
	s.hits, s.finished = s.hits[:0], s.finished[:0]
	s.awake = f.sleep.appendAwake(s.awake[:0], f.census.now, space, ground.Len())
	for _, slot := range s.awake {
		if f.Overworked != nil && f.Overworked() {
			f.sleep.schedule(slot, f.census.now+1)
		} else {
			f.sweepVolley(slot, space, ground)
		}
	}
	for i := range s.hits {
		s.hits[i].order = idOf(s.hits[i].Target)
	}
	slices.SortFunc(s.hits, func(a, b Hit[Tag]) int {
		return cmp.Or(cmp.Compare(a.fraction, b.fraction), cmp.Compare(a.order, b.order), cmp.Compare(a.volley, b.volley), a.shot-b.shot)
	})
	return s.hits
}

func (f *Field[Tag]) sweepVolley(slot int32, space *physics.Space, ground *terrain.Ground) {
	s, v, now := &f.sweep, &f.volleys[slot], f.census.now
	flying, age := v.flying(now-1), float64(now-v.Start)
	from, to := v.Reach(age-1), v.Reach(age)
	for rest := flying; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		s.probes[i] = physics.Probe{
			From: v.Origin.Add(from.Turn(v.shots[i].heading)), To: v.Origin.Add(to.Turn(v.shots[i].heading)),
			Hitbox: motion.Hitbox{Radius: v.radius}, Ignore: v.Source,
		}
	}

	sleep := float64(min(v.Start+v.Life-now, longestSleep))
	speed, gain := math.Abs(v.SpeedAt(age))/motion.TickRate, math.Abs(v.Accel)/(motion.TickRate*motion.TickRate)
	for teams := uint32(physics.Solid(v.targets) & space.Occupied()); teams != 0; teams &= teams - 1 {
		team, nearest := bits.TrailingZeros32(teams), math.MaxFloat32
		for rest := flying; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest)
			var clearance float64
			if s.contacts, clearance = space.AppendContacts(s.contacts[:0], team, &s.probes[i]); clearance < nearest {
				nearest = clearance
			}
			if space.Work += hitWork * len(s.contacts); len(s.contacts) > 0 && f.Overworked != nil && f.Overworked() {
				nearest = 0
				break
			}
			for _, contact := range s.contacts {
				f.note(slot, i, contact, false)
			}
		}
		sleep = min(sleep, ticksToClose(nearest, speed+f.sleep.pace[team], gain))
	}
	if !v.ghost && ground.Len() > 0 {
		sleep = min(sleep, 1)
		for rest := flying; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest)
			if contact, met := ground.Cast(s.probes[i].From, s.probes[i].To); met {
				f.note(slot, i, contact, true)
			}
		}
	}

	if flying == 0 || now >= v.Start+v.Life {
		s.finished = append(s.finished, slot) // not yet: its hits have still to land
	} else {
		f.sleep.schedule(slot, now+max(1, int(sleep)))
	}
}

// ticksToClose returns the least time in which a gap closes, at a speed that gains so much each tick.
func ticksToClose(gap, speed, gain float64) float64 {
	if gap <= 0 {
		return 0
	}
	return 2 * gap / (speed + math.Sqrt(float64(speed*speed)+float64(2*gain*gap)))
}

func (f *Field[Tag]) note(slot int32, shot int, contact physics.Contact, terrain bool) {
	v, probe := &f.volleys[slot], &f.sweep.probes[shot]
	f.sweep.hits = append(f.sweep.hits, Hit[Tag]{
		Target: contact.Entity, Terrain: terrain, Tag: v.Tag,
		Position: probe.From.Add(probe.To.Sub(probe.From).Scale(contact.Fraction)),
		fraction: contact.Fraction, volley: v.id, slot: slot, shot: shot,
	})
}

// Land makes a hit happen, and reports whether it did: it does not if the bullet is
// spent already, or has struck this target before.
func (f *Field[Tag]) Land(hit *Hit[Tag]) bool {
	v := &f.volleys[hit.slot]
	if v.spent>>hit.shot&1 != 0 {
		return false
	}
	if !v.pierce || hit.Terrain {
		f.spend(v, 1<<hit.shot)
		return true
	}
	if v.struck == nil {
		v.struck = map[ecs.Entity]uint64{}
	}
	earlier := v.struck[hit.Target]
	v.struck[hit.Target] |= 1 << hit.shot
	return earlier>>hit.shot&1 == 0
}
