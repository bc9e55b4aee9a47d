package records

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/internal/ledger"
)

const (
	// keyCost is what a key counts as, besides its bytes.
	keyCost = 64
	// flushInterval bounds the writes that a mod can cause, and what a crash can lose.
	flushInterval = 200 * time.Millisecond
)

type place struct{ mod, key string }

// Store is the mods' stores. It holds them in memory, and Run writes what changes.
type Store struct {
	ledger  *ledger.Ledger
	limit   int // in bytes, for each mod
	changed chan struct{}

	mutex  sync.Mutex
	values map[place]string
	sizes  map[string]int
	dirty  map[place]bool
}

// OpenStore reads the stores, in each of which a mod may keep so many bytes.
func OpenStore(l *ledger.Ledger, limit int) (*Store, error) {
	s := &Store{ledger: l, limit: limit, changed: make(chan struct{}, 1), values: map[place]string{}, sizes: map[string]int{}, dirty: map[place]bool{}}
	stored, err := l.Stores()
	for _, v := range stored {
		s.values[place{v.Mod, v.Key}] = v.Value
		s.sizes[v.Mod] += size(v.Key, v.Value)
	}
	return s, err
}

func size(key, value string) int {
	if value == "" {
		return 0
	}
	return keyCost + len(key) + len(value)
}

// Get implements engine.Store.
func (s *Store) Get(mod, key string) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.values[place{mod, key}]
}

// Set implements engine.Store.
func (s *Store) Set(mod, key, value string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	at := place{mod, key}
	growth := size(key, value) - size(key, s.values[at])
	if growth > 0 && s.sizes[mod]+growth > s.limit {
		return false
	}
	if value == s.values[at] {
		return true
	}
	if s.values[at] = value; value == "" {
		delete(s.values, at)
	}
	s.sizes[mod] += growth
	s.markDirty(at)
	return true
}

func (s *Store) markDirty(at place) {
	s.dirty[at] = true
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// Run writes changes until ctx ends, and then once more. What cannot be written is tried again.
func (s *Store) Run(ctx context.Context, log *slog.Logger) {
	for failing := false; ; {
		select {
		case <-s.changed:
		case <-ctx.Done():
		}
		stopping, err := ctx.Err() != nil, s.flush()
		if err != nil && (!failing || stopping) {
			log.Error("cannot write the mods' stores", "error", err)
		}
		if failing = err != nil; stopping {
			return
		}
		select {
		case <-time.After(flushInterval):
		case <-ctx.Done():
		}
	}
}

func (s *Store) flush() error {
	s.mutex.Lock()
	var changes []ledger.Stored
	for at := range s.dirty {
		changes = append(changes, ledger.Stored{Mod: at.mod, Key: at.key, Value: s.values[at]})
	}
	clear(s.dirty)
	s.mutex.Unlock()
	if len(changes) == 0 {
		return nil
	}
	err := s.ledger.Store(changes)
	if err != nil {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		for _, change := range changes {
			s.markDirty(place{change.Mod, change.Key})
		}
	}
	return err
}
