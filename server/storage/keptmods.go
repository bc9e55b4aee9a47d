package storage

// The files of the mods that matches were played with, by hash, so that their logs and journals can be played again.

import (
	"database/sql"
	"errors"
	"sync"
	"time"
)

const (
	// keptModBytes is the most that the files take. Those that a match last used longest ago go first.
	keptModBytes = 1 << 30
	// keptBatchBytes is about the most in one transaction, which a score may have to wait for.
	keptBatchBytes = 4 << 20
	// maxUnkeptBytes bounds the files that wait for a failing disk.
	maxUnkeptBytes = 1 << 30
	// keepAgainAfter is how often a mod that is in use is marked so.
	keepAgainAfter = time.Hour
)

// ErrNotKept is the error of asking for a file that was never kept, or has been cleared since.
var ErrNotKept = errors.New("it is no longer kept")

// keptFiles is the files that have yet to be written. Any goroutine may use it.
type keptFiles struct {
	mutex   sync.Mutex
	waiting map[string][]byte
	bytes   int
	keptAt  map[string]time.Time // of the mods that were kept within keepAgainAfter
}

// KeepMod keeps the files of a mod that has a content hash, in the background. It calls files only if need be.
func (c *Cache) KeepMod(content string, files func() map[string][]byte) {
	k := &c.kept
	k.mutex.Lock()
	defer k.mutex.Unlock()
	for other, at := range k.keptAt {
		if time.Since(at) > keepAgainAfter {
			delete(k.keptAt, other)
		}
	}
	if _, isKept := k.keptAt[content]; isKept || k.bytes > maxUnkeptBytes {
		return
	}
	k.keptAt[content] = time.Now()
	for hash, data := range files() {
		k.bytes += len(data) - len(k.waiting[hash])
		k.waiting[hash] = data
	}
}

// KeptFile returns the bytes that have a hash. It may wait for the disk.
func (c *Cache) KeptFile(hash string) ([]byte, error) {
	c.kept.mutex.Lock()
	data, isWaiting := c.kept.waiting[hash]
	c.kept.mutex.Unlock()
	if isWaiting {
		return data, nil
	}
	return c.db.KeptFile(hash)
}

// nextBatch returns some of the files that wait. They go on waiting until forget.
func (k *keptFiles) nextBatch() map[string][]byte {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	var batch map[string][]byte
	bytes := 0
	for hash, data := range k.waiting {
		if bytes >= keptBatchBytes {
			break
		}
		if batch == nil {
			batch = map[string][]byte{}
		}
		batch[hash] = data
		bytes += len(data)
	}
	return batch
}

func (k *keptFiles) forget(written map[string][]byte) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	for hash, data := range written {
		delete(k.waiting, hash)
		k.bytes -= len(data)
	}
}

// keepFiles adds the files that are new, marks all as used, and clears others until the rest fit a budget.
func (d *DB) keepFiles(files map[string][]byte, budget int) error {
	largest := 0
	for _, data := range files {
		largest = max(largest, len(data))
	}
	return withRemedy(d.transactLarge(largest, func(tx link) error {
		if _, err := readVersion(tx); err != nil {
			return err
		}
		if err := tx.awaitTurn(filesTurn); err != nil {
			return err
		}
		now := time.Now().UnixMilli()
		for hash, data := range files {
			if err := keepFile(tx, hash, data, now); err != nil {
				return err
			}
		}
		return tx.exec(`
			WITH summed AS (SELECT hash, sum(bytes) OVER (ORDER BY used DESC, hash) AS total FROM kept_files)
			DELETE FROM kept_files WHERE hash IN (SELECT hash FROM summed WHERE total > $1)`, budget)
	}))
}

func keepFile(tx link, hash string, data []byte, now int64) error {
	const rowBytes = 256
	marked, err := tx.change("UPDATE kept_files SET used = $1 WHERE hash = $2", now, hash)
	if err != nil || marked > 0 {
		return err
	}
	if err := tx.exec("INSERT INTO kept_files VALUES ($1, $2, $3)", hash, rowBytes+len(data), now); err != nil {
		return err
	}
	return tx.exec("INSERT INTO kept_data VALUES ($1, $2)", hash, append([]byte{}, data...)) // nil would be NULL
}

// KeptFile returns the bytes that have a hash.
func (d *DB) KeptFile(hash string) ([]byte, error) {
	data, err := first(d.link, itself[[]byte], "SELECT data FROM kept_data WHERE hash = $1", hash)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotKept
	}
	return data, err
}
