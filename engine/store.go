package engine

// Store is where mods keep what outlives a match. Values are JSON, and "" is none. A match calls it
// in the middle of a tick, so it must not wait for a disk, and several matches may call it at once.
type Store interface {
	Get(mod, key string) string
	// Set returns false if the mod's store is full.
	Set(mod, key, value string) (kept bool)
	// Delayed tells whether what was last Set has to wait, because the disk is failing.
	Delayed() bool
	// Expire removes, soon, a mod's keys that start with a prefix and have not been set for some days.
	Expire(mod, prefix string, days int)
}

// memoryStore is for a match that has no other.
type memoryStore map[[2]string]string

func (s memoryStore) Get(mod, key string) string { return s[[2]string{mod, key}] }

func (s memoryStore) Set(mod, key, value string) bool {
	const maxKeys = 256
	place := [2]string{mod, key}
	if value == "" {
		delete(s, place)
	} else if s[place] != "" || len(s) < maxKeys {
		s[place] = value
	}
	return s.Get(mod, key) == value
}

func (memoryStore) Delayed() bool { return false }

func (memoryStore) Expire(_, _ string, _ int) {}

// These stand in the log for a Set that returned false, and for one that was Delayed.
const (
	refused = "full"
	delayed = "delayed"
)

// loggedStore adds a store's answers to a log.
type loggedStore struct {
	Store
	answers *[]answer
	calls   int
	last    string // the answer to the latest call
}

// answer is what the store said to the nth call of a match, if that was not "", or true.
type answer struct {
	call  int
	value string
}

func (s *loggedStore) note(value string) {
	s.calls++
	s.last = value
	if value != "" {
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
	switch {
	case !kept:
		s.note(refused)
	case s.Store.Delayed():
		s.note(delayed)
	default:
		s.note("")
	}
	return kept
}

func (s *loggedStore) Delayed() bool { return s.last == delayed }

// replayedStore answers as a log says that the store did.
type replayedStore struct {
	answers []answer
	calls   int
	last    string // the answer to the latest call
}

func (s *replayedStore) Get(_, _ string) string {
	s.calls++
	s.last = ""
	if len(s.answers) > 0 && s.answers[0].call == s.calls {
		s.last = s.answers[0].value
		s.answers = s.answers[1:]
	}
	return s.last
}

func (s *replayedStore) Set(mod, key, _ string) bool { return s.Get(mod, key) != refused }

func (s *replayedStore) Delayed() bool { return s.last == delayed }

func (*replayedStore) Expire(_, _ string, _ int) {}
