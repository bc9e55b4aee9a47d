package bench

import (
	"fmt"
	"io"
	"math"
	"slices"
)

const (
	swarmTicks  = "2400"
	swarmWarmUp = "600" // as fixed in the baseline

	leastRatio      = 7
	bulletTolerance = 0.05
	hitTolerance    = 0.25
)

type swarmHits struct {
	Ships   float64 `json:"ship_hits"`
	Enemies float64 `json:"enemy_hits"`
}

// swarmResult is what either side prints. The baseline has its hits at the top, and the engine in the mod's state.
type swarmResult struct {
	Tick        float64 `json:"tick_us_mean"`
	Bullets     float64 `json:"bullets_mean"`
	Allocations float64 `json:"allocs_per_tick"`
	swarmHits
	State struct {
		Swarm swarmHits
		Lua   struct{ Result float64 }
	}
}

var swarmBaseline = []string{"luajit", "tools/bench/swarm_baseline.lua", "1", swarmTicks}

// sim returns the command that plays a game of tools/bench/mods, with options such as "scale=10".
func (s Setup) sim(game string, options ...string) []string {
	command := []string{
		s.Dev, "sim", "--mods", "tools/bench/mods", "--game", game, "--ticks", swarmTicks, "--warm-up", swarmWarmUp,
		"--json",
	}
	for _, option := range options {
		command = append(command, "--set", option)
	}
	return command
}

// swarm holds the engine, with Lua and the sandbox, against the same scene written for LuaJIT.
func swarm(s Setup) (met bool, err error) {
	results, err := interleave[swarmResult](s.Rounds, s.sim("swarm:swarm"), swarmBaseline)
	if err != nil {
		return false, err
	}
	return reportSwarm(s.Out, results[0], results[1]), nil
}

func reportSwarm(out io.Writer, engine, baseline []swarmResult) (met bool) {
	fmt.Fprintf(out, "%-18s %10s %10s\n", "swarm", "engine", "LuaJIT")
	var ratios []float64
	for i := range engine {
		ratios = append(ratios, baseline[i].Tick/engine[i].Tick)
		fmt.Fprintf(out, "%-18s %10.1f %10.1f  %.2f×\n",
			fmt.Sprint("µs a tick, run ", i+1), engine[i].Tick, baseline[i].Tick, ratios[i])
	}

	met = true
	for _, work := range []struct { // neither side's work differs between rounds
		name                 string
		got, want, tolerance float64
	}{
		{"bullets, mean", engine[0].Bullets, baseline[0].Bullets, bulletTolerance},
		{"hits on ships", engine[0].State.Swarm.Ships, baseline[0].Ships, hitTolerance},
		{"hits on enemies", engine[0].State.Swarm.Enemies, baseline[0].Enemies, hitTolerance},
	} {
		difference := work.got/work.want - 1
		same := math.Abs(difference) <= work.tolerance
		met = met && same
		fmt.Fprintf(out, "%-18s %10.0f %10.0f  %+.1f%% (target: within %.0f%%) %s\n",
			work.name, work.got, work.want, 100*difference, 100*work.tolerance, verdict(same))
	}

	fast := median(ratios) >= leastRatio
	fmt.Fprintf(out, "median ratio: %.2f times as fast, from %.2f to %.2f (target: at least %d) %s\n",
		median(ratios), slices.Min(ratios), slices.Max(ratios), leastRatio, verdict(fast))
	return met && fast
}
