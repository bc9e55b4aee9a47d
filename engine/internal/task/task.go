package task

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// Task is a script that can sleep, or the handler of an event. Once it has ended, it keeps nothing else alive.
type Task struct {
	Script
	ending

	owner            *Owner
	scope            *scope          // if set, it owns what the task starts, and ends when the task is cancelled
	thread           *sandbox.Thread // nil for a handler
	event            *event          // that it handles, or waits for
	inOwner, inPayer link[*Task]
	failed           bool

	sleeps   int // counts them, so that a wakeUp can tell that it is stale
	awaiting int // how many endings, or waitingForTime or waitingForEvent
	wakeTick int // the tick of its timer
	timer    link[*Task]
	waits    []link[*Task]
}

// Owner returns what a task that has not ended ends with.
func (t *Task) Owner() *Owner { return t.owner }

// Failed tells whether an error ended it.
func (t *Task) Failed() bool { return t.failed }

// IsScope tells whether StartScope made it.
func (t *Task) IsScope() bool { return t.scope != nil }

// Start runs a script as a task, up to its first sleep. If the owner has ended, so does the task then.
func (s *Scheduler) Start(script Script, owner *Owner, args ...lua.LValue) *Task {
	return s.begin(s.newTask(script, owner), args)
}

// StartScope is Start for a task that owns what it starts. Those go on after it has
// returned, until it is cancelled or its own owner ends.
func (s *Scheduler) StartScope(script Script, owner *Owner, args ...lua.LValue) *Task {
	t := s.newTask(script, owner)
	t.scope = newScope(t)
	return s.begin(t, args)
}

func (s *Scheduler) begin(t *Task, args []lua.LValue) *Task {
	if t.Payer.Off {
		s.Cancel(t)
		return t
	}
	t.thread = s.vm.NewThread(t.Payer.Account, t.Fn)
	s.resume(t, args...)
	return t
}

func (s *Scheduler) newTask(script Script, owner *Owner) *Task {
	t := &Task{Script: script, owner: owner}
	script.Payer.Tasks++
	script.Payer.tasks.push(&t.inPayer, t)
	owner.tasks.push(&t.inOwner, t)
	return t
}

func (s *Scheduler) resume(t *Task, args ...lua.LValue) {
	script := t.Script // which the task gives up if it is cancelled meanwhile
	owner := t.owner
	if t.IsScope() {
		owner = &t.scope.Owner
	}
	s.stopWaiting(t)
	outer := s.enter(frame{t.Payer, t.Label, owner, t})
	t.sleeps++
	done, err := t.thread.Resume(args...)
	s.leave(outer)
	t.failed = err != nil
	s.reportOutcome(script, err)
	switch {
	case t.ended:
	case t.owner.ended:
		s.Cancel(t)
	case done && t.IsScope():
		s.finish(t)
		t.scope.releaseIfDone()
	case done:
		s.finish(t)
		t.detach()
	}
}

// Cancel ends a task, and its scope. One that is running goes on to its next sleep.
func (s *Scheduler) Cancel(t *Task) {
	if t.IsScope() {
		t = t.scope.successor.get()
	}
	if t.thread != nil {
		t.thread.Discard()
	}
	s.finish(t)
	if t.IsScope() {
		s.End(&t.scope.Owner)
	}
	t.detach()
}

func (s *Scheduler) finish(t *Task) {
	if t.ended {
		return
	}
	t.Payer.Tasks--
	t.thread, t.Fn = nil, nil
	s.stopWaiting(t)
	s.markEnded(&t.ending)
	if t.event != nil {
		s.dropHandler(t)
	}
}

// detach takes a task that is over from its mod and its owner.
func (t *Task) detach() {
	owner := t.owner
	if owner == nil {
		return
	}
	t.owner = nil
	t.inPayer.remove()
	t.inOwner.remove()
	owner.releaseIfDone()
}

// SwitchOff cancels all of a mod's tasks and handlers, and sets Off.
func (s *Scheduler) SwitchOff(payer *Payer) {
	for !payer.tasks.empty() {
		s.Cancel(payer.tasks.first.item)
	}
	payer.Off = true
}

// Place returns where a task is asleep.
func (t *Task) Place() (file string, line int) {
	if t.thread == nil {
		return "", 0
	}
	return t.thread.Where()
}

// CountMemory adds what a mod's tasks and handlers hold, but for their threads, which the sandbox knows.
func (p *Payer) CountMemory(census *sandbox.Census) {
	const waitBytes = 32
	for k := p.tasks.first; k != nil; k = k.next {
		t := k.item
		census.Add(len(t.waits) * waitBytes)
		if t.thread == nil && !t.ended {
			census.Visit(t.Fn)
		}
	}
}
