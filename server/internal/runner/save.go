package runner

import (
	"cmp"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
)

// saveTicks bounds how often a game can have its save, and with it the whole input log, written.
const saveTicks = 2 * motion.TickRate

// finishedBefore keeps one run from going on the boards twice.
const finishedBefore = "it has been played to its end before"

// saver decides when a Saved is due.
type saver struct {
	last   string // as in engine.Standing
	sentAt int    // on the clock
}

// goOnFrom takes over the players of the run that a new match continues, and its standing.
func (r *Ranking) goOnFrom(spec *Spec, game *engine.Match) {
	if spec.From.Data == "" {
		return
	}
	r.Earlier = spec.Earlier
	if _, err := game.Log().Earlier(); err != nil {
		r.UnrankedBefore = cmp.Or(r.UnrankedBefore, err.Error())
	}
}

// saveIfDue must be followed by a Commit or an Ended. With isLast, it does not put a save off.
func (r *Runner) saveIfDue(isLast bool) {
	data, isFinished := r.game.Standing().Save, r.game.Outcome() != ""
	isNew := data != r.saver.last || isLast && isFinished && data != ""
	if !isNew || !isLast && r.clock.tick-r.saver.sentAt < saveTicks {
		return
	}
	r.saver = saver{last: data, sentAt: r.clock.tick}
	r.store.dirty = true

	log, status := r.game.Log(), r.status()
	saved := &Saved{Save: engine.Save{Data: data}, Options: log.Options, Scored: status.Scored}
	saved.Earlier = Earlier{
		Players:        status.Players,
		MostSeated:     r.ranking.MostSeated,
		TicksBefore:    r.ranking.TicksBefore + r.game.Tick(),
		UnrankedBefore: status.Unranked,
	}
	if isFinished {
		saved.Earlier.UnrankedBefore = cmp.Or(status.Unranked, finishedBefore)
	}
	if status.Scored && saved.Earlier.UnrankedBefore == "" && data != "" {
		if history := log.Encode(); len(history) <= engine.MaxHistoryBytes {
			saved.Save.History = history
		}
	}
	r.parent.Send(saved)
}
