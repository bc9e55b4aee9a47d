package room

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/crash"
	"github.com/perilune-engine/perilune/server/internal/workshop"
	"github.com/perilune-engine/perilune/server/storage"
)

const (
	// gatherWithin is how long a host who is ready waits for the others, who can still join later.
	gatherWithin = 30 * time.Second
	gatherPoll   = 20 * time.Millisecond
)

// ErrOver is Join's error for a match that has ended or been called off. The room has another.
var ErrOver = errors.New("the match is over")

var errCrashed = errors.New("the match has crashed; the server's log has the details")

// Match is a match that starts when its players are ready, and is dropped with the last of them.
// Any goroutine may call its exported methods.
type Match struct {
	room     *Room
	setup    engine.Setup
	game     *engine.Match
	media    atomic.Pointer[Media]
	died     atomic.Bool
	reloads  chan *engine.Library
	requests chan func() // to be done on its goroutine
	over     chan struct{}
	callOff  func()
	finished atomic.Bool
	faults   faults
	saves    *storage.Session

	// The rest belongs to its goroutine.
	clock     clock
	timetable protocol.Timetable
	seats     []*Seat
	tally     tally
	used      map[string]engine.Usage // by mod, when it was last measured
	memory    memoryUse
	ended     bool
	library   *engine.Library // the last that it took
	published *scene.Catalog

	timeline timeline
	desks    map[*Member]*desk
	haunting haunt
	meter    workshop.Meter
}

func newMatch(r *Room, library *engine.Library, setup engine.Setup) (_ *Match, err error) {
	m := &Match{
		room:     r,
		library:  library,
		reloads:  make(chan *engine.Library, 1),
		requests: make(chan func()),
		over:     make(chan struct{}),
		timeline: timeline{percent: protocol.FullSpeed}, desks: map[*Member]*desk{},
	}
	m.saves = r.settings.Storage.NewSession()
	setup.Store = durableStore{m.saves, r.settings.Storage}
	m.setup = m.listenTo(setup)
	setup = m.setup
	setup.Allocating = m.awaitTurnToGrow // not for a rewind, which runs on another goroutine
	if m.game, err = engine.NewMatch(library, setup); err != nil {
		return nil, err
	}
	m.faults.fresh.Store(false) // a mod that cannot load needs no log
	m.callOff = sync.OnceFunc(func() { close(m.over) })
	m.commit()
	m.publishMedia()
	m.measure()
	return m, nil
}

// Over is closed when the match has ended or been called off.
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

// ask waits for something to be done between two ticks.
func (m *Match) ask(do func() error) error {
	answer := make(chan error, 1)
	select {
	case m.requests <- func() {
		err := ErrOver // if it panics
		defer func() { answer <- err }()
		err = do()
	}:
		return <-answer
	case <-m.over:
		return ErrOver
	}
}

func (m *Match) run(ctx context.Context) {
	defer crash.Contain(m.room.log, "the match crashed", m.closeAsCrashed, m.saveLog)
	defer m.releaseMemory()
	defer func() { m.game.Close() }() // a rewind replaces it
	defer m.saves.Close()
	defer m.callOff()
	if !m.gather(ctx) {
		m.room.setTimer(time.Time{})
		return
	}
	m.room.log.Info("match started", "game", m.setup.Game, "seed", m.setup.Seed)
	m.room.setPlaying(true)
	m.credit()
	var took time.Duration
	for m.clock = (clock{zero: time.Now()}); len(m.seats) > 0; m.clock.tick++ {
		m.clock.await(took)
		began := time.Now()
		m.dismissLeavers()
		if !m.ended {
			m.attend()
		}
		m.tick()
		took = time.Since(began)
		m.room.settings.Ticked(took)
	}
}

func (m *Match) closeAsCrashed() { m.room.Close(errCrashed) }

func (m *Match) saveLog() { m.room.settings.Save(m.game.Log().Encode()) }

// gather seats players as they become ready, until the match may start.
func (m *Match) gather(ctx context.Context) (start bool) {
	poll := time.NewTicker(gatherPoll)
	defer poll.Stop()
	var startsAt time.Time
	for {
		select {
		case request := <-m.requests:
			request()
		case <-poll.C:
		case <-m.over:
			return false
		case <-ctx.Done():
			return false
		}
		m.followReloads()
		m.dismissLeavers()
		all, host := m.room.readiness()
		switch {
		case !host || m.players() == 0:
			startsAt = time.Time{}
		case all || !startsAt.IsZero() && time.Now().After(startsAt):
			return true
		case startsAt.IsZero():
			startsAt = time.Now().Add(gatherWithin)
		}
		m.room.setTimer(startsAt)
	}
}
