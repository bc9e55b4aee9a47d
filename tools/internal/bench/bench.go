// Package bench times programs against each other. Each benchmark is a file here, and
// keeps its scenes and baselines in tools/bench.
package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// Setup is what every benchmark is given. It runs from the root of a checkout.
type Setup struct {
	Dev, Server string // the paths of perilune-dev and perilune-server
	Against     string // that of another perilune-dev, for lua, stress and players to compare with; or ""
	Rounds      int
	Duration    time.Duration // of those that load a server; 0 for each one's own
	Out         io.Writer
}

// Benchmark prints its figures, and tells whether they meet its targets.
type Benchmark func(Setup) (met bool, err error)

// All is the benchmarks, by name.
var All = map[string]Benchmark{
	"swarm":           swarm,
	"lua":             luaSpeed,
	"curves":          curves,
	"steps":           steps,
	"steps-hits":      stepsHits,
	"scale":           scale,
	"steady":          steady,
	"stress":          stress,
	"reload":          reload,
	"runaway":         runaway,
	"frame":           frame,
	"swarm-line":      swarmLine,
	"campaign-line":   campaignLine,
	"campaign":        campaign,
	"rewind":          rewind,
	"orrery":          orrery,
	"replay":          replays,
	"rooms":           rooms,
	"players":         players,
	"greedy":          greedy,
	"resume":          resume,
	"opening":         opening,
	"database":        database,
	"directory":       directory,
	"soak":            soak,
	"costs":           costs,
	"crowd-loopback":  crowdLoopback,
	"crowd-line":      crowdLine,
	"crowd-full":      crowdFull,
	"crowd-hits":      crowdHits,
	"burst-line":      burstLine,
	"maps":            tiledMaps,
	"export":          exports,
	"bodies":          bodies,
	"platformer-line": platformerLine,
}

// interleave runs each command once a round, and returns the JSON that it printed each time.
// They take turns to go first, so that a machine whose speed drifts favours none.
func interleave[Result any](rounds int, commands ...[]string) ([][]Result, error) {
	results := make([][]Result, len(commands))
	for round := range rounds {
		for turn := range commands {
			i := (round + turn) % len(commands)
			var result Result
			if err := run(commands[i], &result); err != nil {
				return nil, err
			}
			results[i] = append(results[i], result)
		}
	}
	return results, nil
}

func run(command []string, result any) error {
	var stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(stdout, result)
	}
	if err != nil {
		return fmt.Errorf("%s: %w%s", strings.Join(command, " "), err, strings.TrimRight("\n"+stderr.String(), "\n"))
	}
	return nil
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func verdict(met bool) string {
	if met {
		return "ok"
	}
	return "MISSED"
}
