package records

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

// Status is how a match stands between two ticks.
type Status struct {
	engine.Standing
	Players []storage.Player // all who have taken part; it only grows
}

// Session is one match's engine.DurableStore. It holds a tick's writes back until Commit, when it is known
// whether the match is still ranked. It asks the Storage only to look up, to reserve and to apply.
//
// An unranked match's value is kept beside the ranked one. A match that is ranked gets it only to go on with
// an unfinished run of one of its own players, and is then unranked too. So a save is not lost, a run that
// starts afresh is ranked, and nobody's unranked play spoils a stranger's.
type Session struct {
	storage *Storage

	mutex        sync.Mutex // a rewind reads from another goroutine
	status       Status
	next         update
	growth       map[storage.Place]int  // what is reserved for each of next's writes
	touched      map[storage.Place]bool // the unranked values that it has read or written
	readUnranked bool
}

// NewSession returns one for a match that is about to load. Once that has run, the session must be closed.
func (s *Storage) NewSession() *Session {
	return &Session{storage: s, touched: map[storage.Place]bool{}}
}

// Get implements engine.Store.
func (s *Session) Get(mod, key string) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	at := storage.Place{Mod: mod, Key: key}
	if value, written := s.next.writes[at]; written {
		return value
	}
	entry := s.storage.lookUp(at)
	if entry.UnrankedValue == "" {
		return entry.Value
	}
	resumes := s.hasPlayerOf(entry)
	if s.status.Scored && !s.next.unranked && !resumes {
		return entry.Value
	}
	if resumes {
		s.touched[at] = true
	}
	s.readUnranked, s.next.unranked = true, true
	return entry.UnrankedValue
}

func (s *Session) hasPlayerOf(entry storage.Entry) bool {
	keys := strings.Fields(entry.UnrankedPlayers)
	return slices.ContainsFunc(s.status.Players, func(p storage.Player) bool { return slices.Contains(keys, p.Key) })
}

// Set implements engine.Store.
func (s *Session) Set(mod, key, value string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	at := storage.Place{Mod: mod, Key: key}
	entry := s.storage.lookUp(at)
	growth := size(at, s.next.overwrite(entry, value, today())) - size(at, entry)
	more := growth - s.growth[at]
	if !s.storage.reserve(mod, more) {
		return false
	}
	if s.next.writes == nil {
		s.next.writes, s.next.reserved, s.growth = map[storage.Place]string{}, map[string]int{}, map[storage.Place]int{}
	}
	s.next.writes[at], s.growth[at] = value, growth
	s.next.reserved[mod] += more
	return true
}

// Delayed implements engine.DurableStore.
func (s *Session) Delayed() bool { return s.storage.failing.Load() }

// Expire implements engine.DurableStore.
func (s *Session) Expire(mod, prefix string, days int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.next.expiries = withExpiry(s.next.expiries, storage.Expiry{Mod: mod, Prefix: prefix, Before: today() - days})
}

// ReadUnranked tells whether the match has been given something that an unranked one stored.
func (s *Session) ReadUnranked() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.readUnranked
}

// Commit lets other matches see the writes since the last one, and sends them to the disk.
func (s *Session) Commit(status Status) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if u := s.takeUpdate(status); len(u.writes)+len(u.expiries) > 0 {
		s.storage.apply(u)
	}
}

// Finish is the last Commit of a match that has reached its end. If that has a score, it is written in
// one transaction with the match's last writes, and another goroutine then tells the players.
func (s *Session) Finish(run Run, tell func(protocol.Message)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	u := s.takeUpdate(run.Status)
	u.ended = slices.Collect(maps.Keys(s.touched))
	if run.Scored {
		u.run = newQueuedRun(run, tell)
	}
	s.storage.apply(u)
}

// Close drops the writes of a tick that was never finished.
func (s *Session) Close() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.storage.apply(update{reserved: s.takeUpdate(s.status).reserved})
}

// takeUpdate returns the writes so far, as those of a match with this status.
func (s *Session) takeUpdate(status Status) update {
	u := s.next
	u.unranked = u.unranked || status.Unranked != ""
	if len(status.Players) != len(s.status.Players) {
		u.players = keysOf(status.Players)
	}
	for at, value := range u.writes {
		if u.unranked && value != "" {
			s.touched[at] = true
		} else {
			delete(s.touched, at)
		}
	}
	s.status, s.next, s.growth = status, update{unranked: u.unranked, players: u.players}, nil
	return u
}

func keysOf(players []storage.Player) string {
	var keys []string
	for _, player := range players {
		keys = append(keys, player.Key)
	}
	return strings.Join(keys, " ")
}
