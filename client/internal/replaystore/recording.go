package replaystore

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/perilune-engine/perilune/net/replay"
)

// pruneBytes is by how much a recording may grow before room is made for it.
const pruneBytes = 1 << 20

// recording is a recording that is going on.
type recording struct {
	path     string
	file     file
	recorder *replay.Recorder
	limit    int64

	assets     map[string][]byte // of the latest catalog
	stored     map[string]bool
	assetBytes int64

	checkedSize, prunedSize int64 // sizes
}

func notRecordedError(cause error) error {
	if failure, is := errors.AsType[*fs.PathError](cause); is {
		return fmt.Errorf("the rest of this match is not recorded: %w, at %s", failure.Err, failure.Path)
	}
	return fmt.Errorf("the rest of this match is not recorded: %w", cause)
}

func (d *disk) begin(began time.Time, limit int64) error {
	err := os.MkdirAll(d.assetFolder(), 0o755)
	// Another client may share the folder, and the second.
	for count := 1; err == nil || errors.Is(err, fs.ErrExist) && count > 1; count++ {
		t := &recording{path: filepath.Join(d.folder(), nameFor(began, count)), limit: limit, stored: map[string]bool{}}
		if t.file, err = d.create(t.path); err == nil {
			t.recorder, d.current = replay.NewRecorder(t.file, began), t
			return nil
		}
	}
	return notRecordedError(err)
}

// step does nothing once the recording has failed, so that the player is told only once.
func (d *disk) step(do func(*recording) error) error {
	t := d.current
	if t == nil {
		return nil
	}
	err := cmp.Or(do(t), t.recorder.Err())
	size := t.recorder.Size() + t.assetBytes
	if err == nil && size > t.limit {
		err = errOverCap
	}
	if err != nil {
		return d.finish(err)
	}
	if t.prunedSize == 0 || size-t.prunedSize > pruneBytes {
		t.prunedSize = size
		_ = d.prune(t.limit, t.path) // the one at the end tells of a failure
	}
	return nil
}

var errOverCap = errors.New("it alone fills the space for replays, which Settings can raise")

func (t *recording) flushIfIdle() error {
	if t.recorder.Size() == t.checkedSize {
		t.recorder.Flush()
	}
	t.checkedSize = t.recorder.Size()
	return nil
}

// storeAssets follows the writing of the catalog, or else another client could sweep the assets away as needless.
func (d *disk) storeAssets(assets map[string][]byte) error {
	t := d.current
	t.assets = assets
	for hash, data := range assets {
		if t.stored[hash] {
			continue
		}
		t.assetBytes += int64(len(data))
		if t.assetBytes > t.limit {
			return errOverCap
		}
		if err := d.storeAsset(hash, data); err != nil {
			return err
		}
		t.stored[hash] = true
	}
	return nil
}

func (d *disk) storeAsset(hash string, data []byte) error {
	path := filepath.Join(d.assetFolder(), hash)
	if had, err := os.Stat(path); err == nil && had.Size() == int64(len(data)) {
		return nil
	}
	return os.WriteFile(path, data, 0o644) // one that is cut short has the wrong size, and is written again
}

// finish takes the failure that ends a recording before its match, if that is how it ends.
func (d *disk) finish(cause error) error {
	t := d.current
	if t == nil {
		return nil
	}
	d.current = nil
	if cause == nil {
		cause = t.recorder.Close()
	}
	if cause == nil {
		for hash, data := range t.assets { // in case they were swept away after all
			cause = cmp.Or(cause, d.storeAsset(hash, data))
		}
	}
	cause = cmp.Or(cause, t.file.Close())
	if cause == nil {
		return d.prune(t.limit, t.path)
	}
	if t.prunedSize == 0 { // it never had its first picture, with the assets for that
		_ = os.Remove(t.path) // or else the player can delete it
		_ = d.prune(noLimit, "")
	}
	return notRecordedError(cause)
}
