// Package host puts a server together from its settings.
package host

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/server/internal/archive"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/guest"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/watch"
)

// Host is a server whose game has loaded and whose port is bound.
type Host struct {
	door     guest.Door
	archive  *archive.Archive
	listener *transport.Listener
	faults   *faultLog
	watcher  *watch.Watcher // nil unless mods are reloaded
}

// Open makes a server ready. Serve must follow.
func Open(settings config.Config, dataDir string, log *slog.Logger) (*Host, error) {
	var base fs.FS = scripts.Base
	if settings.Base != "" {
		base = os.DirFS(settings.Base)
	}
	library, err := engine.OpenLibrary(base, settings.Mods, settings.DisabledMods)
	if err != nil {
		return nil, err
	}
	faults := newFaultLog(log)
	for _, fault := range library.Faults() {
		faults.report(fault)
	}
	setup := setupOf(settings, log)
	setup.Report = faults.report
	h := &Host{
		faults:  faults,
		door:    guest.Door{ServerName: settings.Name, Log: log},
		archive: &archive.Archive{Folder: filepath.Join(dataDir, "logs"), Keep: settings.KeepLogs, Log: log},
	}
	if h.door.Room, err = room.Open(room.Settings{Library: library, Setup: setup, Log: log, Save: h.archive.Save}); err != nil {
		return nil, fmt.Errorf("cannot start the game: %w", err)
	}
	if settings.Dev {
		h.watcher = watch.New(library, []string{settings.Mods, settings.Base}, log)
	}
	if h.listener, err = transport.Listen(string(settings.Listen), settings.Shim); err != nil {
		h.door.Room.Close()
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	return h, nil
}

func setupOf(settings config.Config, log *slog.Logger) engine.Setup {
	setup := engine.Setup{
		Game: settings.Game, Options: map[string]string{}, Limits: settings.Limits.Limits, Record: settings.KeepLogs > 0,
		Watchdog: time.Duration(settings.Limits.WatchdogSeconds) * time.Second,
		Print:    func(mod, line string) { log.Info("print", "mod", mod, "text", line) },
	}
	for key, value := range settings.Options {
		setup.Options[key] = string(value)
	}
	if settings.Local {
		setup.ShowFaults = 15 * time.Second
	}
	if settings.Dev {
		// A mod under the knife keeps its place in the match while its errors are being mended.
		setup.ShowFaults, setup.Limits.Failures = 24*time.Hour, 1_000_000
	}
	return setup
}

// Address returns the HOST:PORT that is bound.
func (h *Host) Address() string { return h.listener.Address() }

// Serve lets people play until ctx ends. It tells them the cause, saves what it must, and returns.
func (h *Host) Serve(ctx context.Context) error {
	defer h.archive.Wait()
	defer h.door.Room.Close()
	var watching sync.WaitGroup
	defer watching.Wait()
	if h.watcher != nil {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		watching.Go(func() {
			h.watcher.Run(ctx, func(library *engine.Library) {
				h.faults.forget()
				h.door.Room.Reload(library)
			})
		})
	}
	return h.listener.Serve(ctx, func(conn *transport.Conn) { h.door.Serve(ctx, conn) })
}
