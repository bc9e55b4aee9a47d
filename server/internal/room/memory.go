package room

import (
	"errors"
	"sync"
	"time"
)

var (
	errNoMemory   = errors.New("the server has no memory for another room; join one, or try again later")
	errUsedMemory = errors.New("the server is out of memory for scripts, and this room used most")
)

// longestTurn is time enough to fill a mod's memory. A match that is slower must not keep the others waiting.
const longestTurn = 500 * time.Millisecond

// MemoryLimit keeps the scripts of all matches within so many bytes. Each is counted as soon as it has
// loaded, and after every tick. Loads take turns, and so do ticks that allocate much, so that
// many rooms cannot all grow before any is measured.
type MemoryLimit struct {
	bytes   int
	growing chan struct{} // is full during such a tick

	mutex sync.Mutex
	held  map[*memoryAccount]int
	total int
}

// NewMemoryLimit returns one with no matches.
func NewMemoryLimit(bytes int) *MemoryLimit {
	return &MemoryLimit{bytes: bytes, growing: make(chan struct{}, 1), held: map[*memoryAccount]int{}}
}

// Held returns the bytes of all matches.
func (l *MemoryLimit) Held() int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.total
}

// CheckSpace says why no further match can be loaded, if none can.
func (l *MemoryLimit) CheckSpace() error {
	if l.Held() >= l.bytes {
		return errNoMemory
	}
	return nil
}

// set returns the accounts that must be evicted for the rest to fit, which it counts no more.
func (l *MemoryLimit) set(account *memoryAccount, bytes int) (evicted []*memoryAccount) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	before, isCounted := l.held[account]
	if !isCounted {
		return nil
	}
	bytes = min(bytes, l.bytes+1) // so that no claim can overflow the total
	l.held[account] = bytes
	l.total += bytes - before
	for l.total > l.bytes {
		largest := l.largest()
		l.forget(largest)
		evicted = append(evicted, largest)
	}
	return evicted
}

func (l *MemoryLimit) forget(account *memoryAccount) {
	l.total -= l.held[account]
	delete(l.held, account)
}

func (l *MemoryLimit) largest() (found *memoryAccount) {
	for account, bytes := range l.held {
		if found == nil || bytes > l.held[found] {
			found = account
		}
	}
	return found
}

// memoryAccount is one match's part of a MemoryLimit. Any goroutine may use it.
type memoryAccount struct {
	limit    *MemoryLimit
	evict    func()
	isClosed bool        // the limit's mutex guards these two
	turn     *time.Timer // ends its turn to grow; nil if it has none
}

// open counts a match that has just loaded, unless it does not fit.
func (a *memoryAccount) open(bytes int) error {
	l := a.limit
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.forget(a)
	if bytes < 0 || bytes > l.bytes-l.total {
		return errNoMemory
	}
	l.held[a] = bytes
	l.total += bytes
	return nil
}

func (a *memoryAccount) close() {
	defer a.endTurn()
	a.limit.mutex.Lock()
	defer a.limit.mutex.Unlock()
	a.isClosed = true
	a.limit.forget(a)
}

// update ends the match's turn to grow, if it has that.
func (a *memoryAccount) update(bytes int) {
	defer a.endTurn()
	for _, account := range a.limit.set(a, bytes) {
		account.evict()
	}
}

func (a *memoryAccount) awaitTurn() {
	a.limit.growing <- struct{}{}
	a.limit.mutex.Lock()
	defer a.limit.mutex.Unlock()
	if a.isClosed || a.turn != nil {
		<-a.limit.growing
		return
	}
	a.turn = time.AfterFunc(longestTurn, a.endTurn)
}

func (a *memoryAccount) endTurn() {
	a.limit.mutex.Lock()
	defer a.limit.mutex.Unlock()
	if a.turn != nil {
		a.turn.Stop()
		a.turn = nil
		<-a.limit.growing
	}
}

func (r *Room) closeForMemory() {
	r.log.Warn("closed the largest room, as scripts are over total_memory_mb")
	r.Close(errUsedMemory)
}
