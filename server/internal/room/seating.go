package room

// How members come into a match, are missed, and go.

import (
	"errors"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
)

// missedTicks is how long a player may be silent before the game is told, so that no ship flies on without its pilot.
const missedTicks = 3 * motion.TickRate

// Join seats a member, in the seat that they dropped from if there is one. Their updates have epochs that follow lastEpoch.
func (m *Match) Join(member *Member, lastEpoch uint8) (*Seat, error) {
	seat := newSeat(member, lastEpoch)
	return seat, m.ask(func() error { return m.admit(seat) })
}

func (m *Match) admit(seat *Seat) (err error) {
	member, r := seat.member, m.room
	m.dismissLeavers()
	if !member.spectator {
		m.playOn()
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !slices.Contains(r.members, member) || member.away != nil {
		return errors.New("the player has left the room")
	}
	if i := slices.Index(m.seats, member.seat); i >= 0 {
		old := m.seats[i]
		old.stopFollowing()
		seat.number, seat.away, m.seats = old.number, old.away, slices.Delete(m.seats, i, i+1)
		r.log.Info("player returned", "name", member.Name, "seat", seat.number)
	} else if !member.spectator {
		if seat.number, err = m.game.Join(member.Name, member.Key); err != nil {
			return err
		}
		r.log.Info("player joined", "name", member.Name, "seat", seat.number)
	}
	seat.heard, m.seats = m.clock.tick, append(m.seats, seat)
	if r.playing { // whoever comes and goes before the start has no part in the run
		m.credit()
	}
	member.seat, member.ready = seat, true
	r.announce()
	return nil
}

// players counts those who are away too.
func (m *Match) players() (count int) {
	for _, seat := range m.seats {
		if seat.number != 0 {
			count++
		}
	}
	return count
}

func (m *Match) followAbsences() {
	for _, seat := range m.seats {
		switch missed := seat.dropped.Load() || m.clock.tick-seat.heard > missedTicks; {
		case seat.number == 0 || missed == seat.away:
		case missed:
			seat.away = true
			m.game.Suspend(seat.number)
		case seat.replica == following:
			seat.away, seat.grace = false, 0
			m.game.Resume(seat.number)
		}
	}
}

// isVacant is true of a seat that was given up, and of one that is kept in a match with nothing to return to.
// Whoever comes back then joins the room's next match, and this one must not wait for them.
// In a room that has closed every seat is vacant, so that no match can hold up a stop.
func (m *Match) isVacant(seat *Seat) bool {
	return seat.left.Load() || m.ended && seat.dropped.Load() || m.room.ctx.Err() != nil
}

func (m *Match) dismissLeavers() {
	if slices.ContainsFunc(m.seats, func(seat *Seat) bool { return seat.number != 0 && m.isVacant(seat) }) {
		m.playOn()
	}
	m.seats = slices.DeleteFunc(m.seats, func(seat *Seat) bool {
		if !m.isVacant(seat) {
			return false
		}
		seat.stopFollowing()
		if seat.number != 0 {
			m.game.Leave(seat.number)
			m.room.log.Info("player left", "name", seat.member.Name, "seat", seat.number)
		}
		return true
	})
}

// seatOf returns 0 for someone who has none.
func (m *Match) seatOf(member *Member) int {
	if at := slices.IndexFunc(m.seats, func(seat *Seat) bool { return seat.member == member }); at >= 0 {
		return m.seats[at].number
	}
	return 0
}
