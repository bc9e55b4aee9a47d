package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/fleet"
	"github.com/perilune-engine/perilune/server/internal/server"
)

// reopenEvery is how often a node that was cut off tries to join its fleet again.
const reopenEvery = 2 * time.Second

// host runs a server, and a new one each time that a node is cut off from its fleet. So no room, and no write,
// of the old one can outlast that.
type host struct {
	flags   *flags
	dataDir string
	log     *slog.Logger
	current atomic.Pointer[server.Server]
}

func (h *host) open(settings config.Config) error {
	s, err := server.Open(settings, h.dataDir, h.log)
	if err != nil {
		return err
	}
	if h.flags.configFile() != "" {
		s.ReadConfig = h.readConfig
	}
	h.current.Store(s)
	h.log.Info("listening", "address", s.Address())
	if !h.flags.Child {
		logAddresses(s, h.log, h.flags.brand.ID, "game", settings.Game, "mods", settings.Mods, "data", h.dataDir)
	}
	return nil
}

// readConfig is a server's ReadConfig. It refuses to read a file that may be older than the settings in force.
func (h *host) readConfig(last string, sent *control.File) (config.Config, error) {
	own := h.flags.configFile()
	switch {
	case sent != nil:
	case own == "": // the defaults, which have no password, must not take its place
		return config.Config{}, fmt.Errorf("%s is no longer there", defaultConfig)
	case last != own && !isSameFile(last, own):
		const format = "the settings are those of %s, so name that again: perilune-dev admin reconfigure FILE"
		return config.Config{}, fmt.Errorf(format, last)
	case isSameFile(filepath.Dir(own), os.Getenv("CREDENTIALS_DIRECTORY")):
		const format = "%s is systemd's copy from the start, so name the real file: perilune-dev admin reconfigure FILE"
		return config.Config{}, fmt.Errorf(format, own)
	}
	return h.flags.settings(h.dataDir, sent)
}

func isSameFile(one, other string) bool {
	oneInfo, oneErr := os.Stat(one)
	otherInfo, otherErr := os.Stat(other)
	return oneErr == nil && otherErr == nil && os.SameFile(oneInfo, otherInfo)
}

func (h *host) serve(ctx context.Context) error {
	for {
		s := h.current.Load()
		if err := s.Serve(ctx); !errors.Is(err, fleet.ErrCutOff) {
			return err
		}
		for ctx.Err() == nil && !s.IsLeaving() && h.current.Load() == s {
			if err := h.open(s.Settings()); err != nil {
				h.log.Error("cannot join the fleet again yet", "error", err)
				time.Sleep(reopenEvery)
			}
		}
		if h.current.Load() == s {
			return nil
		}
	}
}
