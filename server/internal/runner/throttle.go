package runner

import (
	"slices"
	"time"
)

const (
	// A throttle starts at more bytes than the campaign ever needs. It never goes below what that usually does,
	// since acknowledgements can be late for reasons that sending less would not mend.
	initialLimit, minLimit = 2400, 600
	// maxQueueing is how long packets may wait on the way before fewer are sent.
	maxQueueing = 70 * time.Millisecond
	// slightQueueing is no sign of a queue: a client acknowledges only every second tick.
	slightQueueing = 40 * time.Millisecond
	// trialTime is how long a new limit is tried, beyond the round trip, before it is raised again.
	trialTime = 130 * time.Millisecond
	// carefulFor is how long after meeting a line's limit a throttle probes it only gently.
	carefulFor = 10 * time.Second
	// baseSeconds is how far back a line's own round trip is looked for, so that a change of route is followed.
	baseSeconds = 30
	// keptBatches covers as long as a player may be silent.
	keptBatches = stallTicks / 2
	// keptSamples are judged together, as any one may be late by chance.
	keptSamples = 5
)

// throttle finds how many bytes a batch may have without queueing on its way to a player. Congestion control
// alone fills whatever buffers a line has, and TCP does not even tell its window. So this times the
// player's acknowledgements, sends less when they grow late, and more while they do not and more is waiting.
type throttle struct {
	limit        float64
	setAt, cutAt time.Time
	limitUsed    bool // by a batch, since it was set

	batches    []sentBatch // oldest first
	totalBytes int

	samples []ackSample // the latest
	fastest []ackSample // of each second
}

type sentBatch struct {
	first, last uint32 // sequence numbers
	at          time.Time
	totalBytes  int // sent up to its end
}

// ackSample is the round trip of one batch.
type ackSample struct {
	at         time.Time
	took       time.Duration
	totalBytes int // the batch's
}

func newThrottle() throttle { return throttle{limit: initialLimit} }

// sent records a batch.
func (t *throttle) sent(first, last uint32, bytes int, now time.Time) {
	const nearlyAll = 0.75
	if float64(bytes) >= nearlyAll*t.limit {
		t.limitUsed = true
	}
	t.totalBytes += bytes
	t.batches = keepLast(t.batches, sentBatch{first, last, now, t.totalBytes}, keptBatches)
}

// acknowledged records the latest packet that a player had at some time, and adjusts the limit.
func (t *throttle) acknowledged(latest uint32, now time.Time) {
	i := slices.IndexFunc(t.batches, func(b sentBatch) bool { return latest-b.first <= b.last-b.first })
	if i < 0 {
		return
	}
	batch := t.batches[i]
	t.addSample(ackSample{at: now, took: now.Sub(batch.at), totalBytes: batch.totalBytes})

	// Only what was sent under the present limit tells how that does.
	queueing := shortest(t.samples) - shortest(t.fastest)
	if queueing > maxQueueing && batch.at.After(t.cutAt) {
		t.cut(queueing, now)
	} else if queueing < slightQueueing && t.limitUsed && batch.at.Sub(t.setAt) > trialTime {
		t.raise(now)
	}
}

func (t *throttle) addSample(sample ackSample) {
	t.samples = keepLast(t.samples, sample, keptSamples)
	last := len(t.fastest) - 1
	if last >= 0 && sample.at.Sub(t.fastest[last].at) < time.Second {
		t.fastest[last].took = min(t.fastest[last].took, sample.took)
	} else {
		t.fastest = keepLast(t.fastest, sample, baseSeconds)
	}
}

// cut leaves room for the queue to drain. While there is one, what is acknowledged is all that the line carries.
func (t *throttle) cut(queueing time.Duration, now time.Time) {
	const drainWithin, deepest = 600 * time.Millisecond, 0.4
	first, last := t.samples[0], t.samples[len(t.samples)-1]
	intervals := max(1, last.at.Sub(first.at).Seconds()/UpdateInterval.Seconds())
	carried := min(t.limit, float64(last.totalBytes-first.totalBytes)/intervals)
	draining := carried * (1 - queueing.Seconds()/drainWithin.Seconds())
	t.setLimit(max(minLimit, deepest*t.limit, draining), now)
	t.cutAt = now
}

func (t *throttle) raise(now time.Time) {
	const bold, careful = 1.5, 1.08
	if now.Sub(t.cutAt) < carefulFor {
		t.setLimit(t.limit*careful, now)
	} else {
		t.setLimit(t.limit*bold, now)
	}
}

func (t *throttle) setLimit(limit float64, now time.Time) {
	t.limit = limit
	t.setAt = now
	t.limitUsed = false
}

// keepLast appends to a list, and drops its first item if it is full.
func keepLast[T any](list []T, item T, capacity int) []T {
	if len(list) == capacity {
		list = slices.Delete(list, 0, 1)
	}
	return append(list, item)
}

func shortest(samples []ackSample) time.Duration {
	return slices.MinFunc(samples, func(a, b ackSample) int { return int(a.took - b.took) }).took
}
