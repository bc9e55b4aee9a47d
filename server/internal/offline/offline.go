// Package offline is a server for one player, with no ports, no files and no child processes: the one that an
// exported game runs in a browser's Web Worker.
package offline

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/boards"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/connection"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker"
	"github.com/perilune-engine/perilune/server/storage"
)

// patience is for ever, in effect. A browser freezes a tab for as long as it likes, and nobody else is kept waiting.
const patience = 365 * 24 * time.Hour

// Settings is what the server plays, and where it keeps things.
type Settings struct {
	Name, Game string
	Mods       fs.FS
	Records    storage.Records
	Log        *slog.Logger
	SaveLog    func(inputLog []byte) // of each match that is over; it must not wait
}

// Server lasts as long as its program.
type Server struct {
	cache       *storage.Cache
	connections *connection.Handler
}

// Open loads the game.
func Open(settings Settings) (*Server, error) {
	limits := config.Default().Limits
	library, err := engine.OpenLibrary(settings.Mods, "", nil)
	if err != nil {
		return nil, err
	}
	db, err := storage.OpenRecords(settings.Records)
	if err != nil {
		return nil, err
	}
	cache, err := storage.NewCache(db, limits.StoreMB<<20, settings.Log)
	if err != nil {
		return nil, err
	}
	control, err := access.New(access.Rules{Players: limits.Players}, noBans{})
	if err != nil {
		return nil, err
	}
	rooms, err := lobby.Open(library, lobby.Settings{
		Room:        roomSettings(settings, limits, cache),
		Quick:       protocol.Plan{Game: settings.Game},
		Rooms:       limits.Rooms,
		MemoryBytes: limits.TotalMemoryMB << 20,
		Personal:    true,
	})
	if err != nil {
		return nil, fmt.Errorf("cannot start the game: %w", err)
	}
	return &Server{cache, &connection.Handler{
		ServerName:        settings.Name,
		Addresses:         func(string) protocol.Addresses { return protocol.Addresses{} },
		Access:            control,
		Lobby:             rooms,
		Boards:            &boards.Reader{Storage: cache, Log: settings.Log},
		Log:               settings.Log,
		MessagesPerSecond: limits.Messages,
		Downloads:         rate.NewLimiter(rate.Inf, 0),
		RunCommand:        func(*room.Member, string) []string { return []string{"There are no commands here."} },
		CountBytes:        func(int, int) {},
	}}, nil
}

func roomSettings(settings Settings, limits config.Limits, cache *storage.Cache) room.Settings {
	workers := worker.NewPool(worker.Settings{
		InProcess:   true,
		Jobs:        limits.RoomsPerWorker,
		MemoryBytes: limits.WorkerMemoryMB << 20,
		Patience:    patience,
		Log:         settings.Log,
		KeepMod:     func(string, func() map[string][]byte) {},
		KeptFile:    cache.KeptFile,
	})
	return room.Settings{
		Match:         runner.Spec{Limits: limits.Limits, Watchdog: patience, ShowFaults: 15 * time.Second},
		Log:           settings.Log,
		Workers:       workers,
		Storage:       cache,
		SaveLog:       settings.SaveLog,
		SaveFaultLog:  func([]byte) {},
		SaveUnresumed: func([]byte) {},
		ReportFault:   func(fault engine.Fault) { settings.Log.Error("mod failed", "error", fault) },
		CountTick:     func(time.Duration) {},
		CountUsage:    func(engine.Usage) {},
	}
}

// Run writes what the matches store, until ctx ends.
func (s *Server) Run(ctx context.Context) error { return s.cache.Run(ctx) }

// Flush writes what is waiting, with any save that a match has put off. A hidden page may never run again.
func (s *Server) Flush() {
	for _, r := range s.connections.Lobby.Rooms() {
		if match := r.Running(); match != nil {
			match.SaveNow()
		}
	}
	if err := s.cache.Flush(); err != nil {
		s.connections.Log.Warn("cannot write what is waiting", "error", err)
		return
	}
	s.connections.Log.Info("all is written")
}

// Serve looks after a connection until it ends.
func (s *Server) Serve(ctx context.Context, conn transport.Conn) { s.connections.Serve(ctx, conn) }

// noBans is never changed, as nobody here is an admin.
type noBans struct{}

func (noBans) Bans() ([]storage.Ban, error)            { return nil, nil }
func (noBans) AddBan(storage.Ban) error                { return nil }
func (noBans) RemoveBan(storage.BanKind, string) error { return nil }
