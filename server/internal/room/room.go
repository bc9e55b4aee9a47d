package room

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker"
	"github.com/perilune-engine/perilune/server/storage"
)

// Settings is what all of a server's rooms share.
type Settings struct {
	Match      runner.Spec // each match gets its room's game and options, and a seed of its own
	Spectators int         // the most in a room
	Dev        bool        // admins may use the workshop, and no run is ranked
	Log        *slog.Logger
	Journaled  bool // matches outlast the server
	Workers    *worker.Pool
	Running    *sync.WaitGroup // counts the matches
	Loads      LoadQueue
	Memory     *MemoryLimit
	Storage    *storage.Cache
	Draining   *atomic.Bool // no match may start

	// None of these may wait.
	SaveLog       func(inputLog []byte) // of every match that is over
	SaveFaultLog  func(inputLog []byte) // up to a script's error
	SaveUnresumed func(inputLog []byte) // of a match that could not go on
	ReportFault   func(engine.Fault)
	CountTick     func(took time.Duration)
	CountUsage    func(more engine.Usage)
	OnEmpty       func(*Room) // once nobody is in it, or may return to it
}

// Plan is what a room plays, with what the lobby has found out about its game.
type Plan struct {
	protocol.Plan
	Title string
	Seats int
	From  *Continuation // for the next match only, or nil
}

// Room is a place to play. Any goroutine may use it.
type Room struct {
	ID       string
	settings *Settings
	log      *slog.Logger
	ctx      context.Context // ends when the room closes
	cancel   context.CancelFunc
	current  atomic.Pointer[Match]

	loading     sync.Mutex      // is taken before mutex, and guards these three
	newestMods  *engine.Library // the last that it was given
	goodMods    *engine.Library // the last that could start a match
	wasReloaded bool            // the running match has been given other mods

	mutex    sync.Mutex // guards the rest
	plan     Plan
	members  []*Member
	playing  bool
	startsAt time.Time // zero unless the countdown is running
	closed   bool
	conduct  conduct

	failures  failures
	resuming  bool
	caughtUp  int    // as in protocol.Room
	notice    string // why the last match could not be resumed, until the next starts
	suspended bool
	// asSuspended is for the last Commit of a slow match, which may come after its players have been sent away.
	asSuspended savedRoom
}

// New returns a room that has no match yet. It lasts until its last member has left.
func New(id string, plan Plan, mods *engine.Library, settings *Settings) *Room {
	r := &Room{
		ID:         id,
		settings:   settings,
		log:        settings.Log.With("room", id),
		plan:       plan,
		goodMods:   mods,
		newestMods: mods,
	}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	return r
}

// Running returns the match that is being played, or nil.
func (r *Room) Running() *Match {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.playing {
		return nil
	}
	return r.current.Load()
}

// HasDied tells whether the running match's game has failed, so that a newcomer would find nothing to play.
func (r *Room) HasDied() bool {
	running := r.Running()
	return running != nil && running.died.Load()
}

// ChangePlan changes what the room plays, if its host asks between matches.
func (r *Room) ChangePlan(asker *Member, plan Plan) error {
	r.loading.Lock()
	defer r.loading.Unlock()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	state := r.describe()
	switch {
	case r.host() != asker || !r.plan.WaitForReady:
		return errors.New("only a room's host can change its game")
	case r.playing:
		return errors.New("the game cannot be changed while a match is running")
	case state.Players() > plan.Seats:
		return errors.New("that game has too few seats for this room")
	}
	plan.WaitForReady = true
	r.plan = plan
	r.announce()
	r.cancelWaitingMatch()
	return nil
}

// Close disconnects everyone, and gives up the places of those who are away.
func (r *Room) Close(cause error) {
	for _, m := range r.Members() {
		m.Disconnect(cause)
		m.Leave()
	}
}
