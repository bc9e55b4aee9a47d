package room

import (
	"reflect"
	"slices"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/crash"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

// The workshop's hold on a match's time.

// stepsATick bounds how long a seek forwards keeps the match's goroutine.
const stepsATick = 100

type timeline struct {
	rewinder *workshop.Rewinder // nil until it is first used
	percent  int
	paused   bool
	rewind   bool
	seeking  int  // the tick, or 0
	awaited  bool // and the rewinder is getting there
	prepared int  // the section that it was last told of

	// While the match is at an earlier moment, retake holds it, and ahead is all that was played.
	retake *engine.Retake
	ahead  *engine.Log
}

func (m *Match) askRewinder(purpose workshop.Purpose, tick int, entity scene.ID) {
	t := &m.timeline
	if t.rewinder == nil {
		t.rewinder = workshop.NewRewinder(m.setup)
		m.room.settings.Running.Go(func() {
			defer crash.Contain(m.room.log, "a rewind crashed", m.closeAsCrashed)
			t.rewinder.Run(m.over)
		})
	}
	m.haunting = haunt{}
	t.rewinder.Ask(workshop.Order{Purpose: purpose, Library: m.library, Log: m.played(), Tick: tick, Entity: entity})
}

func (m *Match) played() *engine.Log {
	if m.timeline.ahead != nil {
		return m.timeline.ahead
	}
	return m.game.Log()
}

func (m *Match) describeTimeline() protocol.Timeline {
	t := &m.timeline
	section, since := m.game.Section()
	line := protocol.Timeline{
		Section: section,
		From:    since + 1,
		Now:     m.game.Tick(),
		To:      m.game.Tick(),
		Percent: t.percent,
		Paused:  t.paused,
		Rewind:  t.rewind,
		Seeking: t.seeking,
	}
	if t.ahead != nil {
		line.To = t.ahead.Ticks
	}
	return line
}

// hold stops the match where it is, and shows everyone just that moment.
func (m *Match) hold() {
	m.timetable = protocol.StillAt(m.game.Tick(), m.clock.tick)
	for _, seat := range m.seats {
		seat.resynchronise()
		if !seat.away {
			seat.heard = m.clock.tick // what they send meanwhile is of an old epoch
		}
	}
}

// seek goes to a tick that has been played. With afresh, it plays the log again even if the match could step there.
func (m *Match) seek(tick int, afresh bool) {
	t := &m.timeline
	m.hold()
	t.ahead, t.seeking = m.played(), tick
	t.awaited = afresh || t.awaited || tick < m.game.Tick()
	if t.awaited {
		m.askRewinder(workshop.Seek, tick, 0)
	}
}

// followTimeline does the next part of a seek, or else lets the rewinder get ready for one.
func (m *Match) followTimeline() {
	t := &m.timeline
	if t.rewinder != nil {
		select {
		case result := <-t.rewinder.Results:
			m.takeRewound(result)
		default:
		}
	}
	_, since := m.game.Section()
	switch {
	case t.awaited:
	case t.seeking != 0:
		for range min(t.seeking-m.game.Tick(), stepsATick) {
			t.retake.Step()
		}
		if m.game.Tick() >= t.seeking || m.game.Outcome() != "" {
			t.seeking = 0
		}
		m.publishMedia()
		m.hold()
		if m.game.Outcome() != "" {
			m.end(m.game.Outcome())
		}
	case len(m.desks) > 0 && t.ahead == nil && t.prepared != since:
		t.prepared = since
		m.askRewinder(workshop.Prepare, since, 0)
	}
}

func (m *Match) takeRewound(result workshop.Result) {
	t := &m.timeline
	wanted := t.awaited && result.Tick == t.seeking && result.Library == m.library
	switch {
	case result.Purpose == workshop.Haunt && m.haunting.of == result.Entity && m.haunting.tick == result.Tick:
		m.haunting.ghosts = result.Ghosts
	case result.Purpose != workshop.Seek:
	case wanted && result.Err != nil:
		m.say("cannot rewind: " + result.Err.Error())
		t.awaited, t.seeking = false, 0
		if t.retake == nil {
			t.ahead = nil
		}
	case wanted:
		if reflect.DeepEqual(m.game.Catalog(), result.Retake.Match().Catalog()) {
			m.published = result.Retake.Match().Catalog() // so that nobody is sent it again
		}
		m.game.Close()
		m.game, t.retake, t.awaited, m.used = result.Retake.Match(), result.Retake, false, nil
	case result.Retake != nil:
		result.Retake.Match().Close()
	}
}

// playOn makes the present moment the match's last, as must be before it gets any new input. Seats may have changed hands since.
func (m *Match) playOn() {
	t := &m.timeline
	retake := t.retake
	t.retake, t.ahead, t.seeking, t.awaited = nil, nil, 0, false
	if retake == nil {
		return
	}
	retake.TakeOver()
	for number := 1; number <= scene.MaxSeats; number++ {
		if !slices.ContainsFunc(m.seats, func(seat *Seat) bool { return seat.number == number }) {
			m.game.Leave(number)
		}
	}
	var unseated []*Seat
	for _, seat := range m.seats {
		taken, away := m.game.Seated(seat.number)
		seat.away, seat.grace = away, 0
		if seat.number != 0 && !taken {
			unseated = append(unseated, seat)
		}
	}
	for _, seat := range unseated {
		seat.number, _ = m.game.Join(seat.member.Name, seat.member.Key) // there was room for them before
		seat.resynchronise()
	}
}
