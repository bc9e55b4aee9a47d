// Package host puts a server together from its settings.
package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/server/internal/admin"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/gate"
	"github.com/perilune-engine/perilune/server/internal/guest"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/logquota"
	"github.com/perilune-engine/perilune/server/internal/metrics"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/storage"
)

// ErrStopping is what players are told when a server is stopped.
var ErrStopping = errors.New(protocol.Stopping)

// Host is a server whose game has loaded and whose ports are bound.
type Host struct {
	settings        config.Config
	log             *slog.Logger
	faults          *faultLog
	metrics         *metrics.Metrics
	lock            *folderLock // nil for local play
	db              *storage.DB
	storage         *storage.Cache
	logs, errorLogs *storage.LogFolder
	door            guest.Door
	desk            admin.Desk
	stopped         chan struct{}

	listener     *transport.Listener
	web, monitor *site // nil if they are off
}

// Open makes a server ready. Serve must follow.
func Open(settings config.Config, dataDir string, log *slog.Logger) (_ *Host, err error) {
	var base fs.FS = scripts.Base
	if settings.Base != "" {
		base = os.DirFS(settings.Base)
	}
	library, err := engine.OpenLibrary(base, settings.Mods, settings.DisabledMods)
	if err != nil {
		return nil, err
	}
	log = logquota.Limit(log, logBytes(settings))
	h := &Host{
		settings: settings,
		log:      log,
		faults:   newFaultLog(log),
		metrics:  metrics.New(),
		stopped:  make(chan struct{}),
	}
	h.faults.startAfresh(library)
	for _, id := range settings.DisabledMods {
		// A player's own list outlives the mods that they delete.
		if !settings.Local && !slices.ContainsFunc(library.Mods(), func(m engine.Mod) bool { return m.ID == id }) {
			log.Warn("no readable mod has the id that is to be disabled: check its spelling", "mod", id)
		}
	}
	if !settings.Local {
		if h.lock, err = lockFolder(dataDir); err != nil {
			return nil, err
		}
	}
	if h.db, err = storage.Open(dataDir); err != nil {
		return nil, errors.Join(err, h.lock.release())
	}
	if err = h.openRooms(library, dataDir); err == nil {
		err = h.bind(dataDir)
	}
	if err != nil {
		return nil, errors.Join(err, h.db.Close(), h.lock.release())
	}
	h.lock.sign(fmt.Sprintf("%q, listening on %s", settings.Name, h.Address()))
	return h, nil
}

// logBytes returns how many a second each kind of line may take. Someone who is debugging prints far more.
func logBytes(settings config.Config) int {
	if settings.Dev {
		return 64_000
	}
	return 2000
}

func (h *Host) openRooms(library *engine.Library, dataDir string) (err error) {
	settings, limits := h.settings, h.settings.Limits
	if h.storage, err = storage.NewCache(h.db, limits.StoreMB<<20, h.log); err != nil {
		return err
	}
	h.logs = &storage.LogFolder{Path: filepath.Join(dataDir, "logs"), Keep: settings.KeepLogs, Log: h.log}
	h.errorLogs = &storage.LogFolder{
		Path:    filepath.Join(dataDir, "errors"),
		Keep:    settings.KeepLogs,
		Log:     h.log,
		Message: "to reproduce that error, run: perilune-dev sim --log FILE",
	}
	h.door = guest.Door{
		ServerName: settings.Name, Log: h.log, Messages: limits.Messages, Command: h.desk.Run, Moved: h.metrics.Moved,
		Downloads: rate.NewLimiter(rate.Limit(limits.DownloadKB*1000), 1<<20),
	}
	h.door.Directions = h.directions
	if settings.Dev {
		h.door.ModFolder = h.modFolder
	}
	rules := gate.Rules{
		Password:   settings.Password,
		Admins:     settings.Admins,
		Players:    limits.Players,
		PerAddress: limits.PerAddress,
		Handshakes: limits.Handshakes,
	}
	if settings.Dev {
		rules.OwnKey = func() string { return ownerKey(dataDir) }
	}
	if h.door.Gate, err = gate.New(rules, h.db); err != nil {
		return err
	}
	if h.door.Lobby, err = lobby.Open(library, h.lobbySettings()); err != nil {
		return fmt.Errorf("cannot start the game: %w", err)
	}
	h.desk = admin.Desk{
		Gate:    h.door.Gate,
		Lobby:   h.door.Lobby,
		Log:     h.log,
		Started: time.Now(),
		Reload:  h.reread,
		Stop:    sync.OnceFunc(func() { close(h.stopped) }),
	}
	h.metrics.Gauge("perilune_players", "People who are connected.", func() int { return len(h.door.Gate.Visitors()) })
	h.metrics.Gauge("perilune_rooms", "Rooms that are open.", func() int { return len(h.door.Lobby.Rooms()) })
	h.metrics.Gauge("perilune_matches", "Rooms in which a match is being played.", func() int {
		return len(slices.DeleteFunc(h.door.Lobby.Rooms(), func(r *room.Room) bool { return r.Running() == nil }))
	})
	h.metrics.Gauge("perilune_script_memory_bytes", "What the scripts of all rooms hold.", h.door.Lobby.Memory)
	return nil
}

