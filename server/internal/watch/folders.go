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

// watchAfresh replaces the fsnotify watcher. One that is kept goes on knowing a renamed
// folder by its old name, and drops it when another folder takes that name.
func (w *Watcher) watchAfresh() error {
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
	for open := true; open; {
		var event fsnotify.Event
		var err error
		select {
		case event, open = <-events.Events:
			if open && w.matters(event) {
				offer(w.saved, struct{}{})
			}
		case err, open = <-events.Errors:
			if open {
				offer(w.lost, err)
			}
		}
	}
}

func offer[T any](queue chan<- T, value T) {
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
			_ = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error { // it returns no error
				switch {
				case name == "." || err == nil && entry.IsDir() && !hidden(name):
					add(filepath.Join(top, name))
				case err == nil && entry.IsDir():
					return fs.SkipDir
				}
				return nil
			})
		}
	}
	if failure != nil {
		w.log.Warn("some changes to mods will go unnoticed", "error", failure)
	}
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

func hidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

func (w *Watcher) matters(event fsnotify.Event) bool {
	return slices.ContainsFunc(w.roots, func(root string) bool {
		return event.Name == root || strings.HasPrefix(event.Name, root+string(filepath.Separator)) && !hidden(event.Name)
	})
}
