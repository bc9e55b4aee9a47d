package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

const (
	// openingRooms is more than one worker takes.
	openingRooms    = 20
	openingWithinMS = 100
)

// opening times quick play, from dialling to the first scene, when it has to open a room.
// Bots then fill that room and play on, so that the next player needs another.
func opening(s Setup) (met bool, _ error) {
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

	var took []float64
	var codes []string
	for range openingRooms {
		began := time.Now()
		player := remote.Connect(context.Background(), remote.Options{Address: server.address, SkipAssets: true})
		defer player.Close()
		if err := awaitPlay(player); err != nil {
			return false, err
		}
		took = append(took, time.Since(began).Seconds()*1000)
		code := player.LobbyState().Room.ID
		if slices.Contains(codes, code) {
			return false, fmt.Errorf("quick play led to room %s, which should have been full", code)
		}
		codes = append(codes, code)
		stopBots := startCrowd(crowd.Plan{Address: server.address, Enter: protocol.Enter{Room: code}, Count: 3})
		defer stopBots()                   //nolint:errcheck // a room that has lost one is found out above
		time.Sleep(537 * time.Millisecond) // for them to enter, and out of step with the ticks
	}
	met = slices.Max(took) <= openingWithinMS
	fmt.Fprintf(s.Out, "opening: %d rooms took %.0f ms at the median, the first %.0f, and %.0f at most "+
		"(target: within %d) %s\n", len(took), median(took), took[0], slices.Max(took), openingWithinMS, verdict(met))
	return met, nil
}

func awaitPlay(player *remote.Session) error {
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		player.Update(time.Now(), motion.Controls{})
		player.Ready()
		if player.Phase() == remote.Playing {
			return nil
		}
	}
	return errors.Join(errors.New("a player did not get into a match"), player.Err())
}
