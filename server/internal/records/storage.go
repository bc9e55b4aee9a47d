// Package records keeps what matches leave behind in the ledger, without ever making one wait for the disk.
//
// A match has a Session, which sends the Storage one update a tick. The Storage applies that to its cache at
// once, and writes whole updates in the background. It keeps what it cannot write, and tries again.
package records

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/server/storage"
)

const (
	// writeInterval bounds the writes that a mod can cause. With pollInterval, it is what a crash can lose.
	writeInterval = 150 * time.Millisecond
	// pollInterval is how soon the writes of another local game are noticed.
	pollInterval = 50 * time.Millisecond
	// checkInterval bounds the writes that health checks can cause.
	checkInterval = 2 * time.Second
)

// Storage is the mods' stores and the runs, on their way to the ledger. Any goroutine may use it.
type Storage struct {
	ledger  *storage.Ledger
	log     *slog.Logger
	failing atomic.Bool
	urgent  chan struct{} // a run is waiting

	mutex sync.Mutex // never held while the disk is in use
	cache cache
	runs  runQueue

	disk     sync.Mutex // held while it is, and guards the rest
	revision int64      // of the ledger, when the cache was last read from it
	wroteAt  time.Time  // or failed to
}

// update is what a match did in one tick. It reaches the disk whole, or not at all.
type update struct {
	writes   map[storage.Place]string // "" removes the key
	expiries []storage.Expiry
	reserved map[string]int // the bytes that were set aside for its writes, by mod

	unranked bool
	players  string          // of an unranked match, as in storage.Entry
	ended    []storage.Place // the unranked values whose run is now over
	run      *queuedRun      // nil unless it has a score
}

// Open reads the stores, in each of which a mod may keep so many bytes.
func Open(l *storage.Ledger, limit int, log *slog.Logger) (*Storage, error) {
	s := &Storage{ledger: l, log: log, urgent: make(chan struct{}, 1), cache: newCache(limit), revision: -1}
	return s, s.refresh()
}

func (s *Storage) lookUp(at storage.Place) storage.Entry {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.cache.entries[at]
}

func (s *Storage) reserve(mod string, bytes int) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.cache.reserve(mod, bytes)
}

func (s *Storage) apply(u update) {
	s.mutex.Lock()
	s.cache.apply(u, today())
	queued := u.run != nil && s.runs.add(u.run)
	s.mutex.Unlock()
	if queued {
		select {
		case s.urgent <- struct{}{}:
		default:
		}
	} else if u.run != nil {
		u.run.tellLost(s.log)
	}
}

func today() int { return int(time.Now().Unix() / (24 * 60 * 60)) }

// Healthy tells whether the ledger can be written. If nothing has been lately, it tries, and so waits for the disk.
func (s *Storage) Healthy() bool {
	if s.failing.Load() {
		return false
	}
	s.disk.Lock()
	defer s.disk.Unlock()
	if !s.failing.Load() && time.Since(s.wroteAt) >= checkInterval {
		s.probe()
	}
	return !s.failing.Load()
}

// Run writes what changes until ctx ends, and then once more. It fails if something is left unwritten.
func (s *Storage) Run(ctx context.Context) error {
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for {
		select {
		case <-poll.C:
			s.attend(writeInterval)
		case <-s.urgent:
			s.attend(0)
		case <-ctx.Done():
			return s.finish()
		}
	}
}

// attend writes if the last write was long enough ago, and reads what other processes have written.
func (s *Storage) attend(interval time.Duration) {
	s.disk.Lock()
	defer s.disk.Unlock()
	if time.Since(s.wroteAt) >= interval {
		if err := s.write(); err == nil && s.failing.Load() { // it had nothing to write
			s.probe()
		}
	}
	_ = s.refresh() // the cache serves meanwhile, and no write can undo what it has missed
}

func (s *Storage) finish() error {
	s.disk.Lock()
	defer s.disk.Unlock()
	if err := s.write(); err != nil {
		return fmt.Errorf("the latest saves and scores are lost, as the database cannot be written: %w", err)
	}
	return nil
}

// write puts all that is waiting in one transaction.
func (s *Storage) write() error {
	s.mutex.Lock()
	batch, runs := s.cache.takeUnwritten(), s.runs.waiting
	s.mutex.Unlock()
	for _, run := range runs {
		batch.Runs = append(batch.Runs, run.NewRun)
	}
	if len(batch.Changes)+len(batch.Expiries)+len(runs) == 0 {
		return nil
	}
	receipt, err := s.ledger.Write(batch)
	s.noteWrite(err)

	s.mutex.Lock()
	if err != nil {
		s.cache.restoreUnwritten(batch)
	} else {
		s.cache.forget(receipt.Expired)
		s.runs.removeFirst(len(runs))
	}
	s.mutex.Unlock()

	for i, run := range runs {
		if err != nil {
			run.tellDelayed(s.log, err)
			continue
		}
		best, _ := s.ledger.Best(run.Board, shownBest) // without it, the players are still told their own
		run.tellKept(s.log, receipt.Placings[i], best)
	}
	return err
}

func (s *Storage) probe() {
	_, err := s.ledger.Write(storage.Batch{})
	s.noteWrite(err)
}

func (s *Storage) noteWrite(err error) {
	s.wroteAt = time.Now()
	wasFailing := s.failing.Swap(err != nil)
	switch {
	case err != nil && !wasFailing:
		s.log.Error("cannot write the database", "error", err)
	case err == nil && wasFailing:
		s.log.Info("the database can be written again")
	}
}

// refresh reads the stores again if another process has written the ledger.
func (s *Storage) refresh() error {
	revision, err := s.ledger.Revision()
	if err != nil || revision == s.revision {
		return err
	}
	stored, err := s.ledger.Stores()
	if err != nil {
		return err
	}
	s.revision = revision
	fresh := newContents(stored)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.cache.replace(fresh)
	return nil
}
