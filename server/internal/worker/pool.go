// Package worker runs matches, and checks of mods, in child processes. So no Lua runs beside the server's keys and
// its database, and whatever a mod does ends at most a worker.
//
// Start at [Pool.Open], which gives a [Job] to a process. Package link is what the two say to each other, package
// child is the inside of a worker, and package confine is what the operating system holds it to.
package worker

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker/link"
)

// idleTime is how long a worker with no job is kept for the next.
const idleTime = 30 * time.Second

// prepareAfter keeps the making of a worker from slowing the opening that has called for it.
const prepareAfter = 100 * time.Millisecond

var errClosed = errors.New("the server is stopping")

// Settings is what all of a server's workers share.
type Settings struct {
	// InProcess makes each worker some goroutines, for where no program can be started. Nothing then confines them.
	InProcess   bool
	Jobs        int // the most in one worker
	MemoryBytes int // of each
	// Patience is how long a worker may be silent. One of its jobs may be for a few times as long.
	Patience time.Duration
	Log      *slog.Logger
	// KeepMod and KeptFile are those of storage.Cache.
	KeepMod  func(content string, files func() map[string][]byte)
	KeptFile func(hash string) ([]byte, error)
}

// Pool is a server's workers. Any goroutine may use it.
type Pool struct {
	settings  Settings
	running   sync.WaitGroup
	preparing sync.Mutex // is held during the trial of a worker that is made ahead of need
	guards    atomic.Pointer[string]

	mutex     sync.Mutex
	processes []*process
	lastJob   int
	closed    bool
	// A worker with the mods of this game always stands ready.
	standingGame, standingMods string
	past                       Stats // of the workers that have ended
}

// Stats is what a pool's workers have used.
type Stats struct {
	Workers, Failures, MemoryBytes int
	CPU                            time.Duration
}

// NewPool returns one with no workers yet. It must be closed.
func NewPool(settings Settings) *Pool { return &Pool{settings: settings} }

// Opening describes a match to open.
type Opening struct {
	Spec     runner.Spec
	Mods     *engine.Library
	OldMods  []string // the ids of those that its journal has, which may no longer be installed
	Workshop bool
	Alone    bool // it shares its worker with no other
}

// Open gives a match to a worker. The parent is sent its events, from runner.Loaded on, and at last Closed.
func (p *Pool) Open(opening Opening, parent Parent) (*Job, error) {
	listing := opening.Mods.ListForGame(opening.Spec.Game)
	job := newJob(p, opening.Mods, listing, parent)
	job.allowMods(opening.OldMods)
	job.game = opening.Spec.Game
	job.isResumed = opening.Spec.Resume != nil
	p.keepMods(opening.Mods, listing)
	first := &link.Open{Spec: opening.Spec, Mods: listing, Workshop: opening.Workshop}
	where := inOldest
	if opening.Alone {
		where = alone
	}
	if err := p.place(job, listing, where, first); err != nil {
		return nil, err
	}
	if !opening.Alone && p.settings.Jobs > 1 && p.isNearlyFull(listing) {
		p.running.Go(func() { p.prepareWorker(opening, listing) })
	}
	return job, nil
}

// prepareWorker has a trial make the next worker fetch and compile some mods, before any player waits for that.
func (p *Pool) prepareWorker(opening Opening, listing engine.Listing) {
	time.Sleep(prepareAfter)
	if locked := p.preparing.TryLock(); !locked {
		return
	}
	defer p.preparing.Unlock()
	if p.isNearlyFull(listing) {
		opening.Spec.Resume = nil
		_, _ = p.try(opening.Mods, opening.Spec, inNew, func(engine.Fault) {})
	}
}

// isNearlyFull tells whether the workers with some mods have at most a quarter of one's places left.
func (p *Pool) isNearlyFull(listing engine.Listing) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	mods, places := modsKey(listing), 0
	for _, each := range p.processes {
		if each.mods == mods && each.hasPlace() {
			places += p.settings.Jobs - each.jobCount()
		}
	}
	return places <= p.settings.Jobs/4
}

func modsKey(listing engine.Listing) string { return strings.Join(listing.IDs(), " ") }

func (p *Pool) keepMods(mods *engine.Library, listing engine.Listing) {
	for _, m := range listing.Mods {
		p.settings.KeepMod(m.Content, func() map[string][]byte { return mods.Contents(m.ID) })
	}
}

// placement is which worker a job goes to.
type placement int

const (
	inOldest placement = iota // that has a place, or else a new one
	inNew                     // which later jobs may share
	alone
)

// place gives a job to a worker that has only ever had the same mods.
func (p *Pool) place(job *Job, listing engine.Listing, where placement, first any) (err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		return errClosed
	}
	mods := modsKey(listing)
	if job.game != "" && job.game == p.standingGame {
		p.standingMods = mods
	}
	chosen := p.withPlace(mods, nil)
	if chosen == nil || where != inOldest {
		chosen, err = startProcess(p, mods, where != alone)
		if err != nil {
			return err
		}
		p.processes = append(p.processes, chosen)
	}
	p.lastJob++
	job.id = p.lastJob
	job.process = chosen
	chosen.add(job, first)
	return nil
}

// withPlace returns the oldest worker, other than one, that could take a job with some mods; or nil.
// Filling the oldest lets the others end. The mutex is held.
func (p *Pool) withPlace(mods string, other *process) *process {
	for _, candidate := range p.processes {
		if candidate != other && candidate.mods == mods && candidate.hasPlace() {
			return candidate
		}
	}
	return nil
}

// retire ends a worker that has no job, unless it is the one that stands ready.
func (p *Pool) retire(idle *process) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	isStanding := idle.isShared && idle.mods == p.standingMods && p.withPlace(idle.mods, idle) == nil
	if idle.jobCount() == 0 && (!isStanding || !idle.hasPlace()) {
		idle.stop(nil)
	}
}

// remove is for a worker that has ended. It gets no job from then on.
func (p *Pool) remove(ended *process, hasFailed bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.processes = slices.DeleteFunc(p.processes, func(other *process) bool { return other == ended })
	p.past.CPU += ended.lastVitals().CPU
	if hasFailed {
		p.past.Failures++
	}
}

// Stats returns the figures that the workers last gave, which they do every second while they have a job.
func (p *Pool) Stats() Stats {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	stats := p.past
	stats.Workers = len(p.processes)
	for _, each := range p.processes {
		vitals := each.lastVitals()
		stats.MemoryBytes += vitals.MemoryBytes
		stats.CPU += vitals.CPU
	}
	return stats
}

// Guards names those of the operating system that hold the workers. It is "" until one has answered.
func (p *Pool) Guards() string {
	if guards := p.guards.Load(); guards != nil {
		return *guards
	}
	return ""
}

// Worker describes one process.
type Worker struct {
	PID, Jobs, MemoryBytes int
	Mods                   string // their ids
}

// Workers returns them all, the oldest first.
func (p *Pool) Workers() (workers []Worker) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, each := range p.processes {
		memory := each.lastVitals().MemoryBytes
		workers = append(workers, Worker{PID: each.program.pid, Jobs: each.jobCount(), MemoryBytes: memory, Mods: each.mods})
	}
	return workers
}

// Close ends every worker, with any job that it still has, and waits for that.
func (p *Pool) Close() {
	p.mutex.Lock()
	p.closed = true
	for _, each := range p.processes {
		each.stop(nil)
	}
	p.mutex.Unlock()
	p.running.Wait()
}
