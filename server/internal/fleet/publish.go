package fleet

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/storage"
)

// This node's part of the directory, and its view of the rest.

const (
	publishInterval = 250 * time.Millisecond
	// reservedCodes is how many a node has ready, so that opening a room never waits for the database.
	reservedCodes = 64
	// ListedRooms is how many of the other nodes' rooms a player is shown at once.
	ListedRooms = 500
	// shownFreshFor bounds the reading that asking again and again can cause.
	shownFreshFor = time.Second
)

// directory is what the database has, or will have, of this node's rooms.
type directory struct {
	adopting   sync.Mutex  // is held while rooms are added
	isClaiming atomic.Bool // it may have rooms that the lobby has yet to be given
	mutex      sync.Mutex
	listed     map[string]*storage.Listing // by code; nil for a row that has yet to be filled in
}

// expect notes a row, which is removed unless the lobby has its room by now.
func (d *directory) expect(code string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.listed[code] = nil
}

// Publish has the changes to this node's rooms written. One goroutine at a time may call it.
func (f *Fleet) Publish() {
	d := &f.directory
	d.mutex.Lock()
	before := maps.Clone(d.listed) // first, or a room that opens meanwhile would be taken for closed
	d.mutex.Unlock()
	rooms := f.lobby.Rooms()
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for _, r := range rooms {
		listing := room.ListingOf(r)
		listing.Mods = (*f.games.Load())[listing.Game]
		if !reflect.DeepEqual(listing, before[r.ID]) {
			d.listed[r.ID] = listing
			f.Storage.List(listing)
		}
		delete(before, r.ID)
	}
	for code := range before {
		delete(d.listed, code)
		f.Storage.List(&storage.Listing{Code: code})
	}
}

func (f *Fleet) reserveCodes() {
	var wanted []string
	for range reservedCodes - len(f.codes) {
		wanted = append(wanted, lobby.NewCode())
	}
	if len(wanted) < reservedCodes/4 {
		return
	}
	reserved, _ := f.Node.Reserve(wanted) // the next chores try again
	for _, code := range reserved {
		f.codes <- code
	}
}

// ReservedCode returns one that no other room has, and that leads here from any node; or "" if none is left.
func (f *Fleet) ReservedCode() string {
	select {
	case code := <-f.codes:
		f.directory.expect(code)
		return code
	default:
		return ""
	}
}

// shownRooms is the first of the other nodes' rooms, as they were last read.
type shownRooms struct {
	mutex  sync.Mutex
	rooms  []protocol.Room
	readAt time.Time
}

// OtherRooms is the first page of RoomsOnPage, as of the last second. Without the database, it is empty.
func (f *Fleet) OtherRooms() []protocol.Room {
	f.shown.mutex.Lock()
	defer f.shown.mutex.Unlock()
	if time.Since(f.shown.readAt) > shownFreshFor {
		f.shown.rooms, _ = f.RoomsOnPage(0)
		f.shown.readAt = time.Now()
	}
	return f.shown.rooms
}

// RoomsOnPage returns up to ListedRooms of the other nodes' public rooms, those with free seats first.
func (f *Fleet) RoomsOnPage(page int) (rooms []protocol.Room, _ error) {
	if f.Contact() == 0 {
		return nil, errors.New("the database is away")
	}
	stored, err := f.Node.ShownRooms(page*ListedRooms, ListedRooms)
	for _, shown := range stored {
		var r protocol.Room
		if json.Unmarshal(shown, &r) == nil {
			rooms = append(rooms, r)
		}
	}
	return rooms, err
}
