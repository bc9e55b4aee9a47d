package workshop

import (
	"sync"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

const (
	// Ghosts are this many ticks apart, out to ghostReach either side of now.
	ghostTicks = 15
	ghostReach = 3 * ghostTicks
)

type jobKind uint8

const (
	seekJob    jobKind = iota // returns a match at the tick
	ghostJob                  // returns the ghosts of the entity around the tick
	prepareJob                // returns nothing, but says that a section has begun at the tick
)

// job is something that takes playing a log again.
type job struct {
	kind jobKind
	mods *engine.Library
	// log must be the same as that of the jobs before, up to the earliest tick that was sought since.
	log    *engine.Log
	tick   int
	entity scene.ID
}

// result is that of a job that was not overtaken by another.
type result struct {
	job
	rerun  *engine.Rerun // of a seekJob
	ghosts []protocol.Ghost
	err    error
}

func (r *result) discard() {
	if r.rerun != nil {
		r.rerun.Match().Close()
	}
}

// rewinder plays matches again, on a goroutine of its own. Lua's tasks cannot be copied, so the only way back is
// from the start. To hide that, it uses its idle time to bring a spare match to the beginning of the present section.
type rewinder struct {
	setup   engine.Setup
	parent  runner.Parent // is told of a crash
	jobs    chan job
	results chan result
	stopped chan struct{}
	stop    func()
	start   sync.Once
	running sync.WaitGroup

	// The rest belongs to its goroutine.
	spare     *engine.Rerun
	spareMods *engine.Library
}

// newRewinder returns one that must be closed. Its goroutine starts with its first job.
func newRewinder(setup engine.Setup, parent runner.Parent) *rewinder {
	r := &rewinder{
		setup:   setup,
		parent:  parent,
		jobs:    make(chan job, 1),
		results: make(chan result),
		stopped: make(chan struct{}),
	}
	r.stop = sync.OnceFunc(func() { close(r.stopped) })
	return r
}

// ask replaces the job that is being worked on. Only one goroutine may call it.
func (r *rewinder) ask(next job) {
	r.start.Do(func() {
		r.running.Go(func() { runner.Guard(r.parent, "a rewind crashed", r.run) })
	})
	select {
	case <-r.jobs:
	default:
	}
	r.jobs <- next
}

// close stops the goroutine, and waits for it.
func (r *rewinder) close() {
	r.stop()
	r.running.Wait()
}

func (r *rewinder) run() {
	defer r.discardSpare()
	for {
		select {
		case next := <-r.jobs:
			sectionStart, usedSpare := r.do(next)
			if usedSpare {
				r.do(job{kind: prepareJob, mods: next.mods, log: next.log, tick: sectionStart})
			}
		case <-r.stopped:
			return
		}
	}
}

// do tells whether it has used the spare up, and where the section that the spare was in began.
func (r *rewinder) do(j job) (sectionStart int, usedSpare bool) {
	from := j.tick
	if j.kind != seekJob {
		from = max(0, from-ghostReach)
	}
	if err := r.loadSpare(j, from); err != nil {
		r.deliver(result{job: j, err: err})
		return 0, false
	}
	arrived := r.stepSpareTo(from)
	if !arrived || j.kind == prepareJob {
		return 0, false
	}
	_, sectionStart = r.spare.Match().Section()
	done := result{job: j}
	if j.kind == seekJob {
		done.rerun = r.spare
		r.spare = nil
	} else {
		done.ghosts = r.findGhosts(j)
		r.discardSpare()
		if done.ghosts == nil {
			return 0, false
		}
	}
	r.deliver(done)
	return sectionStart, true
}

// loadSpare makes sure that the spare has a job's mods and log, and has not passed a tick.
func (r *rewinder) loadSpare(j job, tick int) error {
	if r.spare != nil && (r.spareMods != j.mods || r.spare.Match().Tick() > tick) {
		r.discardSpare()
	}
	if r.spare == nil {
		spare, err := engine.NewRerun(j.mods, j.log, r.setup)
		if err != nil {
			return err
		}
		r.spare = spare
		r.spareMods = j.mods
	}
	r.spare.Extend(j.log)
	return nil
}

func (r *rewinder) discardSpare() {
	if r.spare != nil {
		r.spare.Match().Close()
		r.spare = nil
	}
}

func (r *rewinder) deliver(done result) {
	select {
	case r.results <- done:
	case <-r.stopped:
		done.discard()
	}
}

// stepSpareTo stops at the match's end, and gives up for a newer job.
func (r *rewinder) stepSpareTo(tick int) (arrived bool) {
	match := r.spare.Match()
	for match.Tick() < tick && match.Outcome() == "" {
		select {
		case <-r.stopped:
			return false
		default:
		}
		if len(r.jobs) > 0 {
			return false
		}
		r.spare.Step()
	}
	return true
}

// findGhosts returns nil if it was overtaken.
func (r *rewinder) findGhosts(j job) []protocol.Ghost {
	match := r.spare.Match()
	ghosts := []protocol.Ghost{}
	for offset := -ghostReach; offset <= ghostReach; offset += ghostTicks {
		if arrived := r.stepSpareTo(j.tick + offset); !arrived {
			return nil
		}
		if offset != 0 && match.Tick() == j.tick+offset {
			seen := match.Inspect(j.entity)
			ghosts = append(ghosts, protocol.Ghost{Ticks: offset, Pose: seen.Pose, Look: seen.Look, Shots: seen.Shots})
		}
	}
	return ghosts
}
