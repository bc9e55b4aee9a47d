package room

import (
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// inboxSize is the most datagrams that one player can make a tick look at.
const inboxSize = 16

// Seat is one player's place in a match. Its exported methods are for their connection.
type Seat struct {
	name     string
	admitted chan error
	inbox    chan arrival
	outbox   chan Update
	wanted   atomic.Bool // the connection is waiting for an update
	left     atomic.Bool

	// The rest belongs to the match's goroutine.
	number int
	feed   *scene.Feed
	synced bool // the player has been sent a keyframe that still holds
	inputs inputs
	state  protocol.State
}

type arrival struct {
	input protocol.Input
	at    time.Time
}

// Update is what to send a player next: either a message or a datagram.
type Update struct {
	Start    *protocol.Start
	Datagram []byte
}

func newSeat(name string, lastEpoch uint8) *Seat {
	return &Seat{
		name: name, admitted: make(chan error, 1), inbox: make(chan arrival, inboxSize), outbox: make(chan Update, 1),
		state: protocol.State{Epoch: lastEpoch},
	}
}

// Deliver hands over a player's input as it arrives. In a flood, it is dropped.
func (s *Seat) Deliver(input protocol.Input) {
	select {
	case s.inbox <- arrival{input, time.Now()}:
	default:
	}
}

// Next waits for an update, or until done is closed, after which it may not be called
// again. Updates are built only on demand, so a slow connection gets fewer, not older, ones.
func (s *Seat) Next(done <-chan struct{}) (update Update, ok bool) {
	s.wanted.Store(true)
	select {
	case update = <-s.outbox:
		return update, true
	case <-done:
		return update, false
	}
}

// Leave frees the seat.
func (s *Seat) Leave() { s.left.Store(true) }

func (s *Seat) listen(c *clock) {
	for range len(s.inbox) {
		arrived := <-s.inbox
		if !s.synced || arrived.input.Epoch != s.state.Epoch {
			continue
		}
		s.feed.Acknowledge(arrived.input.Ack)
		s.inputs.accept(arrived.input.Changes, c.tick)
		if transit := c.read(arrived.at) - arrived.input.Clock; !s.state.Timed || transit > s.state.Transit {
			s.state.Transit, s.state.Timed = transit, true
		}
	}
}

func (s *Seat) tell() {
	if !s.wanted.Swap(false) {
		return
	}
	if !s.synced {
		s.synced, s.state, s.inputs = true, protocol.State{Epoch: s.state.Epoch + 1}, inputs{}
		s.outbox <- Update{Start: &protocol.Start{Seat: s.number, Epoch: s.state.Epoch, Keyframe: s.feed.AppendKeyframe(nil)}}
		return
	}
	s.state.InputAck = s.inputs.received
	head := s.state.Append(make([]byte, 0, protocol.MaxDatagram))
	s.state.Timed = false
	s.outbox <- Update{Datagram: s.feed.AppendPacket(head, protocol.MaxDatagram-len(head))}
}
