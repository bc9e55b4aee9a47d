package room

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker"
)

// ErrOver is the error of using a match that has ended or been cancelled. The room has another.
var ErrOver = errors.New("the match is over")

var errCrashed = errors.New("the match has crashed; the server's log has the details")

// Match is a room's handle on a runner. It starts when its players are ready, and is dropped with the last of them.
// If its worker fails it is over too, and another Match goes on from its journal.
// Any goroutine may call its exported methods.
type Match struct {
	room    *Room
	job     *worker.Job
	parent  *runnerParent
	journal *journal
	calls   calls

	media    atomic.Pointer[Media]
	lastSeat atomic.Int64
	died     atomic.Bool
	finished atomic.Bool

	loaded   chan struct{} // is closed once it has loaded, or has failed to
	loadErr  error
	loadOnce sync.Once
	over     chan struct{}
	markOver func()
	stopped  chan struct{} // is closed once its runner has
}

// newMatch returns one that must be opened.
func newMatch(r *Room, journal *journal) *Match {
	m := &Match{
		room:    r,
		journal: journal,
		loaded:  make(chan struct{}),
		over:    make(chan struct{}),
		stopped: make(chan struct{}),
	}
	m.markOver = sync.OnceFunc(func() { close(m.over) })
	m.parent = newRunnerParent(m)
	return m
}

// open has the runner stop when the room closes, so that no match can hold up the server's stop.
func (m *Match) open(opening worker.Opening) (err error) {
	settings := m.room.settings
	opening.Workshop = settings.Dev
	settings.Running.Add(1)
	m.job, err = settings.Workers.Open(opening, m.parent)
	if err != nil {
		settings.Running.Done()
		return err
	}
	cancelStop := context.AfterFunc(m.room.ctx, func() { m.job.Post(&runner.Stop{}) })
	settings.Running.Go(func() {
		<-m.stopped
		cancelStop()
	})
	return nil
}

// markLoaded takes why it could not load, or nil. Only its first call counts.
func (m *Match) markLoaded(err error) {
	m.loadOnce.Do(func() {
		m.loadErr = err
		close(m.loaded)
	})
}

func (r *Room) closeAsCrashed() { r.Close(errCrashed) }

// Over is closed when the match has ended or been cancelled.
func (m *Match) Over() <-chan struct{} { return m.over }

// Stopped is closed when its seats can get no more updates. That is after Over.
func (m *Match) Stopped() <-chan struct{} { return m.stopped }

// Finished tells whether the match was played to an outcome.
func (m *Match) Finished() bool { return m.finished.Load() }

func (m *Match) isOver() bool {
	select {
	case <-m.over:
		return true
	default:
		return false
	}
}
