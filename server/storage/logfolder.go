package storage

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
	logNameLayout  = "20060102-150405.000000.plog"
	logNamePattern = "????????-??????.??????.plog"
)

const (
	// logFolderBytes is the most that a folder's logs take together. An hour of the campaign is under a megabyte.
	logFolderBytes = 64 << 20
	// logBytesPerSecond limits writing, after a burst of logFolderBytes. It also bounds the logs that wait.
	logBytesPerSecond = 64 << 10
)

// LogFolder keeps the input logs of the latest matches as files. Any goroutine may use it.
type LogFolder struct {
	Path    string
	Keep    int // how many logs
	Log     *slog.Logger
	Message string // logged for each file, in place of the usual one

	disk    sync.Mutex
	writes  sync.WaitGroup
	once    sync.Once
	limiter *rate.Limiter
}

// Save writes a log in the background, and removes the oldest beyond Keep or the folder's size.
func (f *LogFolder) Save(inputLog []byte) {
	if f.Keep == 0 {
		return
	}
	f.once.Do(func() { f.limiter = rate.NewLimiter(logBytesPerSecond, logFolderBytes) })
	if !f.limiter.AllowN(time.Now(), len(inputLog)) {
		const cause = "matches are leaving too many bytes of them"
		f.Log.Warn("cannot keep the input log", "error", cause, "bytes", len(inputLog))
		return
	}
	f.writes.Go(func() {
		f.disk.Lock()
		defer f.disk.Unlock()
		path := filepath.Join(f.Path, time.Now().UTC().Format(logNameLayout))
		if err := f.write(path, inputLog); err != nil {
			f.Log.Warn("cannot keep the input log", "error", err)
			return
		}
		f.Log.Info(cmp.Or(f.Message, "saved the input log"), "file", path)
	})
}

// Wait returns when all that was saved has been written.
func (f *LogFolder) Wait() { f.writes.Wait() }

func (f *LogFolder) write(path string, inputLog []byte) error {
	if err := os.MkdirAll(f.Path, 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path, inputLog, 0o644); err != nil {
		_ = os.Remove(path) // part of a log is of no use
		return err
	}
	if err := f.prune(); err != nil {
		return fmt.Errorf("removing old logs: %w", err)
	}
	return nil
}

func (f *LogFolder) prune() error {
	names, err := fs.Glob(os.DirFS(f.Path), logNamePattern)
	var bytes int64
	for i, name := range slices.Backward(names) {
		path := filepath.Join(f.Path, name)
		if info, failed := os.Stat(path); failed == nil {
			bytes += info.Size()
		}
		if len(names)-i <= f.Keep && bytes <= logFolderBytes {
			continue
		}
		if failed := os.Remove(path); !errors.Is(failed, fs.ErrNotExist) {
			err = errors.Join(err, failed)
		}
	}
	return err
}
