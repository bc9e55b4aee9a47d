package server

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Who holds the lock is in a second file, as Windows lets no other process read one that is locked.
const (
	lockFile   = "server.lock"
	holderFile = "server.pid"
)

// folderLock is a server's hold on its data folder. The system ends it with the process, however that ends.
// A nil one holds nothing.
type folderLock struct {
	file    *flock.Flock
	dataDir string
}

// lockFolder fails if another server has the folder, and says which.
func lockFolder(dataDir string) (*folderLock, error) {
	if err := os.MkdirAll(dataDir, 0o755); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	l := &folderLock{flock.New(filepath.Join(dataDir, lockFile), flock.SetPermissions(0o644)), dataDir}
	locked, err := l.file.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock the data folder: %w; it must belong to this user, and be writable", err)
	}
	if !locked {
		holder, _ := os.ReadFile(filepath.Join(dataDir, holderFile)) // it may have only just taken the lock
		return nil, fmt.Errorf(
			"the data folder %s is in use by another server (%s): stop it, or choose another with --data",
			dataDir, cmp.Or(string(holder), "which is starting"))
	}
	l.describeHolder("which is starting")
	return l, nil
}

// describeHolder records who holds the lock, for the error of another server.
func (l *folderLock) describeHolder(description string) {
	if l == nil {
		return
	}
	machine, _ := os.Hostname() // it only describes
	holder := fmt.Sprintf("process %d on %s, %s", os.Getpid(), machine, description)
	_ = os.WriteFile(filepath.Join(l.dataDir, holderFile), []byte(holder), 0o644) // the database reports a bad disk
}

func (l *folderLock) release() error {
	if l == nil {
		return nil
	}
	_ = os.Remove(filepath.Join(l.dataDir, holderFile)) // one that is left behind does no harm
	return l.file.Unlock()
}
