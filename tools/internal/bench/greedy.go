package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

const (
	greedyMod           = "tools/bench/mods/greedy"
	greedyRooms         = 8
	leastNeighbourTicks = 58
	// leastBudgetShare keeps the mod greedy when the price of an instruction changes.
	leastBudgetShare = 0.9
)

// greedy plays the campaign beside rooms that use all their instructions, and a light game of their own mod too,
// which shares their worker. The tick rates are those that the bots see.
func greedy(s Setup) (met bool, _ error) {
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(folder)
	mods := filepath.Join(folder, "mods")
	if err := os.CopyFS(filepath.Join(mods, "greedy"), os.DirFS(greedyMod)); err != nil {
		return false, err
	}
	share, err := measureGreed(mods)
	if err != nil {
		return false, err
	}
	server, err := s.serve(folder, "--mods", mods, "--set", "lives=99")
	if err != nil {
		return false, err
	}
	defer server.stop()

	stopGreedy := startCrowd(crowd.Plan{Address: server.address, Game: "greedy:greedy", Count: greedyRooms})
	defer stopGreedy() //nolint:errcheck // only after another error
	if err := server.awaitMatches(greedyRooms); err != nil {
		return false, err
	}
	duration := cmp.Or(s.Duration, 30*time.Second)
	play := func(game string, count int) (crowd.Report, error) {
		plan := crowd.Plan{Address: server.address, Game: game, Count: count, Duration: duration, Light: true}
		return crowd.Run(context.Background(), plan)
	}
	var light crowd.Report
	var lightErr error
	var playing sync.WaitGroup
	playing.Go(func() { light, lightErr = play("greedy:light", 1) })
	campaign, campaignErr := play("base:campaign", 4)
	playing.Wait()
	slow, slowErr := stopGreedy()
	values, err := server.scrape()
	if err := errors.Join(campaignErr, lightErr, slowErr, err); err != nil {
		return false, err
	}
	if share > 1 || values[`perilune_mod_errors_total{mod="greedy"}`] > 0 {
		return false, fmt.Errorf("the mod greedy must keep within its limits: lower its rounds, in %s", greedyMod)
	}

	isGreedy := share >= leastBudgetShare
	campaignMet, lightMet := campaign.TickRate >= leastNeighbourTicks, light.TickRate >= leastNeighbourTicks
	fmt.Fprintf(s.Out, "greedy: %d rooms at %.1f ticks a second use %.0f%% of their instructions (target: %.0f%%) %s\n",
		greedyRooms, slow.TickRate, 100*share, 100*leastBudgetShare, verdict(isGreedy))
	fmt.Fprintf(s.Out, "a campaign room beside them: %.1f ticks a second (target: %d) %s\n",
		campaign.TickRate, leastNeighbourTicks, verdict(campaignMet))
	fmt.Fprintf(s.Out, "a light room in their worker: %.1f (target: %d) %s\n",
		light.TickRate, leastNeighbourTicks, verdict(lightMet))
	return isGreedy && campaignMet && lightMet, nil
}

// measureGreed returns the share of a tick's instructions that the greedy game uses.
func measureGreed(mods string) (share float64, _ error) {
	const ticks = 20
	library, err := engine.OpenLibrary(scripts.Base, mods, nil)
	if err != nil {
		return 0, err
	}
	var failure error
	report := func(fault engine.Fault) { failure = fault }
	match, err := engine.NewMatch(library, engine.Setup{Game: "greedy:greedy", Report: report})
	if err != nil {
		return 0, err
	}
	defer match.Close()
	if _, err := match.Join("Bot", ""); err != nil {
		return 0, err
	}
	before := instructionsOf(match)
	for range ticks {
		match.Step()
	}
	return (instructionsOf(match) - before) / ticks / float64(engine.DefaultLimits().TickInstructions), failure
}

func instructionsOf(match *engine.Match) (total float64) {
	for _, usage := range match.Usage() {
		total += float64(usage.Instructions)
	}
	return total
}
