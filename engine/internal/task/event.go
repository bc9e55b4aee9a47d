package task

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

type event struct {
	// handlers is replaced, never changed in place, so an Emit can go on reading its own.
	handlers []*Task
	untidy   bool
	waiters  []wakeUp
}

func (s *Scheduler) event(name string) *event {
	e := s.events[name]
	if e == nil {
		e = &event{}
		s.events[name] = e
	}
	if e.untidy {
		e.handlers, e.untidy = slices.DeleteFunc(slices.Clone(e.handlers), (*Task).Ended), false
	}
	return e
}

// On calls a script at each Emit of an event, until it is cancelled or its owner ends.
func (s *Scheduler) On(name string, script Script, owner *Owner) *Task {
	e := s.event(name)
	s.vm.Charge(len(e.handlers))
	t := s.newTask(script, owner)
	t.event = e
	place := len(e.handlers)
	for place > 0 && e.handlers[place-1].Mod.Order > script.Mod.Order {
		place--
	}
	if place < len(e.handlers) {
		e.handlers = slices.Clip(e.handlers)
	}
	if e.handlers = slices.Insert(e.handlers, place, t); owner.ended {
		s.Cancel(t)
	}
	return t
}

// AwaitEvent makes the running task, which must then yield, wake with true and an
// event's values, or with false after a timeout that is not 0.
func (s *Scheduler) AwaitEvent(name string, timeout int) {
	e := s.event(name)
	e.waiters = appendLive(e.waiters, s.suspend(waitingForEvent, timeout), wakeUp.stale)
}

// Emit calls an event's handlers in the order of their mods, and then resumes the
// tasks that were waiting for it.
func (s *Scheduler) Emit(name string, values ...lua.LValue) {
	s.EmitBy(name, values, func(handler *Task) { s.Call(handler.Script, handler.owner, values...) })
}

// EmitBy is Emit, with the calling of each handler left to a function.
func (s *Scheduler) EmitBy(name string, values []lua.LValue, call func(handler *Task)) {
	if s.events[name] == nil {
		return
	}
	e := s.event(name)
	waiters := e.waiters
	e.waiters = nil
	for _, handler := range e.handlers {
		if !handler.ended {
			call(handler)
		}
	}
	for _, w := range waiters {
		if !w.stale() {
			s.resume(w.task, append([]lua.LValue{lua.LTrue}, values...)...)
		}
	}
	if len(e.handlers) == 0 && len(e.waiters) == 0 && s.events[name] == e {
		delete(s.events, name)
	}
}

// SortHandlers restores the order of handlers after a reload: by mod, and within one, those that are early first.
func (s *Scheduler) SortHandlers(early func(*Task) bool) {
	rank := func(handler *Task) int {
		if early(handler) {
			return 2 * handler.Mod.Order
		}
		return 2*handler.Mod.Order + 1
	}
	for name := range s.events {
		e := s.event(name)
		e.handlers = slices.SortedStableFunc(slices.Values(e.handlers), func(a, b *Task) int { return rank(a) - rank(b) })
		if len(e.handlers) == 0 && !slices.ContainsFunc(e.waiters, func(w wakeUp) bool { return !w.stale() }) {
			delete(s.events, name)
		}
	}
}

// VisitHandlers visits the function of each of a mod's handlers, in no order.
func (s *Scheduler) VisitHandlers(mod *Mod, visit func(lua.LValue)) {
	for _, e := range s.events {
		for _, handler := range e.handlers {
			if handler.Mod == mod && !handler.ended {
				visit(handler.Fn)
			}
		}
	}
}
