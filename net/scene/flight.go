package scene

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
)

// inlineBullets is the most bullets that a flight holds without a further allocation.
const inlineBullets = 16

// flight caches the headings and lifetimes of a volley's bullets.
type flight struct {
	volley    motion.Volley
	headings  []motion.Vec
	lifetimes []int32
	seen      float64 // the tick at which it was first shown
	hidden    uint64  // the bullets that are predicted to have hit something
	cued      bool    // it has replaced a volley that a cue showed

	// A frame visits thousands of flights, and each further allocation would cost it a cache miss.
	inlineLifetimes [inlineBullets]int32
	inlineHeadings  [inlineBullets]motion.Vec
}

// Shot is one bullet at one moment.
type Shot struct {
	Position motion.Vec
	Heading  motion.Vec // a unit vector
	Speed    float64    // along Heading; negative once it has reversed
	index    int
}

// PlacedBullet is a bullet apart from its volley, with all that is needed to draw it standing still.
type PlacedBullet struct {
	Bullet   Ref
	Position motion.Vec
}

// Style is what the bullets of a volley are at one moment.
type Style struct {
	*Bullet     // nil if the catalog has none
	Since   int // the tick at which they became that
	Tint    Color
	Scale   float64 // a factor on both the sprite and the radius
}

// HitRadius returns that of the bullets' hitbox.
func (s Style) HitRadius() float64 { return float64(s.Radius * s.Scale) }

// Style returns what the bullets of a volley are at a tick.
func (v *View) Style(id ID, volley *Volley, tick float64) Style {
	if volley.Plan == "" {
		return Style{Bullet: v.Catalog.Bullets.At(volley.Bullet), Since: volley.Start, Tint: White, Scale: 1}
	}
	f := v.plannedAt(id, volley, tick)
	if f == nil {
		return Style{}
	}
	style := &f.course.Style
	return Style{
		Bullet: v.Catalog.Bullets.At(cmp.Or(Ref(style.Bullet), volley.Bullet)),
		Since:  volley.Start + style.Since,
		Tint:   Color(style.Tint),
		Scale:  style.Scale,
	}
}

// AppendShots appends the bullets of a volley that are in flight at a tick.
func (v *View) AppendShots(dst []Shot, id ID, volley *Volley, tick float64) []Shot {
	if volley.Plan != "" {
		if f := v.plannedAt(id, volley, tick); f != nil {
			return f.appendShots(dst, tick)
		}
		return dst
	}
	age := tick - float64(volley.Start)
	if age < 0 {
		return dst
	}
	f := v.flight(id, &volley.Volley, tick)
	spent := f.hidden
	if record := v.Scene.Spent.Get(id); record != nil {
		spent |= record.Mask
	}
	if v.CatchUp {
		age = shownAge(volley.Start, f.seen, tick)
	}
	reach, turned := volley.Flight(age)
	speed := volley.SpeedAt(age)
	// Filling the fields in place is far cheaper than appending each Shot.
	count, origin, headings := len(dst), volley.Origin, f.headings
	dst = slices.Grow(dst, len(headings))[:count+len(headings)]
	for i, lifetime := range f.lifetimes[:len(headings)] {
		if age < float64(lifetime) && spent>>i&1 == 0 {
			shot := &dst[count]
			shot.Position = origin.Add(reach.Turn(headings[i]))
			shot.Heading = turned.Turn(headings[i])
			shot.Speed = speed
			shot.index = i
			count++
		}
	}
	return dst[:count]
}

func (v *View) flight(id ID, volley *motion.Volley, tick float64) *flight {
	if f := v.flights[id]; f != nil && f.volley == *volley {
		return f
	}
	if v.flights == nil {
		v.flights = map[ID]*flight{}
	}
	if len(v.flights) > 2*v.Scene.Volleys.Len()+64 {
		for cached := range v.flights {
			if v.Scene.Volleys.Get(cached) == nil {
				delete(v.flights, cached)
			}
		}
	}
	f := &flight{volley: *volley, seen: tick}
	size := volley.Size()
	f.headings = slices.Grow(f.inlineHeadings[:0], size)[:size]
	f.lifetimes = slices.Grow(f.inlineLifetimes[:0], size)[:size]
	volley.Headings(f.headings)
	volley.Lifetimes(f.lifetimes, f.headings, v.Catalog.Field)
	v.flights[id] = f
	return f
}
