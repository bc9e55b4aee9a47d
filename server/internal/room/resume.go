package room

// How a match goes on after its worker has failed, or the server has stopped.

import (
	"slices"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/sanitize"
	"github.com/perilune-engine/perilune/server/internal/worker"
)

// recoverFrom follows the end of the worker of a match that had loaded, or was being resumed.
func (r *Room) recoverFrom(failure *worker.Failure, match *Match) {
	if match.isOver() {
		return
	}
	if err := r.failures.add(failure); err != nil {
		r.log.Error("closed the room", "game", r.Describe().Game, "reason", err)
		r.keepUnresumed(match.journal)
		r.Close(err)
		return
	}
	if match.journal.log == nil { // it has yet to start
		r.endMatch(match)
		return
	}
	r.resume(match.journal, match)
}

// resume opens a match that goes on from a journal, in place of an old one or nil.
func (r *Room) resume(journal *journal, old *Match) {
	next := newMatch(r, journal)
	if err := r.openResumed(next, old); err != nil {
		r.giveUp(next, err.Error())
	}
}

func (r *Room) openResumed(next, old *Match) error {
	r.loading.Lock()
	defer r.loading.Unlock()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.suspended {
		return nil
	}
	if r.closed {
		next.journal.remove()
		return nil
	}
	spec := r.spec()
	spec.Resume = &runner.Resumption{
		Journal:        next.journal.log,
		Ranking:        next.journal.ranking,
		Seats:          r.keepSeats(next, old),
		TakeNewestMods: r.settings.Dev || r.wasReloaded,
	}
	hasOtherMods := !slices.Equal(next.journal.mods, r.newestMods.ListForGame(spec.Game).IDs())
	next.parent.isResumed = true
	next.parent.isWaiting = true
	err := next.open(worker.Opening{
		Spec:    spec,
		Mods:    r.newestMods,
		OldMods: next.journal.mods,
		Alone:   r.failures.needsOwnWorker() || hasOtherMods,
	})
	if old != nil {
		defer old.markOver() // the connections then ask for the next
	}
	if err != nil {
		for _, m := range r.members {
			if m.seat != nil && m.seat.match == next {
				m.seat = nil
			}
		}
		return err
	}
	r.current.Store(next)
	r.resuming = true
	r.caughtUp = 0
	r.startsAt = time.Time{}
	r.announce()
	return nil
}

// keepSeats moves the players of an old match to the next, as if they had dropped from that. The mutex is held.
func (r *Room) keepSeats(next, old *Match) (kept []runner.KeptSeat) {
	for _, m := range r.members {
		number := m.seatNumber(old)
		if m.seat != nil && m.seat.match == old {
			m.seat = nil
		}
		if number == 0 {
			continue
		}
		m.seat = next.newSeat(m)
		m.seat.number = number
		m.seat.granted = true
		next.parent.seats = append(next.parent.seats, m.seat)
		kept = append(kept, runner.KeptSeat{
			Seat:         m.seat.id,
			Number:       number,
			Player:       m.player(),
			Guests:       m.guestPlayers(),
			GuestNumbers: m.guestSeats(),
		})
	}
	return kept
}

// giveUp keeps a journal that cannot be resumed, and returns its players to their room.
func (r *Room) giveUp(match *Match, reason string) {
	reason = sanitize.Reason(reason)
	r.log.Error("cannot resume the match", "reason", reason)
	r.keepUnresumed(match.journal)
	notice := "The match could not be resumed, and scores nothing: " + reason + "."
	r.mutex.Lock()
	r.plan.WaitForReady = true
	r.notice = notice
	r.mutex.Unlock()
	r.endMatch(match)
	r.Broadcast(&protocol.Chat{Text: notice})
}

// keepUnresumed turns a journal into an input log, as far as it can be read.
func (r *Room) keepUnresumed(journal *journal) {
	if log, err := engine.DecodeJournal(journal.log); err == nil {
		r.settings.SaveUnresumed(log.Encode())
	} else if journal.log != nil {
		r.settings.SaveUnresumed(journal.log)
	}
	journal.remove()
}

// setResuming takes the runner's word that play goes on in a time, or with 0, has.
func (r *Room) setResuming(in time.Duration) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.startsAt = time.Now().Add(in)
	if in == 0 {
		r.resuming = false
		r.startsAt = time.Time{}
	}
	r.announce()
}

// setCaughtUp announces only steps that a player can see, as each is a message.
func (r *Room) setCaughtUp(percent int) {
	const step = 4
	r.mutex.Lock()
	defer r.mutex.Unlock()
	percent = min(percent, 100)
	if percent/step > r.caughtUp/step {
		r.caughtUp = percent
		r.announce()
	}
}

// Suspend stops a running match so that the next run of the server goes on with it. Its result is closed once
// the journal is complete. The room starts no further match.
func (r *Room) Suspend() <-chan struct{} {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.suspended = true
	r.asSuspended = r.snapshot()
	if !r.playing {
		return nil
	}
	match := r.current.Load()
	match.job.Post(&runner.Suspend{})
	return match.stopped
}

func (r *Room) isSuspended() bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.suspended
}
