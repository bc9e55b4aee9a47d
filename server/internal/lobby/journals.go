package lobby

// How the rooms that are playing outlast a stop of the server.

import (
	"time"

	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/storage"
)

// suspendWithin is how long a server that is stopping waits for its matches' last ticks.
const suspendWithin = 1500 * time.Millisecond

// Restore opens the rooms of the journals that the server's last run has left, and resumes their matches.
func (l *Lobby) Restore(journals []storage.Journal) {
	for _, journal := range journals {
		r, err := room.Restore(journal, l.Library(), &l.settings.Room)
		if err != nil {
			l.settings.Room.Log.Error("cannot resume a match", "reason", err)
			continue
		}
		l.add(r)
	}
}

// Adopt opens a room that another node has had.
func (l *Lobby) Adopt(claimed storage.ClaimedRoom) {
	if claimed.Journal != nil {
		l.Restore([]storage.Journal{*claimed.Journal})
	} else if r, err := room.RestoreWaiting(claimed.State, l.Library(), &l.settings.Room); err == nil {
		l.add(r) // otherwise it had no players, or was only a code
	}
}

// add leaves out a room whose last member has left already, since nothing would remove it.
func (l *Lobby) add(r *room.Room) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(r.Members()) > 0 {
		l.rooms = append(l.rooms, r)
	}
}

// Suspend stops every match where it is, before its players are disconnected. Close must follow.
func (l *Lobby) Suspend() {
	l.isSuspended = true
	var suspending []<-chan struct{}
	for _, r := range l.Rooms() {
		if done := r.Suspend(); done != nil {
			suspending = append(suspending, done)
		}
	}
	deadline := time.After(suspendWithin)
	for _, done := range suspending {
		select {
		case <-done:
		case <-deadline:
			return
		}
	}
}
