package room

import (
	"errors"
	"sync"
)

var (
	errNoMemory   = errors.New("the server has no memory for another room; join one, or try again later")
	errUsedMemory = errors.New("the server is out of memory for scripts, and this room used most")
)

// MemoryLimit keeps the scripts of all matches within so many bytes. Each is counted as soon as it has
// loaded, and after every tick. Loads take turns, and so do ticks that allocate much, so that
// many rooms cannot all grow before any is measured.
type MemoryLimit struct {
	bytes   int
	growing chan struct{} // is full during such a tick

	mutex sync.Mutex
	held  map[*Match]int
	total int
}

// NewMemoryLimit returns one with no matches.
func NewMemoryLimit(bytes int) *MemoryLimit {
	return &MemoryLimit{bytes: bytes, growing: make(chan struct{}, 1), held: map[*Match]int{}}
}

// Held returns the bytes of all matches.
func (l *MemoryLimit) Held() int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.total
}

// CheckRoom says why no further match can be loaded, if none can.
func (l *MemoryLimit) CheckRoom() error {
	if l.Held() >= l.bytes {
		return errNoMemory
	}
	return nil
}

// add counts a match that has just loaded, unless it does not fit. It must then be removed.
func (l *MemoryLimit) add(m *Match, bytes int) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.total+bytes > l.bytes {
		return errNoMemory
	}
	l.held[m] = bytes
	l.total += bytes
	return nil
}

func (l *MemoryLimit) remove(m *Match) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.forget(m)
}

func (l *MemoryLimit) forget(m *Match) {
	l.total -= l.held[m]
	delete(l.held, m)
}

// update returns the matches that must end for the rest to fit, which it counts no more.
func (l *MemoryLimit) update(m *Match, bytes int) (largest []*Match) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	before, isCounted := l.held[m]
	if !isCounted {
		return nil
	}
	l.held[m] = bytes
	l.total += bytes - before
	for l.total > l.bytes {
		next := l.largest()
		l.forget(next)
		largest = append(largest, next)
	}
	return largest
}

func (l *MemoryLimit) largest() (found *Match) {
	for m, bytes := range l.held {
		if found == nil || bytes > l.held[found] {
			found = m
		}
	}
	return found
}

// memoryUse is a match's side of the limit. It belongs to the match's goroutine.
type memoryUse struct {
	bytes     int  // as last reported
	isGrowing bool // it has the turn to
}

// awaitTurnToGrow is called in a tick that allocates much.
func (m *Match) awaitTurnToGrow() {
	if !m.memory.isGrowing {
		m.room.settings.Memory.growing <- struct{}{}
		m.memory.isGrowing = true
	}
}

func (m *Match) endTurnToGrow() {
	if m.memory.isGrowing {
		<-m.room.settings.Memory.growing
		m.memory.isGrowing = false
	}
}

// reportMemory follows each step.
func (m *Match) reportMemory() {
	defer m.endTurnToGrow()
	bytes := m.game.Memory()
	if bytes == m.memory.bytes {
		return
	}
	m.memory.bytes = bytes
	for _, largest := range m.room.settings.Memory.update(m, bytes) {
		largest.room.log.Warn("closed the largest room, as scripts are over total_memory_mb")
		largest.room.Close(errUsedMemory)
	}
}

// releaseMemory is for a match that has stopped, however it did.
func (m *Match) releaseMemory() {
	m.endTurnToGrow()
	m.room.settings.Memory.remove(m)
}
