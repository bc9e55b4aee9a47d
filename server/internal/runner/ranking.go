package runner

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine"
)

// maxCredited is the most players whom one run names.
const maxCredited = 32

// Ranking is whose run a match is, and what besides the engine's own reasons keeps it off the boards.
// It is kept with the journal, as JSON.
type Ranking struct {
	Earlier             // with this match's players too
	NeverRanked  string `json:"never_ranked,omitempty"` // Spec.Unranked
	Slowed       bool   `json:"slowed,omitempty"`
	ReadUnranked bool   `json:"read_unranked,omitempty"`
	NoticeTaken  bool   `json:"notice_taken,omitempty"`
}

// Earlier is what a run brings from its save to the match that continues it. It is stored, as JSON.
type Earlier struct {
	Players        []Player `json:"players"`
	MostSeated     int      `json:"most_seated"`
	TicksBefore    int      `json:"ticks_before,omitempty"`
	UnrankedBefore string   `json:"unranked_before,omitempty"` // why, or ""
}

// credit counts those who are seated as players of the run.
func (r *Ranking) credit(seats seatList) {
	r.MostSeated = max(r.MostSeated, seats.players())
	for p := range seats.pilots {
		if !slices.Contains(r.Players, p.player) && len(r.Players) < maxCredited {
			r.Players = append(r.Players, p.player)
		}
	}
}

// status gives the first reason that applies, if the run is unranked.
func (r *Ranking) status(standing engine.Standing) Status {
	reason := cmp.Or(r.NeverRanked, r.UnrankedBefore, standing.Unranked)
	if r.Slowed {
		reason = cmp.Or(reason, "the game was slowed")
	}
	if r.ReadUnranked {
		reason = cmp.Or(reason, "it goes on from what an unranked run saved")
	}
	return Status{Scored: standing.Scored, Unranked: reason, Players: slices.Clip(r.Players)}
}

// takeNotice returns, once, why a run that could have been ranked is not. Otherwise it returns "".
func (r *Ranking) takeNotice(status Status) (reason string) {
	if r.NoticeTaken || r.NeverRanked != "" || !status.Scored || status.Unranked == "" {
		return ""
	}
	r.NoticeTaken = true
	return status.Unranked
}
