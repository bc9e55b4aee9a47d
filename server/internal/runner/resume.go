package runner

// How a match goes on from its journal: it is played again, waits for its players, and counts down.
// Nothing of that reaches the game, which goes on as if it had never stopped.

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	// catchUpSlice is how long a match is played again between two looks at its messages.
	catchUpSlice = 100 * time.Millisecond
	// patienceTicks is how long the first player to be back waits for the others, who can still return later.
	patienceTicks = 20 * motion.TickRate
	// countdownTicks is how long all have to find their ships.
	countdownTicks = 3 * motion.TickRate
)

// Resumption is what a match goes on from.
type Resumption struct {
	Journal []byte
	Ranking Ranking // of its last Commit
	Seats   []KeptSeat
	// TakeNewestMods is for a match that may have missed a reload.
	TakeNewestMods bool
}

// KeptSeat is a player's place, which is as if dropped until a Join replaces it.
type KeptSeat struct {
	Seat   SeatID
	Number int
	Player Player

	Guests       Guests
	GuestNumbers [protocol.MaxGuests]int // 0 for one who had no seat yet
}

// recovery is the state of a match that is being resumed.
type recovery struct {
	*Resumption
	replay *engine.Replay
	log    *engine.Log

	// These are on the clock, and 0 until they are known.
	giveUpAt, playAt int
}

func (r *Runner) loadJournal(from *Resumption, setup engine.Setup) error {
	log, err := engine.DecodeJournal(from.Journal)
	if err != nil {
		return err
	}
	replay, err := engine.NewResumption(r.mods, log, setup)
	if err != nil {
		return err
	}
	r.game = replay.Match()
	r.saver.last = "unknown" // its last save, or its removal, may have been put off
	r.recovery = &recovery{Resumption: from, replay: replay, log: log}
	neverRanked := cmp.Or(from.Ranking.NeverRanked, r.ranking.NeverRanked)
	r.ranking = from.Ranking
	r.ranking.NeverRanked = neverRanked
	return nil
}

// catchUp starts the match, unless it diverges or is stopped first.
func (r *Runner) catchUp() {
	replay, log := r.recovery.replay, r.recovery.log
	var err error
	playSlice := func() {
		for until := time.Now().Add(catchUpSlice); err == nil && !replay.Done() && time.Now().Before(until); {
			err = replay.Step()
			r.meter.endTurnToGrow(r.game)
		}
	}
	for err == nil && !replay.Done() {
		if r.inbox.hasStop() {
			return
		}
		r.host.Work(Excessive, playSlice)
		r.parent.Send(&CatchingUp{Percent: 100 * r.game.Tick() / log.Ticks})
	}
	if err != nil && log.Engine != release.Version {
		err = fmt.Errorf("%w; it was played on Perilune %s, and this is %s", err, log.Engine, release.Version)
	}
	if err != nil {
		r.parent.Send(&NotResumed{Reason: err.Error()})
		return
	}
	replay.TakeOver()
	r.restoreSeats()
	r.meter.skipUsage(r.game)
	r.reloadPending = r.recovery.TakeNewestMods && !r.game.HasModsOf(r.mods)
	r.recovery = &recovery{} // lets go of the log
	r.schedule = protocol.StillAt(r.game.Tick(), 0)
	r.started = true
	r.announceLoaded()
}

func (r *Runner) restoreSeats() {
	for _, kept := range r.recovery.Seats {
		s := newSeat(&Join{Seat: kept.Seat, Name: kept.Player.Name, Key: kept.Player.Key})
		s.number = kept.Number
		for i, number := range kept.GuestNumbers {
			s.guests[i] = pilot{player: kept.Guests[i], number: number}
		}
		s.dropped = true
		s.replica = stalled
		r.seats = append(r.seats, s)
	}
	r.Reseat()
	r.ranking.credit(r.seats)
}

// awaitPlayers holds the match still until those who were playing are back, and a countdown has run.
func (r *Runner) awaitPlayers() {
	waiting, now := r.recovery, r.clock.tick
	isBack := func(s *seat) bool { return s.isPlayer() && !s.dropped && s.replica == following }
	isMissed := func(s *seat) bool { return s.isPlayer() && !s.away && !isBack(s) }
	switch {
	case waiting.playAt != 0 && now >= waiting.playAt:
		r.recovery = nil
		r.parent.Send(&Resuming{})
	case waiting.playAt != 0 || !slices.ContainsFunc(r.seats, isBack):
	case !slices.ContainsFunc(r.seats, isMissed) || waiting.giveUpAt != 0 && now >= waiting.giveUpAt:
		waiting.playAt = now + countdownTicks
		r.parent.Send(&Resuming{In: countdownTicks * time.Second / motion.TickRate})
	case waiting.giveUpAt == 0:
		waiting.giveUpAt = now + patienceTicks
	}
}
