package bench

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

const (
	roomsBots, roomsRooms = 200, 50
	roomsTickRate         = motion.TickRate - 0.5
	roomsCores, roomsMB   = 1, 1000
)

// rooms fills a server with teams of four. The bots share the machine, so what counts is the CPU time of the server
// and its workers.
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

	stopBots := startCrowd(crowd.Plan{Address: server.address, Count: roomsBots})
	load, err := server.measureLoad(roomsRooms, cmp.Or(s.Duration, time.Minute))
	report, lost := stopBots()
	if err != nil {
		return false, errors.Join(err, lost)
	}

	peak := load.peakMB
	steady, whole := load.tickRate >= roomsTickRate, report.Connected == roomsBots && report.Dropped == 0
	fmt.Fprintf(s.Out, "rooms: %d bots in %d rooms, %d dropped (target: none) %s\n",
		report.Connected, roomsRooms, report.Dropped, verdict(whole))
	if lost != nil {
		fmt.Fprintln(s.Out, lost)
	}
	fmt.Fprintf(s.Out, "%.1f ticks a second in each (target: %d) %s\n", load.tickRate, motion.TickRate, verdict(steady))
	fmt.Fprintf(s.Out, "the server took %.2f cores, %.2f of them in its workers (target: within %d) %s\n",
		load.cores, load.workerCores, roomsCores, verdict(load.cores <= roomsCores))
	fmt.Fprintf(s.Out, "and %.0f MB at most (target: within %d) %s\n", peak, roomsMB, verdict(peak <= roomsMB))
	fmt.Fprintf(s.Out, "%.0f players a core, each sent %.1f kB/s\n",
		load.playersPerCore(roomsBots), report.Down/1000)
	return steady && whole && load.cores <= roomsCores && peak <= roomsMB, nil
}
