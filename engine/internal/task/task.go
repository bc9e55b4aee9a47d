package task

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// Task is a script that can sleep, or the handler of an event.
type Task struct {
	Script
	ending
	// Scope, if set, owns what the task starts, and ends when the task is cancelled.
	Scope *Owner

	owner    *Owner
	thread   *sandbox.Thread // nil for a handler
	event    *event          // that it handles
	sleep    int             // counts its sleeps
	awaiting int             // how many endings, or one of the two below
}

// Owner returns what it ends with.
func (t *Task) Owner() *Owner { return t.owner }

const (
	waitingForTime  = -1
	waitingForEvent = -2
)

// Ending is something that a task can wait out: an Owner or a Task.
type Ending interface{ end() *ending }

type ending struct {
	ended   bool
	waiters []wakeUp
}

func (e *ending) end() *ending { return e }

// Ended tells whether it is over.
func (e *ending) Ended() bool { return e.ended }

// Owner is what tasks and handlers end with: an entity, a scope or the match.
type Owner struct {
	ending
	// Within is the scope that this one was opened in, or that its entity was spawned in.
	Within *Owner
	// Root, if set, is the owner of the entity's run that this one is, or was opened by.
	Root  *Owner
	scope bool
	tasks []*Task
}

// Scope returns o if it is a scope, or else the one that it is within, if any.
func (o *Owner) Scope() *Owner {
	if o.scope {
		return o
	}
	return o.Within
}

// Inside tells whether o is a scope, or within it at any depth.
func (o *Owner) Inside(scope *Owner) bool {
	for o != nil && o != scope {
		o = o.Within
	}
	return o != nil
}

// Start runs a script as a task, up to its first sleep. If the owner has ended, so does the task then.
func (s *Scheduler) Start(script Script, owner *Owner, args ...lua.LValue) *Task {
	return s.begin(s.newTask(script, owner), args)
}

// StartScope is Start for a task that owns what it starts. Those go on after it has
// returned, until it is cancelled or its own owner ends.
func (s *Scheduler) StartScope(script Script, owner *Owner, args ...lua.LValue) *Task {
	t := s.newTask(script, owner)
	t.Scope = &Owner{Within: owner.Scope(), Root: owner.Root, scope: true}
	return s.begin(t, args)
}

func (s *Scheduler) begin(t *Task, args []lua.LValue) *Task {
	if t.Mod.Off {
		s.Cancel(t)
		return t
	}
	t.thread = s.vm.NewThread(t.Mod.Account, t.Fn)
	s.resume(t, args...)
	return t
}

func (s *Scheduler) newTask(script Script, owner *Owner) *Task {
	t := &Task{Script: script, owner: owner}
	script.Mod.Tasks++
	script.Mod.tasks = appendLive(script.Mod.tasks, t, (*Task).over)
	owner.tasks = appendLive(owner.tasks, t, (*Task).over)
	return t
}

// appendLive sweeps a list whenever it would have to grow, so what is dead in it never piles up.
func appendLive[T any](list []T, item T, dead func(T) bool) []T {
	if len(list) == cap(list) {
		list = slices.DeleteFunc(list, dead)
		list = slices.Grow(list, len(list))
	}
	return append(list, item)
}

func (t *Task) over() bool { return t.ended && (t.Scope == nil || t.Scope.Idle()) }

// Idle tells whether it has no task or handler left.
func (o *Owner) Idle() bool {
	return o.ended || !slices.ContainsFunc(o.tasks, func(t *Task) bool { return !t.over() })
}

func (s *Scheduler) resume(t *Task, args ...lua.LValue) {
	script := t.Script // which the task gives up if it is cancelled meanwhile
	outer := s.enter(frame{t.Mod, t.Label, cmp.Or(t.Scope, t.owner), t})
	t.sleep++
	done, err := t.thread.Resume(args...)
	s.enter(outer)
	s.judge(script, err)
	if t.owner.ended {
		s.Cancel(t)
	} else if done {
		s.finish(t)
	}
}

// Cancel ends a task, and its scope. One that is running goes on to its next sleep.
func (s *Scheduler) Cancel(t *Task) {
	if t.thread != nil && !t.ended {
		t.thread.Discard()
	}
	if s.finish(t); t.Scope != nil {
		s.End(t.Scope)
	}
}

func (s *Scheduler) finish(t *Task) {
	if !t.ended {
		t.Mod.Tasks--
		t.thread, t.Fn = nil, nil
		if t.event != nil {
			t.event.untidy = true
		}
		s.announce(&t.ending)
	}
}

// SwitchOff cancels all of a mod's tasks and handlers, and sets Off.
func (s *Scheduler) SwitchOff(mod *Mod) {
	for _, t := range mod.tasks {
		s.Cancel(t)
	}
	mod.tasks, mod.Off = nil, true
}

// End cancels all that an owner has.
func (s *Scheduler) End(o *Owner) {
	if o.ended {
		return
	}
	s.announce(&o.ending)
	for _, t := range o.tasks {
		s.Cancel(t)
	}
	o.tasks = nil
}

func (s *Scheduler) announce(e *ending) {
	e.ended = true
	for _, w := range e.waiters {
		if w.stale() {
			continue
		}
		if w.task.awaiting--; w.task.awaiting == 0 {
			s.ready = append(s.ready, w)
		}
	}
	e.waiters = nil
}

// Sleep makes the running task, which must then yield, wake in a number of ticks.
func (s *Scheduler) Sleep(ticks int) { s.suspend(waitingForTime, ticks) }

// Await makes the running task, which must then yield, wake with true once all of some
// things have ended, or with false after a timeout that is not 0. None may have ended yet.
func (s *Scheduler) Await(endings []Ending, timeout int) {
	w := s.suspend(len(endings), timeout)
	for _, e := range endings {
		e.end().waiters = appendLive(e.end().waiters, w, wakeUp.stale)
	}
}

func (s *Scheduler) suspend(awaiting, ticks int) wakeUp {
	t := s.frame.task
	t.awaiting = awaiting
	w := wakeUp{t, t.sleep, s.now + ticks}
	if ticks > 0 {
		slot := &s.wheel[w.tick%len(s.wheel)]
		*slot = append(*slot, w)
	}
	return w
}

// Place returns where a task is asleep.
func (t *Task) Place() (file string, line int) {
	if t.thread == nil {
		return "", 0
	}
	return t.thread.Where()
}

// Places yields where each task of an owner, and of its scopes, is asleep.
func (o *Owner) Places(yield func(file string, line int)) {
	for _, t := range o.tasks {
		if t.thread != nil && !t.ended {
			yield(t.Place())
		}
		if t.Scope != nil {
			t.Scope.Places(yield)
		}
	}
}
