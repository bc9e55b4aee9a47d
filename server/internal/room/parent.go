package room

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/crash"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

const (
	diskFailing = "The server cannot write its database. It keeps trying, but a stop would lose saves and scores."
	diskWorking = "The server can write its database again, and has caught up."
)

// runnerParent is the worker.Parent of one match. Its fields belong to the goroutine that calls it.
type runnerParent struct {
	room     *Room
	match    *Match
	journal  *journal
	settings *Settings
	log      *slog.Logger

	loaded      runner.Loaded
	seats       []*Seat // that the runner has
	isResumed   bool
	isWaiting   bool // it is being resumed, and has yet to play on
	playedTicks int
	hasLoaded   bool
	hasPanicked bool
	memory      *memoryAccount
	loadTurn    atomic.Pointer[loadTurn]
}

func newRunnerParent(m *Match) *runnerParent {
	r := m.room
	return &runnerParent{
		room:     r,
		match:    m,
		journal:  m.journal,
		settings: r.settings,
		log:      r.log,
		memory:   &memoryAccount{limit: r.settings.Memory, evict: r.closeForMemory},
	}
}

// Closed implements worker.Parent. It gives back all that the match holds, however that has stopped.
func (p *runnerParent) Closed(err error) {
	defer p.settings.Running.Done()
	defer close(p.match.stopped)
	defer p.leaveRoom()
	defer crash.Contain(p.log, "cleaning up after a crash failed", p.room.closeAsCrashed)
	p.journal.session.Abort()
	p.memory.close()
	p.endLoadTurn()
	p.match.markLoaded(cmp.Or(err, errCrashed))

	failure, hasFailed := errors.AsType[*worker.Failure](err)
	switch {
	case p.room.isSuspended() || !p.hasLoaded && !p.isResumed:
	case hasFailed:
		p.room.recoverFrom(failure, p.match)
	case err != nil:
		p.room.giveUp(p.match, err.Error())
	default:
		p.journal.remove()
	}
}

// leaveRoom does not tell the players of a suspended match that it is over, so that they wait for the server.
func (p *runnerParent) leaveRoom() {
	if p.room.isSuspended() {
		p.match.markOver()
	} else {
		p.room.endMatch(p.match)
	}
}

// Send implements runner.Parent. An event that makes no sense ends the match, as a panic in it would.
func (p *runnerParent) Send(event runner.Event) {
	if p.hasPanicked {
		return
	}
	defer crash.Contain(p.log, "the match crashed", func() { p.hasPanicked = true }, p.room.closeAsCrashed)
	switch event := event.(type) {
	// For the players.
	case *runner.Update:
		p.seat(event.Seat).deliver(event)
	case *workshop.Report:
		p.seat(event.Seat).member.Send(new(event.Report))
	case runner.Reply:
		p.match.calls.answer(event)
	case *runner.MediaChanged:
		p.match.replaceMedia(event)
	case *runner.Unranked:
		p.room.Broadcast(&protocol.Chat{Text: protocol.UnrankedNotice + event.Reason + "."})

	// The course of the match.
	case *runner.Loaded:
		p.takeLoaded(event)
	case *runner.Started:
		p.log.Info("match started", "game", event.Game, "seed", event.Seed)
	case *runner.Ticked:
		p.ticked(event)
	case *runner.GuestChanged:
		p.log.Info("guest changed", "of", p.seat(event.Seat).member.Name, "guest", event.Guest, "seat", event.Number)
		p.seat(event.Seat).guestChanged(event)
	case *runner.Left:
		p.left(event)
	case *runner.Reloaded:
		p.reloaded(event)
	case *runner.HealthChanged:
		p.match.died.Store(event.Died)
	case *runner.Ended:
		p.ended(event)
	case *runner.Crashed:
		p.crashed(event)

	// After a failure.
	case *runner.CatchingUp:
		p.endLoadTurn()
		p.room.setCaughtUp(event.Percent)
	case *runner.NotResumed:
		p.room.giveUp(p.match, event.Reason)
	case *runner.Resuming:
		p.isWaiting = event.In != 0
		p.room.setResuming(event.In)

	// For storage.
	case *runner.Commit:
		p.journal.commit(event, p.room)
	case *runner.Saved:
		p.journal.keepSave(event, p.room)
	case *runner.Expire:
		p.journal.session.Expire(event.Mod, event.Prefix, event.Days)
	case *runner.FaultLog:
		p.settings.SaveFaultLog(event.InputLog)
	case *runner.Suspended:
		p.log.Info("match suspended")
		p.settings.SaveLog(event.InputLog)
	case *runner.CrashLog:
		p.settings.SaveLog(event.InputLog)

	// For the limits, the metrics and the log.
	case *runner.MemoryUsed:
		p.memory.update(event.Bytes)
	case *runner.ModsUsed:
		for _, usage := range event.Usage {
			p.settings.CountUsage(usage)
		}
	case *runner.Printed:
		p.settings.Log.Info("print", "mod", event.Mod, "text", event.Line)
	case *runner.ScriptFailed:
		p.settings.ReportFault(event.Fault)
	case *runner.Overrunning:
		p.overrunning(event)
	case *runner.Stalled:
		p.log.Warn("the match stalled", "for", event.For.Round(time.Millisecond))
	default:
		panic(fmt.Sprintf("a runner sent a %T", event))
	}
}

