package motion

import (
	"math"
	"sort"
)

// Track is a list of keyframes, in order of time.
type Track struct {
	Keys []Key `json:"keys"`
	// Smooth joins the keys with a curve instead of straight lines.
	Smooth bool `json:"smooth,omitempty"`
	// Loop starts again at the end, from where the last key left off.
	Loop bool `json:"loop,omitempty"`
}

// Key is a place to be at a time. Ease shapes the approach to it.
type Key struct {
	Time     float64 `json:"time"`
	Position Vec     `json:"position"`
	Ease     Ease    `json:"ease,omitempty"`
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
	first, last := t.Keys[0], t.Keys[len(t.Keys)-1]
	var laps Vec
	if t.Loop && last.Time > 0 {
		count := math.Floor(seconds / last.Time)
		laps = last.Position.Sub(first.Position).Scale(count)
		seconds -= float64(count * last.Time)
	}
	return t.position(seconds).Sub(first.Position).Add(laps)
}

func (t *Track) position(seconds float64) Vec {
	next := sort.Search(len(t.Keys), func(i int) bool { return t.Keys[i].Time > seconds })
	if next == 0 || next == len(t.Keys) {
		return t.Keys[max(next-1, 0)].Position
	}
	from, to := t.Keys[next-1], t.Keys[next]
	span := to.Time - from.Time
	way := to.Ease.Apply((seconds - from.Time) / span)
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
	before, after := t.Keys[max(key-1, 0)], t.Keys[min(key+1, len(t.Keys)-1)]
	return after.Position.Sub(before.Position).Scale(1 / (after.Time - before.Time))
}
