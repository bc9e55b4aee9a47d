package remote

import (
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// eagerTicks is for how long a change of controls is repeated in every tick. On a lossy
// line the timeline leads by that much more, so that the repeats are still on time.
const eagerTicks = 2

// match is a session's part in one match: datagrams in, datagrams out, and a view.
type match struct {
	epoch   uint8
	replica *scene.Replica
	view    *scene.View
	clock   clock
	// players has the first player, who may be a spectator, and then each guest by their number, or nil.
	players  [scene.MaxLocalPlayers]*player
	others   interpolator
	meter    *lossMeter
	recorder Recorder // or nil
}

func newMatch(start *protocol.Start, catalog *scene.Catalog, now time.Time, meter *lossMeter) (*match, error) {
	replica, err := scene.NewReplica(start.Keyframe)
	if err != nil {
		return nil, err
	}
	return startWith(replica, start, catalog, now, meter), nil
}

// continued returns a match that has this one's scene, and a new clock.
func (m *match) continued(start *protocol.Start, now time.Time) (*match, error) {
	if _, err := m.replica.Apply(start.Keyframe); err != nil {
		return nil, err
	}
	if m.recorder != nil {
		m.recorder.Packet(start.Keyframe)
	}
	next := startWith(m.replica, start, m.view.Catalog, now, m.meter)
	next.recorder = m.recorder
	for number, before := range m.players {
		if before != nil {
			next.seat(number, before.seat, m.replica.Scene().Tick())
			next.players[number].cues.shown = before.cues.shown
			next.players[number].cues.lastID = before.cues.lastID
		}
	}
	return next, nil
}

func startWith(
	replica *scene.Replica, start *protocol.Start, catalog *scene.Catalog, now time.Time, meter *lossMeter,
) *match {
	tick := replica.Scene().Tick()
	m := &match{epoch: start.Epoch, replica: replica, clock: newClock(tick, now), meter: meter}
	if start.Still && tick > 0 {
		m.clock.schedule = protocol.StillAt(tick, 0)
	}
	m.view = &scene.View{Scene: replica.Scene(), Catalog: catalog, Steered: m.steered, CatchUp: true}
	m.seat(0, start.Seat, tick)
	return m
}

// seat puts a player of this screen in a seat from a tick on. For a guest, seat 0 is none.
func (m *match) seat(number, seat, tick int) {
	if old := m.players[number]; old != nil {
		old.cues.withdraw(m.view)
	}
	m.players[number] = nil
	if seat != 0 || number == 0 {
		m.players[number] = newPlayer(number, seat, tick)
	}
	var local []scene.LocalPlayer
	for _, p := range m.players {
		if p != nil {
			local = append(local, scene.LocalPlayer{Seat: scene.ID(p.seat), Controls: p.inputs.at})
		}
	}
	m.view.SetPlayers(local...)
}

// followGuests takes the seats of the guests from the newest State.
func (m *match) followGuests(state *protocol.State) {
	for i, guest := range state.Guests {
		if guest.Seat != m.seatOf(i+1) {
			m.seat(i+1, guest.Seat, int(m.clock.tick))
		}
		if guest.Seat != 0 {
			m.players[i+1].inputs.acknowledge(guest.InputAck)
		}
	}
}

// seatOf returns 0 for a spectator, and for a guest who has no seat.
func (m *match) seatOf(number int) int {
	if p := m.players[number]; p != nil {
		return p.seat
	}
	return 0
}

// receive applies a State datagram: its scene packet, its acknowledgement of inputs, and its timing.
func (m *match) receive(datagram []byte) error {
	var state protocol.State
	packet, err := state.Decode(datagram)
	if err != nil || state.Epoch != m.epoch {
		return err
	}
	m.players[0].inputs.acknowledge(state.InputAck)
	before, applied := m.replica.Ack().Latest, false
	m.followDelay(float64(state.Delay))
	corrected := m.view.Absorb(m.clock.tick, func() {
		applied, err = m.replica.Apply(packet)
		if applied {
			m.others.sample(m.view, m.clock.tick)
		}
	})
	if !applied {
		return err
	}
	if m.recorder != nil {
		m.recorder.Packet(packet)
	}
	if state.Timed {
		m.clock.measure(state.Transit)
	}
	if len(m.clock.transits) > 0 { // before that, the server's clock is not known
		m.clock.schedule = state.Schedule
	}
	if corrected {
		m.clock.addLead()
	}
	m.meter.count(m.replica.Ack().Latest-before, corrected)
	if m.replica.Ack().Latest != before {
		m.followGuests(&state)
	}
	for _, p := range m.players {
		if p != nil {
			p.cues.confirm(m.view)
		}
	}
	return nil
}

// followDelay changes the view's delay gradually, since entities that trail their true place would jump with it.
func (m *match) followDelay(wanted float64) {
	const step = 0.25
	if m.view.Delay == 0 {
		m.view.Delay = wanted
	}
	m.view.Delay += max(-step, min(wanted-m.view.Delay, step))
}

// advance moves the timeline on, takes what each player holds, and sends the datagrams that are due.
func (m *match) advance(now time.Time, held []motion.Controls, send func(*protocol.Input)) {
	if m.meter.lossy() {
		m.clock.advance(now, eagerTicks)
	} else {
		m.clock.advance(now, 0)
	}
	var controls [scene.MaxLocalPlayers]motion.Controls
	copy(controls[:], held)
	for number, p := range m.players {
		if p == nil {
			continue
		}
		if isDue := p.advance(m.view, &m.clock, controls[number]); isDue {
			input := protocol.Input{Epoch: m.epoch, Guest: number, Ack: m.replica.Ack(), Clock: m.clock.stamp()}
			input.Changes = p.inputs.unacked
			send(&input)
		}
	}
}

func (m *match) steered(id scene.ID, tick float64) (motion.Mover, bool) {
	s := m.view.Scene
	for _, p := range m.players {
		if p == nil {
			continue
		}
		if seat := s.Seats.Get(scene.ID(p.seat)); seat != nil && seat.Entity == id {
			return predict(&s.Bodies.Get(id).Path, seat.Steering, s.Tick(), &p.inputs, tick), true
		}
	}
	return m.others.at(m.view, id, tick)
}
