package room

import (
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/storage"
)

// saves puts a runner's commits, and its end, in the terms of its storage session.
type saves struct {
	session *storage.Session
	players []storage.Player // the runner's, whose list only grows
}

func (s *saves) commit(status runner.Status) { s.session.Commit(s.convert(status)) }

func (s *saves) finish(ended *runner.Ended, notify func(storage.RunReport)) {
	match := storage.FinishedMatch{
		MatchStatus: s.convert(ended.Status),
		Game:        ended.Game,
		Options:     ended.Board,
		MostSeated:  ended.MostSeated,
		Score:       ended.Score,
		Outcome:     ended.Outcome,
		Ticks:       ended.Ticks,
		InputLog:    ended.InputLog,
	}
	for _, mod := range ended.Mods {
		match.Mods = append(match.Mods, storage.Mod(mod))
	}
	s.session.Finish(match, notify)
}

func (s *saves) convert(status runner.Status) storage.MatchStatus {
	for _, player := range status.Players[len(s.players):] {
		s.players = append(s.players, storage.Player(player))
	}
	return storage.MatchStatus{Scored: status.Scored, Unranked: status.Unranked, Players: s.players}
}
