package task

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// event exists only while something listens to it.
type event struct {
	name string
	// handlers is replaced, never changed in place, so an Emit can go on reading its own.
	handlers []*Task
	ended    int // of the handlers
	waiters  list[*Task]
}

func (s *Scheduler) event(name string) *event {
	e := s.events[name]
	if e == nil {
		e = &event{name: name}
		s.events[name] = e
	}
	return e
}

func (s *Scheduler) forgetIfUnused(e *event) {
	if len(e.handlers) == 0 && e.waiters.empty() && s.events[e.name] == e {
		delete(s.events, e.name)
	}
}

// dropHandler is given one that has just ended. Such are swept out once they are the majority.
func (s *Scheduler) dropHandler(t *Task) {
	e := t.event
	t.event = nil
	e.ended++
	if e.ended == len(e.handlers) {
		e.handlers = nil
		e.ended = 0
		s.forgetIfUnused(e)
	} else if 2*e.ended > len(e.handlers) {
		e.dropEnded()
	}
}

func (e *event) dropEnded() {
	e.handlers = slices.DeleteFunc(slices.Clone(e.handlers), (*Task).Ended)
	e.ended = 0
}

// On calls a script at each Emit of an event, until it is cancelled or its owner ends.
func (s *Scheduler) On(name string, script Script, owner *Owner) *Task {
	if e := s.events[name]; e != nil {
		s.vm.Charge(len(e.handlers) - e.ended)
	}
	e := s.event(name)
	t := s.newTask(script, owner)
	t.event = e
	place := len(e.handlers)
	for place > 0 && e.handlers[place-1].Payer.Order > script.Payer.Order {
		place--
	}
	if place < len(e.handlers) {
		e.handlers = slices.Clip(e.handlers)
	}
	e.handlers = slices.Insert(e.handlers, place, t)
	if owner.ended {
		s.Cancel(t)
	}
	return t
}

// AwaitEvent makes the running task, which must then yield, wake with true and an
// event's values, or with false after a timeout that is not 0.
func (s *Scheduler) AwaitEvent(name string, timeout int) {
	if t := s.suspend(waitingForEvent, timeout); t != nil {
		t.event = s.event(name)
		t.waits = make([]link[*Task], 1)
		t.event.waiters.push(&t.waits[0], t)
	}
}

// Emit calls an event's handlers in the order of their mods, and then resumes the
// tasks that were waiting for it.
func (s *Scheduler) Emit(name string, values ...lua.LValue) {
	s.EmitBy(name, values, func(handler *Task) { s.Call(handler.Script, handler.owner, values...) })
}

// EmitBy is Emit, with the calling of each handler left to a function.
func (s *Scheduler) EmitBy(name string, values []lua.LValue, call func(handler *Task)) {
	e := s.events[name]
	if e == nil {
		return
	}
	var few [8]wakeUp
	waiters := few[:0]
	for !e.waiters.empty() {
		t := e.waiters.first.item
		e.waiters.first.remove()
		waiters = append(waiters, wakeUp{t, t.sleeps})
	}
	for _, handler := range e.handlers {
		if s.vm.Stopped() {
			break // each would fail at once, and at no charge
		}
		if !handler.ended {
			call(handler)
		}
	}
	if len(waiters) == 0 {
		return
	}
	results := append([]lua.LValue{lua.LTrue}, values...)
	for _, w := range waiters {
		if !w.stale() {
			s.resume(w.task, results...)
		}
	}
}

// Handlers returns how many handlers a mod has for an event.
func (s *Scheduler) Handlers(name string, payer *Payer) (count int) {
	if e := s.events[name]; e != nil {
		for _, handler := range e.handlers {
			if handler.Payer == payer && !handler.ended {
				count++
			}
		}
	}
	return count
}

// SortHandlers restores the order of handlers after a reload: by mod, and within one, those that are early first.
func (s *Scheduler) SortHandlers(early func(*Task) bool) {
	rank := func(handler *Task) int {
		if early(handler) {
			return 2 * handler.Payer.Order
		}
		return 2*handler.Payer.Order + 1
	}
	for _, e := range s.events {
		e.dropEnded()
		slices.SortStableFunc(e.handlers, func(a, b *Task) int { return rank(a) - rank(b) })
	}
}
