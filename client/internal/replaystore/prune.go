package replaystore

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"

	"github.com/perilune-engine/perilune/net/replay"
)

const noLimit = math.MaxInt64

// fileVersion tells one file from another, and from itself once it has grown.
type fileVersion struct {
	path string
	size int64
}

// prune removes the assets that no replay needs, and the oldest replays until the rest are within a limit.
// It keeps the replay at spared, and the newest, which another client may be writing.
func (d *disk) prune(limit int64, spared string) (failure error) {
	listing, assets, err := d.list()
	if err != nil {
		return err
	}
	needs, users, known := d.readAssetUse(listing.Entries)
	drop := func(path string, size int64) bool {
		err := remove(path)
		failure = cmp.Or(failure, err)
		if err == nil {
			listing.Used -= size
		}
		return err == nil
	}
	dropUnusedAssets := func() {
		for hash, size := range assets {
			if known && users[hash] == 0 {
				drop(filepath.Join(d.assetFolder(), hash), size)
				delete(assets, hash)
			}
		}
	}
	dropUnusedAssets()
	for i, e := range slices.Backward(listing.Entries) {
		if listing.Used <= limit || i == 0 {
			break
		}
		if e.Marked || e.Foreign || e.Path == spared || errors.Is(e.Problem, replay.ErrNewer) {
			continue
		}
		if dropped := drop(e.Path, e.Size); !dropped {
			continue
		}
		for _, hash := range needs[fileVersion{e.Path, e.Size}] {
			users[hash]--
		}
		dropUnusedAssets()
	}
	if failure != nil {
		return fmt.Errorf("cannot clear out old replays: %w", failure)
	}
	return nil
}

// readAssetUse returns each replay's assets, and how many replays need each asset. That is not
// known if a file is unreadable just now, or is a newer Perilune's.
func (d *disk) readAssetUse(entries []Entry) (needs map[fileVersion][]string, users map[string]int, known bool) {
	needs = map[fileVersion][]string{}
	users = map[string]int{}
	known = true
	for _, e := range entries {
		key := fileVersion{e.Path, e.Size}
		hashes, had := d.assetsByFile[key]
		if !had {
			var err error
			hashes, err = readFile(e.Path, d.scanner.Needs)
			if _, unreadable := errors.AsType[*fs.PathError](err); unreadable || errors.Is(err, replay.ErrNewer) {
				known = false
				continue
			}
		}
		needs[key] = hashes
		for _, hash := range hashes {
			users[hash]++
		}
	}
	d.assetsByFile = needs
	return needs, users, known
}
