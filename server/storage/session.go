package storage

import (
	"encoding/json"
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
// starts afresh is ranked, and nobody's unranked play spoils a stranger's. See edit.go.
type Session struct {
	cache *Cache

	mutex        sync.Mutex
	status       MatchStatus
	next         update
	growth       map[StoreKey]int  // what is reserved for each of next's writes
	touched      map[StoreKey]bool // the unranked values that it has read or written
	readUnranked bool

	journalID        string // "" until it has a journal
	journaledTouched int    // how many of touched that has
}

// NewSession returns one for a match that is about to load.
func (c *Cache) NewSession() *Session {
	return &Session{cache: c, touched: map[StoreKey]bool{}}
}

// ResumeSession returns that of a match that goes on from its journal.
func (c *Cache) ResumeSession(journal Journal) *Session {
	s := c.NewSession()
	s.journalID = journal.ID
	for _, key := range journal.touched {
		s.touched[key] = true
	}
	s.journaledTouched = len(s.touched)
	return s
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
	resumes := entry.isOfAny(s.next.players)
	if !resumes && (entry.isSuperseded() || s.status.Scored && !s.next.unranked) {
		return entry.Value
	}
	if resumes {
		s.touched[storeKey] = true
	}
	s.readUnranked = true
	s.next.unranked = true
	if entry.UnrankedValue == removed {
		return ""
	}
	return entry.UnrankedValue
}

// Set stores a value, or with "", removes the key. It returns false if the mod's store is full.
func (s *Session) Set(mod, key, value string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	storeKey := StoreKey{Mod: mod, Key: key}
	entry := s.cache.lookUp(storeKey)
	written := s.next.editOf(storeKey, value, today()).applyTo(entry)
	growth := entrySize(storeKey, written) - entrySize(storeKey, entry)
	if value == "" { // a removal never fails, though an unranked one leaves a mark
		growth = min(growth, 0)
	}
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

// Commit lets other matches see the writes since the last one, and sends them to the disk
// together with a change to the match's journal, which may be the zero one.
func (s *Session) Commit(status MatchStatus, journal JournalChange) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	u := s.takeUpdate(status)
	s.changeJournal(&u, journal)
	if len(u.writes)+len(u.expiries) > 0 || u.journalID != "" || u.save != nil {
		s.cache.apply(u)
	}
}

// ChangeJournal changes nothing else, so it may come in the middle of a tick.
func (s *Session) ChangeJournal(journal JournalChange) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var u update
	s.changeJournal(&u, journal)
	s.cache.apply(u)
}

// changeJournal adds a change to an update. A journal begins with a whole log, and ends when it is removed.
func (s *Session) changeJournal(u *update, change JournalChange) {
	if s.journalID == "" && change.IsWhole {
		s.journalID = newJournalID()
	}
	if s.journalID == "" {
		return
	}
	if len(s.touched) != s.journaledTouched {
		s.journaledTouched = len(s.touched)
		change.touched, _ = json.Marshal(slices.Collect(maps.Keys(s.touched))) // it has no field that can fail
	}
	if change.Part == nil && change.State == nil && change.touched == nil && !change.Remove {
		return
	}
	u.journalID = s.journalID
	u.journal = change
	if change.Remove {
		s.journalID = ""
	}
}

// Finish is the last Commit of a match that has reached its end. If that has a score, it is written in one
// transaction with the match's last writes and the removal of its journal.
// Any goroutine may then call notify, twice if the run is delayed.
func (s *Session) Finish(match FinishedMatch, notify func(RunReport)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	u := s.takeUpdate(match.MatchStatus)
	u.ended = slices.Collect(maps.Keys(s.touched))
	s.changeJournal(&u, JournalChange{Remove: true})
	if match.Scored {
		u.run = &queuedRun{NewRun: match.newRun(), notify: notify}
	}
	s.cache.apply(u)
}

// Abort drops the writes of a tick that was never finished. It must follow whenever a runner has stopped.
func (s *Session) Abort() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.next.writes = nil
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
		written := u.editOf(storeKey, value, today()).applyTo(s.cache.lookUp(storeKey))
		if u.unranked && written.UnrankedValue != "" {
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
