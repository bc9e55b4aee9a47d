package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// ErrOver is Join's error for a match that has ended or been abandoned. The room has another.
var ErrOver = errors.New("the match is over")

// Match is a match that starts with its first player, and is dropped with its last.
// Any goroutine may call its exported methods.
type Match struct {
	settings Settings
	game     *engine.Match
	media    atomic.Pointer[Media]
	reloads  chan *engine.Library
	capacity int
	seated   atomic.Int32
	arrivals chan *Seat
	over     chan struct{}

	// The rest belongs to its goroutine.
	clock     clock
	timetable protocol.Timetable
	seats     []*Seat
}

func newMatch(settings Settings) (*Match, error) {
	game, err := engine.NewMatch(settings.Library, settings.Setup)
	if err != nil {
		return nil, err
	}
	m := &Match{settings: settings, game: game, reloads: make(chan *engine.Library, 1), arrivals: make(chan *Seat), over: make(chan struct{})}
	_, m.capacity = game.Players()
	m.publishMedia()
	return m, nil
}

// CheckRoom fails if every seat is taken, so that nobody downloads a game that they cannot join.
func (m *Match) CheckRoom() error {
	if int(m.seated.Load()) >= m.capacity {
		return m.errFull()
	}
	return nil
}

func (m *Match) errFull() error {
	return fmt.Errorf("the match is full (%d of %d players); try again when someone has left", m.capacity, m.capacity)
}

// Join waits for the next tick, and seats a player, who must Leave. Their updates
// have epochs that follow lastEpoch.
func (m *Match) Join(name string, lastEpoch uint8) (*Seat, error) {
	seat := newSeat(name, lastEpoch)
	select {
	case m.arrivals <- seat:
		return seat, <-seat.admitted
	case <-m.over:
		return nil, ErrOver
	}
}

func (m *Match) isOver() bool {
	select {
	case <-m.over:
		return true
	default:
		return false
	}
}

func (m *Match) run(ctx context.Context) {
	defer m.game.Close()
	if !m.awaitFirstPlayer(ctx) {
		close(m.over)
		return
	}
	m.clock = clock{zero: time.Now()}
	for len(m.seats) > 0 {
		if !m.isOver() {
			m.recoverFromStall()
			m.admitArrivals()
		}
		m.tick()
		m.clock.tick++
		time.Sleep(time.Until(m.clock.due()))
		m.dismissLeavers()
	}
	if !m.isOver() {
		m.end("abandoned")
	}
}

func (m *Match) awaitFirstPlayer(ctx context.Context) bool {
	for {
		select {
		case library := <-m.reloads:
			m.reload(library)
		case first := <-m.arrivals:
			m.settings.Log.Info("match started", "game", m.settings.Setup.Game, "seed", m.settings.Setup.Seed)
			m.admit(first)
			return true
		case <-ctx.Done():
			return false
		}
	}
}

func (m *Match) tick() {
	for _, seat := range m.seats {
		seat.listen(&m.clock, m.game.Tick())
	}
	if !m.isOver() {
		select {
		case library := <-m.reloads:
			m.reload(library)
		default:
		}
		m.followSpeed()
	}
	for !m.isOver() && float64(m.game.Tick()) <= m.timetable.Tick(float64(m.clock.tick)) {
		m.step()
	}
	if m.clock.tick%protocol.StateInterval != 0 {
		return
	}
	for _, seat := range m.seats {
		if !m.isOver() || !seat.isCurrent() {
			seat.tell(m.game.Scene(), m.timetable)
		}
	}
}

// followSpeed announces a change far enough ahead for every player to hear of it in time.
func (m *Match) followSpeed() {
	percent, notice := protocol.FullSpeed, 0.0
	for _, seat := range m.seats {
		notice = max(notice, seat.lateness())
	}
	if len(m.seats) == 1 {
		percent = int(m.seats[0].percent.Load())
	}
	if percent != m.timetable.Percent() && m.clock.tick >= m.timetable.After.From {
		m.timetable.Change(m.clock.tick+1+int(min(notice, motion.TickRate)), percent)
	}
}

func (m *Match) step() {
	for _, seat := range m.seats {
		if m.game.Tick()%(motion.TickRate/2) == 0 && seat.regrace() {
			m.game.SetGrace(seat.number, seat.grace)
		}
		m.game.Control(seat.number, seat.inputs.take(m.game.Tick()))
	}
	m.game.Step()
	m.publishMedia() // switching a mod off changes it
	if outcome := m.game.Outcome(); outcome != "" {
		m.end(outcome)
	}
}

func (m *Match) end(outcome string) {
	close(m.over)
	m.settings.Log.Info("match ended", "outcome", outcome, "ticks", m.game.Tick())
	if m.settings.Setup.Record {
		m.settings.Save(m.game.Log().Encode())
	}
}

// recoverFromStall starts the players' timelines afresh, since they ran on meanwhile.
func (m *Match) recoverFromStall() {
	if lost := m.clock.forgive(time.Now()); lost > 0 {
		m.settings.Log.Warn("the match stalled", "for", lost.Round(time.Millisecond))
		for _, seat := range m.seats {
			seat.standing = needsKeyframe
		}
	}
}

func (m *Match) admitArrivals() {
	for range m.capacity {
		select {
		case seat := <-m.arrivals:
			m.admit(seat)
		default:
			return
		}
	}
}

func (m *Match) admit(seat *Seat) {
	number, err := m.game.Join(seat.name, seat.name)
	if errors.Is(err, engine.ErrFull) {
		err = m.errFull()
	}
	if err == nil {
		seat.number = number
		m.seats = append(m.seats, seat)
		m.seated.Add(1)
		m.settings.Log.Info("player joined", "name", seat.name, "seat", number)
	}
	seat.admitted <- err
}

func (m *Match) dismissLeavers() {
	m.seats = slices.DeleteFunc(m.seats, func(seat *Seat) bool {
		if !seat.left.Load() {
			return false
		}
		seat.stopFollowing()
		m.game.Leave(seat.number)
		m.seated.Add(-1)
		m.settings.Log.Info("player left", "name", seat.name, "seat", seat.number)
		return true
	})
}