func (h *Host) lobbySettings() lobby.Settings {
	settings := h.settings
	setup := engine.Setup{
		Limits: settings.Limits.Limits, Record: true, Report: h.faults.report,
		Watchdog: time.Duration(settings.Limits.WatchdogSeconds) * time.Second,
		Print:    func(mod, line string) { h.log.Info("print", "mod", mod, "text", line) },
	}
	offer := lobby.Settings{
		Quick:       protocol.Plan{Game: settings.Game, Options: map[string]string{}},
		Rooms:       settings.Limits.Rooms,
		MemoryBytes: settings.Limits.TotalMemoryMB << 20,
		Personal:    settings.Local,
	}
	for key, value := range settings.Options {
		offer.Quick.Options[key] = string(value)
	}
	if settings.Mods != "" {
		offer.ModFolder, _ = filepath.Abs(settings.Mods) // it is only shown
	}
	if settings.Local {
		setup.ShowFaults = 15 * time.Second
	}
	if settings.Dev {
		// A mod under the knife keeps its place in the match while its errors are being mended.
		setup.ShowFaults, setup.Limits.Failures, setup.Profile = 24*time.Hour, 1_000_000, true
	}
	offer.Room = room.Settings{
		Setup: setup, Spectators: settings.Limits.Spectators, Log: h.log,
		Dev:       settings.Dev,
		Save:      h.logs.Save,
		SaveFault: h.errorLogs.Save,
		Storage:   h.storage,
		Ticked:    h.metrics.Ticked,
		Used:      h.metrics.Used,
	}
	return offer
}

func (h *Host) modFolder(id string) (string, error) {
	mods := h.door.Lobby.Library().Mods()
	i := slices.IndexFunc(mods, func(m engine.Mod) bool { return m.ID == id })
	if i < 0 {
		return "", fmt.Errorf("there is no mod %s", id)
	}
	folder := mods[i].Path
	if id == "base" {
		folder = h.settings.Base
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return "", fmt.Errorf("mod %s is zipped or built in: save the path in a mod that is a folder", id)
	}
	return folder, nil
}

// Attend runs the commands that are typed at a terminal, until that ends.
func (h *Host) Attend(in io.Reader, out io.Writer) { h.desk.Attend(in, out) }

// Serve lets people play until ctx ends, or an admin says stop. It tells them the cause, saves what it must, and returns.
func (h *Host) Serve(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	saving, stopSaving := context.WithCancel(context.Background())
	saved := make(chan error, 1)
	go func() { saved <- h.storage.Run(saving) }()
	var serving sync.WaitGroup
	serving.Go(func() { stop(h.awaitStop(ctx)) })
	if h.settings.Dev {
		serving.Go(func() { h.watchMods(ctx) })
	}
	serving.Go(func() { h.web.serve(ctx, h.withHealth(h.webHandler(ctx)), h.log) })
	serving.Go(func() { h.monitor.serve(ctx, h.withHealth(h.metrics.Handler()), h.log) })
	err := h.listener.Serve(ctx, func(conn transport.Conn) { h.door.Serve(ctx, conn) })

	stop(err)
	serving.Wait()
	h.door.Lobby.Close(context.Cause(ctx))
	stopSaving()
	err = errors.Join(err, <-saved)
	h.logs.Wait()
	h.errorLogs.Wait()
	return errors.Join(err, h.db.Close(), h.lock.release())
}

// awaitStop returns ErrStopping if an admin says stop.
func (h *Host) awaitStop(ctx context.Context) error {
	select {
	case <-h.stopped:
		return ErrStopping
	case <-ctx.Done():
		return nil
	}
}
