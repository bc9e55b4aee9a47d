package bench

// Bullets that change in flight.

import (
	"fmt"
	"strconv"
	"time"

	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

// steps holds swarms with two steps in every volley against the plain one, in time and in bytes.
func steps(s Setup) (met bool, _ error) {
	const mostTime, mostBytes = 2, 1.3
	results, err := interleave[swarmResult](s.Rounds,
		s.sim("swarm:swarm"), s.sim("stress:steps"), s.sim("stress:steps", "aim=true"))
	if err != nil {
		return false, err
	}
	plan := crowd.Plan{Count: 1, Duration: 30 * time.Second, Line: badLine, Fly: idle}
	plain, err := s.runBotsIn(plan, "swarm:swarm", nil)
	if err != nil {
		return false, err
	}
	fmt.Fprintf(s.Out, "steps, none:     %s, %.1f kB/s\n", describeRuns(results[0]), plain.Down/1000)
	for i, name := range []string{"of speed:", "that aim:"} {
		aims := i == 1
		r, err := s.runBotsIn(plan, "stress:steps", map[string]string{"aim": strconv.FormatBool(aims)})
		if err != nil {
			return false, err
		}
		times, bytes := tickRatio(results[i+1], results[0]), r.Down/plain.Down
		fmt.Fprintf(s.Out, "steps, %s %s, %.1f kB/s: %.2f times the time, and %.2f times the bytes ",
			name, describeRuns(results[i+1]), r.Down/1000, times, bytes)
		if aims { // it has many times the hits, so it is not the same work
			fmt.Fprintln(s.Out, "(no target)")
			continue
		}
		met = times <= mostTime && bytes <= mostBytes
		fmt.Fprintf(s.Out, "(targets: at most %d and %.1f) %s\n", mostTime, mostBytes, verdict(met))
	}
	return met, nil
}

// stepsHits has bots wander among bullets with steps, changes and bounces, and hitboxes that turn.
func stepsHits(s Setup) (met bool, _ error) {
	const mostPhantoms = 0.01
	plan := crowd.Plan{Count: 4, Duration: 90 * time.Second, Line: badLine, Fly: wander}
	r, err := s.runBotsIn(plan, "lines:tricks", nil)
	if err != nil {
		return false, err
	}
	phantoms := float64(r.PhantomHits) / float64(r.Hits)
	met = phantoms <= mostPhantoms
	fmt.Fprintf(s.Out, "steps-hits: %d of %d hits were phantom: %.2f%% (target: at most %.0f%%), at %.1f kB/s %s\n",
		r.PhantomHits, r.Hits, 100*phantoms, 100*mostPhantoms, r.Down/1000, verdict(met))
	return met, nil
}
