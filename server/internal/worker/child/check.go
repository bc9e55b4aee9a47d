package child

import (
	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker/link"
)

func (j *job) findGames(request *link.FindGames) error {
	mods, err := j.library(request.Mods)
	if err != nil {
		return err
	}
	var games link.Games
	j.Work(runner.Heavy, func() { games.Infos, games.Faults = mods.Games(request.Limits) })
	j.Send(&games)
	return nil
}

func (j *job) try(request *link.Try) error {
	mods, err := j.library(request.Mods)
	if err == nil {
		j.Work(runner.Heavy, func() { err = j.playFirstTick(mods, request.Spec.Setup()) })
	}
	return err
}

// playFirstTick loads a game and plays it with one player, as a room would. It reports the mods that cannot load.
// An error in that tick may be the trial's alone, which has no store, so it leaves that to real matches.
func (j *job) playFirstTick(mods *engine.Library, setup engine.Setup) error {
	var isLoaded bool
	var failure error
	setup.Report = func(fault engine.Fault) {
		if isLoaded {
			failure = fault
		} else {
			j.Send(&runner.ScriptFailed{Fault: fault})
		}
	}
	trial, err := engine.NewMatch(mods, setup)
	if err != nil {
		return err
	}
	defer trial.Close()
	isLoaded = true
	_, seats := trial.Players()
	loaded := runner.Loaded{Title: trial.Catalog().Title, Seats: seats}

	if _, err := trial.Join("Pilot", ""); err != nil {
		return err
	}
	trial.Step()
	// Only the game can judge some options. It refuses them by failing and ending at once.
	if failure != nil && trial.Outcome() != "" {
		return failure
	}
	j.Send(&loaded)
	return nil
}
