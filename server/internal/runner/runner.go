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
	// From, if set, is the save that the match continues, and Earlier is what came with that.
	From    engine.Save
	Earlier Earlier
	// Resume, if set, is where the match goes on from. Its journal then has the game and all that decides it.
	Resume *Resumption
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
		From:       s.From,
		Record:     true,
	}
}

// Runner is one match. Any goroutine may call Post. All else belongs to the goroutine of Run.
type Runner struct {
	parent     Parent
	host       Host
	controller Controller
	inbox      *inbox

	setup         engine.Setup
	game          *engine.Match
	mods          *engine.Library // that the game has
	reloadPending bool
	published     *scene.Catalog // in the last MediaChanged

	started, stopped, ended, suspended bool

	clock    clock
	schedule protocol.Schedule
	seats    seatList
	ranking  Ranking
	store    store
	meter    meter
	faults   faultSet
	journal  journal
	saver    saver
	load     loadMeter
	recovery *recovery // nil unless the match is being resumed
}

// New loads a match, and unless that is resumed, sends its first MediaChanged and Loaded. Run must follow.
func New(spec Spec, host Host, parent Parent) (*Runner, error) {
	r := &Runner{
		parent:     parent,
		host:       host,
		controller: noController{},
		inbox:      newInbox(),
		setup:      spec.Setup(),
		mods:       host.Mods(),
		ranking:    Ranking{NeverRanked: spec.Unranked},
		store:      store{parent: parent, dirty: true},
		meter:      meter{parent: parent},
	}
	r.setup.KeptMods = host.KeptFile
	r.setup.Store = &r.store
	r.setup.Print = func(mod, line string) { parent.Send(&Printed{Mod: mod, Line: line}) }
	r.setup.Report = func(fault engine.Fault) {
		r.faults.add(fault)
		parent.Send(&ScriptFailed{Fault: fault})
	}
	setup := r.setup
	setup.Allocating = r.meter.awaitTurnToGrow // not for a controller's games, which run on other goroutines
	if spec.Resume != nil {
		return r, r.loadJournal(spec.Resume, setup)
	}
	game, err := engine.NewMatch(r.mods, setup)
	if err != nil {
		return nil, err
	}
	r.game = game
	r.saver = saver{last: spec.From.Data, sentAt: -saveTicks}
	r.ranking.goOnFrom(&spec, game)
	r.announceLoaded()
	return r, nil
}

func (r *Runner) announceLoaded() {
	r.faults.takeNew() // a mod that cannot load needs no input log
	r.commit()
	r.publishMedia()
	r.meter.reportUsage(r.game)
	r.meter.memory.Bytes = r.game.Memory()
	_, seats := r.game.Players()
	r.parent.Send(&Loaded{Title: r.game.Catalog().Title, Seats: seats, Tick: r.game.Tick(), Memory: r.meter.memory.Bytes})
}

// Post gives the runner a message, which is the runner's from then on. It never waits.
func (r *Runner) Post(message Message) { r.inbox.post(message) }

// Run waits for Start, and then plays the match. It returns once that has ended and every seat has left,
// or after Stop, Suspend or a crash. A match that is resumed needs no Start.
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
	if r.recovery != nil {
		r.catchUp()
	} else {
		r.awaitStart()
	}
	if !r.started {
		return
	}
	var ticked Ticked
	var counted time.Duration
	timeTick := func() {
		watch := startStopwatch()
		r.tick()
		ticked.Clock = r.clock.tick
		ticked.Took, counted = watch.read()
	}
	r.clock = clock{zero: r.host.LastBeat()}
	for !r.suspended && (!r.ended || len(r.seats) > 0) {
		r.clock.awaitTick(r.host, r.load.class)
		r.host.Work(r.load.class, timeTick)
		r.parent.Send(&ticked)
		r.noteLoad(counted)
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
	r.saveIfDue(true)
	r.meter.reportUsage(r.game)
	log := r.game.Log()
	standing := r.game.Standing()
	r.parent.Send(&Ended{
		Outcome:    outcome,
		Status:     r.status(),
		Game:       log.Game,
		Board:      standing.Board,
		Score:      int64(standing.Score),
		MostSeated: r.ranking.MostSeated,
		Ticks:      r.ranking.TicksBefore + log.Ticks,
		Hash:       r.game.StateHash(),
		Mods:       log.Mods,
		InputLog:   log.Encode(),
	})
}

func (r *Runner) status() Status {
	r.ranking.ReadUnranked = r.ranking.ReadUnranked || r.store.readUnranked.Load()
	return r.ranking.status(r.game.Standing())
}
