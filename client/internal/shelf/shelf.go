// Package shelf is the folder of replays: it records matches into it, lists them, and keeps
// them and their assets within a cap. No method but Close waits for the disk.
//
//	replays/2031-05-04_20-15-09.rtr        a recording
//	replays/2031-05-04_20-15-09.rtr.keep   its mark, an empty file
//	replays/assets/HASH                    shared by all that need it
//	exports/perilune-2031-05-04_20-15-09.rtr
package shelf

import (
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/replay"
)

// Shelf belongs to one goroutine, which calls Attend each frame.
type Shelf struct {
	limit     func() int64
	warn      func(error)
	begun     bool // the match has had its Start
	recording bool
	now       time.Time
	nudgedAt  time.Time

	mu      sync.Mutex
	chores  []func() // for the worker, in order
	working bool
	answers []func() // for Attend
	worker  sync.WaitGroup

	disk disk // the worker's
}

// disk is what is done with the files, by one goroutine at a time.
type disk struct {
	dataDir string
	create  func(path string) (file, error)
	take    *take
	survey  replay.Survey
	needs   map[needsKey][]string
}

type file interface {
	io.WriterAt
	io.Closer
}

// New returns the shelf of a data folder. Limit gives the cap in bytes, where 0 records
// nothing. Warn is told of each failure. The shelf must be closed.
func New(dataDir string, limit func() int64, warn func(error)) *Shelf {
	return &Shelf{limit: limit, warn: warn, disk: disk{dataDir: dataDir, create: func(path string) (file, error) {
		return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	}}}
}

func (d *disk) folder() string { return filepath.Join(d.dataDir, "replays") }

func (d *disk) assetFolder() string { return filepath.Join(d.folder(), "assets") }

// Folder returns where the replays are.
func (s *Shelf) Folder() string { return s.disk.folder() }

// later has the worker do something, and returns how much is waiting.
func (s *Shelf) later(chore func()) (waiting int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.chores = append(s.chores, chore)
	if !s.working {
		s.working = true
		s.worker.Go(s.work)
	}
	return len(s.chores)
}

func (s *Shelf) work() {
	for working := true; working; {
		s.mu.Lock()
		chores := s.chores
		working = len(chores) > 0
		s.chores, s.working = nil, working
		s.mu.Unlock()
		for _, chore := range chores {
			chore()
		}
	}
}

// answer has Attend do something.
func (s *Shelf) answer(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answers = append(s.answers, do)
}

// try has the worker do something that has no answer unless it fails.
func (s *Shelf) try(chore func() error) (waiting int) {
	return s.later(func() {
		if err := chore(); err != nil {
			s.answer(func() { s.warn(err) })
		}
	})
}

// Attend calls back for all that has been finished since the last frame.
func (s *Shelf) Attend(now time.Time) {
	s.now = now
	if s.recording && now.Sub(s.nudgedAt) > nudgeInterval {
		s.nudgedAt = now
		s.record((*take).nudge)
	}
	s.mu.Lock()
	answers := s.answers
	s.answers = nil
	s.mu.Unlock()
	for _, answer := range answers {
		answer()
	}
}

// Close ends the recording, and waits until all is written.
func (s *Shelf) Close() {
	s.Stop()
	s.worker.Wait()
	s.Attend(s.now)
}
