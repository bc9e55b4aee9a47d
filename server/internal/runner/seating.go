package runner

// How players come into a match, fall silent, and go.

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// suspendTicks is how long a player may be silent before the game is told, so that no ship flies on without its pilot.
const suspendTicks = 3 * motion.TickRate

// seatList is a match's seats, the oldest first.
type seatList []*seat

// find returns nil if there is no such seat.
func (l seatList) find(id SeatID) *seat {
	for _, s := range l {
		if s.id == id {
			return s
		}
	}
	return nil
}

// numberOf returns 0 for a spectator, and if there is no such seat.
func (l seatList) numberOf(id SeatID) int {
	if s := l.find(id); s != nil {
		return s.number
	}
	return 0
}

// players counts those who are away too.
func (l seatList) players() (count int) {
	for range l.pilots {
		count++
	}
	return count
}

// screens counts the connections of those.
func (l seatList) screens() (count int) {
	for _, s := range l {
		if s.isPlayer() {
			count++
		}
	}
	return count
}

// wantedSpeed is the choice of a lone screen. While all are away it is 0, so that the match waits for them.
func (l seatList) wantedSpeed() (percent int) {
	for _, s := range l {
		if !s.isPlayer() || s.away {
			continue
		}
		if l.screens() == 1 {
			return s.speed
		}
		return protocol.FullSpeed
	}
	return 0
}

func (l seatList) worstLateness() (ticks float64) {
	for _, s := range l {
		ticks = max(ticks, s.lateness())
	}
	return ticks
}

func (r *Runner) join(request *Join) *Joined {
	reply := &Joined{Call: request.Call}
	joiner := newSeat(request)
	if !request.Spectator {
		r.controller.BeforeInput()
	}
	if old := r.seats.find(request.Replaces); old != nil {
		old.closeFeed()
		r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool { return s == old })
		joiner.number = old.number
		joiner.away = old.away
		for i, guest := range old.guests {
			joiner.guests[i] = pilot{player: guest.player, number: guest.number, away: guest.away}
		}
		reply.Returned = true
	} else if !request.Spectator {
		number, err := r.game.Join(request.Name, request.Key)
		if err != nil {
			reply.Error = err.Error()
			return reply
		}
		joiner.number = number
		r.journal.seatsChanged = true
	}
	joiner.lastHeard = r.clock.tick
	r.seats = append(r.seats, joiner)
	if r.started { // whoever comes and goes before the start has no part in the run
		r.ranking.credit(r.seats)
	}
	reply.Number = joiner.number
	return reply
}

func (r *Runner) removeSeats(isLeaving func(*seat) bool) {
	if slices.ContainsFunc(r.seats, func(s *seat) bool { return s.isPlayer() && isLeaving(s) }) {
		r.controller.BeforeInput()
	}
	for _, s := range r.seats {
		if !isLeaving(s) {
			continue
		}
		s.closeFeed()
		for p := range s.pilots {
			r.game.Leave(p.number)
			r.journal.seatsChanged = true
		}
		r.parent.Send(&Left{Seat: s.id, Number: s.number})
	}
	r.seats = slices.DeleteFunc(r.seats, isLeaving)
}

// suspendSilentPlayers also resumes those who are heard again.
func (r *Runner) suspendSilentPlayers() {
	for _, s := range r.seats {
		isSilent := s.dropped || r.clock.tick-s.lastHeard > suspendTicks
		for p := range s.pilots {
			switch {
			case isSilent && !p.away:
				p.away = true
				r.game.Suspend(p.number)
			case !isSilent && p.away && s.replica == following:
				p.away = false
				p.grace = 0
				r.game.Resume(p.number)
			}
		}
	}
}
