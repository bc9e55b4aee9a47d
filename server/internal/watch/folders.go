package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"
)

// replaceWatcher replaces the fsnotify watcher. One that is kept goes on knowing a renamed
// folder by its old name, and drops it when another folder takes that name.
func (w *Watcher) replaceWatcher() error {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	w.events = events
	go w.listen(events)
	return nil
}

// listen takes all that a watcher sends, until that is closed. It cannot share a goroutine with
// Add, which waits for as long as an error has not been taken, or on Windows, 50 events.
func (w *Watcher) listen(events *fsnotify.Watcher) {
	for {
		select {
		case event, open := <-events.Events:
			if !open {
				return
			}
			if w.isAboutMods(event) {
				trySend(w.saved, struct{}{})
			}
		case err, open := <-events.Errors:
			if !open {
				return
			}
			trySend(w.lost, err)
		}
	}
}

func trySend[T any](queue chan<- T, value T) {
	select {
	case queue <- value:
	default:
	}
}

// watchFolders watches every folder that is there now: fsnotify does not look below the one that it is given.
func (w *Watcher) watchFolders() {
	var failure error
	add := func(path string) {
		if err := w.events.Add(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			failure = err
		}
	}
	for _, root := range w.roots {
		add(filepath.Dir(root)) // in case the root itself is replaced
		for _, top := range append(linksIn(root), root) {
			forEachFolder(top, add)
		}
	}
	if failure != nil {
		w.log.Warn("some changes to mods will go unnoticed", "error", failure)
	}
}

// forEachFolder visits top, and the folders below it that are not hidden.
func forEachFolder(top string, visit func(path string)) {
	// The function returns no error, so neither does the walk.
	_ = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		isFolder := err == nil && entry.IsDir()
		switch {
		case name == "." || isFolder && !isHidden(name):
			visit(filepath.Join(top, name))
		case isFolder:
			return fs.SkipDir
		}
		return nil
	})
}

// linksIn returns the links in a folder. Those are the only ones that lead to a mod.
func linksIn(folder string) (links []string) {
	entries, _ := os.ReadDir(folder) // reading the mods reports it
	for _, entry := range entries {
		if entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 { // a junction, on Windows, is irregular
			links = append(links, filepath.Join(folder, entry.Name()))
		}
	}
	return links
}

func isHidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

func (w *Watcher) isAboutMods(event fsnotify.Event) bool {
	return slices.ContainsFunc(w.roots, func(root string) bool {
		isInside := strings.HasPrefix(event.Name, root+string(filepath.Separator))
		return event.Name == root || isInside && !isHidden(event.Name)
	})
}
