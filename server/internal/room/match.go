package room

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/crash"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

// ErrOver is the error of using a match that has ended or been cancelled. The room has another.
var ErrOver = errors.New("the match is over")

var errCrashed = errors.New("the match has crashed; the server's log has the details")

// matchRunner is a runner.Runner, or under --dev, the workshop.Workshop around one.
type matchRunner interface {
	Post(runner.Message)
	Run()
}

// Match is a room's handle on a runner. It starts when its players are ready, and is dropped with the last of them.
// Any goroutine may call its exported methods.
type Match struct {
	room   *Room
	runner matchRunner
	parent *runnerParent
	calls  calls

	mods     atomic.Pointer[engine.Library] // the newest for the runner
	media    atomic.Pointer[Media]
	lastSeat atomic.Int64
	died     atomic.Bool
	finished atomic.Bool
	over     chan struct{}
	markOver func()
}

// loadMatch returns one that must be run or discarded.
func loadMatch(r *Room, spec runner.Spec, mods *engine.Library) (_ *Match, err error) {
	m := &Match{room: r, over: make(chan struct{})}
	m.markOver = sync.OnceFunc(func() { close(m.over) })
	m.mods.Store(mods)
	m.parent = newRunnerParent(m)
	if r.settings.Dev {
		m.runner, err = workshop.New(spec, m.mods.Load, m.parent)
	} else {
		m.runner, err = runner.New(spec, m.mods.Load, m.parent)
	}
	if err != nil {
		m.parent.close()
		return nil, err
	}
	return m, nil
}

// run stops the runner when the room closes, so that no match can hold up the server's stop.
func (m *Match) run() {
	defer crash.Contain(m.room.log, "cleaning up after a crash failed", m.room.closeAsCrashed)
	defer m.parent.close()
	defer m.room.endMatch(m)
	cancelStop := context.AfterFunc(m.room.ctx, func() { m.runner.Post(&runner.Stop{}) })
	defer cancelStop()
	m.runner.Run()
}

// discard frees a match that nobody has been given.
func (m *Match) discard() {
	m.markOver()
	m.runner.Post(&runner.Stop{})
	m.run()
}

func (r *Room) closeAsCrashed() { r.Close(errCrashed) }

// reload replaces any mods that the runner has yet to take.
func (m *Match) reload(mods *engine.Library) {
	m.mods.Store(mods)
	m.runner.Post(&runner.Reload{})
}

// Over is closed when the match has ended or been cancelled.
func (m *Match) Over() <-chan struct{} { return m.over }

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
