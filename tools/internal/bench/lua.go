package bench

import (
	"fmt"
	"math"
	"slices"
)

const (
	luaRuns = "200"
	// leastLuaShare is of the speed of lua5.1. Version 1.0 had a quarter of it.
	leastLuaShare = 0.5
)

var luaPrograms = []string{"actors", "calls", "flock", "flood", "ranking", "route", "text", "vectors"}

// luaSpeed holds the sandbox, with its metering, against the program lua5.1.
func luaSpeed(s Setup) (met bool, _ error) {
	var shares, gains []float64
	for _, name := range luaPrograms {
		ours := []string{
			s.Dev, "sim", "--mods", "tools/bench/mods", "--game", "lua:program", "--set", "name=" + name,
			"--ticks", luaRuns, "--json",
		}
		results, err := interleave[swarmResult](min(s.Rounds, 5),
			slices.Concat([][]string{ours, {"lua5.1", "tools/bench/lua_baseline.lua", name, luaRuns}}, s.earlier(ours))...)
		if err != nil {
			return false, err
		}
		if got, want := results[0][0].State.Lua.Result, results[1][0].State.Lua.Result; got != want {
			return false, fmt.Errorf("%s gives %v, and in lua5.1 %v", name, got, want)
		}
		share := tickRatio(results[1], results[0])
		shares = append(shares, share)
		fmt.Fprintf(s.Out, "lua, %-8s %5.0f µs: %.2f of the speed of lua5.1", name, medianTick(results[0]), share)
		if s.Against != "" {
			gain := tickRatio(results[2], results[0])
			gains = append(gains, gain)
			fmt.Fprintf(s.Out, ", and %.2f times that of %s", gain, s.Against)
		}
		fmt.Fprintln(s.Out)
	}
	met = geometricMean(shares) >= leastLuaShare
	fmt.Fprintf(s.Out, "lua, geometric mean: %.2f of the speed of lua5.1 (target: at least %g) %s\n",
		geometricMean(shares), leastLuaShare, verdict(met))
	if s.Against != "" {
		fmt.Fprintf(s.Out, "lua, geometric mean: %.2f times the speed of %s\n", geometricMean(gains), s.Against)
	}
	return met, nil
}

// earlier returns a command of perilune-dev as the build in Against would run it, if there is one.
func (s Setup) earlier(command []string) [][]string {
	if s.Against == "" {
		return nil
	}
	return [][]string{append([]string{s.Against}, command[1:]...)}
}

func geometricMean(values []float64) float64 {
	product := 1.0
	for _, value := range values {
		product *= value
	}
	return math.Pow(product, 1/float64(len(values)))
}
