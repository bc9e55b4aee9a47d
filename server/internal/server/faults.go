package server

import (
	"log/slog"
	"sync"

	"github.com/perilune-engine/perilune/engine"
)

// rememberedFaults bounds the memory that a mod can take by failing with ever new messages.
const rememberedFaults = 1024

// faultLog logs a mod's fault once, however many matches meet it.
type faultLog struct {
	log   *slog.Logger
	mutex sync.Mutex
	seen  map[string]bool
}

func newFaultLog(log *slog.Logger) *faultLog { return &faultLog{log: log, seen: map[string]bool{}} }

// reset forgets what was logged, as the mods have changed, and reports those that could not be read.
func (f *faultLog) reset(library *engine.Library) {
	f.mutex.Lock()
	clear(f.seen)
	f.mutex.Unlock()
	for _, fault := range library.Faults() {
		f.report(fault)
	}
	for _, mod := range library.Superseded() {
		f.log.Info("another version of the mod plays", "mod", mod.ID, "version", mod.Version, "path", mod.Path)
	}
}

func (f *faultLog) report(fault engine.Fault) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.seen[fault.Error()] {
		return
	}
	if len(f.seen) == rememberedFaults {
		clear(f.seen)
	}
	f.seen[fault.Error()] = true
	f.log.Error("mod failed", "mod", fault.Mod, "file", fault.File, "line", fault.Line,
		"error", fault.Message, "traceback", fault.Traceback)
}
