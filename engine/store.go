package engine

import "github.com/perilune-engine/perilune/engine/internal/api"

// Store is where mods keep what outlives a match. Values are JSON, and "" is none. A match calls it
// in the middle of a tick, so it must not wait for a disk, and several matches may call it at once.
type Store interface {
	Get(mod, key string) string
	// Set returns false if the mod's store is full.
	Set(mod, key, value string) (kept bool)
}

// memoryStore is for a match that has no other.
type memoryStore map[[2]string]string

func (s memoryStore) Get(mod, key string) string { return s[[2]string{mod, key}] }

func (s memoryStore) Set(mod, key, value string) bool {
	const maxKeys = 256
	if place := [2]string{mod, key}; value == "" {
		delete(s, place)
	} else if s[place] != "" || len(s) < maxKeys {
		s[place] = value
	}
	return s.Get(mod, key) == value
}

// refused stands in the log for a Set that returned false.
const refused = "full"

// loggedStore adds a store's answers to a log.
type loggedStore struct {
	api.Store
	answers *[]answer
	calls   int
}

// answer is what the store said to the nth call of a match, if that was not "", or true.
type answer struct {
	call  int
	value string
}

func (s *loggedStore) note(value string) {
	if s.calls++; value != "" {
		*s.answers = append(*s.answers, answer{s.calls, value})
	}
}

func (s *loggedStore) Get(mod, key string) string {
	value := s.Store.Get(mod, key)
	s.note(value)
	return value
}

func (s *loggedStore) Set(mod, key, value string) bool {
	kept := s.Store.Set(mod, key, value)
	if kept {
		s.note("")
	} else {
		s.note(refused)
	}
	return kept
}

// replayedStore answers as a log says that the store did.
type replayedStore struct {
	answers []answer
	calls   int
}

func (s *replayedStore) Get(_, _ string) (value string) {
	if s.calls++; len(s.answers) > 0 && s.answers[0].call == s.calls {
		value, s.answers = s.answers[0].value, s.answers[1:]
	}
	return value
}

func (s *replayedStore) Set(mod, key, _ string) bool { return s.Get(mod, key) != refused }
