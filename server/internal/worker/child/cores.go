package child

// Go shares its processors out in turns of 10 ms, so a few slow matches would make every other miss its ticks.
// Each slow one therefore gets a processor of its own while it works. That leaves the sharing to the operating
// system, which serves first the threads that use least.

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/perilune-engine/perilune/server/internal/worker/confine"
)

// lightProcessors is how many the light matches share. More would only wake each other.
const lightProcessors = 2

// cores keeps GOMAXPROCS above the number of slow calls. Any goroutine may use it.
type cores struct {
	mutex    sync.Mutex
	isActive bool // the process is the worker's own
	borrowed int
	peak     int // since the last shrink
	extra    int // that there are
}

func (c *cores) start() {
	c.isActive = true
	runtime.GOMAXPROCS(lightProcessors)
}

// borrow calls a function that will keep a processor busy.
func (c *cores) borrow(do func()) {
	c.count(1)
	defer c.count(-1)
	do()
	confine.AwaitEvents()
}

func (c *cores) count(change int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.borrowed += change
	c.peak = max(c.peak, c.borrowed)
	if c.peak > c.extra {
		c.setExtra(c.peak)
	}
}

// shrink gives back the processors that nothing has borrowed lately. Each change stops all matches for a moment.
func (c *cores) shrink() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.peak < c.extra {
		c.setExtra(c.peak)
	}
	c.peak = c.borrowed
}

func (c *cores) setExtra(extra int) {
	c.extra = extra
	if c.isActive {
		runtime.GOMAXPROCS(lightProcessors + extra)
	}
}

// slowThread runs a job's excessive work at a low priority. A thread cannot get its priority back, so the job keeps
// one for that alone, from when it is first needed.
type slowThread struct {
	work    chan func()
	results chan any // what the work has panicked with, or nil
}

func (t *slowThread) run(do func()) {
	if t.work == nil {
		t.work = make(chan func())
		t.results = make(chan any)
		go t.serve()
	}
	t.work <- do
	if cause := <-t.results; cause != nil {
		panic(cause)
	}
}

func (t *slowThread) serve() {
	runtime.LockOSThread() // and never unlocked, so that the thread ends with the goroutine
	confine.LowerThreadPriority()
	for do := range t.work {
		t.results <- catchPanic(do)
	}
}

func catchPanic(do func()) (cause any) {
	defer func() {
		if reason := recover(); reason != nil {
			cause = fmt.Sprintf("%v\n%s", reason, debug.Stack())
		}
	}()
	do()
	return nil
}

func (t *slowThread) stop() {
	if t.work != nil {
		close(t.work)
	}
}
