package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/perilune-engine/perilune/engine"
)

const (
	runawayScripts = "engine/internal/sandbox/testdata/runaway/*.lua"
	runawayWithin  = time.Second
	runawayMB      = 300
)

// runaway times a whole short match of the campaign beside each script that never ends by itself.
func runaway(s Setup) (met bool, _ error) {
	scripts, _ := filepath.Glob(runawayScripts) // the pattern is valid
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(folder)
	var slowest time.Duration
	var slowestName, largestName string
	var largest float64
	for _, path := range scripts {
		script, err := os.ReadFile(path)
		if err != nil {
			return false, err
		}
		for _, form := range []string{"%s", `on("mod_started", function() task(function() wait() %s end) end)`} {
			took, peak, err := runAway(s, folder, fmt.Sprintf(form, script))
			if err != nil {
				return false, fmt.Errorf("%s: %w", path, err)
			}
			if took > slowest {
				slowest, slowestName = took, filepath.Base(path)
			}
			if !(peak <= largest) {
				largest, largestName = peak, filepath.Base(path)
			}
		}
	}
	quick, small := len(scripts) > 0 && slowest <= runawayWithin, largest < runawayMB
	fmt.Fprintf(s.Out, "runaway: %d scripts, while loading and in a task\n", len(scripts))
	fmt.Fprintf(s.Out, "slowest process: %.2f s, %s (target: within %v) %s\n",
		slowest.Seconds(), slowestName, runawayWithin, verdict(quick))
	fmt.Fprintf(s.Out, "largest process: %.0f MB, %s (target: under %d) %s\n",
		largest, largestName, runawayMB, verdict(small))
	return quick && small, nil
}

func runAway(s Setup, folder, script string) (took time.Duration, peak float64, _ error) {
	if err := writeMod(folder, "wild", script); err != nil {
		return 0, 0, err
	}
	sim, began := exec.Command(s.Dev, "sim", "--mods", folder, "--ticks", "60", "--json"), time.Now()
	output, err := sim.Output() // it is meant to fail
	took = time.Since(began)
	var report struct {
		Ticks  int
		Errors []engine.Fault
	}
	wentOn := json.Unmarshal(output, &report) == nil && report.Ticks == 60
	if !wentOn || len(report.Errors) != 1 || report.Errors[0].Mod != "wild" {
		return 0, 0, fmt.Errorf("the match should go on after one error of the mod, but: %s (%w)", output, err)
	}
	return took, peakMB(sim.ProcessState), nil
}
