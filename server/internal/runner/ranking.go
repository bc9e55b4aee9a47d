package runner

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine"
)

// maxCredited is the most players whom one run names.
const maxCredited = 32

// ranking is whose run a match is, and what besides the engine's own reasons keeps it off the boards.
type ranking struct {
	players     []Player
	mostSeated  int
	neverRanked string // Spec.Unranked
	slowed      bool
	noticeTaken bool
}

// credit counts those who are seated as players of the run.
func (r *ranking) credit(seats seatList) {
	r.mostSeated = max(r.mostSeated, seats.players())
	for _, s := range seats {
		if s.isPlayer() && !slices.Contains(r.players, s.player) && len(r.players) < maxCredited {
			r.players = append(r.players, s.player)
		}
	}
}

// status gives the first reason that applies, if the run is unranked.
func (r *ranking) status(standing engine.Standing, readUnranked bool) Status {
	reason := cmp.Or(r.neverRanked, standing.Unranked)
	if r.slowed {
		reason = cmp.Or(reason, "the game was slowed")
	}
	if readUnranked {
		reason = cmp.Or(reason, "it goes on from what an unranked run saved")
	}
	return Status{Scored: standing.Scored, Unranked: reason, Players: slices.Clip(r.players)}
}

// takeNotice returns, once, why a run that could have been ranked is not. Otherwise it returns "".
func (r *ranking) takeNotice(status Status) (reason string) {
	if r.noticeTaken || r.neverRanked != "" || !status.Scored || status.Unranked == "" {
		return ""
	}
	r.noticeTaken = true
	return status.Unranked
}
