// Package task runs the scripts of a match: callbacks, tasks that sleep, and events.
// Each belongs to a mod, which pays for it, and to an owner, with which it ends.
//
// Start with Scheduler: Call runs a callback, Start a task, and Emit the handlers of an event.
package task

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// Payer is a mod, as that which pays for its scripts.
type Payer struct {
	Account *sandbox.Account
	Order   int // in loading
	Tasks   int // that have not ended, handlers included
	// Ceiling is the most that its account may have spent by the end of a call.
	Ceiling int64
	// Off keeps its scripts from running.
	Off bool

	tasks list[*Task]
}

// Label is what a profile books a script's cost to.
type Label struct{ Mod, Name string }

// Script is a function and its mod.
type Script struct {
	Fn    *sandbox.Function
	Payer *Payer
	Label *Label // nil unless there is a profile
}

// Monitor hears of what scripts do wrong.
type Monitor interface {
	// Failed is given a script's error. The scheduler goes on.
	Failed(payer *Payer, err *sandbox.Error)
	// Overspent is given the script that took its mod over its Ceiling.
	Overspent(script Script)
}

// Scheduler runs scripts. It is never entered by two goroutines.
type Scheduler struct {
	// Match owns what lasts as long as the match does.
	Match Owner
	// Monitor must be set before a script is called or started.
	Monitor Monitor
	// Switched, if set, is told whenever another script takes over, or with nil, the engine.
	Switched func(*Label)

	vm    *sandbox.VM
	now   int
	frame frame
	// wheel files sleepers under their waking tick, modulo its length.
	wheel      [256]list[*Task]
	ready      []wakeUp
	prefetched int // so that the reads are not compiled away
	events     map[string]*event
	searches   int
}

// frame is what is running.
type frame struct {
	payer *Payer
	label *Label
	owner *Owner
	task  *Task // nil in a callback
}

// NewScheduler returns a scheduler with no tasks.
func NewScheduler(vm *sandbox.VM) *Scheduler {
	s := &Scheduler{vm: vm, events: map[string]*event{}}
	s.frame.owner = &s.Match
	return s
}

// Payer returns the mod whose script is running, or nil.
func (s *Scheduler) Payer() *Payer { return s.frame.payer }

// Owner returns the owner of the script that is running.
func (s *Scheduler) Owner() *Owner { return s.frame.owner }

// Label returns the label of the script that is running, or nil.
func (s *Scheduler) Label() *Label { return s.frame.label }

// enter makes a frame the one that runs, and returns the one that did.
func (s *Scheduler) enter(next frame) (outer frame) {
	outer = s.frame
	next.owner.running++
	s.switchTo(next)
	return outer
}

// leave undoes enter.
func (s *Scheduler) leave(outer frame) {
	owner := s.frame.owner
	s.switchTo(outer)
	owner.running--
	owner.releaseIfDone()
}

func (s *Scheduler) switchTo(next frame) {
	s.frame = next
	if s.Switched != nil {
		s.Switched(next.label)
	}
}

// reportOutcome tells the Monitor of a failure or of overspending, after each callback and each turn of a task.
func (s *Scheduler) reportOutcome(script Script, err *sandbox.Error) {
	if err != nil {
		s.Monitor.Failed(script.Payer, err)
	}
	if !script.Payer.Off && script.Payer.Account.Spent() > script.Payer.Ceiling {
		s.Monitor.Overspent(script)
	}
}

// Try runs a script to its end, on behalf of an owner. The results last until the next call.
func (s *Scheduler) Try(script Script, owner *Owner, args ...lua.LValue) ([]lua.LValue, *sandbox.Error) {
	outer := s.enter(frame{script.Payer, script.Label, owner, nil})
	results, err := s.vm.Call(script.Payer.Account, script.Fn, args...)
	s.leave(outer)
	return results, err
}

// Call is Try for a callback, whose error is reported and goes no further.
func (s *Scheduler) Call(script Script, owner *Owner, args ...lua.LValue) {
	if !script.Payer.Off {
		_, err := s.Try(script, owner, args...)
		s.reportOutcome(script, err)
	}
}

// Now returns the tick that SetTick last gave.
func (s *Scheduler) Now() int { return s.now }

// SetTick tells the time, from which sleeps are counted.
func (s *Scheduler) SetTick(now int) { s.now = now }

// Wake resumes the tasks whose time has come, in the order in which they were filed.
func (s *Scheduler) Wake() {
	for k := s.wheel[s.now%len(s.wheel)].first; k != nil; {
		t := k.item
		k = k.next
		if t.wakeTick <= s.now {
			t.timer.remove()
			s.ready = append(s.ready, wakeUp{t, t.sleeps})
		}
	}
	s.Drain()
}

// prefetch reads a little of each task that is ready. They have dropped out of the CPU's cache while asleep,
// and in a short loop the CPU fetches many at once. So each loop goes one pointer deeper than the last.
func (s *Scheduler) prefetch() (ignored int) {
	for depth := range sandbox.PrefetchDepths {
		for _, w := range s.ready {
			if !w.stale() {
				ignored += w.task.owner.running + w.task.thread.Prefetch(depth)
			}
		}
	}
	return ignored
}

// Drain resumes the tasks that have nothing left to wait for. Those that they free in
// turn wait for the next Drain, so that no chain of them can hold up a tick.
func (s *Scheduler) Drain() {
	count := len(s.ready)
	s.prefetched = s.prefetch()
	for i := range count {
		switch w := s.ready[i]; {
		case w.stale():
		case w.task.awaiting == waitingForTime:
			s.resume(w.task)
		default:
			s.resume(w.task, lua.LBool(w.task.awaiting == 0))
		}
	}
	rest := copy(s.ready, s.ready[count:])
	clear(s.ready[rest:])
	s.ready = s.ready[:rest]
}
