package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

const (
	roomsBots, roomsRooms = 200, 50
	roomsTickRate         = motion.TickRate - 0.5
	roomsCores, roomsMB   = 1, 1000
)

// rooms fills a server with teams of four. The bots share the machine, so it is the server's own CPU time that counts.
func rooms(s Setup) (met bool, _ error) {
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(folder)
	server, err := s.serve(folder, "--set", "lives=99")
	if err != nil {
		return false, err
	}
	defer server.stop()

	ctx, stopBots := context.WithCancel(context.Background())
	var bots sync.WaitGroup
	var report crowd.Report
	var lost error
	bots.Go(func() {
		report, lost = crowd.Run(ctx, crowd.Plan{
			Address:  server.address,
			Count:    roomsBots,
			Duration: 24 * time.Hour,
			Light:    true,
		})
	})
	load, err := server.measureLoad(cmp.Or(s.Duration, time.Minute))
	stopBots()
	bots.Wait()
	if err != nil {
		return false, errors.Join(err, lost)
	}
	server.stop()
	peak := peakMB(server.process.ProcessState)

	steady, whole := load.tickRate >= roomsTickRate, report.Connected == roomsBots && report.Dropped == 0
	fmt.Fprintf(s.Out, "rooms: %d bots in %d rooms, %d dropped (target: none) %s\n",
		report.Connected, roomsRooms, report.Dropped, verdict(whole))
	if lost != nil {
		fmt.Fprintln(s.Out, lost)
	}
	fmt.Fprintf(s.Out, "%.1f ticks a second in each (target: %d) %s\n", load.tickRate, motion.TickRate, verdict(steady))
	fmt.Fprintf(s.Out, "the server took %.2f cores (target: within %d) %s\n",
		load.cores, roomsCores, verdict(load.cores <= roomsCores))
	fmt.Fprintf(s.Out, "and %.0f MB at most (target: within %d) %s\n", peak, roomsMB, verdict(peak <= roomsMB))
	fmt.Fprintf(s.Out, "%.0f players a core, each sent %.1f kB/s\n",
		roomsBots/load.cores*load.tickRate/motion.TickRate, report.Down/1000)
	return steady && whole && load.cores <= roomsCores && peak <= roomsMB, nil
}

type load struct{ tickRate, cores float64 }

// measureLoad starts once every bot is playing.
func (s *server) measureLoad(duration time.Duration) (load, error) {
	const seatedWithin = 3 * time.Second
	full := func(m map[string]float64) bool { return m["perilune_matches"] == roomsRooms }
	if _, err := s.await("the rooms to fill", full); err != nil {
		return load{}, err
	}
	time.Sleep(seatedWithin)
	before, err := s.scrape()
	began := time.Now()
	time.Sleep(duration)
	after, errAfter := s.scrape()
	rate := func(name string) float64 { return (after[name] - before[name]) / time.Since(began).Seconds() }
	measured := load{tickRate: rate("perilune_tick_seconds_count") / roomsRooms, cores: rate("process_cpu_seconds_total")}
	return measured, errors.Join(err, errAfter)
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
