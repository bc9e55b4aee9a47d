// Package archive keeps the input logs of the latest matches on disk.
package archive

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// A log is named for the time in UTC, so that names sort by age. Files that are named
// otherwise, such as a log that someone has renamed to keep it, are left alone.
const (
	nameLayout  = "20060102-150405.000000.plog"
	namePattern = "????????-??????.??????.plog"
)

// Archive is a folder of input logs.
type Archive struct {
	Folder string
	Keep   int
	Log    *slog.Logger
	Says   string // of each file, in place of the usual

	disk   sync.Mutex
	writes sync.WaitGroup
}

// Save writes a log in the background, and removes the oldest beyond Keep.
func (a *Archive) Save(inputLog []byte) {
	if a.Keep == 0 {
		return
	}
	a.writes.Go(func() {
		a.disk.Lock()
		defer a.disk.Unlock()
		path := filepath.Join(a.Folder, time.Now().UTC().Format(nameLayout))
		if err := a.write(path, inputLog); err != nil {
			a.Log.Warn("cannot keep the input log", "error", err)
			return
		}
		a.Log.Info(cmp.Or(a.Says, "saved the input log"), "file", path)
	})
}

// Wait returns when all that was saved has been written.
func (a *Archive) Wait() { a.writes.Wait() }

func (a *Archive) write(path string, inputLog []byte) error {
	if err := os.MkdirAll(a.Folder, 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path, inputLog, 0o644); err != nil {
		_ = os.Remove(path) // half a log is of no use, if there is even that
		return err
	}
	names, err := fs.Glob(os.DirFS(a.Folder), namePattern)
	for _, name := range names[:max(0, len(names)-a.Keep)] {
		if failed := os.Remove(filepath.Join(a.Folder, name)); !errors.Is(failed, fs.ErrNotExist) {
			err = errors.Join(err, failed)
		}
	}
	if err != nil {
		return fmt.Errorf("removing old logs: %w", err)
	}
	return nil
}
