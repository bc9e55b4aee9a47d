// Package watch notices when mods are saved, and reads them again once the saving is over.
package watch

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/perilune-engine/perilune/engine"
)

const maxLoggedFiles = 20

// Watcher follows the folders that a library was read from.
type Watcher struct {
	library *engine.Library
	roots   []string
	log     *slog.Logger
	events  *fsnotify.Watcher
	saved   chan struct{}
	lost    chan error // says that fsnotify has lost events
}

// New returns a watcher of some folders, leaving out any that is "".
func New(library *engine.Library, folders []string, log *slog.Logger) *Watcher {
	w := &Watcher{library: library, log: log, saved: make(chan struct{}, 1), lost: make(chan error, 1)}
	for _, folder := range folders {
		if root, err := filepath.Abs(folder); err == nil && folder != "" {
			w.roots = append(w.roots, root)
		}
	}
	return w
}

// Run passes each new state of the mods to reload, until ctx ends.
func (w *Watcher) Run(ctx context.Context, reload func(*engine.Library)) {
	if err := w.replaceWatcher(); err != nil {
		w.log.Error("cannot watch for changes, so mods will not be reloaded", "error", err)
		return
	}
	defer func() { w.events.Close() }()
	w.log.Info("watching for changes", "folders", strings.Join(w.roots, ", "))
	var debounce debouncer
	var next *engine.Library // read, and waiting until no write has followed
	var changes engine.Changes
	due := time.NewTimer(0) // for what was saved between reading and watching
	defer due.Stop()
	wrote := func() {
		next = nil
		debounce.wrote(time.Now())
		due.Reset(readDelay)
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.saved:
			wrote()
		case err := <-w.lost:
			w.log.Debug("events were lost", "error", err)
			wrote()
		case <-due.C:
			switch {
			case len(w.saved) > 0: // the reading may have caught a file half written
			case next == nil:
				next, changes = w.reread()
				reloadAt := debounce.read(time.Now(), changes)
				if len(changes.Files) > 0 {
					due.Reset(time.Until(reloadAt))
				}
			default:
				logged := changes.Files[:min(len(changes.Files), maxLoggedFiles)]
				w.log.Info("changed", "files", strings.Join(logged, " "))
				w.library = next
				next = nil
				debounce.reloaded()
				reload(w.library)
			}
		}
	}
}

// reread reads the mods again, after watching any folders that are new.
func (w *Watcher) reread() (*engine.Library, engine.Changes) {
	old := w.events
	if err := w.replaceWatcher(); err != nil {
		w.log.Debug("the old watcher is kept", "error", err)
	}
	w.watchFolders()
	if old != w.events { // only now, so that no write goes unseen
		go old.Close() // it waits for the kernel
	}
	next, changes, err := w.library.Reread()
	if err != nil {
		w.log.Error("not reloaded", "error", err)
	}
	return next, changes
}
