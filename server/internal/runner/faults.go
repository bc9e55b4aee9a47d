package runner

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/perilune-engine/perilune/engine"
)

// maxFaultLogs is how many faults of one match leave an input log.
const maxFaultLogs = 5

// faultSet is a match's first few script errors. A controller's game may report them again, from another goroutine.
type faultSet struct {
	mutex  sync.Mutex
	seen   []string
	hasNew atomic.Bool
}

func (f *faultSet) add(fault engine.Fault) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if len(f.seen) < maxFaultLogs && !slices.Contains(f.seen, fault.Error()) {
		f.seen = append(f.seen, fault.Error())
		f.hasNew.Store(true)
	}
}

// takeNew tells whether any has been added since its last call.
func (f *faultSet) takeNew() bool { return f.hasNew.Swap(false) }
