// Package room is people who play together, and their matches, one after another. Each match
// runs in real time on a goroutine of its own, which never waits for a socket, a disk or the log.
package room

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

// Settings is what all of a server's rooms share.
type Settings struct {
	Setup      engine.Setup // each match gets its room's game and options, and a seed of its own
	Spectators int          // the most in a room
	Dev        bool         // admins may use the workshop, and no run is ranked
	Log        *slog.Logger
	Running    *sync.WaitGroup // counts the matches' goroutines
	Loads      LoadQueue
	Storage    *storage.Cache
	Memory     *MemoryLimit

	// None of these may wait.
	Save      func(inputLog []byte) // of every match that is over
	SaveFault func(inputLog []byte) // up to a script's error
	Ticked    func(took time.Duration)
	Used      func(more engine.Usage)
	Deserted  func(*Room) // once nobody is in it, or may return to it
}

// Design is a plan, with what the lobby has found out about its game.
type Design struct {
	protocol.Plan
	Title string
	Seats int
}

// Room is a place to play. Any goroutine may use it.
type Room struct {
	ID       string
	settings *Settings
	log      *slog.Logger
	ctx      context.Context
	stop     context.CancelFunc
	current  atomic.Pointer[Match]

	loading      sync.Mutex
	good, newest *engine.Library // the last that could start a match, and the last of all

	mutex    sync.Mutex
	design   Design
	members  []*Member
	playing  bool
	startsAt time.Time // zero unless the timer is running
	closed   bool
}

// New returns a room that has no match yet. It lasts until it is deserted.
func New(id string, design Design, library *engine.Library, settings *Settings) *Room {
	r := &Room{
		ID:       id,
		settings: settings,
		log:      settings.Log.With("room", id),
		design:   design,
		good:     library,
		newest:   library,
	}
	r.ctx, r.stop = context.WithCancel(context.Background())
	return r
}

// Match returns the match that a newcomer should join. If the last is over, it loads the next, unless ctx ends first.
func (r *Room) Match(ctx context.Context) (match *Match, _ error) {
	r.loading.Lock()
	defer r.loading.Unlock()
	if current := r.current.Load(); current != nil && !current.isOver() {
		return current, nil
	}
	err := r.settings.Loads.await(ctx, func() (err error) {
		match, err = r.loadWithinMemory()
		return err
	})
	if err != nil {
		return nil, err
	}
	r.fitTo(match.game)
	r.current.Store(match)
	r.settings.Running.Go(func() { match.run(r.ctx) })
	return match, nil
}

func (r *Room) loadWithinMemory() (*Match, error) {
	if err := r.settings.Memory.CheckRoom(); err != nil {
		return nil, err
	}
	match, err := r.load()
	if err != nil {
		return nil, err
	}
	match.memory.bytes = match.game.Memory()
	if err := r.settings.Memory.add(match, match.memory.bytes); err != nil {
		match.saves.Close()
		match.game.Close()
		return nil, err
	}
	return match, nil
}

func (r *Room) load() (*Match, error) {
	setup, plan := r.settings.Setup, r.Describe().Plan
	setup.Game, setup.Options, setup.Seed = plan.Game, plan.Options, rand.Uint64()
	match, err := newMatch(r, r.newest, setup)
	if err == nil {
		r.good = r.newest
	} else if r.newest != r.good {
		// The game is half edited. Its last good form is played, and the reload says what is wrong.
		if match, err = newMatch(r, r.good, setup); err == nil {
			match.queueReload(r.newest)
		}
	}
	return match, err
}

// fitTo gives the room the title and the seats of its next match, which a reload may have changed.
func (r *Room) fitTo(game *engine.Match) {
	title := game.Catalog().Title
	_, seats := game.Players()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if title != r.design.Title || seats != r.design.Seats {
		r.design.Title, r.design.Seats = title, seats
		r.announce()
	}
}

// Running returns the match that is being played, or nil.
func (r *Room) Running() *Match {
	if current := r.current.Load(); current != nil && r.Describe().Playing && !current.isOver() {
		return current
	}
	return nil
}

// HasDied tells whether the game of the match that is running has failed, so that a newcomer would find nothing to play.
func (r *Room) HasDied() bool {
	running := r.Running()
	return running != nil && running.died.Load()
}

// Redesign changes what the room plays, if its host asks between matches.
func (r *Room) Redesign(asker *Member, design Design) error {
	r.loading.Lock()
	defer r.loading.Unlock()
	r.mutex.Lock()
	var err error
	switch state := r.describe(); {
	case r.host() != asker || !r.design.Gather:
		err = errors.New("only a room's host can change its game")
	case r.playing:
		err = errors.New("the game cannot be changed while a match is running")
	case state.Players() > design.Seats:
		err = errors.New("that game has too few seats for this room")
	default:
		design.Gather = true
		r.design = design
		r.announce()
	}
	r.mutex.Unlock()
	if current := r.current.Load(); err == nil && current != nil {
		current.callOff()
	}
	return err
}

// Close hangs up on everyone, and gives up the places of those who are away.
func (r *Room) Close(cause error) {
	for _, m := range r.Members() {
		m.HangUp(cause)
		m.Leave()
	}
}
