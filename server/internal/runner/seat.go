package runner

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// maxArrivals is the most datagrams that one player can make a tick look at.
	maxArrivals = 16
	// maxOrders is how many may wait for their ticks.
	maxOrders = 64
	// stallTicks is how long a player may be silent before their feed is closed, to start again from a keyframe.
	stallTicks = 2 * motion.TickRate
)

// replicaState is how far a player's replica is from the scene.
type replicaState int

const (
	needsKeyframe replicaState = iota
	keyframeSent               // it is on its way, and datagrams would only delay it
	following
	stalled // changes are no longer tracked
)

// seat is a player's or a spectator's place in a match. update.go has what is sent to it.
type seat struct {
	id      SeatID
	player  Player
	number  int  // the engine's; 0 for a spectator
	away    bool // as far as the game knows
	dropped bool // its connection is gone

	arrivals  []*Input // since the last tick
	inputs    inputQueue
	orders    []scene.Request
	speed     int // that the player wants, in percent
	lastHeard int // on the clock
	grace     int // as the engine was last told

	poll    *Poll // that has yet to be answered
	line    Line  // of the last that was
	replica replicaState
	feed    *scene.Feed  // nil while stalled
	shown   *scene.Scene // that the feed follows
	state   protocol.State
	packer  packer
	lag     lagMeter
	update  Update // the last that was built
}

func newSeat(join *Join) *seat {
	return &seat{
		id:     join.Seat,
		player: Player{Key: join.Key, Name: join.Name},
		speed:  protocol.FullSpeed,
		state:  protocol.State{Epoch: join.LastEpoch},
	}
}

func (s *seat) isPlayer() bool { return s.number != 0 }

func (s *seat) setSpeed(percent int) { s.speed = max(0, min(percent, protocol.FullSpeed)) }

func (s *seat) queueInput(input *Input) {
	if len(s.arrivals) < maxArrivals {
		s.arrivals = append(s.arrivals, input)
	}
}

func (s *seat) queueOrders(requests []scene.Request) {
	count := min(len(requests), protocol.MaxOrders, maxOrders-len(s.orders))
	s.orders = append(s.orders, requests[:count]...)
}

func (s *seat) takeOrder() (order scene.Request, exists bool) {
	if len(s.orders) == 0 {
		return order, false
	}
	order = s.orders[0]
	s.orders = slices.Delete(s.orders, 0, 1)
	return order, true
}

// readInputs reads the datagrams that have arrived since the last tick, and gives up on a player who has stalled.
func (s *seat) readInputs(c *clock, gameTick int) {
	for _, arrival := range s.arrivals {
		s.readInput(arrival, c, gameTick)
	}
	clear(s.arrivals)
	s.arrivals = s.arrivals[:0]

	isSilent := s.replica == following && c.tick-s.lastHeard > stallTicks
	isOverflowing := s.feed != nil && s.feed.Overflowing()
	if isSilent || isOverflowing {
		s.replica = stalled
		s.closeFeed()
	}
}

func (s *seat) readInput(arrival *Input, c *clock, gameTick int) {
	input := &arrival.Input
	if s.replica == needsKeyframe || input.Epoch != s.state.Epoch {
		return
	}
	if s.replica == stalled {
		s.replica = needsKeyframe
		return
	}
	s.replica = following
	s.lastHeard = c.tick
	s.feed.Acknowledge(input.Ack)
	s.packer.throttle.acknowledged(input.Ack.Latest, arrival.Arrived)
	s.inputs.accept(input.Changes, gameTick)
	transit := c.read(arrival.Arrived) - input.Clock
	if !s.state.Timed || transit > s.state.Transit {
		s.state.Transit = transit
		s.state.Timed = true
	}
}

// lateness returns the ticks by which a player's timeline has passed a change when they hear of it.
func (s *seat) lateness() float64 {
	// Besides the round trip there are the wait for a datagram, and the client's lead. The longer
	// the line, the likelier the loss of a datagram, and the more margin the client keeps for that.
	const fixedTicks, lossShare = 4, 0.4
	seconds := (1+lossShare)*s.line.RoundTrip.Seconds() + 2*s.line.Jitter.Seconds()
	return fixedTicks + seconds*motion.TickRate
}

// updateGrace reports whether the player's grace, and their delay with it, has changed.
// Each change goes in the input log, so a small fall is ignored.
func (s *seat) updateGrace() (changed bool) {
	const leastFall = 3
	wanted := min(int(math.Ceil(s.lateness()*(1+scene.SettleShare))), scene.MaxGrace)
	if wanted <= s.grace && wanted > s.grace-leastFall {
		return false
	}
	s.grace = wanted
	s.state.Delay = min(int(math.Ceil(s.lateness())), scene.MaxGrace)
	return true
}
