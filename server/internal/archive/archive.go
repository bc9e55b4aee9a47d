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
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A log is named for the time in UTC, so that names sort by age. Files that are named
// otherwise, such as a log that someone has renamed to keep it, are left alone.
const (
	nameLayout  = "20060102-150405.000000.plog"
	namePattern = "????????-??????.??????.plog"
)

const (
	// folderBytes is the most that a folder's logs take together. An hour of the campaign is under a megabyte.
	folderBytes = 64 << 20
	// bytesASecond is how fast logs are written, once a folder's worth has been. It also bounds those that wait.
	bytesASecond = 64 << 10
)

// Archive is a folder of input logs.
type Archive struct {
	Folder string
	Keep   int
	Log    *slog.Logger
	Says   string // of each file, in place of the usual

	disk   sync.Mutex
	writes sync.WaitGroup
	once   sync.Once
	pace   *rate.Limiter
}

// Save writes a log in the background, and removes the oldest beyond Keep or the folder's size.
func (a *Archive) Save(inputLog []byte) {
	if a.Keep == 0 {
		return
	}
	a.once.Do(func() { a.pace = rate.NewLimiter(bytesASecond, folderBytes) })
	if !a.pace.AllowN(time.Now(), len(inputLog)) {
		a.Log.Warn("cannot keep the input log", "error", "matches are leaving too many bytes of them", "bytes", len(inputLog))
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
	if err := a.prune(); err != nil {
		return fmt.Errorf("removing old logs: %w", err)
	}
	return nil
}

func (a *Archive) prune() error {
	names, err := fs.Glob(os.DirFS(a.Folder), namePattern)
	var bytes int64
	for i, name := range slices.Backward(names) {
		path := filepath.Join(a.Folder, name)
		if info, failed := os.Stat(path); failed == nil {
			bytes += info.Size()
		}
		if len(names)-i <= a.Keep && bytes <= folderBytes {
			continue
		}
		if failed := os.Remove(path); !errors.Is(failed, fs.ErrNotExist) {
			err = errors.Join(err, failed)
		}
	}
	return err
}