// ReadStore implements runner.Parent.
func (p *runnerParent) ReadStore(mod, key string) runner.StoreValue {
	value := p.journal.session.Get(mod, key)
	return runner.StoreValue{Value: value, Unranked: p.journal.session.ReadUnranked()}
}

// WriteStore implements runner.Parent.
func (p *runnerParent) WriteStore(mod, key, value string) runner.StoreWrite {
	kept := p.journal.session.Set(mod, key, value)
	return runner.StoreWrite{Kept: kept, Delayed: p.settings.Storage.Failing()}
}

// AwaitTurnToGrow implements runner.Parent.
func (p *runnerParent) AwaitTurnToGrow() { p.memory.awaitTurn() }

// TryTurnToLoad implements runner.Parent.
func (p *runnerParent) TryTurnToLoad() bool {
	turn := p.settings.Loads.tryTurn()
	p.loadTurn.Swap(turn).end()
	return turn != nil
}

// AwaitTurnToResume implements worker.Parent.
func (p *runnerParent) AwaitTurnToResume() {
	turn, _ := p.settings.Loads.awaitTurn(p.room.ctx) // the match of a room that has closed only stops
	p.loadTurn.Swap(turn).end()
	if p.match.isOver() { // its worker has ended meanwhile
		p.endLoadTurn()
	}
}

func (p *runnerParent) endLoadTurn() { p.loadTurn.Swap(nil).end() }

func (p *runnerParent) takeLoaded(event *runner.Loaded) {
	p.loaded = *event
	err := p.memory.open(event.Memory)
	p.hasLoaded = err == nil
	switch {
	case p.isResumed && err != nil:
		p.room.giveUp(p.match, err.Error())
		p.match.job.Post(&runner.Stop{})
	case p.isResumed:
		p.log.Info("match resumed", "tick", event.Tick)
	}
	p.match.markLoaded(err)
}

func (p *runnerParent) overrunning(event *runner.Overrunning) {
	p.log.Warn("the match cannot keep up", "mod", event.Mod, "tick", event.Took.Round(time.Millisecond))
	const format = "This match is running slowly, because its mod %.48q needs more time than the server has for it."
	p.room.Broadcast(&protocol.Chat{Text: fmt.Sprintf(format, event.Mod)})
}

func (p *runnerParent) reloaded(event *runner.Reloaded) {
	p.endLoadTurn()
	p.journal.mods = p.match.job.ModIDs()
	if event.Error != "" {
		p.log.Error("not reloaded", "error", event.Error)
	} else {
		p.log.Info("reloaded")
	}
}

// seat returns one that the runner has.
func (p *runnerParent) seat(id runner.SeatID) *Seat {
	return p.seats[slices.IndexFunc(p.seats, func(s *Seat) bool { return s.id == id })]
}

func (p *runnerParent) removeSeat(id runner.SeatID) {
	p.seats = slices.DeleteFunc(p.seats, func(s *Seat) bool { return s.id == id })
}

func (p *runnerParent) joined(seat *Seat, replaced runner.SeatID, reply *runner.Joined) {
	switch {
	case reply.Error != "":
		return
	case reply.Returned:
		p.removeSeat(replaced)
		p.log.Info("player returned", "name", seat.member.Name, "seat", reply.Number)
	case reply.Number != 0:
		p.log.Info("player joined", "name", seat.member.Name, "seat", reply.Number)
	}
	p.seats = append(p.seats, seat)
	seat.grant(reply.Number)
	p.room.startIfReady(p.match)
}

func (p *runnerParent) left(event *runner.Left) {
	if event.Number != 0 {
		p.log.Info("player left", "name", p.seat(event.Seat).member.Name, "seat", event.Number)
	}
	p.removeSeat(event.Seat)
}

func (p *runnerParent) ticked(event *runner.Ticked) {
	p.settings.CountTick(event.Took)
	if !p.isWaiting && !p.match.isOver() {
		p.playedTicks++
		if p.playedTicks == recoveredTicks {
			p.room.failures.forgetLost()
		}
	}
	if event.Clock%motion.TickRate == 0 && !p.match.isOver() {
		p.warnOfDisk()
	}
}

// warnOfDisk warns each seat once, those that come later too, and tells the same ones when the trouble is over.
func (p *runnerParent) warnOfDisk() {
	failing := p.settings.Storage.Failing()
	for _, seat := range p.seats {
		switch {
		case failing && !seat.warnedOfDisk:
			seat.member.Send(&protocol.Chat{Text: diskFailing})
		case !failing && seat.warnedOfDisk:
			seat.member.Send(&protocol.Chat{Text: diskWorking})
		}
		seat.warnedOfDisk = failing
	}
}

func (p *runnerParent) ended(event *runner.Ended) {
	p.match.finished.Store(event.Outcome != "")
	p.room.failures.forgetAll()
	p.room.endMatch(p.match)
	p.journal.end(event, p.room.announceRun)
	p.log.Info("match ended", "outcome", cmp.Or(event.Outcome, "abandoned"), "ticks", event.Ticks, "hash", event.Hash)
	p.settings.SaveLog(event.InputLog)
}

// crashed closes the room even if the log panics too.
func (p *runnerParent) crashed(event *runner.Crashed) {
	defer crash.Contain(p.log, "cleaning up after a crash failed")
	defer p.room.closeAsCrashed()
	p.log.Error(event.Message, "error", event.Error, "stack", event.Stack)
}
