package server_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/perilune-engine/perilune/internal/keyfile"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
)

func TestOnlyUnderDevIsTheClientOfTheSameDataFolderAnAdmin(t *testing.T) {
	for _, dev := range []bool{true, false} {
		t.Run(fmt.Sprint(dev), func(t *testing.T) {
			settings := lab(t)
			settings.Dev = dev
			s := serve(t, settings)
			text := keyfile.New() // after the server has started, as in the tutorial
			must(t, keyfile.Save(filepath.Join(s.dataDir, keyfile.PlayerName), text))
			key, err := keyfile.Parse(text)
			must(t, err)
			owner, stranger := s.seat(s.connect(remote.Options{Key: key})), s.join("On loopback too")
			if owner.LobbyState().Room.Workshop != dev || stranger.LobbyState().Room.Workshop {
				t.Errorf("the owner has %+v, and a stranger %+v", owner.LobbyState().Room, stranger.LobbyState().Room)
			}
			owner.Say("/lab:cheat")
			owner.Say("done")
			s.until("the last line", func() bool { return s.logged("text=done") > 0 })
			s.hold(owner, motion.Controls{}, 30) // a command runs in the step after it is taken
			if cheated := s.logged("cheat Pilot") > 0; cheated != dev {
				t.Errorf("the owner could run an admin's command: %v", cheated)
			}
		})
	}
}
