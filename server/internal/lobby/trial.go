package lobby

import (
	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// tryOut loads a game and plays its first tick, with one player, as a room would. It reports the mods that
// cannot load. An error in that tick may be the trial's alone, which has no store, so it leaves that to real matches.
func tryOut(library *engine.Library, setup engine.Setup, plan protocol.Plan) (room.Design, error) {
	var failure error
	report, loaded := setup.Report, false
	setup.Game, setup.Options, setup.Store, setup.Print = plan.Game, plan.Options, nil, nil
	setup.Report = func(fault engine.Fault) {
		if loaded {
			failure = fault
		} else if report != nil {
			report(fault)
		}
	}
	trial, err := engine.NewMatch(library, setup)
	if err != nil {
		return room.Design{}, err
	}
	defer trial.Close()
	loaded = true
	design := room.Design{Plan: plan, Title: trial.Catalog().Title}
	_, design.Seats = trial.Players()
	if _, err := trial.Join("Pilot", ""); err != nil {
		return room.Design{}, err
	}
	trial.Step()
	// Only the game can judge some options. It refuses them by failing and ending at once.
	if failure != nil && trial.Outcome() != "" {
		return room.Design{}, failure
	}
	return design, nil
}
