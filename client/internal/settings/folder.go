//go:build !js

package settings

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/perilune-engine/perilune/internal/keyfile"
)

// folder is where a profile's files are: on a desktop, the data folder.
type folder string

func (f folder) location(name string) string { return filepath.Join(string(f), name) }

func (f folder) read(name string) ([]byte, error) { return os.ReadFile(f.location(name)) }

func (f folder) write(name string, data []byte) error { return keyfile.Save(f.location(name), data) }

// lock keeps other windows from changing the files. It gives up on one that is stuck.
func (f folder) lock() (unlock func(), _ error) {
	const timeout, retry = 2 * time.Second, 5 * time.Millisecond
	if err := os.MkdirAll(filepath.Clean(string(f)), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	lock := flock.New(f.location("profile.lock"), flock.SetPermissions(0o644))
	if _, err := lock.TryLockContext(ctx, retry); err != nil {
		return nil, err
	}
	return func() { lock.Close() }, nil
}

// blocked is for browsers. On a desktop, each file reports its own failure.
func (folder) blocked() error { return nil }
