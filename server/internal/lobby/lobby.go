// Package lobby is a server's rooms, and the way into them.
package lobby

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/gate"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// Settings is what a lobby offers.
type Settings struct {
	Room room.Settings
	// Quick is the plan of the rooms that quick play makes. Its options also apply to other rooms of its game.
	Quick       protocol.Plan
	Rooms       int
	MemoryBytes int // for the scripts of all rooms together
	// Personal is for a server that is hosted from the game, where quick play should lead to the host, whatever they play.
	Personal  bool
	ModFolder string
}

// Lobby is the rooms. Any goroutine may use it.
type Lobby struct {
	settings Settings
	running  sync.WaitGroup

	mutex   sync.Mutex
	library *engine.Library
	quick   room.Design
	rooms   []*room.Room
}

// Open loads the game of quick play, to find out whether it can be played. The lobby must be closed.
func Open(library *engine.Library, settings Settings) (*Lobby, error) {
	l := &Lobby{settings: settings, library: library}
	l.settings.Room.Running, l.settings.Room.Loads, l.settings.Room.Deserted = &l.running, room.NewLoadQueue(), l.remove
	l.settings.Room.Memory = room.NewMemoryLimit(settings.MemoryBytes)
	var err error
	if l.quick, err = tryOut(library, settings.Room.Setup, settings.Quick); err != nil {
		return nil, err
	}
	return l, nil
}

// Enter finds a visitor the place that they ask for, or says why not.
func (l *Lobby) Enter(v *gate.Visitor, enter *protocol.Enter) (*room.Member, error) {
	if enter.Create != nil {
		design, err := l.Design(v, *enter.Create)
		if err != nil {
			return nil, err
		}
		l.mutex.Lock()
		defer l.mutex.Unlock()
		return l.create(v, design)
	}
	if member := l.readmit(v, enter); member != nil {
		return member, nil
	}
	if enter.Room == "" {
		return l.quickPlay(v, enter.Spectate)
	}
	if named := l.meantBy(enter); len(named) > 0 {
		return named[0].Admit(v, enter.Spectate)
	}
	return nil, fmt.Errorf("there is no room %.20q: check its code, or it may have closed", enter.Room)
}

// meantBy returns the room that is named, or all if none is.
func (l *Lobby) meantBy(enter *protocol.Enter) []*room.Room {
	code := readCode(enter.Room)
	return slices.DeleteFunc(l.Rooms(), func(r *room.Room) bool { return enter.Room != "" && r.ID != code })
}

// readmit returns nil unless the visitor had a place, on a connection that is lost.
func (l *Lobby) readmit(v *gate.Visitor, enter *protocol.Enter) *room.Member {
	rooms := l.meantBy(enter)
	reclaim := func() *room.Member {
		for _, r := range rooms {
			if member := r.Readmit(v, enter.Ticket, enter.Spectate); member != nil {
				return member
			}
		}
		return nil
	}
	if member := reclaim(); member != nil {
		return member
	}
	room.DropSilent(rooms, v.Key)
	return reclaim()
}

func (l *Lobby) quickPlay(v *gate.Visitor, spectate bool) (*room.Member, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, r := range l.rooms {
		state := r.Describe()
		isWanted := state.Game == l.quick.Game || l.settings.Personal
		if isWanted && !state.Private && !r.HasDied() {
			if member, err := r.Admit(v, spectate); err == nil {
				return member, nil
			}
		}
	}
	if spectate {
		return nil, errors.New("there is no match to watch")
	}
	return l.create(v, l.quick)
}

func (l *Lobby) create(v *gate.Visitor, design room.Design) (*room.Member, error) {
	if len(l.rooms) >= l.settings.Rooms {
		return nil, fmt.Errorf("the server has no place for another room (the limit is %d); join one, or try again later",
			l.settings.Rooms)
	}
	if err := l.settings.Room.Memory.CheckRoom(); err != nil {
		return nil, err
	}
	id := newCode()
	for slices.ContainsFunc(l.rooms, func(r *room.Room) bool { return r.ID == id }) {
		id = newCode()
	}
	r := room.New(id, design, l.library, &l.settings.Room)
	member, err := r.Admit(v, false)
	if err == nil {
		l.rooms = append(l.rooms, r)
	}
	return member, err
}

func (l *Lobby) remove(deserted *room.Room) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.rooms = slices.DeleteFunc(l.rooms, func(r *room.Room) bool { return r == deserted })
}

// Rooms returns every room, the oldest first.
func (l *Lobby) Rooms() []*room.Room {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.Clone(l.rooms)
}

// Library returns the mods that new rooms get.
func (l *Lobby) Library() *engine.Library {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.library
}

// Reload changes the mods of every room, and of those to come.
func (l *Lobby) Reload(library *engine.Library) {
	l.mutex.Lock()
	l.library = library
	l.mutex.Unlock()
	for _, r := range l.Rooms() {
		r.Reload(library)
	}
}

// Memory returns the bytes that all rooms' scripts hold.
func (l *Lobby) Memory() int { return l.settings.Room.Memory.Held() }

// Close closes every room, and waits until their matches have stopped. Nobody may enter meanwhile.
func (l *Lobby) Close(cause error) {
	for _, r := range l.Rooms() {
		r.Close(cause)
	}
	l.running.Wait()
}
