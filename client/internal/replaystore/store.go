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

// Store belongs to one goroutine, which calls Poll each frame.
type Store struct {
	limit     func() int64
	warn      func(error)
	begun     bool // the match has had its Start
	recording bool
	now       time.Time
	checkedAt time.Time

	mu        sync.Mutex
	jobs      []func() error // for the worker, in order
	working   bool
	callbacks []func() // for Poll
	worker    sync.WaitGroup

	disk disk // the worker's
}

// disk does the work on the files. Only the worker uses it, except for load, which changes nothing.
type disk struct {
	dataDir      string
	create       func(path string) (file, error)
	current      *recording // nil unless one is going on
	scanner      replay.AssetScanner
	assetsByFile map[fileVersion][]string // a cache, since reading them takes the whole file
}

type file interface {
	io.WriterAt
	io.Closer
}

// New returns the store of a data folder. Limit gives the cap in bytes, where 0 records
// nothing. Warn is told of each failure. The store must be closed.
func New(dataDir string, limit func() int64, warn func(error)) *Store {
	return &Store{limit: limit, warn: warn, disk: disk{dataDir: dataDir, create: createNew}}
}

// createNew fails if the file exists.
func createNew(path string) (file, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
}

func (d *disk) folder() string { return filepath.Join(d.dataDir, "replays") }

func (d *disk) assetFolder() string { return filepath.Join(d.folder(), "assets") }

// Folder returns where the replays are.
func (s *Store) Folder() string { return s.disk.folder() }

// enqueue has the worker run a job, and returns how many are waiting. A job's error goes to warn.
func (s *Store) enqueue(job func() error) (waiting int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.jobs = append(s.jobs, job)
	if !s.working {
		s.working = true
		s.worker.Go(s.work)
	}
	return len(s.jobs)
}

// work runs jobs until there are none.
func (s *Store) work() {
	for {
		jobs := s.takeJobs()
		if len(jobs) == 0 {
			return
		}
		for _, job := range jobs {
			if err := job(); err != nil {
				s.callBack(func() { s.warn(err) })
			}
		}
	}
}

// takeJobs empties the queue. If it was empty, the worker must end, since enqueue will start another.
func (s *Store) takeJobs() []func() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	jobs := s.jobs
	s.jobs = nil
	s.working = len(jobs) > 0
	return jobs
}

// callBack has the next Poll run a function.
func (s *Store) callBack(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.callbacks = append(s.callbacks, do)
}

// Poll calls back for all that has been finished since the last frame.
func (s *Store) Poll(now time.Time) {
	s.now = now
	if s.recording && now.Sub(s.checkedAt) > flushInterval {
		s.checkedAt = now
		s.record((*recording).flushIfIdle)
	}
	s.mu.Lock()
	callbacks := s.callbacks
	s.callbacks = nil
	s.mu.Unlock()
	for _, callback := range callbacks {
		callback()
	}
}

// Close ends the recording, and waits until all is written.
func (s *Store) Close() {
	s.Stop()
	s.worker.Wait()
	s.Poll(s.now)
}
