package room

// One tick of a match that is running: inputs from the seats, a step of the engine, and updates back.

import (
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// attend does all that comes between two ticks of a match that is running.
func (m *Match) attend() {
	if lost := m.clock.forgive(time.Now()); lost > 0 {
		m.room.log.Warn("the match stalled", "for", lost.Round(time.Millisecond))
		for _, seat := range m.seats {
			seat.resynchronise() // their timelines ran on meanwhile
		}
	}
	m.serveRequests()
	if m.players() == 0 || m.isOver() {
		m.end("")
		return
	}
	m.followReloads()
	m.attendDesks()
	if m.timeline.ahead == nil {
		m.followAbsences()
	}
	m.followSpeed()
	m.commit() // the next step reads the store as these players, and this standing, may
	if m.clock.tick%motion.TickRate == 0 {
		m.tellIfUnranked()
		m.tellOfDisk()
		m.measure()
	}
}

// serveRequests does what is waiting in ask, or enough of it not to hold up the tick.
func (m *Match) serveRequests() {
	const most = 16
	for range most {
		select {
		case request := <-m.requests:
			request()
		default:
			return
		}
	}
}

// tick takes as many steps as the timetable has due, which in a pause is none.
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
			seat.answer(shown, m.timetable)
			m.noteStrain(seat)
		}
	}
}

func (m *Match) step() {
	m.playOn()
	for _, seat := range m.seats {
		if seat.away {
			continue
		}
		// The engine ignores this of a spectator, whose client still needs its delay.
		due := m.game.Tick()%(motion.TickRate/2) == 0 || seat.replica == awaited
		if due && seat.regrace() {
			m.game.SetGrace(seat.number, seat.grace)
			m.game.SetDelay(seat.number, seat.state.Delay)
		}
		if seat.number == 0 {
			continue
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
	m.reportMemory()
	m.died.Store(m.game.Died())
	m.saveLogOfFault()
	m.publishMedia() // switching a mod off changes it
	if outcome := m.game.Outcome(); outcome != "" {
		m.end(outcome)
	} else {
		m.commit()
	}
}

// followSpeed announces a change far enough ahead for every player to hear of it in time.
func (m *Match) followSpeed() {
	percent, notice := 0, 0.0 // while all are away, it waits for them
	for _, seat := range m.seats {
		notice = max(notice, seat.lateness())
		if seat.number != 0 && !seat.away {
			percent = protocol.FullSpeed
			if m.players() == 1 {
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
