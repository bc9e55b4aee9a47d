package server

// The mods' files, which are read again when they are saved under --dev, or when an admin asks.

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/watch"
)

func (s *Server) watchMods(ctx context.Context) {
	watcher := watch.New(s.lobby.Library(), []string{s.settings.Mods, s.settings.Base}, s.log)
	watcher.Run(ctx, s.reload)
}

// RereadMods is the admin's reload command.
func (s *Server) RereadMods() error {
	library, _, err := s.lobby.Library().Reread()
	if err != nil {
		return err
	}
	s.reload(library)
	return nil
}

// catchUpWithMods is for a local server's first player, who may have changed its mods while it stood by.
func (s *Server) catchUpWithMods() {
	if !s.settings.Local || s.settings.Dev {
		return
	}
	library, changes, err := s.lobby.Library().Reread()
	if err != nil {
		s.log.Error("cannot read the mods again", "error", err)
	} else if len(changes.Files) > 0 {
		s.reload(library)
	}
}

func (s *Server) reload(library *engine.Library) {
	s.faults.reset(library)
	s.lobby.Reload(library)
}

// modFolder returns where the workshop may save a mod's paths.
func (s *Server) modFolder(id string) (string, error) {
	mods := s.lobby.Library().Mods()
	i := slices.IndexFunc(mods, func(m engine.Mod) bool { return m.ID == id })
	if i < 0 {
		return "", fmt.Errorf("there is no mod %s", id)
	}
	folder := mods[i].Path
	if id == "base" {
		folder = s.settings.Base
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return "", fmt.Errorf("mod %s is zipped or built in: save the path in a mod that is a folder", id)
	}
	return folder, nil
}
