package room

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/perilune-engine/perilune/engine"
)

// maxFaultLogs is how many faults of one match leave a log.
const maxFaultLogs = 5

// faults notes a match's script errors. A rewind reports them again, from another goroutine.
type faults struct {
	mutex sync.Mutex
	seen  []string
	fresh atomic.Bool
}

func (f *faults) note(fault engine.Fault) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if len(f.seen) < maxFaultLogs && !slices.Contains(f.seen, fault.Error()) {
		f.seen = append(f.seen, fault.Error())
		f.fresh.Store(true)
	}
}

// listenTo returns a setup that also tells the match what its scripts print, and how they fail.
func (m *Match) listenTo(setup engine.Setup) engine.Setup {
	outer := setup
	setup.Report = func(fault engine.Fault) {
		m.faults.note(fault)
		if outer.Report != nil {
			outer.Report(fault)
		}
	}
	setup.Print = func(mod, line string) {
		m.say(line)
		if outer.Print != nil {
			outer.Print(mod, line)
		}
	}
	return setup
}

// saveLogOfFault saves the log up to a tick in which a script has failed.
func (m *Match) saveLogOfFault() {
	if m.faults.fresh.Swap(false) {
		m.room.settings.SaveFault(m.game.Log().Encode())
	}
}
