// Package server puts a server together from its settings, and runs it. [Open] shows how the other packages are
// wired. The tests here drive the whole server through real clients.
package server

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/brand/own"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/admin"
	"github.com/perilune-engine/perilune/server/internal/boards"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/fleet"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/logquota"
	"github.com/perilune-engine/perilune/server/internal/metrics"
	"github.com/perilune-engine/perilune/server/internal/worker"
	"github.com/perilune-engine/perilune/server/storage"
)

// ErrStopping is what players are told when a server is stopped.
var ErrStopping = errors.New(protocol.Stopping)

// Server has loaded its game, and bound its ports.
type Server struct {
	settings config.Config
	brand    brand.Brand
	dataDir  string
	log      *slog.Logger
	faults   *faultLog
	metrics  *metrics.Metrics
	stopped  chan struct{} // by an admin
	stop     func()
	saved    chan struct{}             // the last write has been tried
	unsaved  error                     // why that failed
	drainBy  atomic.Pointer[time.Time] // nil unless it is draining

	// ReadConfig, if it is set before Serve, reads the settings again: from a file that has been sent, or with nil,
	// from the server's own. It is told which file they were last read from.
	ReadConfig  func(last string, sent *control.File) (config.Config, error)
	configuring sync.Mutex // guards the settings that config.Config.Take changes

	lock                           *folderLock // nil for local play
	db                             *storage.DB
	node                           *storage.Node // nil unless it is one of a fleet, as fleet is
	cache                          *storage.Cache
	logs, errorLogs, unresumedLogs *storage.LogFolder
	journals                       []storage.Journal // that the last run left, until Serve

	workers   *worker.Pool
	access    *access.Control
	lobby     *lobby.Lobby
	console   *admin.Console
	fleet     *fleet.Fleet
	scores    *boards.Reader
	downloads *rate.Limiter
	front     atomic.Pointer[front]

	ports
	key []byte // as PEM
}

// Open makes a server ready. Serve must follow.
func Open(settings config.Config, dataDir string, log *slog.Logger) (*Server, error) {
	if err := settings.Complete(); err != nil {
		return nil, err
	}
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
		saved:    make(chan struct{}),
	}
	s.stop = sync.OnceFunc(func() { close(s.stopped) })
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
	if s.node != nil {
		s.fleet = fleet.New(fleet.Settings{Node: s.node, Storage: s.cache, Access: s.access, Log: s.log})
	}
	s.workers = worker.NewPool(s.workerSettings())
	s.lobby, err = lobby.Open(library, s.lobbySettings())
	if err != nil {
		return fmt.Errorf("cannot start the game: %w (mod folder: %s)", err, cmp.Or(s.settings.Mods, "none"))
	}
	s.console = &admin.Console{
		Access:  s.access,
		Lobby:   s.lobby,
		Workers: s.workers,
		Log:     s.log,
		Started: time.Now(),
		DB:      s.db,
		Server:  s,
	}
	s.scores = &boards.Reader{Storage: s.cache, DB: s.db, Log: s.log}
	s.downloads = rate.NewLimiter(0, downloadBurst)
	s.addGauges()
	if err := s.bind(); err != nil {
		return err
	}
	s.applySettings()
	if err := s.joinFleet(); err != nil {
		s.unbind()
		return err
	}
	return nil
}

func (s *Server) addGauges() {
	s.metrics.Gauge("perilune_players", "People who are connected.", func() int { return len(s.access.Clients()) })
	s.metrics.Gauge("perilune_rooms", "Rooms that are open.", func() int { return len(s.lobby.Rooms()) })
	s.metrics.Gauge("perilune_matches", "Rooms in which a match is being played.", s.lobby.Matches)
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

// RunCommand runs a line as if at the terminal, and returns the answer.
func (s *Server) RunCommand(line string) []string { return s.console.Run(nil, line) }
