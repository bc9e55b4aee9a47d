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

// recording is the file of the match that is being recorded.
type recording struct {
	path     string
	file     file
	recorder *replay.Recorder
	limit    int64

	assets     map[string][]byte // of the latest catalog
	stored     map[string]bool
	assetBytes int64

	checkedSize int64 // at the last flushIfIdle
	prunedSize  int64 // with the assets, at the last prune; 0 before the first
}

func notRecordedError(cause error) error {
	if failure, is := errors.AsType[*fs.PathError](cause); is {
		return fmt.Errorf("the rest of this match is not recorded: %w, at %s", failure.Err, failure.Path)
	}
	return fmt.Errorf("the rest of this match is not recorded: %w", cause)
}

func (d *disk) begin(began time.Time, limit int64) error {
	if err := os.MkdirAll(d.assetFolder(), 0o755); err != nil {
		return notRecordedError(err)
	}
	for count := 1; ; count++ {
		path := filepath.Join(d.folder(), nameFor(began, count))
		created, err := d.create(path)
		if errors.Is(err, fs.ErrExist) { // another client may share the folder, and have begun in the same second
			continue
		}
		if err != nil {
			return notRecordedError(err)
		}
		d.current = &recording{
			path:     path,
			file:     created,
			recorder: replay.NewRecorder(created, began),
			limit:    limit,
			stored:   map[string]bool{},
		}
		return nil
	}
}

// step runs a change to the recording, and keeps it within the cap. It does nothing
// once the recording has failed, so that the player is told only once.
func (d *disk) step(do func(*recording) error) error {
	r := d.current
	if r == nil {
		return nil
	}
	err := cmp.Or(do(r), r.recorder.Err())
	size := r.recorder.Size() + r.assetBytes
	if err == nil && size > r.limit {
		err = errOverCap
	}
	if err != nil {
		return d.finish(err)
	}
	if r.prunedSize == 0 || size-r.prunedSize > pruneBytes {
		r.prunedSize = size
		_ = d.prune(r.limit, r.path) // the one at the end tells of a failure
	}
	return nil
}

var errOverCap = errors.New("it alone fills the space for replays, which Settings can raise")

// flushIfIdle writes what is buffered, if nothing has been written since the last call.
func (r *recording) flushIfIdle() error {
	if r.recorder.Size() == r.checkedSize {
		r.recorder.Flush()
	}
	r.checkedSize = r.recorder.Size()
	return nil
}

// storeAssets must come after the catalog is written, or else another client could prune the assets as unused.
func (d *disk) storeAssets(assets map[string][]byte) error {
	r := d.current
	r.assets = assets
	for hash, data := range assets {
		if r.stored[hash] {
			continue
		}
		r.assetBytes += int64(len(data))
		if r.assetBytes > r.limit {
			return errOverCap
		}
		if err := d.storeAsset(hash, data); err != nil {
			return err
		}
		r.stored[hash] = true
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

// finish closes the recording. The cause is nil, unless a failure ends it before its match.
func (d *disk) finish(cause error) error {
	r := d.current
	if r == nil {
		return nil
	}
	d.current = nil
	if cause == nil {
		cause = r.recorder.Close()
	}
	if cause == nil {
		for hash, data := range r.assets { // in case they were pruned after all
			cause = cmp.Or(cause, d.storeAsset(hash, data))
		}
	}
	cause = cmp.Or(cause, r.file.Close())
	if cause == nil {
		return d.prune(r.limit, r.path)
	}
	if r.prunedSize == 0 { // its first keyframe and assets were never complete
		_ = os.Remove(r.path) // or else the player can delete it
		_ = d.prune(noLimit, "")
	}
	return notRecordedError(cause)
}
