package bench

// The swarm's variants, and the scenes of tools/bench/mods/stress.

import (
	"fmt"
	"os/exec"
	"strings"
)

const (
	leastCurvedRatio = 2
	mostScaledRatio  = 12
	scaledMB         = 300
)

// tickRatio returns the median, over the rounds, of one command's tick divided by another's.
func tickRatio(over, under []swarmResult) float64 {
	var ratios []float64
	for i := range over {
		ratios = append(ratios, over[i].Tick/under[i].Tick)
	}
	return median(ratios)
}

func medianTick(runs []swarmResult) float64 {
	var ticks []float64
	for _, result := range runs {
		ticks = append(ticks, result.Tick)
	}
	return median(ticks)
}

func describeRuns(runs []swarmResult) string {
	return fmt.Sprintf("%6.0f µs a tick, %6.0f bullets", medianTick(runs), runs[0].Bullets)
}

// curves holds swarms whose volleys bend, reverse or circle against the baseline, whose bullets fly straight.
func curves(s Setup) (met bool, _ error) {
	variants := []string{"accel=40 turn=20", "accel=-120 turn=0", "accel=0 turn=90"}
	commands := [][]string{swarmBaseline}
	for _, options := range variants {
		commands = append(commands, s.sim("stress:curves", strings.Fields(options)...))
	}
	results, err := interleave[swarmResult](s.Rounds, commands...)
	if err != nil {
		return false, err
	}
	met = true
	for i, options := range variants {
		ratio := tickRatio(results[0], results[i+1])
		met = met && ratio >= leastCurvedRatio
		fmt.Fprintf(s.Out, "curves, %-18s %s: %.2f times as fast as LuaJIT (target: at least %d) %s\n",
			options, describeRuns(results[i+1]), ratio, leastCurvedRatio, verdict(ratio >= leastCurvedRatio))
	}
	return met, nil
}

// scale holds a swarm of ten times the size against the usual one.
func scale(s Setup) (met bool, _ error) {
	large := s.sim("swarm:swarm", "scale=10")
	results, err := interleave[swarmResult](s.Rounds, large, s.sim("swarm:swarm"))
	if err != nil {
		return false, err
	}
	weighed := exec.Command(large[0], large[1:]...)
	if err := weighed.Run(); err != nil {
		return false, fmt.Errorf("%s: %w", weighed, err)
	}
	ratio, peak := tickRatio(results[0], results[1]), peakMB(weighed.ProcessState)
	linear, small := ratio <= mostScaledRatio, peak < scaledMB
	fmt.Fprintf(s.Out, "scale=10 %s: %.1f times the tick of scale=1 (target: at most %d) %s\n",
		describeRuns(results[0]), ratio, mostScaledRatio, verdict(linear))
	fmt.Fprintf(s.Out, "scale=10 process: %.0f MB (target: under %d) %s\n", peak, scaledMB, verdict(small))
	return linear && small, nil
}

// steady counts the allocations of a scene whose scripts all sleep.
func steady(s Setup) (met bool, _ error) {
	var result swarmResult
	if err := run(s.sim("stress:quiet"), &result); err != nil {
		return false, err
	}
	met = result.Allocations == 0
	fmt.Fprintf(s.Out, "steady: %g allocations a tick, with %.0f bullets (target: 0) %s\n",
		result.Allocations, result.Bullets, verdict(met))
	return met, nil
}

// stress times the scenes that have no target, to show what tuning for the swarm does to others.
func stress(s Setup) (met bool, _ error) {
	for _, name := range []string{"cave", "churn", "barrage", "singles", "flock", "systems"} {
		ours := s.sim("stress:" + name)
		results, err := interleave[swarmResult](min(s.Rounds, 5), append([][]string{ours}, s.earlier(ours)...)...)
		if err != nil {
			return false, err
		}
		fmt.Fprintf(s.Out, "stress:%-8s %s", name, describeRuns(results[0]))
		if s.Against != "" {
			fmt.Fprintf(s.Out, ": %.2f times the speed of %s", tickRatio(results[1], results[0]), s.Against)
		}
		fmt.Fprintln(s.Out)
	}
	return true, nil
}
