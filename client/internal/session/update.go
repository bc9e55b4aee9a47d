package session

import (
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// Update sends the frame's controls, takes in what the server has sent, and moves on to the next stage.
func (s *Session) Update(now time.Time, controls ...motion.Controls) {
	if s.config.IsHidden != nil {
		s.page.update(now, s.config.IsHidden(), s.conn.rejoin)
	}
	if err := s.dialWhenDue(now); err != nil {
		s.fail(now, err)
		return
	}
	if s.conn.remote == nil {
		return
	}
	s.conn.remote.Update(now, controls...)
	s.conn.state = s.conn.remote.LobbyState()
	s.pinSeenKey()
	phase := s.conn.remote.Phase()
	if phase == remote.Closed {
		s.fail(now, s.conn.remote.Err())
		return
	}

	room := s.conn.state.Room
	if room != nil {
		s.place = room.Place()
		s.updateGuests()
		s.page.tell(&s.conn)
	}
	if room != nil && !room.Playing { // there is no seat to come back to
		s.conn.rejoin = nil
	}
	switch {
	case phase == remote.Browsing:
		s.updateLobby()
	case phase == remote.Playing:
		s.conn.rejoin = nil
		s.setStage(Seated)
	case room != nil && room.WaitForReady && !room.Playing:
		s.setStage(AwaitingReady)
	default:
		s.setStage(Arriving)
	}
}

func (s *Session) setStage(stage Stage) {
	if stage != s.conn.stage {
		s.conn.stage = stage
		s.conn.ready = false
		s.events.StageChanged(stage)
	}
}

// updateLobby calls back into the menus, which may close the session or open another.
func (s *Session) updateLobby() {
	if onRefusal := s.conn.onRefusal; onRefusal != nil && s.conn.state.Refusal != "" {
		s.conn.onRefusal = nil
		onRefusal(s.conn.state.Refusal)
	}
	if s.conn.target.OnLobby != nil && s.conn.state.Lobby != nil && !s.conn.lobbySeen {
		s.conn.lobbySeen = true
		s.conn.target.OnLobby()
	}
}

// Enter asks for a room from the lobby. If the server refuses, the player stays there, and onRefusal is called.
func (s *Session) Enter(enter protocol.Enter, onRefusal func(reason string)) {
	s.conn.onRefusal = onRefusal
	s.conn.remote.Enter(s.withGuests(enter))
}
