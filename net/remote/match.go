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
	seat     int
	epoch    uint8
	replica  *scene.Replica
	view     *scene.View
	clock    clock
	inputs   inputs
	others   interpolator
	cues     cues
	meter    *lossMeter
	recorder Recorder // or nil
	sentAt   float64  // by the local clock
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
	next.cues = cues{shown: m.cues.shown, lastID: m.cues.lastID}
	return next, nil
}

func startWith(
	replica *scene.Replica, start *protocol.Start, catalog *scene.Catalog, now time.Time, meter *lossMeter,
) *match {
	tick := replica.Scene().Tick()
	m := &match{
		seat:    start.Seat,
		epoch:   start.Epoch,
		replica: replica,
		clock:   newClock(tick, now),
		meter:   meter,
		sentAt:  -protocol.StateInterval,
	}
	if start.Still && tick > 0 {
		m.clock.schedule = protocol.StillAt(tick, 0)
	}
	// The first change releases whatever the server has been holding. It is at tick+1, as tick 0 cannot be acknowledged.
	m.inputs.changed = tick + 1
	m.inputs.next = tick + 2
	m.inputs.queue(protocol.Change{Tick: tick + 1})
	m.view = &scene.View{Scene: replica.Scene(), Catalog: catalog, Steered: m.steered, CatchUp: true}
	m.view.Seat, m.view.Controls = scene.ID(m.seat), m.inputs.at
	return m
}

// own returns what the player steers, or 0.
func (m *match) own() scene.ID {
	if seat := m.view.Scene.Seats.Get(scene.ID(m.seat)); seat != nil {
		return seat.Entity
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
	m.inputs.acknowledge(state.InputAck)
	before, applied := m.replica.Ack().Latest, false
	m.followDelay(float64(state.Delay))
	corrected := m.view.Absorb(m.clock.tick, m.own(), func() {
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
	m.cues.confirm(m.view)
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

// advance returns the datagram that is due, if any: at once when the controls change,
// and otherwise as often as the server sends. Between them the server holds the last controls.
func (m *match) advance(now time.Time, held motion.Controls) *protocol.Input {
	if m.meter.lossy() {
		m.clock.advance(now, eagerTicks)
	} else {
		m.clock.advance(now, 0)
	}
	changedBefore := m.inputs.changed
	for tick := m.inputs.record(int(m.clock.tick), held.Clamped()); tick < m.inputs.next; tick++ {
		m.cues.play(m.view, m.own(), tick, m.inputs.at(tick))
	}
	interval := float64(protocol.StateInterval)
	if len(m.inputs.unacked) > 0 && m.inputs.next-1-m.inputs.changed <= eagerTicks {
		interval = 1
	}
	if m.inputs.changed == changedBefore && m.clock.local-m.sentAt < interval-0.3 {
		return nil
	}
	m.sentAt = m.clock.local
	return &protocol.Input{Epoch: m.epoch, Ack: m.replica.Ack(), Clock: m.clock.stamp(), Changes: m.inputs.unacked}
}

func (m *match) steered(id scene.ID, tick float64) (motion.Mover, bool) {
	s := m.view.Scene
	if seat := s.Seats.Get(scene.ID(m.seat)); seat != nil && seat.Entity == id {
		return predict(&s.Bodies.Get(id).Path, seat.Steering, s.Tick(), &m.inputs, tick), true
	}
	return m.others.at(m.view, id, tick)
}
