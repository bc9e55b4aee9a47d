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

const (
	// quietSpan bridges the steps of one save, and the files of a "save all".
	quietSpan = 30 * time.Millisecond
	// hollowSpan is how long an emptied file or a missing mod is given to come back. Either would
	// load well, and take with it everything that it had defined.
	hollowSpan = time.Second
)

// Watcher follows the folders that a library was read from.
type Watcher struct {
	library *engine.Library
	roots   []string
	log     *slog.Logger
	events  *fsnotify.Watcher
	saved   chan struct{}
	lost    chan error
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
	if err := w.watchAfresh(); err != nil {
		w.log.Error("cannot watch for changes, so mods will not be reloaded", "error", err)
		return
	}
	defer func() { w.events.Close() }()
	w.log.Info("watching for changes", "folders", strings.Join(w.roots, ", "))
	due := time.NewTimer(0) // for what was saved between reading and watching
	defer due.Stop()
	var hollowSince time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.saved:
			due.Reset(quietSpan)
		case err := <-w.lost:
			w.log.Debug("events were lost", "error", err)
			due.Reset(quietSpan)
		case <-due.C:
			if err := w.watchAfresh(); err != nil {
				w.log.Debug("the old watcher is kept", "error", err)
			}
			w.watchFolders()
			next, changes, err := w.library.Reread()
			if !changes.Hollow {
				hollowSince = time.Time{}
			} else if hollowSince.IsZero() {
				hollowSince = time.Now()
			}
			switch wait := hollowSpan - time.Since(hollowSince); {
			case len(w.saved) > 0: // the reading may have caught a file half written
				due.Reset(quietSpan)
			case err != nil:
				w.log.Error("not reloaded", "error", err)
			case wait > 0:
				due.Reset(wait)
			case len(changes.Files) > 0:
				w.log.Info("changed", "files", strings.Join(changes.Files[:min(len(changes.Files), 20)], " "))
				w.library, hollowSince = next, time.Time{}
				reload(next)
			}
		}
	}
}
