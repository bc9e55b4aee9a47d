package room

// Telling a player that the game changes faster than their line can follow, and what does it.

import (
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	// leastBehind, in ticks, is the wait that a player could notice.
	leastBehind = motion.TickRate / 10
	// A definition is named only if it has this share of what is waiting, so that rare things keep their names.
	leastShare = 0.15
)

// noteStrain keeps the worst moment since the player was last told.
func (m *Match) noteStrain(seat *Seat) {
	if seat.feed == nil {
		return
	}
	behind := seat.feed.Behind()
	if behind < leastBehind {
		return
	}
	if seat.strain.BehindMS == 0 { // finding the causes visits every entity
		for _, cause := range m.game.Blame(seat.number, seat.feed.Waiting()) {
			if cause.Share >= leastShare {
				seat.strain.Causes = append(seat.strain.Causes, protocol.Cause(cause))
			}
		}
	}
	wait := time.Duration(behind) * time.Second / motion.TickRate
	seat.strain.BehindMS = max(seat.strain.BehindMS, int(wait.Milliseconds()))
}

// takeStrain returns the word that is due, if any: one a second while there is strain, and one when it is over.
func (s *Seat) takeStrain(now time.Time) *protocol.Strain {
	if now.Sub(s.strainToldAt) < time.Second || s.strain.BehindMS == 0 && !s.strainTold {
		return nil
	}
	told := s.strain
	s.strain, s.strainTold, s.strainToldAt = protocol.Strain{}, told.BehindMS > 0, now
	return &told
}
