package room

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/net/protocol"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

const (
	// gatherWithin is how long a host who is ready waits for the others, who can still join later.
	gatherWithin = 30 * time.Second
	gatherPoll   = 20 * time.Millisecond
)

// ErrOver is Join's error for a match that has ended or been called off. The room has another.
var ErrOver = errors.New("the match is over")

// Match is a match that starts when its players are ready, and is dropped with the last of them.
// Any goroutine may call its exported methods.
type Match struct {
	room     *Room
	setup    engine.Setup
	game     *engine.Match
	media    atomic.Pointer[Media]
	memory   atomic.Int64
	reloads  chan *engine.Library
	requests chan func() // to be done on its goroutine
	over     chan struct{}
	callOff  func()
	finished atomic.Bool
	faults   faults

	// The rest belongs to its goroutine.
	clock     clock
	timetable protocol.Timetable
	seats     []*Seat
	tally     tally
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
		room: r, library: library, reloads: make(chan *engine.Library, 1), requests: make(chan func()), over: make(chan struct{}),
		timeline: timeline{percent: protocol.FullSpeed}, desks: map[*Member]*desk{},
	}
	m.setup = m.listenTo(setup)
	if m.game, err = engine.NewMatch(library, m.setup); err != nil {
		return nil, err
	}
	m.faults.fresh.Store(false) // a mod that cannot load needs no log
	m.callOff = sync.OnceFunc(func() { close(m.over) })
	m.publishMedia()
	m.measure() // a room that is only waiting holds memory too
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
	defer m.contain()
	defer func() { m.game.Close() }() // a rewind replaces it
	defer m.callOff()
	if !m.gather(ctx) {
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

// contain keeps a fault in the engine from taking other rooms with it.
func (m *Match) contain() {
	if fault := recover(); fault != nil {
		m.room.log.Error("the match crashed", "error", fault, "stack", string(debug.Stack()))
		m.room.Close(errors.New("the match has crashed; the server's log has the details"))
		m.room.settings.Save(m.game.Log().Encode())
	}
}

// gather seats players as they become ready, until the match may start.
func (m *Match) gather(ctx context.Context) (start bool) {
	poll := time.NewTicker(gatherPoll)
	defer poll.Stop()
	for hostWaits := time.Now(); ; {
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
		if !host || m.players() == 0 {
			hostWaits = time.Now()
		} else if all || time.Since(hostWaits) > gatherWithin {
			return true
		}
	}
}

// attend does all that comes between two ticks of a match that is running.
func (m *Match) attend() {
	const maxRequests = 16
	if lost := m.clock.forgive(time.Now()); lost > 0 {
		m.room.log.Warn("the match stalled", "for", lost.Round(time.Millisecond))
		for _, seat := range m.seats {
			seat.resynchronise() // their timelines ran on meanwhile
		}
	}
	for served := 0; served < maxRequests; served++ {
		select {
		case request := <-m.requests:
			request()
		default:
			served = maxRequests
		}
	}
	if m.players() == 0 || m.isOver() {
		m.end("")
		return
	}
	m.followReloads()
	if m.attendDesks(); m.timeline.ahead == nil {
		m.followAbsences()
	}
	m.followSpeed()
	if m.clock.tick%motion.TickRate == 0 {
		m.takeStock()
	}
}

func (m *Match) tick() {
	for _, seat := range m.seats {
		seat.listen(&m.clock, m.game.Tick())
	}
	for !m.ended && float64(m.game.Tick()) <= m.timetable.Tick(float64(m.clock.tick)) {
		m.step()
	}
	if m.clock.tick%protocol.StateInterval != 0 {
		return
	}
	for _, seat := range m.seats {
		shown := m.game.SceneFor(seat.number)
		if seat.feed != nil && seat.shown != shown { // their team has changed
			seat.resynchronise()
		}
		if !m.ended || !seat.isCurrent() {
			seat.tell(shown, m.timetable)
		}
	}
}

// followSpeed announces a change far enough ahead for every player to hear of it in time.
func (m *Match) followSpeed() {
	percent, notice := 0, 0.0 // while all are away, it waits for them
	for _, seat := range m.seats {
		if notice = max(notice, seat.lateness()); seat.number != 0 && !seat.away {
			if percent = protocol.FullSpeed; m.players() == 1 {
				percent = int(seat.percent.Load())
			}
		}
	}
	if t := &m.timeline; t.paused || t.seeking != 0 {
		percent = 0
	} else if percent != 0 && t.percent != protocol.FullSpeed {
		percent = t.percent
	}
	if percent != m.timetable.Percent() && m.clock.tick >= m.timetable.After.From {
		m.timetable.Change(m.clock.tick+1+int(min(notice, motion.TickRate)), percent)
		m.tally.slowed = m.tally.slowed || percent != 0 && percent != protocol.FullSpeed
	}
}

func (m *Match) step() {
	m.playOn()
	for _, seat := range m.seats {
		if seat.number == 0 || seat.away {
			continue
		}
		if m.game.Tick()%(motion.TickRate/2) == 0 && seat.regrace() {
			m.game.SetGrace(seat.number, seat.grace)
		}
		controls := seat.inputs.take(m.game.Tick())
		if m.game.Catalog().Turns {
			controls = seat.inputs.withoutLapsed(controls)
		}
		m.game.Control(seat.number, controls)
		if len(seat.orders) > 0 { // one a tick
			m.game.Order(seat.number, <-seat.orders)
		}
	}
	m.game.Step()
	m.keepEvidence()
	m.publishMedia() // switching a mod off changes it
	if outcome := m.game.Outcome(); outcome != "" {
		m.end(outcome)
	}
}

// Command runs a command of a mod for a member, or with nil, for the server's host. It returns ErrOver between matches.
func (m *Match) Command(member *Member, id string, words []string) error {
	return m.ask(func() error {
		commands := m.game.Commands()
		if i := slices.IndexFunc(commands, func(c engine.Command) bool { return c.ID == id }); i >= 0 {
			if member != nil && !member.Admin && (!commands[i].ForAnyone || m.seatOf(member) == 0) {
				return fmt.Errorf("you may not use /%s", id)
			}
			m.playOn() // only now, as it gives up what lay ahead on the timeline
		}
		return m.game.Command(m.seatOf(member), id, words...)
	})
}

// seatOf returns 0 for someone who has none.
func (m *Match) seatOf(member *Member) int {
	if at := slices.IndexFunc(m.seats, func(seat *Seat) bool { return seat.member == member }); at >= 0 {
		return m.seats[at].number
	}
	return 0
}

// Commands returns those that the match's mods define.
func (m *Match) Commands() (commands []engine.Command) {
	_ = m.ask(func() error { // one that is over has none
		commands = m.game.Commands()
		return nil
	})
	return commands
}
