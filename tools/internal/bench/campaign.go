package bench

import (
	"fmt"
	"slices"
	"strconv"
)

type campaignRun struct {
	Outcome string
	State   struct {
		Base struct {
			Cleared []struct{ Time, Lost float64 }
		}
	}
}

// campaign has bots play it all: one for each of Rounds seeds, and four once. A script's error fails sim.
func campaign(setup Setup) (met bool, _ error) {
	const stages = 6
	met = true
	var totals []float64
	var byStage [stages]float64
	for _, difficulty := range []string{"easy", "normal", "hard"} {
		var lost, seconds [stages]float64
		for seed := range setup.Rounds + 1 {
			players := 1
			if seed == 0 {
				players = 4
			}
			var played campaignRun
			err := run([]string{
				setup.Dev, "sim", "--json", "--set=lives=99", "--set=difficulty=" + difficulty,
				"--seed=" + strconv.Itoa(seed), "--players=" + strconv.Itoa(players),
			}, &played)
			if err != nil {
				return false, err
			}
			if played.Outcome != "victory" || len(played.State.Base.Cleared) != stages {
				fmt.Fprintf(setup.Out, "campaign: on %s, %d bots with seed %d end in %q  MISSED\n",
					difficulty, players, seed, played.Outcome)
				met = false
				continue
			}
			began := 0.0
			for i, stage := range played.State.Base.Cleared {
				if players == 1 {
					lost[i] += stage.Lost / float64(setup.Rounds)
					seconds[i] += (stage.Time - began) / float64(setup.Rounds)
				}
				began = stage.Time
			}
		}
		total := 0.0
		for i := range lost {
			total += lost[i]
			byStage[i] += lost[i] / 3
		}
		totals = append(totals, total)
		fmt.Fprintf(setup.Out, "campaign: %-6s ships lost by stage %4.1f, %.1f in all; seconds %.0f\n",
			difficulty, lost, total, seconds)
	}
	rising := slices.IsSorted(totals) && slices.IsSorted(byStage[:])
	fmt.Fprintf(setup.Out, "campaign: all    ships lost by stage %4.1f; ", byStage)
	fmt.Fprintf(setup.Out, "they must rise with the stage and the difficulty  %s\n", verdict(rising))
	return met && rising, nil
}
