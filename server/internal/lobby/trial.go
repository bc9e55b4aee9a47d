package lobby

import (
	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// tryPlan loads a game and plays its first tick, with one player, as a room would. It reports the mods that
// cannot load. An error in that tick may be the trial's alone, which has no store, so it leaves that to real matches.
func tryPlan(library *engine.Library, settings *room.Settings, plan protocol.Plan) (room.Plan, error) {
	var loaded bool
	var failure error
	setup := settings.Match.Setup()
	setup.Game = plan.Game
	setup.Options = plan.Options
	setup.Report = func(fault engine.Fault) {
		if loaded {
			failure = fault
		} else {
			settings.ReportFault(fault)
		}
	}
	trial, err := engine.NewMatch(library, setup)
	if err != nil {
		return room.Plan{}, err
	}
	defer trial.Close()
	loaded = true
	title := trial.Catalog().Title
	_, seats := trial.Players()
	if _, err := trial.Join("Pilot", ""); err != nil {
		return room.Plan{}, err
	}
	trial.Step()
	// Only the game can judge some options. It refuses them by failing and ending at once.
	if failure != nil && trial.Outcome() != "" {
		return room.Plan{}, failure
	}
	return room.Plan{Plan: plan, Title: title, Seats: seats}, nil
}
