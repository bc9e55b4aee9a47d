package runner

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// maxArrivals is the most datagrams that one connection can make a tick look at.
	maxArrivals = 32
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

// seat is a connection's place in a match: a player's, with any guests at their screen, or a spectator's.
// update.go has what is sent to it.
type seat struct {
	id SeatID
	pilot
	guests  [protocol.MaxGuests]pilot
	dropped bool // its connection is gone

	arrivals  []*Input // since the last tick
	speed     int      // that the player wants, in percent
	lastHeard int      // on the clock
	lineGrace int      // that its line calls for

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
		id:    join.Seat,
		pilot: pilot{player: Player{Key: join.Key, Name: join.Name}},
		speed: protocol.FullSpeed,
		state: protocol.State{Epoch: join.LastEpoch},
	}
}

func (s *seat) setSpeed(percent int) { s.speed = max(0, min(percent, protocol.FullSpeed)) }

func (s *seat) queueInput(input *Input) {
	if len(s.arrivals) < maxArrivals {
		s.arrivals = append(s.arrivals, input)
	}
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
	if p := s.pilotOf(input.Guest); p != nil {
		p.inputs.accept(input.Changes, gameTick)
	}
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

// updateGrace follows the line with the players' grace, and their delay with it.
// Each change goes in the input log, so a small fall is ignored.
func (s *seat) updateGrace() {
	const leastFall = 3
	wanted := min(int(math.Ceil(s.lateness()*(1+scene.SettleShare))), scene.MaxGrace)
	if wanted > s.lineGrace || wanted <= s.lineGrace-leastFall {
		s.lineGrace = wanted
		s.state.Delay = min(int(math.Ceil(s.lateness())), scene.MaxGrace)
	}
}
