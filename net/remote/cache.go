package remote

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
)

// Cache keeps assets from one session to the next. It may hold anything, so what it gives is checked.
type Cache interface {
	// Read returns what it has of each of some hashes: all of the asset, or its start, or nothing. It may wait.
	Read(hashes []string) [][]byte
	// Write is given all that has come of an asset, of which the bytes from an offset on are new.
	Write(hash string, data []byte, from int, isWhole bool)
}

// FolderCache has a file for each asset. It writes each part as it comes, so that a download can be taken up again.
type FolderCache struct {
	Path string

	hasFailed bool
}

// Read implements Cache.
func (c *FolderCache) Read(hashes []string) (files [][]byte) {
	for _, hash := range hashes {
		data, _ := os.ReadFile(filepath.Join(c.Path, hash)) // what is missing is fetched
		files = append(files, data)
	}
	return files
}

// Write implements Cache.
func (c *FolderCache) Write(hash string, data []byte, from int, _ bool) {
	if c.hasFailed {
		return
	}
	if err := writeAt(filepath.Join(c.Path, hash), data[from:], from); err != nil {
		slog.Warn("cannot cache assets; they will be fetched again next time", "error", err)
		c.hasFailed = true
	}
}

func writeAt(path string, data []byte, offset int) error {
	flags := os.O_WRONLY | os.O_CREATE
	if offset == 0 {
		flags |= os.O_TRUNC
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(path, flags, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteAt(data, int64(offset))
	return errors.Join(err, file.Close())
}
