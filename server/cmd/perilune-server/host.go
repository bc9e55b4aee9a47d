package main

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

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
		s.ReadConfig = func(text []byte) (config.Config, error) { return h.flags.settings(h.dataDir, text) }
	}
	h.current.Store(s)
	h.log.Info("listening", "address", s.Address())
	if !h.flags.Child {
		logAddresses(s, h.log, h.flags.brand.ID, "game", settings.Game, "mods", settings.Mods, "data", h.dataDir)
	}
	return nil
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
