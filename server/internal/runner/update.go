package runner

// What a seat is sent: a keyframe, and from then on the changes to its scene.

import (
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// UpdateInterval is the time from one of a seat's updates to the next.
	UpdateInterval = protocol.StateInterval * time.Second / motion.TickRate
	// keyframeBytes bounds a keyframe, so that it comes soon on a slow line. Packets bring the rest of the scene.
	keyframeBytes = 16 << 10
)

// buildUpdate answers the seat's poll with a keyframe, or with the changes since its last update.
// It returns nil if there is no poll, or nothing may be sent.
func (s *seat) buildUpdate(shown *scene.Scene, schedule protocol.Schedule) *Update {
	if s.poll == nil || s.replica == keyframeSent || s.replica == stalled {
		return nil
	}
	s.line = s.poll.Line
	s.poll = nil
	s.update = Update{Seat: s.id}
	if s.replica == needsKeyframe {
		s.update.Start = s.startEpoch(shown, schedule)
		return &s.update
	}
	now := time.Now()
	s.feed.SetAudience(s.audience())
	s.state.InputAck = s.inputs.received
	for i := range s.guests {
		s.state.Guests[i] = protocol.GuestState{Seat: s.guests[i].number, InputAck: s.guests[i].inputs.received}
	}
	s.state.Schedule = schedule
	s.update.Datagrams = s.packer.pack(s.feed, s.state, s.line.Allowance, now)
	s.update.LagReport = s.lag.takeReport(now)
	s.state.Timed = false
	return &s.update
}

// startEpoch returns a keyframe. What the player sent before they had it is ignored from then on.
func (s *seat) startEpoch(shown *scene.Scene, schedule protocol.Schedule) *protocol.Start {
	s.replica = keyframeSent
	s.state = protocol.State{Epoch: s.state.Epoch + 1, Delay: s.state.Delay}
	for p := range s.pilots {
		p.inputs = inputQueue{held: p.inputs.held, lastHeard: p.inputs.lastHeard}
	}
	start := &protocol.Start{
		Seat:  s.number,
		Epoch: s.state.Epoch,
		Still: schedule.Before.Percent == 0 && schedule.Percent() == 0,
		// After a stall of the match only the clock is wrong, and a large scene would take seconds to fill again.
		Continues: s.feed != nil && s.shown == shown,
	}
	if start.Continues {
		start.Keyframe = s.feed.AppendPacket(nil, scene.MinPacket)
		return start
	}
	s.closeFeed()
	s.feed = scene.NewFeed(shown, s.number)
	s.feed.SetAudience(s.audience())
	s.shown = shown
	s.packer = packer{throttle: newThrottle()}
	start.Keyframe = s.feed.AppendPartialKeyframe(nil, keyframeBytes)
	return start
}

// requestKeyframe makes the next update one. A player who has stalled gets theirs when they are next heard.
func (s *seat) requestKeyframe() {
	if s.replica != stalled {
		s.replica = needsKeyframe
	}
}

func (s *seat) closeFeed() {
	if s.feed != nil {
		s.feed.Close()
		s.feed = nil
	}
}

// isCurrent tells whether the player is known to have the whole scene.
func (s *seat) isCurrent() bool { return s.replica == following && s.feed.Backlog() == 0 }
