package runner

import (
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// turnPoll is how often a match that has yet to start asks for a turn to reload.
const turnPoll = 20 * time.Millisecond

// Spec describes a match. It is plain data. The fields that engine.Setup has too are explained there.
type Spec struct {
	Game       string
	Options    map[string]string
	Seed       uint64
	Start      int64
	Limits     engine.Limits
	Watchdog   time.Duration
	ShowFaults time.Duration
	Profile    bool
	// Unranked, if set, is why the match cannot be ranked, whatever happens in it. No event tells of that.
	Unranked string
}

// Setup returns that of a match that is recorded, has no store, and prints and reports nothing.
func (s Spec) Setup() engine.Setup {
	return engine.Setup{
		Game:       s.Game,
		Options:    s.Options,
		Seed:       s.Seed,
		Start:      s.Start,
		Limits:     s.Limits,
		Watchdog:   s.Watchdog,
		ShowFaults: s.ShowFaults,
		Profile:    s.Profile,
		Record:     true,
	}
}

// Runner is one match. Any goroutine may call Post. All else belongs to the goroutine of Run.
type Runner struct {
	parent     Parent
	controller Controller
	inbox      *inbox

	setup         engine.Setup
	game          *engine.Match
	mods          *engine.Library // that the game has
	newestMods    func() *engine.Library
	reloadPending bool
	published     *scene.Catalog // in the last MediaChanged

	started, stopped, ended bool

	clock    clock
	schedule protocol.Schedule
	seats    seatList
	ranking  ranking
	store    store
	meter    meter
	faults   faultSet
}

// New loads a match, and sends its first MediaChanged and Loaded. Run must follow.
func New(spec Spec, newestMods func() *engine.Library, parent Parent) (*Runner, error) {
	r := &Runner{
		parent:     parent,
		controller: noController{},
		inbox:      newInbox(),
		setup:      spec.Setup(),
		mods:       newestMods(),
		newestMods: newestMods,
		ranking:    ranking{neverRanked: spec.Unranked},
		store:      store{parent: parent, dirty: true},
		meter:      meter{parent: parent},
	}
	r.setup.Store = &r.store
	r.setup.Print = func(mod, line string) { parent.Send(&Printed{Mod: mod, Line: line}) }
	r.setup.Report = func(fault engine.Fault) {
		r.faults.add(fault)
		parent.Send(&ScriptFailed{Fault: fault})
	}
	setup := r.setup
	setup.Allocating = r.meter.awaitTurnToGrow // not for a controller's games, which run on other goroutines
	game, err := engine.NewMatch(r.mods, setup)
	if err != nil {
		return nil, err
	}
	r.game = game
	r.faults.takeNew() // a mod that cannot load needs no input log
	r.commitStore()
	r.publishMedia()
	r.meter.reportUsage(game)
	r.meter.memory.Bytes = game.Memory()
	_, seats := game.Players()
	parent.Send(&Loaded{Title: game.Catalog().Title, Seats: seats, Memory: r.meter.memory.Bytes})
	return r, nil
}

// Post gives the runner a message, which is the runner's from then on. It never waits.
func (r *Runner) Post(message Message) { r.inbox.post(message) }

// Run waits for Start, and then plays the match. It returns once that has ended and every seat has left,
// or after Stop or a crash.
func (r *Runner) Run() {
	defer r.close()
	if !Guard(r.parent, "the match crashed", r.play) {
		r.parent.Send(&CrashLog{InputLog: r.game.Log().Encode()})
	}
}

func (r *Runner) close() {
	r.inbox.close()
	r.game.Close()
}

func (r *Runner) play() {
	r.awaitStart()
	if !r.started {
		return
	}
	var ticked Ticked
	r.clock = clock{zero: time.Now()}
	for !r.ended || len(r.seats) > 0 {
		r.clock.awaitTick(ticked.Took)
		began := time.Now()
		r.tick()
		ticked = Ticked{Clock: r.clock.tick, Took: time.Since(began)}
		r.parent.Send(&ticked)
		r.clock.tick++
	}
}

// awaitStart serves requests until Start or Stop.
func (r *Runner) awaitStart() {
	for !r.started && !r.stopped {
		r.receiveTraffic()
		if request := r.inbox.takeRequest(); request != nil {
			r.serve(request)
			continue
		}
		r.reloadIfPending()
		var retry <-chan time.Time
		if r.reloadPending {
			retry = time.After(turnPoll)
		}
		select {
		case <-r.inbox.posted:
		case <-retry:
		}
	}
}

// end takes no outcome for a match that was abandoned. Only its first call counts.
func (r *Runner) end(outcome string) {
	if r.ended {
		return
	}
	r.ended = true
	r.meter.reportUsage(r.game)
	log := r.game.Log()
	standing := r.game.Standing()
	r.parent.Send(&Ended{
		Outcome:    outcome,
		Status:     r.status(),
		Game:       log.Game,
		Board:      standing.Board,
		Score:      int64(standing.Score),
		MostSeated: r.ranking.mostSeated,
		Ticks:      log.Ticks,
		Mods:       log.Mods,
		InputLog:   log.Encode(),
	})
}

func (r *Runner) status() Status {
	return r.ranking.status(r.game.Standing(), r.store.readUnranked.Load())
}

// commitStore comes after the scripts have run, since any of them may unrank the run.
func (r *Runner) commitStore() { r.store.commit(r.status()) }
