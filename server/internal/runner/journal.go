package runner

import (
	"github.com/perilune-engine/perilune/net/motion"
)

// journalTicks is how often the journal is added to. With storage's own delay, a crash loses under a second.
const journalTicks = motion.TickRate / 4

// journal decides when a Commit is due.
type journal struct {
	last         Commit
	sentAt       int // on the clock
	seatsChanged bool
}

// commit comes after the scripts have run, since any of them may unrank the run. It sends nothing in most ticks.
func (r *Runner) commit() {
	r.saveIfDue(r.suspended)
	j, status := &r.journal, r.status()
	last := j.last.Status
	sameRank := status.Scored == last.Scored && status.Unranked == last.Unranked
	isUrgent := r.store.dirty || !sameRank || len(status.Players) != len(last.Players)
	if !isUrgent && !j.seatsChanged && r.clock.tick-j.sentAt < journalTicks {
		return
	}
	j.sentAt = r.clock.tick
	part, isWhole := r.game.TakeJournal()
	if part == nil && !isUrgent {
		return
	}
	r.store.dirty = false
	j.seatsChanged = false
	j.last = Commit{Status: status, Ranking: r.ranking, Journal: part, IsWhole: isWhole}
	r.parent.Send(&j.last)
}

// suspend ends the journal with a hash, so that a later version that plays it otherwise is found out.
func (r *Runner) suspend() {
	r.suspended = true
	r.stopped = true
	if !r.started || r.ended {
		return
	}
	r.game.Checkpoint()
	r.store.dirty = true
	r.commit()
	r.parent.Send(&Suspended{InputLog: r.game.Log().Encode()})
}
