// Package replaystore is the folder of replays: it records matches into it, lists them, and keeps
// them and their assets within a cap. No method but Close waits for the disk.
//
//	replays/2031-05-04_20-15-09.rtr        a recording
//	replays/2031-05-04_20-15-09.rtr.keep   its mark, an empty file
//	replays/assets/HASH                    shared by all that need it
//	exports/perilune-2031-05-04_20-15-09.rtr
package replaystore

import (
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/replay"
)

// Megabyte is the unit of the space that a player gives to replays.
const Megabyte = 1_000_000

// Store belongs to one goroutine, which calls Attend each frame.
type Store struct {
	limit     func() int64
	warn      func(error)
	begun     bool // the match has had its Start
	recording bool
	now       time.Time
	checkedAt time.Time

	mu        sync.Mutex
	jobs      []func() // for the worker, in order
	working   bool
	callbacks []func() // for Attend
	worker    sync.WaitGroup

	disk disk // the worker's
}

// disk is what is done with the files, by one goroutine at a time.
type disk struct {
	dataDir      string
	create       func(path string) (file, error)
	current      *recording
	survey       replay.Survey
	assetsByFile map[fileVersion][]string
}

type file interface {
	io.WriterAt
	io.Closer
}

// New returns the shelf of a data folder. Limit gives the cap in bytes, where 0 records
// nothing. Warn is told of each failure. The shelf must be closed.
func New(dataDir string, limit func() int64, warn func(error)) *Store {
	return &Store{limit: limit, warn: warn, disk: disk{dataDir: dataDir, create: func(path string) (file, error) {
		return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	}}}
}

func (d *disk) folder() string { return filepath.Join(d.dataDir, "replays") }

func (d *disk) assetFolder() string { return filepath.Join(d.folder(), "assets") }

// Folder returns where the replays are.
func (s *Store) Folder() string { return s.disk.folder() }

// later has the worker do something, and returns how much is waiting.
func (s *Store) later(chore func()) (waiting int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.jobs = append(s.jobs, chore)
	if !s.working {
		s.working = true
		s.worker.Go(s.work)
	}
	return len(s.jobs)
}

func (s *Store) work() {
	for working := true; working; {
		s.mu.Lock()
		chores := s.jobs
		working = len(chores) > 0
		s.jobs, s.working = nil, working
		s.mu.Unlock()
		for _, chore := range chores {
			chore()
		}
	}
}

// callBack has Attend do something.
func (s *Store) callBack(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.callbacks = append(s.callbacks, do)
}

// try has the worker do something that has no answer unless it fails.
func (s *Store) try(chore func() error) (waiting int) {
	return s.later(func() {
		if err := chore(); err != nil {
			s.callBack(func() { s.warn(err) })
		}
	})
}

// Poll calls back for all that has been finished since the last frame.
func (s *Store) Poll(now time.Time) {
	s.now = now
	if s.recording && now.Sub(s.checkedAt) > flushInterval {
		s.checkedAt = now
		s.record((*recording).flushIfIdle)
	}
	s.mu.Lock()
	answers := s.callbacks
	s.callbacks = nil
	s.mu.Unlock()
	for _, answer := range answers {
		answer()
	}
}

// Close ends the recording, and waits until all is written.
func (s *Store) Close() {
	s.Stop()
	s.worker.Wait()
	s.Poll(s.now)
}
