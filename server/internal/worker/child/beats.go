package child

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker/link"
)

// longestHold is how long a batch waits for its last match.
const longestHold = 4 * time.Millisecond

// beats wakes all of a worker's matches when the server's batch of inputs has come, and sends what they
// answer as one batch. So each process wakes once for all of them. Any goroutine may use it.
type beats struct {
	zero time.Time
	out  *link.Writer

	mutex    sync.Mutex
	latest   time.Time // of the last beat
	sleepers []*sleeper
	awaited  []*sleeper // the light ones that it woke, which are still ticking
	hold     *time.Timer
}

// sleeper is one match.
type sleeper struct {
	wake      chan struct{}
	isTicking atomic.Bool

	// The mutex of beats guards these.
	due     time.Time
	isLight bool
}

func newBeats(zero time.Time, out *link.Writer) *beats {
	b := &beats{zero: zero, out: out}
	b.hold = time.AfterFunc(longestHold, b.stopHolding)
	return b
}

func (b *beats) last() time.Time {
	return b.zero.Add(time.Since(b.zero).Truncate(runner.UpdateInterval))
}

// release wakes the matches that are due.
func (b *beats) release(number int) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.latest = b.zero.Add(time.Duration(number) * runner.UpdateInterval)
	b.sleepers = slices.DeleteFunc(b.sleepers, func(s *sleeper) bool {
		if s.due.After(b.latest) {
			return false
		}
		if s.isLight {
			b.awaited = append(b.awaited, s)
		}
		s.wake <- struct{}{}
		return true
	})
	if len(b.awaited) > 0 {
		b.hold.Reset(longestHold)
	}
}

// sleep follows a tick. It returns true if the next is not due yet, and then the sleeper will be woken.
func (b *beats) sleep(s *sleeper, due time.Time, isLight bool) (mustWait bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	s.isTicking.Store(true)
	mustWait = due.After(b.latest)
	if mustWait {
		s.due = due
		s.isLight = isLight
		b.sleepers = append(b.sleepers, s)
	}
	if mustWait || !slices.Contains(b.awaited, s) {
		b.finish(s)
	}
	return mustWait
}

// leave is for a match that has stopped.
func (b *beats) leave(s *sleeper) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	s.isTicking.Store(false)
	b.finish(s)
}

// finish sends the batch, unless another match is about to add to it.
func (b *beats) finish(s *sleeper) {
	b.awaited = slices.DeleteFunc(b.awaited, func(other *sleeper) bool { return other == s })
	if len(b.awaited) == 0 {
		b.hold.Stop()
		b.out.Flush()
	}
}

func (b *beats) stopHolding() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.awaited = nil
	b.out.Flush()
}
