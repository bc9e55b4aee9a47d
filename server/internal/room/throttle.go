package room

import (
	"slices"
	"time"
)

const (
	// A throttle starts at more than the campaign ever needs. It never goes below what that usually does,
	// since answers can be late for reasons that sending less would not mend.
	firstLimit, leastLimit = 2400, 600
	// mostQueueing is how long packets may wait on the way before fewer are sent.
	mostQueueing = 70 * time.Millisecond
	// slightQueueing is no sign of a queue: a client answers only every second tick.
	slightQueueing = 40 * time.Millisecond
	// trialTime is how long a new limit is tried, beyond the round trip, before it is raised again.
	trialTime = 130 * time.Millisecond
	// carefulFor is how long after meeting a line's limit a throttle probes it only gently.
	carefulFor = 10 * time.Second
	// baseSeconds is how far back a line's own round trip is looked for, so that a change of route is followed.
	baseSeconds = 30
	// timedBatches is how many are remembered: as long as a player may be silent.
	timedBatches = stallTicks / 2
)

// throttle finds how many bytes a batch may have without queueing on its way to a player. Congestion control
// alone fills whatever buffers a line has, and TCP does not even tell its window. So this times the
// player's acknowledgements, sends less when they grow late, and more while they do not and more is waiting.
type throttle struct {
	limit        float64
	setAt, cutAt time.Time
	full         bool // a batch has used the limit, since that was set

	batches []timedBatch // oldest first
	bytes   int          // of all that have been sent

	answers  []answer // the latest few, as any one may be late by chance
	quickest []answer // of each second
}

type timedBatch struct {
	first, last uint32 // sequence numbers
	at          time.Time
	through     int // the bytes of all up to its end
}

type answer struct {
	at      time.Time
	took    time.Duration
	through int
}

func newThrottle() throttle { return throttle{limit: firstLimit} }

// sent notes a batch.
func (t *throttle) sent(first, last uint32, bytes int, now time.Time) {
	const nearlyAll = 0.75
	t.full = t.full || float64(bytes) >= nearlyAll*t.limit
	t.bytes += bytes
	t.batches = keepLast(t.batches, timedBatch{first, last, now, t.bytes}, timedBatches)
}

func keepLast[T any](list []T, item T, most int) []T {
	if len(list) == most {
		list = slices.Delete(list, 0, 1)
	}
	return append(list, item)
}

func leastTime(answers []answer) time.Duration {
	return slices.MinFunc(answers, func(a, b answer) int { return int(a.took - b.took) }).took
}

// heard notes which packet a player had last, at some time.
func (t *throttle) heard(latest uint32, now time.Time) {
	const judgedAnswers = 5
	i := slices.IndexFunc(t.batches, func(b timedBatch) bool { return latest-b.first <= b.last-b.first })
	if i < 0 {
		return
	}
	batch := t.batches[i]
	heard := answer{now, now.Sub(batch.at), batch.through}
	t.answers = keepLast(t.answers, heard, judgedAnswers)
	if last := len(t.quickest) - 1; last >= 0 && now.Sub(t.quickest[last].at) < time.Second {
		t.quickest[last].took = min(t.quickest[last].took, heard.took)
	} else {
		t.quickest = keepLast(t.quickest, heard, baseSeconds)
	}

	// Only what was sent under the present limit tells how that does.
	queueing := leastTime(t.answers) - leastTime(t.quickest)
	if queueing > mostQueueing && batch.at.After(t.cutAt) {
		t.cut(queueing, now)
	} else if queueing < slightQueueing && t.full && batch.at.Sub(t.setAt) > trialTime {
		t.raise(now)
	}
}

// cut leaves room for the queue to drain. While one stands, what is answered is all that the line carries.
func (t *throttle) cut(queueing time.Duration, now time.Time) {
	const drainWithin, deepest = 600 * time.Millisecond, 0.4
	first, last := t.answers[0], t.answers[len(t.answers)-1]
	intervals := max(1, last.at.Sub(first.at).Seconds()/stateInterval.Seconds())
	carried := min(t.limit, float64(last.through-first.through)/intervals)
	draining := carried * (1 - queueing.Seconds()/drainWithin.Seconds())
	t.limit = max(leastLimit, deepest*t.limit, draining)
	t.setAt, t.cutAt, t.full = now, now, false
}

func (t *throttle) raise(now time.Time) {
	const bold, careful = 1.5, 1.08
	if now.Sub(t.cutAt) < carefulFor {
		t.limit *= careful
	} else {
		t.limit *= bold
	}
	t.setAt, t.full = now, false
}
