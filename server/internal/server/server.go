// Package server puts a server together from its settings, and runs it. [Open] shows how the other packages are
// wired. The tests here drive the whole server through real clients.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/brand/own"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/admin"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/connection"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/logquota"
	"github.com/perilune-engine/perilune/server/internal/metrics"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/worker"
	"github.com/perilune-engine/perilune/server/storage"
)

// ErrStopping is what players are told when a server is stopped.
var ErrStopping = errors.New(protocol.Stopping)

// keptUnresumed is how many journals that could not be resumed are kept, whatever keep_logs says.
const keptUnresumed = 1000

// Server has loaded its game, and bound its ports.
type Server struct {
	settings config.Config
	brand    brand.Brand
	dataDir  string
	log      *slog.Logger
	faults   *faultLog
	metrics  *metrics.Metrics
	stopped  chan struct{} // by an admin

	lock                           *folderLock // nil for local play
	db                             *storage.DB
	cache                          *storage.Cache
	logs, errorLogs, unresumedLogs *storage.LogFolder
	journals                       []storage.Journal // that the last run left, until Serve

	workers     *worker.Pool
	access      *access.Control
	lobby       *lobby.Lobby
	console     *admin.Console
	connections *connection.Handler

	listener             *transport.Listener
	webPort, metricsPort *httpPort // nil if they are off
}

// Open makes a server ready. Serve must follow.
func Open(settings config.Config, dataDir string, log *slog.Logger) (*Server, error) {
	base, baseErr := BuiltInMods()
	looks, brandErr := own.Brand()
	if err := errors.Join(baseErr, brandErr); err != nil {
		return nil, err
	}
	if settings.Base != "" {
		base = os.DirFS(settings.Base)
	}
	library, err := engine.OpenLibrary(base, settings.Mods, settings.DisabledMods)
	if err != nil {
		return nil, err
	}
	log = logquota.Limit(log, logBytesPerSecond(settings))
	s := &Server{
		settings: settings,
		brand:    looks,
		dataDir:  dataDir,
		log:      log,
		faults:   newFaultLog(log),
		metrics:  metrics.New(),
		stopped:  make(chan struct{}),
	}
	s.faults.reset(library)
	s.checkDisabledMods(library)
	if err := s.open(library); err != nil {
		if s.workers != nil {
			s.workers.Close()
		}
		return nil, errors.Join(err, s.closeStorage())
	}
	s.lock.describeHolder(fmt.Sprintf("%q, listening on %s", settings.Name, s.Address()))
	return s, nil
}

// logBytesPerSecond is the quota of each kind of line. Someone who is debugging prints far more.
func logBytesPerSecond(settings config.Config) int {
	if settings.Dev {
		return 64_000
	}
	return 2000
}

func (s *Server) checkDisabledMods(library *engine.Library) {
	if s.settings.Local { // a player's own list outlives the mods that they delete
		return
	}
	for _, id := range s.settings.DisabledMods {
		if !slices.ContainsFunc(library.Mods(), func(m engine.Mod) bool { return m.ID == id }) {
			s.log.Warn("no readable mod has the id that is to be disabled: check its spelling", "mod", id)
		}
	}
}

func (s *Server) open(library *engine.Library) (err error) {
	if err := s.openStorage(); err != nil {
		return err
	}
	s.access, err = access.New(s.accessRules(), s.db)
	if err != nil {
		return err
	}
	s.workers = worker.NewPool(s.workerSettings())
	s.lobby, err = lobby.Open(library, s.lobbySettings())
	if err != nil {
		return fmt.Errorf("cannot start the game: %w", err)
	}
	s.console = &admin.Console{
		Access:  s.access,
		Lobby:   s.lobby,
		Workers: s.workers,
		Log:     s.log,
		Started: time.Now(),
		Reload:  s.rereadMods,
		Stop:    sync.OnceFunc(func() { close(s.stopped) }),
	}
	s.connections = s.connectionHandler()
	s.addGauges()
	return s.bind()
}

