// Package lobby is a server's rooms, and the way into them: quick play, codes, new rooms and reconnecting.
// It also lists the games and mods that the server offers.
package lobby

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// Settings is what a lobby offers.
type Settings struct {
	Room room.Settings
	// Quick is the plan of the rooms that quick play makes. Its options also apply to other rooms of its game.
	Quick       protocol.Plan
	Rooms       int // the most
	MemoryBytes int // for the scripts of all rooms together
	// Personal is for a server that is hosted from the game. Quick play then leads to its host, whatever they play.
	Personal  bool
	ModFolder string // is shown to admins

	// These are set for a node of a fleet, and may not wait long. ReservedCode returns "" if it has none.
	ReservedCode func() string
	OtherRooms   func() []protocol.Room
}

// Lobby is the rooms. Any goroutine may use it.
type Lobby struct {
	settings    Settings
	running     sync.WaitGroup
	games       gameList
	isSuspended bool
	draining    atomic.Bool
	roomLimit   atomic.Int64

	mutex   sync.Mutex
	library *engine.Library
	quick   room.Plan
	rooms   []*room.Room
}

// Open loads the game of quick play, to find out whether it can be played. The lobby must be closed.
func Open(library *engine.Library, settings Settings) (*Lobby, error) {
	l := &Lobby{settings: settings, library: library}
	l.settings.Room.Running = &l.running
	l.settings.Room.Loads = room.NewLoadQueue()
	l.settings.Room.Memory = room.NewMemoryLimit(settings.MemoryBytes)
	l.settings.Room.OnEmpty = l.remove
	l.settings.Room.Draining = &l.draining
	l.SetRoomLimit(settings.Rooms)
	spec := settings.Room.Match
	spec.Game = settings.Quick.Game
	spec.Options = settings.Quick.Options
	loaded, err := settings.Room.Workers.Stand(library, spec, settings.Room.ReportFault)
	if err != nil {
		return nil, err
	}
	l.quick = room.Plan{Plan: settings.Quick, Title: loaded.Title, Seats: loaded.Seats}
	return l, nil
}

// Enter finds a client the place that they ask for, or says why not.
func (l *Lobby) Enter(client *access.Client, enter *protocol.Enter) (*room.Member, error) {
	if enter.Create == nil {
		if member := l.readmit(client, enter); member != nil {
			return member, nil
		}
	}
	if client.IsSurplus {
		return nil, errors.New("the server is full; try again later")
	}
	if enter.Create != nil {
		plan, err := l.CheckPlan(client, *enter.Create)
		if err != nil {
			return nil, err
		}
		l.mutex.Lock()
		defer l.mutex.Unlock()
		return l.create(client, plan)
	}
	if enter.Room == "" {
		return l.quickPlay(client, enter)
	}
	if named := l.candidates(enter); len(named) > 0 {
		return named[0].Admit(client, enter.Spectate)
	}
	return nil, fmt.Errorf("there is no room %.20q: check its code, or it may have closed", enter.Room)
}

// candidates returns the room that is named, or all if none is.
func (l *Lobby) candidates(enter *protocol.Enter) []*room.Room {
	code := ReadCode(enter.Room)
	return slices.DeleteFunc(l.Rooms(), func(r *room.Room) bool { return enter.Room != "" && r.ID != code })
}

// readmit returns nil unless the client had a place, on a connection that is lost.
func (l *Lobby) readmit(client *access.Client, enter *protocol.Enter) *room.Member {
	rooms := l.candidates(enter)
	reclaim := func() *room.Member {
		for _, r := range rooms {
			if member := r.Readmit(client, enter.Ticket, enter.Spectate); member != nil {
				return member
			}
		}
		return nil
	}
	if member := reclaim(); member != nil {
		return member
	}
	room.DropSilent(rooms, client.Key)
	return reclaim()
}

func (l *Lobby) quickPlay(client *access.Client, enter *protocol.Enter) (*room.Member, error) {
	spectate := enter.Spectate
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, r := range l.rooms {
		if !l.suitsQuickPlay(r, enter) {
			continue
		}
		if member, err := r.Admit(client, spectate); err == nil {
			return member, nil
		}
	}
	if spectate {
		return nil, errors.New("there is no match to watch")
	}
	return l.create(client, l.quick)
}

func (l *Lobby) suitsQuickPlay(r *room.Room, enter *protocol.Enter) bool {
	state := r.Describe()
	isWanted := state.Game == l.quick.Game || l.settings.Personal
	hasSpace := enter.Spectate || state.Players()+seatsNeeded(enter, state.Seats) <= state.Seats
	canPlay := !r.HasDied() && (state.Playing || !l.draining.Load())
	return isWanted && hasSpace && canPlay && !state.Private
}

// create needs the mutex held.
func (l *Lobby) create(client *access.Client, plan room.Plan) (*room.Member, error) {
	if l.draining.Load() {
		return nil, errors.New("the server is about to stop, and starts no more matches; try again in a while")
	}
	if limit := int(l.roomLimit.Load()); len(l.rooms) >= limit {
		const format = "the server has no place for another room (the limit is %d); join one, or try again later"
		return nil, fmt.Errorf(format, limit)
	}
	if err := l.settings.Room.Memory.CheckSpace(); err != nil {
		return nil, err
	}
	id := ""
	if l.settings.ReservedCode != nil {
		id = l.settings.ReservedCode()
	}
	for id == "" || slices.ContainsFunc(l.rooms, func(r *room.Room) bool { return r.ID == id }) {
		id = NewCode()
	}
	r := room.New(id, plan, l.library, &l.settings.Room)
	member, err := r.Admit(client, false)
	if err != nil {
		return nil, err
	}
	l.rooms = append(l.rooms, r)
	return member, nil
}

func (l *Lobby) remove(empty *room.Room) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.rooms = slices.DeleteFunc(l.rooms, func(r *room.Room) bool { return r == empty })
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
	if l.isSuspended {
		l.settings.Room.Workers.Close() // a match that is stuck has its journal, and need not be waited for
	}
	l.running.Wait()
}
