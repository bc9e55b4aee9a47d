package task

// What a task sleeps on. It is linked into each list that can wake it, and out of all once it wakes or ends.

const (
	waitingForTime  = -1
	waitingForEvent = -2
)

// Ending is something that a task can wait out: an Owner or a Task.
type Ending interface{ end() *ending }

type ending struct {
	ended   bool
	waiters list[*Task]
}

func (e *ending) end() *ending { return e }

// Ended tells whether it is over.
func (e *ending) Ended() bool { return e.ended }

// wakeUp is stale if the task has woken or ended since it was made.
type wakeUp struct {
	task   *Task
	sleeps int
}

func (w wakeUp) stale() bool { return w.task.ended || w.task.sleeps != w.sleeps }

func (s *Scheduler) markEnded(e *ending) {
	e.ended = true
	for !e.waiters.empty() {
		t := e.waiters.first.item
		e.waiters.first.remove()
		t.awaiting--
		if t.awaiting == 0 {
			s.ready = append(s.ready, wakeUp{t, t.sleeps})
		}
	}
}

// Sleep makes the running task, which must then yield, wake in a number of ticks.
func (s *Scheduler) Sleep(ticks int) { s.suspend(waitingForTime, ticks) }

// Await makes the running task, which must then yield, wake with true once all of some
// things have ended, or with false after a timeout that is not 0. None may have ended yet.
func (s *Scheduler) Await(endings []Ending, timeout int) {
	t := s.suspend(len(endings), timeout)
	if t == nil {
		return
	}
	t.waits = make([]link[*Task], len(endings))
	for i, e := range endings {
		e.end().waiters.push(&t.waits[i], t)
	}
}

// suspend returns the running task, or nil if it has been cancelled and so will never wake.
func (s *Scheduler) suspend(awaiting, ticks int) *Task {
	t := s.frame.task
	if t.ended {
		return nil
	}
	t.awaiting = awaiting
	if ticks > 0 {
		t.wakeTick = s.now + ticks
		s.wheel[t.wakeTick%len(s.wheel)].push(&t.timer, t)
	}
	return t
}

func (s *Scheduler) stopWaiting(t *Task) {
	t.timer.remove()
	if t.waits == nil {
		return
	}
	for i := range t.waits {
		t.waits[i].remove()
	}
	if t.event != nil {
		s.forgetIfUnused(t.event)
	}
	t.waits, t.event = nil, nil
}
