// Package fleet makes one server of all that share a database of PostgreSQL. Each is a node, which beats once a
// second (beat.go), lists its rooms in a directory (publish.go), sends players on to the node that has theirs
// (route.go), and takes over the rooms of a node that has left or fallen silent (adopt.go).
//
// The database decides who owns a room: see [storage.Node]. A node that has lost it asks the others only whether
// they have too (cutoff.go).
package fleet

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/storage"
)

// ErrCutOff is in the error of a node whose rooms others have taken, or are about to.
var ErrCutOff = errors.New("this node is cut off from its fleet")

// Settings is what a node consists of.
type Settings struct {
	Node    *storage.Node
	Storage *storage.Cache
	Access  *access.Control
	Log     *slog.Logger
}

// state is what a node tells the others of itself, as JSON.
type state struct {
	protocol.Node
	Players int `json:"players"`
	Rooms   int `json:"rooms"`
	// Spare is how many more players it has rooms and places for.
	Spare int `json:"spare"`
	// Games has, by id, a digest of the mods that each is played with.
	Games map[string]string `json:"games"`
}

// peer is a node, as of this one's last beat.
type peer struct {
	state
	id      string
	silence time.Duration
}

// Fleet is one node's part in it. Any goroutine may use it.
type Fleet struct {
	Settings
	// These are set by Start.
	lobby *lobby.Lobby
	self  protocol.Node
	key   string

	playerLimit  atomic.Int64
	games        atomic.Pointer[map[string]string]
	gamesOf      *engine.Library // belongs to doChores
	codes        chan string     // that are reserved
	news         chan struct{}   // wakes doChores
	areBansStale atomic.Bool
	directory    directory
	shown        shownRooms

	mutex sync.Mutex
	peers []peer
	// Since contactSince and up to lastBeat, it has had the database without a break.
	contactSince, lastBeat time.Time
	failure                error // of the latest beat
}

// New returns a node that has yet to Start.
func New(settings Settings) *Fleet {
	return &Fleet{
		Settings:  settings,
		codes:     make(chan string, reservedCodes),
		news:      make(chan struct{}, 1),
		directory: directory{listed: map[string]*storage.Listing{}},
	}
}

// SetPlayerLimit must come before Start, and may come again.
func (f *Fleet) SetPlayerLimit(players int) { f.playerLimit.Store(int64(players)) }

// Start makes the node known to the others. It takes the fingerprint of the fleet's key. Run must follow.
func (f *Fleet) Start(rooms *lobby.Lobby, self protocol.Node, key string) error {
	f.lobby, f.self, f.key = rooms, self, key
	f.readGames()
	if err := f.beat(); err != nil {
		return err
	}
	f.reserveCodes()
	return nil
}

// Run returns when ctx has ended, or with ErrCutOff. The node's rooms must then be suspended, and Publish be called.
// It does not wait for a database that hangs. What is under way then changes no room.
func (f *Fleet) Run(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go f.Node.Listen(ctx, f.notice)
	go f.doChores(ctx)
	go every(ctx, beatInterval, func() {
		if err := f.beat(); errors.Is(err, storage.ErrDeposed) {
			stop(fmt.Errorf("%w: %w", ErrCutOff, err))
		}
	})
	go func() { stop(f.awaitCutOff(ctx)) }()
	every(ctx, publishInterval, f.Publish)
	f.directory.adopting.Lock() // so that no room comes after the others are suspended
	defer f.directory.adopting.Unlock()
	if cause := context.Cause(ctx); errors.Is(cause, ErrCutOff) {
		return cause
	}
	return nil
}

func every(ctx context.Context, interval time.Duration, do func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			do()
		}
	}
}

func (f *Fleet) notice(topic storage.Topic) {
	if topic == storage.BansChanged {
		f.areBansStale.Store(true)
	}
	select {
	case f.news <- struct{}{}:
	default:
	}
}

// doChores does all that may wait for the database, so that no beat has to. What fails is tried again.
func (f *Fleet) doChores(ctx context.Context) {
	claims := claimer{Fleet: f, number: 1, warned: map[string]bool{}}
	for {
		select {
		case <-ctx.Done():
			return
		case <-f.news:
		case <-time.After(beatInterval):
		}
		f.readGames()
		if f.Contact() == 0 {
			continue
		}
		if f.areBansStale.Swap(false) && f.applyBans() != nil {
			f.areBansStale.Store(true)
		}
		f.deposeSilent()
		claims.adoptOrphans(ctx)
		f.reserveCodes()
	}
}

// applyBans also completes those that a node has made which knew only the key.
func (f *Fleet) applyBans() error {
	if err := f.Access.RereadBans(); err != nil {
		return err
	}
	for _, ban := range f.Access.NamedBans() {
		if err := f.Node.NameBan(ban); err != nil {
			return err
		}
	}
	return nil
}

// readGames is slow the first time after a reload.
func (f *Fleet) readGames() {
	library := f.lobby.Library()
	if library == f.gamesOf {
		return
	}
	_, infos, _ := f.lobby.Contents()
	games := map[string]string{}
	for _, info := range infos {
		digest := sha256.New()
		fmt.Fprintln(digest, protocol.Version)
		for _, mod := range library.ListForGame(info.ID).Mods {
			fmt.Fprintln(digest, mod.ID, mod.Content)
		}
		games[info.ID] = hex.EncodeToString(digest.Sum(nil)[:8])
	}
	if len(games) > 0 { // otherwise a worker has failed
		f.gamesOf = library
	}
	f.games.Store(&games)
}
