package bench

// How a server is put under load, and what it then uses together with its workers.

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

const workerMemoryMetric = "perilune_worker_memory_bytes"

// startCrowd sends light bots, which play until the function that it returns is first called.
func startCrowd(plan crowd.Plan) (stop func() (crowd.Report, error)) {
	plan.Duration = 24 * time.Hour
	plan.Light = true
	ctx, cancel := context.WithCancel(context.Background())
	var bots sync.WaitGroup
	var report crowd.Report
	var lost error
	bots.Go(func() { report, lost = crowd.Run(ctx, plan) })
	return func() (crowd.Report, error) {
		cancel()
		bots.Wait()
		return report, lost
	}
}

type load struct {
	tickRate           float64 // of each room
	cores, workerCores float64 // the first includes the second
	peakMB             float64
}

// playersPerCore counts only the ticks that were really played.
func (l load) playersPerCore(players int) float64 {
	return float64(players) / l.cores * l.tickRate / motion.TickRate
}

// measureLoad starts once every bot is playing. Workers report once a second, so it lasts whole seconds.
func (s *server) measureLoad(rooms int, duration time.Duration) (measured load, _ error) {
	const seatedWithin = 3 * time.Second
	if err := s.awaitMatches(rooms); err != nil {
		return measured, err
	}
	time.Sleep(seatedWithin)
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()
	before, err := s.scrape()
	began := time.Now()
	after := before
	for left := duration; left > 0 && err == nil; left -= time.Second {
		<-seconds.C
		after, err = s.scrape()
		measured.peakMB = max(measured.peakMB, totalMB(after))
	}
	rate := func(name string) float64 { return (after[name] - before[name]) / time.Since(began).Seconds() }
	measured.tickRate = rate("perilune_tick_seconds_count") / float64(rooms)
	measured.workerCores = rate("perilune_worker_cpu_seconds_total")
	measured.cores = rate("process_cpu_seconds_total") + measured.workerCores
	return measured, err
}

// totalMB returns what a server and its workers hold.
func totalMB(values map[string]float64) float64 {
	return (values["process_resident_memory_bytes"] + values[workerMemoryMetric]) / 1e6
}

func (s *server) awaitMatches(count int) error {
	_, err := s.await("the rooms to fill", func(m map[string]float64) bool { return int(m["perilune_matches"]) >= count })
	return err
}

// await returns the first metrics of which something is so.
func (s *server) await(what string, done func(map[string]float64) bool) (map[string]float64, error) {
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(time.Second / 2) {
		if values, err := s.scrape(); err != nil || done(values) {
			return values, err
		}
	}
	return nil, fmt.Errorf("gave up waiting for %s", what)
}
