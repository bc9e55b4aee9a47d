package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/tools/internal/sim"
)

// shownCosts is the most definitions in the table. JSON has them all.
const shownCosts = 25

// printProfile prints what each mod has cost, and then the costliest definitions.
func printProfile(out io.Writer, costs []engine.Cost, ticks int) {
	var mods []engine.Cost
	for _, cost := range costs {
		name := cmp.Or(cost.Mod, "(the engine)")
		i := slices.IndexFunc(mods, func(total engine.Cost) bool { return total.Name == name })
		if i < 0 {
			i = len(mods)
			mods = append(mods, engine.Cost{Name: name})
		}
		total := &mods[i]
		total.Time += cost.Time
		total.Instructions += cost.Instructions
		total.Spawned += cost.Spawned
		total.Bytes += cost.Bytes
	}
	printCosts(out, "by mod", mods, ticks)
	printCosts(out, "by definition", costs, ticks)
}

func printCosts(out io.Writer, title string, costs []engine.Cost, ticks int) {
	var all engine.Cost
	for _, cost := range costs {
		all.Time += cost.Time
		all.Bytes += cost.Bytes
	}
	share := func(c engine.Cost) float64 {
		return float64(c.Time)/float64(all.Time+1) + float64(c.Bytes)/float64(all.Bytes+1)
	}
	costs = slices.SortedStableFunc(slices.Values(costs), func(a, b engine.Cost) int {
		return cmp.Compare(share(b), share(a))
	})

	fmt.Fprintf(out, "\n%9s %14s %9s %8s %9s  %s\n", "µs/tick", "instr./tick", "spawned", "at most", "bytes/s", title)
	for _, c := range costs[:min(len(costs), shownCosts)] {
		name, peak := c.Name, ""
		if c.Mod != "" && !strings.Contains(name, " "+c.Mod+":") { // a handler, or the HUD, has no id to name its mod
			name += " of " + c.Mod
		}
		if c.Peak > 0 {
			peak = fmt.Sprint(c.Peak)
		}
		n := float64(ticks)
		fmt.Fprintf(out, "%9.2f %14.1f %9d %8s %9.1f  %s\n",
			c.Time.Seconds()*1e6/n, float64(c.Instructions)/n, c.Spawned, peak, float64(c.Bytes)*motion.TickRate/n, name)
	}
	if len(costs) > shownCosts {
		fmt.Fprintf(out, "and %d cheaper ones, which --json lists\n", len(costs)-shownCosts)
	}
}

// printLine says whether the game outruns a poor line, and if so, what does.
func printLine(out io.Writer, line *sim.LineReport) {
	const leastShare = 0.05
	fmt.Fprintf(out, "\nOn a poor line, of %d kB/s, a player is sent %.1f kB/s", sim.PoorLineBytes/1000, line.Bytes/1000)
	if line.Outrun == 0 {
		fmt.Fprintln(out, ", and keeps up.")
		return
	}
	when := (time.Duration(line.PeakTick) * time.Second / motion.TickRate).Round(time.Second)
	fmt.Fprintln(out, ".")
	fmt.Fprintf(out, "The game OUTRUNS that line for %.1f%% of the match: ", 100*line.Outrun)
	fmt.Fprintf(out, "changes wait up to %d ms, at %v. What waits is\n", line.BehindMS, when)
	for _, cause := range line.Causes {
		if cause.Share >= leastShare {
			fmt.Fprintf(out, "%8.0f%%  %s\n", 100*cause.Share, cause.Name)
		}
	}
}