func (s *Server) openStorage() (err error) {
	if !s.settings.Local {
		s.lock, err = lockFolder(s.dataDir)
		if err != nil {
			return err
		}
	}
	s.db, err = storage.Open(s.dataDir)
	if err != nil {
		return err
	}
	s.logs = &storage.LogFolder{Path: filepath.Join(s.dataDir, "logs"), Keep: s.settings.KeepLogs, Log: s.log}
	s.errorLogs = &storage.LogFolder{
		Path:    filepath.Join(s.dataDir, "errors"),
		Keep:    s.settings.KeepLogs,
		Log:     s.log,
		Message: "to reproduce that error, run: perilune-dev sim --log FILE",
	}
	s.unresumedLogs = &storage.LogFolder{
		Path:    filepath.Join(s.dataDir, "unresumed"),
		Keep:    keptUnresumed,
		Log:     s.log,
		Message: "kept the journal of a match that could not go on",
	}
	if !s.settings.Local { // whose database may be that of a server which is running
		if s.journals, err = s.db.Journals(); err != nil {
			return fmt.Errorf("cannot read the journals: %w", err)
		}
	}
	s.cache, err = storage.NewCache(s.db, s.settings.Limits.StoreMB<<20, s.log)
	return err
}

// closeStorage closes as much as openStorage has opened.
func (s *Server) closeStorage() (err error) {
	if s.db != nil {
		err = s.db.Close()
	}
	return errors.Join(err, s.lock.release())
}

func (s *Server) addGauges() {
	s.metrics.Gauge("perilune_players", "People who are connected.", func() int { return len(s.access.Clients()) })
	s.metrics.Gauge("perilune_rooms", "Rooms that are open.", func() int { return len(s.lobby.Rooms()) })
	s.metrics.Gauge("perilune_matches", "Rooms in which a match is being played.", func() int {
		return len(slices.DeleteFunc(s.lobby.Rooms(), func(r *room.Room) bool { return r.Running() == nil }))
	})
	s.metrics.Gauge("perilune_script_memory_bytes", "What the scripts of all rooms hold.", s.lobby.Memory)
	s.metrics.Gauge("perilune_workers", "Worker processes.", func() int { return s.workers.Stats().Workers })
	s.metrics.Gauge("perilune_worker_memory_bytes", "What the workers hold.", func() int {
		return s.workers.Stats().MemoryBytes
	})
	s.metrics.Counter("perilune_worker_cpu_seconds_total", "CPU time of the workers.", func() float64 {
		return s.workers.Stats().CPU.Seconds()
	})
	s.metrics.Counter("perilune_worker_failures_total", "Workers that crashed, hung or were killed.", func() float64 {
		return float64(s.workers.Stats().Failures)
	})
}

// ServeTerminal runs the commands that are typed at a terminal, until that ends.
func (s *Server) ServeTerminal(in io.Reader, out io.Writer) { s.console.ServeTerminal(in, out) }

// Serve lets people play until ctx ends, or an admin says stop. It then tells them the cause, and saves what it must.
func (s *Server) Serve(ctx context.Context) error {
	asked, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	ctx, disconnect := context.WithCancelCause(context.WithoutCancel(ctx))
	defer disconnect(nil)
	s.log.Info("matches run in workers", "guards", s.workers.Guards())
	s.lobby.Restore(s.journals)
	s.journals = nil

	saving, stopSaving := context.WithCancel(context.Background())
	saved := make(chan error, 1)
	go func() { saved <- s.cache.Run(saving) }()
	var serving sync.WaitGroup
	serving.Go(func() {
		stop(s.awaitStop(asked))
		if !s.settings.Local {
			s.lobby.Suspend() // first, so that no match sees its players go
		}
		disconnect(context.Cause(asked))
	})
	if s.settings.Dev {
		serving.Go(func() { s.watchMods(ctx) })
	}
	if s.settings.Announce {
		serving.Go(func() { s.announce(asked) })
	}
	if s.settings.OpenPorts {
		serving.Go(func() { s.openPorts(asked) })
	}
	serving.Go(func() { s.webPort.serve(ctx, s.withHealth(s.webHandler(ctx)), s.log) })
	serving.Go(func() { s.metricsPort.serve(ctx, s.withHealth(s.metrics.Handler()), s.log) })
	catchUp := sync.OnceFunc(s.catchUpWithMods)
	err := s.listener.Serve(ctx, func(conn transport.Conn) {
		catchUp()
		s.connections.Serve(ctx, conn)
	})

	stop(err)
	serving.Wait()
	s.lobby.Close(context.Cause(ctx))
	s.workers.Close()
	stopSaving()
	err = errors.Join(err, <-saved)
	s.logs.Wait()
	s.errorLogs.Wait()
	s.unresumedLogs.Wait()
	return errors.Join(err, s.closeStorage())
}

// awaitStop returns ErrStopping if an admin says stop.
func (s *Server) awaitStop(ctx context.Context) error {
	select {
	case <-s.stopped:
		return ErrStopping
	case <-ctx.Done():
		return nil
	}
}
