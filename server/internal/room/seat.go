package room

import (
	"math"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
)

const (
	// inboxSize is the most datagrams that one player can make a tick look at.
	inboxSize = 16
	// maxOrders is how many may wait for their ticks.
	maxOrders = 64
	// stallTicks is how long a player may be silent before they are given up, to start again from a keyframe.
	stallTicks = 2 * motion.TickRate
	// leastKeyframe is the bytes that any line can be asked to wait for. Packets bring the rest of a larger scene.
	leastKeyframe = 16 << 10
	stateInterval = protocol.StateInterval * time.Second / motion.TickRate
)

// replicaState is how far a player's replica is from the scene.
type replicaState int

const (
	needsKeyframe replicaState = iota
	awaited                    // a keyframe is on its way, and datagrams would only starve it
	following
	stalled // changes are no longer tracked
)

// Seat is one player's place in a match. Its exported methods are for their connection.
type Seat struct {
	member  *Member
	inbox   chan arrival
	asking  chan transport.Line // the connection is waiting for an update
	outbox  chan Update
	orders  chan scene.Request
	percent atomic.Int32 // the speed that the player wants
	left    atomic.Bool
	dropped atomic.Bool // its connection is gone, but it is kept

	// The rest belongs to the match's goroutine.
	number  int          // 0 for a spectator
	away    bool         // as far as the game knows
	feed    *scene.Feed  // nil while stalled
	shown   *scene.Scene // that it follows
	replica replicaState
	heard   int // on the clock
	line    transport.Line
	grace   int
	inputs  inputs
	state   protocol.State
	sender  sender

	strain       protocol.Strain // since they were last told
	strainTold   bool
	strainToldAt time.Time
}

type arrival struct {
	input protocol.Input
	at    time.Time
}

// Update is what to send a player next.
type Update struct {
	Start     *protocol.Start
	Strain    *protocol.Strain
	Datagrams [][]byte // good until the next call of Next
}

func newSeat(member *Member, lastEpoch uint8) *Seat {
	s := &Seat{
		member: member, inbox: make(chan arrival, inboxSize), asking: make(chan transport.Line, 1),
		outbox: make(chan Update, 1), orders: make(chan scene.Request, maxOrders), state: protocol.State{Epoch: lastEpoch},
	}
	s.percent.Store(protocol.FullSpeed)
	return s
}

// Deliver hands over a player's input as it arrives. In a flood, it is dropped.
func (s *Seat) Deliver(input protocol.Input) {
	select {
	case s.inbox <- arrival{input, time.Now()}:
	default:
	}
}

// Order hands over some of a player's orders. In a flood, they are dropped.
func (s *Seat) Order(requests []scene.Request) {
	for _, request := range requests[:min(len(requests), protocol.MaxOrders)] {
		select {
		case s.orders <- request:
		default:
		}
	}
}

// Next waits for an update, or until done is closed, after which it may not be called
// again. Updates are built only on demand, so a slow connection gets fewer, not older, ones.
func (s *Seat) Next(line transport.Line, done <-chan struct{}) (update Update, ok bool) {
	s.asking <- line
	select {
	case update = <-s.outbox:
		return update, true
	case <-done:
		return update, false
	}
}

// AskSpeed asks for a pause or for slow motion, which hold while the player is alone.
func (s *Seat) AskSpeed(percent int) {
	s.percent.Store(int32(max(0, min(percent, protocol.FullSpeed))))
}

func (s *Seat) resynchronise() {
	if s.replica != stalled {
		s.replica = needsKeyframe
	}
}

// listen takes in the datagrams that have been delivered since the last tick.
func (s *Seat) listen(c *clock, tick int) {
	for range len(s.inbox) {
		arrived := <-s.inbox
		if s.replica == needsKeyframe || arrived.input.Epoch != s.state.Epoch {
			continue
		}
		if s.replica == stalled {
			s.replica = needsKeyframe
			continue
		}
		s.replica, s.heard = following, c.tick
		s.feed.Acknowledge(arrived.input.Ack)
		s.sender.throttle.heard(arrived.input.Ack.Latest, arrived.at)
		s.inputs.accept(arrived.input.Changes, tick)
		if transit := c.read(arrived.at) - arrived.input.Clock; !s.state.Timed || transit > s.state.Transit {
			s.state.Transit, s.state.Timed = transit, true
		}
	}
	if s.replica == following && c.tick-s.heard > stallTicks || s.feed != nil && s.feed.Swamped() {
		s.replica = stalled
		s.stopFollowing()
	}
}

func (s *Seat) stopFollowing() {
	if s.feed != nil {
		s.feed.Close()
		s.feed = nil
	}
}

// isCurrent tells whether the player is known to have the whole scene.
func (s *Seat) isCurrent() bool { return s.replica == following && s.feed.Backlog() == 0 }

// answer gives a connection that is waiting in Next a keyframe, or the changes since its last.
func (s *Seat) answer(shown *scene.Scene, timetable protocol.Timetable) {
	if s.replica == awaited || s.replica == stalled || len(s.asking) == 0 {
		return
	}
	s.line = <-s.asking
	if s.replica == needsKeyframe {
		s.outbox <- Update{Start: s.restart(shown, timetable)}
		return
	}
	now := time.Now()
	s.state.InputAck, s.state.Timetable = s.inputs.received, timetable
	s.outbox <- Update{Datagrams: s.sender.batch(s.feed, s.state, s.line, now), Strain: s.takeStrain(now)}
	s.state.Timed = false
}

func (s *Seat) restart(shown *scene.Scene, timetable protocol.Timetable) *protocol.Start {
	s.replica = awaited
	s.state = protocol.State{Epoch: s.state.Epoch + 1, Delay: s.state.Delay}
	s.inputs = inputs{held: s.inputs.held, heard: s.inputs.heard}
	start := &protocol.Start{
		Seat:  s.number,
		Epoch: s.state.Epoch,
		Still: timetable.Before.Percent == 0 && timetable.Percent() == 0,
		// After a stall of the match only the clock is wrong, and a large scene would take seconds to fill again.
		Continues: s.feed != nil && s.shown == shown,
	}
	if start.Continues {
		start.Keyframe = s.feed.AppendPacket(nil, scene.MinPacket)
		return start
	}
	s.stopFollowing()
	s.feed, s.shown, s.sender = scene.NewFeed(shown, s.number), shown, sender{throttle: newThrottle()}
	start.Keyframe = s.feed.AppendOpening(nil, leastKeyframe)
	return start
}

// lateness returns the ticks by which a player's timeline has passed a change when they hear of it.
func (s *Seat) lateness() float64 {
	// Besides the round trip there are the wait for a datagram, and the client's lead. The longer
	// the line, the likelier the loss of a datagram, and the more margin the client keeps for that.
	const fixedTicks, lossShare = 4, 0.4
	return fixedTicks + ((1+lossShare)*s.line.RoundTrip.Seconds()+2*s.line.Jitter.Seconds())*motion.TickRate
}

// regrace reports whether the player's grace, and their delay with it, has changed. Each change goes in the input log, so small ones are let be.
func (s *Seat) regrace() bool {
	wanted := min(int(math.Ceil(s.lateness()*(1+scene.SettleShare))), scene.MaxGrace)
	if wanted <= s.grace && wanted > s.grace-3 {
		return false
	}
	s.grace, s.state.Delay = wanted, min(int(math.Ceil(s.lateness())), scene.MaxGrace)
	return true
}
