package bench

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	// playersBots is about as many as fit on two cores beside the server.
	playersBots, playersRooms = 80, 20
	leastPlayersRatio         = 1.25
)

// players finds how many of perilune-dev's own bots a core serves. Unlike light ones, they tap fire and steer in
// every tick. Another build is measured with its own bots, as its protocol may differ, and the server beside them.
func players(s Setup) (met bool, _ error) {
	builds := []Setup{s}
	if s.Against != "" {
		folder, program := filepath.Split(s.Against)
		server := folder + strings.Replace(program, "perilune-dev", "perilune-server", 1)
		builds = append(builds, Setup{Dev: s.Against, Server: server, Duration: s.Duration})
	}
	perCore := make([][]float64, len(builds))
	for round := range s.Rounds {
		for turn := range builds {
			i := (round + turn) % len(builds)
			load, err := builds[i].loadWithOwnBots()
			if err != nil {
				return false, fmt.Errorf("%s: %w", builds[i].Server, err)
			}
			fmt.Fprintf(s.Out, "%s took %.3f cores, %.3f of them in workers, at %.1f ticks a second\n",
				builds[i].Server, load.cores, load.workerCores, load.tickRate)
			perCore[i] = append(perCore[i], load.playersPerCore(playersBots))
		}
	}
	fmt.Fprintf(s.Out, "players: %.0f a core, with %d bots in %d rooms\n", median(perCore[0]), playersBots, playersRooms)
	if s.Against == "" {
		fmt.Fprintln(s.Out, "to compare with another build, name its perilune-dev with --against")
		return true, nil
	}
	var ratios []float64
	for round := range s.Rounds {
		ratios = append(ratios, perCore[0][round]/perCore[1][round])
	}
	met = median(ratios) >= leastPlayersRatio
	fmt.Fprintf(s.Out, "%.2f times the %.0f of the other build, from %.2f to %.2f (target: at least %.2f) %s\n",
		median(ratios), median(perCore[1]), slices.Min(ratios), slices.Max(ratios), leastPlayersRatio, verdict(met))
	return met, nil
}

func (s Setup) loadWithOwnBots() (load, error) {
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return load{}, err
	}
	defer os.RemoveAll(folder)
	server, err := s.serve(folder, "--mods", folder, "--set", "lives=99")
	if err != nil {
		return load{}, err
	}
	defer server.stop()
	bots := exec.Command(s.Dev, "bots", server.address, fmt.Sprint("--count=", playersBots), "--for=24h")
	if err := bots.Start(); err != nil {
		return load{}, err
	}
	defer func() {
		_ = bots.Process.Kill() // they may have ended already
		_ = bots.Wait()
	}()
	measured, err := server.measureLoad(playersRooms, cmp.Or(s.Duration, 20*time.Second))
	if err != nil {
		return measured, err
	}
	values, err := server.scrape()
	if left := int(values["perilune_players"]); err == nil && left != playersBots {
		err = fmt.Errorf("%d of %d bots played to the end", left, playersBots)
	}
	return measured, err
}
