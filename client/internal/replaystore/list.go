package replaystore

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/net/replay"
)

const (
	extension  = ".rtr"
	markSuffix = ".keep"
)

var ownName = regexp.MustCompile(`^\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d(_\d+)?\.rtr$`)

func nameFor(began time.Time, count int) string {
	name := began.Format("2006-01-02_15-04-05")
	if count > 1 {
		name += fmt.Sprint("_", count)
	}
	return name + extension
}

// Entry is a replay in the store.
type Entry struct {
	replay.Summary
	Path    string
	Size    int64
	Marked  bool
	Foreign bool  // the player has put it there, or named it, so the cap never removes it
	Problem error // why it has no Summary; Began is then the file's time
}

// Listing is all that is in the store.
type Listing struct {
	Entries []Entry // the newest first
	Used    int64   // bytes, with the assets
}

// List calls back with what there is, once all that was asked for before has been done.
func (s *Store) List(then func(Listing)) {
	s.enqueue(func() error {
		listing, _, err := s.disk.list()
		s.callBack(func() { then(listing) })
		return err
	})
}

// list also returns the size of each asset.
func (d *disk) list() (listing Listing, assets map[string]int64, _ error) {
	// The assets come first: a recording that begins meanwhile writes its catalog before them.
	assets = map[string]int64{}
	files, _ := os.ReadDir(d.assetFolder()) // there may be none
	for _, file := range files {
		if info, err := file.Info(); err == nil && info.Mode().IsRegular() {
			assets[file.Name()] = info.Size()
			listing.Used += info.Size()
		}
	}
	files, err := os.ReadDir(d.folder())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return listing, nil, fmt.Errorf("cannot list the replays: %w", err)
	}
	names := map[string]bool{}
	for _, file := range files {
		names[file.Name()] = true
	}
	for name := range names {
		if !strings.EqualFold(filepath.Ext(name), extension) {
			continue
		}
		e := Entry{
			Path:    filepath.Join(d.folder(), name),
			Marked:  names[name+markSuffix],
			Foreign: !ownName.MatchString(name),
		}
		info, err := os.Stat(e.Path)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		e.Summary, e.Problem = readFile(e.Path, replay.Peek)
		if e.Problem != nil {
			e.Began = info.ModTime()
		}
		e.Size = info.Size()
		listing.Entries = append(listing.Entries, e)
		listing.Used += e.Size
	}
	slices.SortFunc(listing.Entries, func(a, b Entry) int {
		return cmp.Or(b.Began.Compare(a.Began), cmp.Compare(b.Path, a.Path))
	})
	return listing, assets, nil
}

// Mark says whether a replay is to be kept, whatever the cap.
func (s *Store) Mark(path string, marked bool) {
	s.enqueue(func() (err error) {
		if marked {
			err = os.WriteFile(path+markSuffix, nil, 0o644)
		} else {
			err = remove(path + markSuffix)
		}
		if err != nil {
			return fmt.Errorf("cannot mark the replay: %w", err)
		}
		return nil
	})
}

// Delete removes a replay, and the assets that no other needs.
func (s *Store) Delete(path string) {
	s.enqueue(func() error {
		if err := remove(path); err != nil {
			return fmt.Errorf("cannot delete the replay: %w", err)
		}
		return errors.Join(remove(path+markSuffix), s.disk.prune(noLimit, ""))
	})
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
