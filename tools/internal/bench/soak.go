package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

const (
	soakBots        = 40
	soakReloadEvery = 10 * time.Second
	// soakGrowth allows for the rooms that happen to be open, and for what they are playing.
	soakGrowth = 1.2
	// soakSpare is the goroutines that a scrape may add.
	soakSpare = 4
)

// soak has bots come, leave and drop while a mod is edited, and compares the server's last third with its second.
// In the first, the seats that are kept for those who dropped are still mounting up.
func soak(s Setup) (met bool, _ error) {
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(folder)
	mods := filepath.Join(folder, "mods")
	if err := writeMod(mods, "edited", fmt.Sprintf(reloadScript, 0)); err != nil {
		return false, err
	}
	server, err := s.serve(folder, "--mods", mods)
	if err != nil {
		return false, err
	}
	defer server.stop()
	fresh, err := server.scrape()
	if err != nil {
		return false, err
	}

	duration := cmp.Or(s.Duration, 10*time.Minute)
	ctx, stopBots := context.WithCancel(context.Background())
	turnover := make(chan crowd.ChurnReport)
	go func() { turnover <- crowd.Churn(ctx, server.address, soakBots) }()
	series, err := server.sample(duration, mods)
	stopBots()
	came := <-turnover
	if err != nil {
		return false, err
	}
	empty, err := server.await("the rooms to close, and their workers to end", func(m map[string]float64) bool {
		return m["perilune_players"]+m["perilune_rooms"] == 0 && m["perilune_workers"] <= fresh["perilune_workers"]
	})
	if err == nil {
		time.Sleep(time.Second) // for their matches to notice
		empty, err = server.scrape()
	}
	if err != nil {
		return false, err
	}
	server.stop()

	fmt.Fprintf(s.Out, "soak: %v of %d bots, with %d joins, %d drops, %d returns and %d reloads\n",
		duration, soakBots, came.Joins, came.Drops, came.Returns, series.reloads)
	fmt.Fprintf(s.Out, "%d visits failed (target: none) %s\n", len(came.Failures), verdict(len(came.Failures) == 0))
	if len(came.Failures) > 0 {
		fmt.Fprintln(s.Out, came.Failures[0])
	}
	flat := func(what string, values []float64) bool {
		third := len(values) / 3
		before, after := median(values[third:2*third]), median(values[2*third:])
		fmt.Fprintf(s.Out, "%s: %.0f in the second third, %.0f in the last (target: at most %.1f times) %s\n",
			what, before, after, soakGrowth, verdict(after <= before*soakGrowth))
		return after <= before*soakGrowth
	}
	flatHeap := flat("MB of the server's heap", series.heapMB)
	flatWorkers := flat("MB of its workers", series.workersMB)
	flatGoroutines := flat("goroutines", series.goroutines)
	clean := empty["go_goroutines"] <= fresh["go_goroutines"]+soakSpare
	fmt.Fprintf(s.Out, "goroutines: %.0f before the first came, %.0f after the last left %s\n",
		fresh["go_goroutines"], empty["go_goroutines"], verdict(clean))
	fmt.Fprintf(s.Out, "the server and its workers held %.0f MB at most\n", series.peakMB)
	return len(came.Failures) == 0 && flatHeap && flatWorkers && flatGoroutines && clean, nil
}

// soakSeries has a value for each second.
type soakSeries struct {
	heapMB, workersMB, goroutines []float64
	peakMB                        float64
	reloads                       int
}

// sample reads the metrics once a second, and now and then edits a mod and reloads it.
func (s *server) sample(duration time.Duration, mods string) (series soakSeries, _ error) {
	for began := time.Now(); time.Since(began) < duration; time.Sleep(time.Second) {
		values, err := s.scrape()
		// The collector's goal follows what is live, without the sawtooth of what is in use.
		series.heapMB = append(series.heapMB, values["go_memstats_next_gc_bytes"]/1e6)
		series.workersMB = append(series.workersMB, values[workerMemoryMetric]/1e6)
		series.goroutines = append(series.goroutines, values["go_goroutines"])
		series.peakMB = max(series.peakMB, totalMB(values))
		if time.Since(began) > time.Duration(series.reloads+1)*soakReloadEvery {
			series.reloads++
			err = errors.Join(err, writeMod(mods, "edited", fmt.Sprintf(reloadScript, series.reloads)))
			_, failed := fmt.Fprintln(s.terminal, "reload")
			err = errors.Join(err, failed)
		}
		if err != nil {
			return series, err
		}
	}
	return series, nil
}
