package storage

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// MatchStatus is what decides which values a match may read, and how its own are kept.
type MatchStatus struct {
	Scored   bool     // its game has boards
	Unranked string   // why, or ""
	Players  []Player // all who have taken part; it only grows
}

// Session is one match's view of the stores. It holds a tick's writes back until Commit, when it is known
// whether the match is still ranked. Any goroutine may use it, and no method waits for the disk.
//
// An unranked match's value is kept beside the ranked one. A match that is ranked gets it only to go on with
// an unfinished run of one of its own players, and is then unranked too. So a save is not lost, a run that
// starts afresh is ranked, and nobody's unranked play spoils a stranger's.
type Session struct {
	cache *Cache

	mutex        sync.Mutex
	status       MatchStatus
	next         update
	growth       map[StoreKey]int  // what is reserved for each of next's writes
	touched      map[StoreKey]bool // the unranked values that it has read or written
	readUnranked bool
}

// NewSession returns one for a match that is about to load. Once that has run, the session must be closed.
func (c *Cache) NewSession() *Session {
	return &Session{cache: c, touched: map[StoreKey]bool{}}
}

// Get returns the value under a key, or "".
func (s *Session) Get(mod, key string) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	storeKey := StoreKey{Mod: mod, Key: key}
	if value, written := s.next.writes[storeKey]; written {
		return value
	}
	entry := s.cache.lookUp(storeKey)
	if entry.UnrankedValue == "" {
		return entry.Value
	}
	resumes := s.hasPlayerOf(entry)
	if s.status.Scored && !s.next.unranked && !resumes {
		return entry.Value
	}
	if resumes {
		s.touched[storeKey] = true
	}
	s.readUnranked = true
	s.next.unranked = true
	return entry.UnrankedValue
}

func (s *Session) hasPlayerOf(entry Entry) bool {
	keys := strings.Fields(entry.UnrankedPlayers)
	return slices.ContainsFunc(s.status.Players, func(p Player) bool { return slices.Contains(keys, p.Key) })
}

// Set stores a value, or with "", removes the key. It returns false if the mod's store is full.
func (s *Session) Set(mod, key, value string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	storeKey := StoreKey{Mod: mod, Key: key}
	entry := s.cache.lookUp(storeKey)
	growth := entrySize(storeKey, s.next.overwrite(entry, value, today())) - entrySize(storeKey, entry)
	more := growth - s.growth[storeKey]
	if !s.cache.reserve(mod, more) {
		return false
	}
	if s.next.writes == nil {
		s.next.writes = map[StoreKey]string{}
		s.next.reserved = map[string]int{}
		s.growth = map[StoreKey]int{}
	}
	s.next.writes[storeKey] = value
	s.growth[storeKey] = growth
	s.next.reserved[mod] += more
	return true
}

// Expire removes, after the next Commit, a mod's keys that start with a prefix and have not been set for some days.
func (s *Session) Expire(mod, prefix string, days int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.next.expiries = withExpiry(s.next.expiries, Expiry{Mod: mod, Prefix: prefix, Before: today() - days})
}

// ReadUnranked tells whether the match has been given something that an unranked one stored.
func (s *Session) ReadUnranked() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.readUnranked
}

// Commit lets other matches see the writes since the last one, and sends them to the disk.
func (s *Session) Commit(status MatchStatus) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if u := s.takeUpdate(status); len(u.writes)+len(u.expiries) > 0 {
		s.cache.apply(u)
	}
}

// Finish is the last Commit of a match that has reached its end. If that has a score, it is written in one
// transaction with the match's last writes. Any goroutine may then call notify, twice if the run is delayed.
func (s *Session) Finish(match FinishedMatch, notify func(RunReport)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	u := s.takeUpdate(match.MatchStatus)
	u.ended = slices.Collect(maps.Keys(s.touched))
	if match.Scored {
		u.run = &queuedRun{NewRun: match.newRun(), notify: notify}
	}
	s.cache.apply(u)
}

// Close drops the writes of a tick that was never finished.
func (s *Session) Close() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.cache.apply(update{reserved: s.takeUpdate(s.status).reserved})
}

// takeUpdate returns the writes so far, as those of a match with this status.
func (s *Session) takeUpdate(status MatchStatus) update {
	u := s.next
	u.unranked = u.unranked || status.Unranked != ""
	if len(status.Players) != len(s.status.Players) {
		u.players = keysOf(status.Players)
	}
	for storeKey, value := range u.writes {
		if u.unranked && value != "" {
			s.touched[storeKey] = true
		} else {
			delete(s.touched, storeKey)
		}
	}
	s.status = status
	s.next = update{unranked: u.unranked, players: u.players}
	s.growth = nil
	return u
}

func keysOf(players []Player) string {
	var keys []string
	for _, player := range players {
		keys = append(keys, player.Key)
	}
	return strings.Join(keys, " ")
}
