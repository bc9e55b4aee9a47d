package motion

import (
	"cmp"
	"math"
	"sort"
)

const (
	// MaxKeys is the most in a track.
	MaxKeys = 1024
	// KeyGap is the fewest seconds between two, so that no speed overflows.
	KeyGap = 0.001
)

// Track is a list of keyframes, in order of time.
type Track struct {
	ID   string `json:"id,omitempty"`
	Keys []Key  `json:"keys"`
	// Smooth joins the keys with a curve instead of straight lines.
	Smooth bool `json:"smooth,omitempty"`
	// Loop starts again at the end, from where the last key left off.
	Loop bool `json:"loop,omitempty"`
}

// Key is where and how to be at a time.
type Key struct {
	ID       int     `json:"id,omitempty"`
	Time     float64 `json:"time"`
	Position Vec     `json:"position"`
	// EaseIn slows the approach to it, and EaseOut the departure.
	EaseIn  bool    `json:"ease_in,omitempty"`
	EaseOut bool    `json:"ease_out,omitempty"`
	Angle   float64 `json:"angle,omitempty"`
	Style
	Event string `json:"event,omitempty"`
}

// Style is how a track changes its follower's look. What is zero changes nothing.
type Style struct {
	Scale float64 `json:"scale,omitempty"` // a factor
	Tint  uint32  `json:"tint,omitempty"`  // 0xRRGGBBAA, which multiplies
	Frame int     `json:"frame,omitempty"`
}

// Seconds returns the time of the last key.
func (t *Track) Seconds() float64 {
	if len(t.Keys) == 0 {
		return 0
	}
	return t.Keys[len(t.Keys)-1].Time
}

// Offset returns the position at a time, relative to the first key.
func (t *Track) Offset(seconds float64) Vec {
	if len(t.Keys) < 2 {
		return Vec{}
	}
	first, last := &t.Keys[0], &t.Keys[len(t.Keys)-1]
	var laps Vec
	if t.Loop && last.Time > 0 {
		count := math.Floor(seconds / last.Time)
		laps = last.Position.Sub(first.Position).Scale(count)
		seconds -= float64(count * last.Time)
	}
	return t.position(seconds).Sub(first.Position).Add(laps)
}

// between returns the places of the keys before and after a time, and how much of the way has been covered.
func (t *Track) between(seconds float64) (before, next int, way float64) {
	next = sort.Search(len(t.Keys), func(i int) bool { return t.Keys[i].Time > seconds })
	if next == 0 || next == len(t.Keys) {
		return max(next-1, 0), max(next-1, 0), 0
	}
	from, to, ease := &t.Keys[next-1], &t.Keys[next], Linear
	if from.EaseOut {
		ease |= EaseIn
	}
	if to.EaseIn {
		ease |= EaseOut
	}
	return next - 1, next, ease.Apply((seconds - from.Time) / (to.Time - from.Time))
}

// At returns the angle and the style at a time. A frame holds until the next key.
func (t *Track) At(seconds float64) (angle float64, style Style) {
	if len(t.Keys) == 0 {
		return 0, style
	}
	if t.Loop && t.Seconds() > 0 {
		seconds -= float64(math.Floor(seconds/t.Seconds()) * t.Seconds())
	}
	before, next, way := t.between(seconds)
	from, to := &t.Keys[before], &t.Keys[next]
	mix := func(a, b float64) float64 { return a + float64((b-a)*way) }
	style = from.Style
	if from.Scale != to.Scale {
		style.Scale = mix(cmp.Or(from.Scale, 1), cmp.Or(to.Scale, 1))
	}
	if from.Tint != to.Tint {
		style.Tint = 0
		for shift := 0; shift < 32; shift += 8 {
			channel := func(tint uint32) float64 { return float64(cmp.Or(tint, math.MaxUint32) >> shift & 0xFF) }
			style.Tint |= uint32(mix(channel(from.Tint), channel(to.Tint))) << shift
		}
	}
	return mix(from.Angle, to.Angle), style
}

func (t *Track) position(seconds float64) Vec {
	before, next, way := t.between(seconds)
	from, to := &t.Keys[before], &t.Keys[next]
	if before == next {
		return from.Position
	}
	span := to.Time - from.Time
	chord := to.Position.Sub(from.Position)
	straight := from.Position.Add(chord.Scale(way))
	if !t.Smooth {
		return straight
	}
	// A cubic Hermite curve, written as the chord plus how far each end's velocity bends it.
	leaving := t.velocityAt(next - 1).Scale(span).Sub(chord)
	arriving := t.velocityAt(next).Scale(span).Sub(chord)
	return straight.Add(leaving.Scale(1 - way).Sub(arriving.Scale(way)).Scale(way * (1 - way)))
}

func (t *Track) velocityAt(key int) Vec {
	before, after := &t.Keys[max(key-1, 0)], &t.Keys[min(key+1, len(t.Keys)-1)]
	return after.Position.Sub(before.Position).Scale(1 / (after.Time - before.Time))
}
