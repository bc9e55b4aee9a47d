package remote

import (
	"time"

	"github.com/perilune-engine/perilune/internal/controls"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// match is a session's part in one match: datagrams in, datagrams out, and a view.
type match struct {
	seat    int
	epoch   uint8
	replica *scene.Replica
	view    *scene.View
	clock   clock
	inputs  inputs
	others  trails
	sentAt  float64 // by the local clock
}

func newMatch(start *protocol.Start, catalog *scene.Catalog, now time.Time) (*match, error) {
	replica, err := scene.NewReplica(start.Keyframe)
	if err != nil {
		return nil, err
	}
	tick := replica.Scene().Tick()
	m := &match{seat: start.Seat, epoch: start.Epoch, replica: replica, clock: newClock(tick, now), sentAt: -protocol.StateInterval}
	m.inputs.next = tick + 1 // tick 0 could not be acknowledged
	m.view = &scene.View{Scene: replica.Scene(), Catalog: catalog, Steered: m.steered, CatchUp: true}
	return m, nil
}

func (m *match) receive(datagram []byte) error {
	var state protocol.State
	packet, err := state.Decode(datagram)
	if err != nil || state.Epoch != m.epoch {
		return err
	}
	m.inputs.acknowledge(state.InputAck)
	if state.Timed {
		m.clock.measure(state.Transit)
	}
	m.view.Absorb(m.clock.tick, func() {
		var applied bool
		if applied, err = m.replica.Apply(packet); applied {
			m.others.sample(m.view.Scene, m.clock.tick)
		}
	})
	return err
}

// advance returns the datagram that is due, if any: at once when the controls change,
// and otherwise as often as the server sends. Between them the server holds the last controls.
func (m *match) advance(now time.Time, held motion.Controls) *protocol.Input {
	m.clock.advance(now)
	changed := m.inputs.record(int(m.clock.tick), controls.Clamp(held))
	if !changed && m.clock.local-m.sentAt < protocol.StateInterval-0.5 {
		return nil
	}
	m.sentAt = m.clock.local
	return &protocol.Input{Epoch: m.epoch, Ack: m.replica.Ack(), Clock: m.clock.stamp(), Changes: m.inputs.unanswered}
}

func (m *match) steered(id scene.ID, tick float64) (motion.Mover, bool) {
	s := m.view.Scene
	if seat := s.Seats.Get(scene.ID(m.seat)); seat != nil && seat.Entity == id {
		return predict(&s.Bodies.Get(id).Path, seat.Steering, s.Tick(), &m.inputs, tick), true
	}
	return m.others.at(id, tick)
}
