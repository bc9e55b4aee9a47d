package room

import (
	"errors"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// Seat is one connection's place in a match. Its exported methods are for that connection.
type Seat struct {
	id      runner.SeatID
	match   *Match
	member  *Member
	updates chan runner.Update // holds the answer to the one Poll

	// The room's mutex guards these two.
	granted bool // by the runner
	number  int  // the engine's, or 0

	firstLine    transport.Stats // for the first Poll, which grant posts
	hasUpdated   bool            // belongs to the connection
	warnedOfDisk bool            // belongs to the runnerParent
}

func (m *Match) newSeat(member *Member) *Seat {
	return &Seat{id: runner.SeatID(m.lastSeat.Add(1)), match: m, member: member, updates: make(chan runner.Update, 1)}
}

// Join seats a member, in the seat that they dropped from if there is one.
// Their updates have epochs that follow lastEpoch.
func (m *Match) Join(member *Member, lastEpoch uint8, line transport.Stats) (*Seat, error) {
	seat := m.newSeat(member)
	seat.firstLine = line
	call, err := seat.postJoin(lastEpoch)
	if err != nil {
		return nil, err
	}
	reply, err := call.await()
	if err != nil {
		return nil, err
	}
	if reply.Error != "" {
		return nil, errors.New(reply.Error)
	}
	return seat, nil
}

// postJoin holds the room's mutex, so that if the member leaves or drops meanwhile, the runner hears of that later.
func (s *Seat) postJoin(lastEpoch uint8) (call pendingCall[runner.Joined], err error) {
	member := s.member
	r := member.Room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if s.match.isOver() {
		return call, ErrOver
	}
	if !slices.Contains(r.members, member) || member.isAway() {
		return call, errors.New("the player has left the room")
	}
	var replaced runner.SeatID
	if member.seat != nil && member.seat.match == s.match {
		replaced = member.seat.id
		s.number = member.seat.number
	} else {
		member.guests.unseat()
	}
	member.seat = s
	call = newCall(s.match, func(reply *runner.Joined) { s.match.parent.joined(s, replaced, reply) })
	s.match.job.Post(&runner.Join{
		Call:      call.Call,
		Seat:      s.id,
		Replaces:  replaced,
		Name:      member.Name,
		Key:       member.Key,
		Spectator: member.spectator,
		LastEpoch: lastEpoch,
	})
	member.postGuests()
	return call, nil
}

// grant makes the member ready, unless they have gone since they asked.
// It polls ahead of any Start, so that a match's first tick sends a keyframe, which then need not wait for a beat.
func (s *Seat) grant(number int) {
	s.postPoll(s.firstLine)
	r := s.member.Room
	r.mutex.Lock()
	defer r.mutex.Unlock()
	s.granted = true
	s.number = number
	if s.member.seat == s {
		s.member.ready = true
		r.announce()
	}
}

// PostInput hands over a player's datagram as it arrives.
func (s *Seat) PostInput(input protocol.Input) {
	s.match.job.Post(&runner.Input{Seat: s.id, Input: input, Arrived: time.Now()})
}

// PostOrders hands over some of a player's orders.
func (s *Seat) PostOrders(orders *protocol.Orders) {
	// A copy, so that the message does not keep all of a longer list in memory.
	requests := slices.Clone(orders.Requests[:min(len(orders.Requests), protocol.MaxOrders)])
	s.match.job.Post(&runner.Orders{Seat: s.id, Guest: orders.Guest, Requests: requests})
}

// PostSpeed asks for a pause or for slow motion, which hold while the player is alone.
func (s *Seat) PostSpeed(percent int) {
	s.match.job.Post(&runner.SetSpeed{Seat: s.id, Percent: percent})
}

// NextUpdate waits for one. If done is closed first, it may not be called again.
func (s *Seat) NextUpdate(line transport.Stats, done <-chan struct{}) (update runner.Update, ok bool) {
	if s.hasUpdated {
		s.postPoll(line)
	}
	s.hasUpdated = true
	select {
	case update = <-s.updates:
		return update, true
	case <-done:
		return update, false
	}
}

func (s *Seat) postPoll(line transport.Stats) {
	measured := runner.Line{
		RoundTrip: line.RoundTrip,
		Jitter:    line.Jitter,
		Allowance: line.Allowance(runner.UpdateInterval),
	}
	s.match.job.Post(&runner.Poll{Seat: s.id, Line: measured})
}

// deliver drops an update that nobody has asked for.
func (s *Seat) deliver(update *runner.Update) {
	select {
	case s.updates <- *update:
	default:
	}
}

func (s *Seat) postLeave() { s.match.job.Post(&runner.Leave{Seat: s.id}) }

func (s *Seat) postDrop() { s.match.job.Post(&runner.Drop{Seat: s.id}) }
