package room

import (
	"fmt"
	"sync"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/server/internal/worker"
)

// A match may lose its worker to something else. That might be the kernel, for want of the memory that the match takes
// at some tick, and so never end. The losses are therefore counted until it has got well past where it was.
const (
	lostUntilAlone = 2
	maxLostWorkers = 30
	// recoveredTicks is far more than a failure sets a match back.
	recoveredTicks = 2 * motion.TickRate
)

// failures is those of the workers of a room's present match.
type failures struct {
	mutex     sync.Mutex
	isSuspect bool // so it runs alone, where a further crash can only be its own
	lost      int
}

// add returns why the match is not to be tried again, or nil.
func (f *failures) add(failure *worker.Failure) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	switch {
	case failure.Blame == worker.AtFault:
		return fmt.Errorf("the match was closed, as %w", failure)
	case failure.Blame == worker.Suspected && f.isSuspect:
		return fmt.Errorf("the match was closed, as %w for the second time", failure)
	case failure.Blame == worker.Suspected:
		f.isSuspect = true
	case f.lost == maxLostWorkers:
		return fmt.Errorf("the match was closed, as %w again and again", failure)
	default:
		f.lost++
	}
	return nil
}

func (f *failures) needsOwnWorker() bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.isSuspect || f.lost >= lostUntilAlone
}

func (f *failures) forgetAll() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.isSuspect = false
	f.lost = 0
}

func (f *failures) forgetLost() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.lost = 0
}
