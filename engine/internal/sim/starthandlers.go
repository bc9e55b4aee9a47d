package sim

import (
	"cmp"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/event"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// startHandlers emits mod_started, and owns the tasks that its handlers start. What a handler starts after a
// reload replaces what it started before, so it may either start its tasks each time, or only the first.
type startHandlers struct {
	owners map[handlerKey]*task.Owner
	begun  map[*loader.Mod]bool // those that have heard mod_started

	tasks   *task.Scheduler
	loaded  *loader.Loaded
	scripts *loader.Scripts
}

// handlerKey identifies a handler from one load to the next.
type handlerKey struct {
	chunk string
	place int // among those of the chunk
}

func sortedKeys(owners map[handlerKey]*task.Owner) []handlerKey {
	return slices.SortedFunc(maps.Keys(owners), func(a, b handlerKey) int {
		return cmp.Or(cmp.Compare(a.chunk, b.chunk), a.place-b.place)
	})
}

func (h *startHandlers) emit(reloaded bool) {
	var values []lua.LValue
	if reloaded {
		values = []lua.LValue{lua.LTrue}
	}
	earlier := h.owners
	h.owners = map[handlerKey]*task.Owner{}
	loadTime := h.loaded.LoadTimeHandlers()
	places := map[string]int{}
	h.tasks.EmitBy(event.ModStarted, values, func(handler *task.Task) {
		if !loadTime[handler] {
			h.tasks.Call(handler.Script, handler.Owner(), values...)
			return
		}
		chunk, _ := sandbox.Where(handler.Fn)
		places[chunk]++
		key := handlerKey{chunk, places[chunk]}
		owner := &task.Owner{}
		if h.begun[h.scripts.ModOf(handler.Payer)] {
			h.tasks.Call(handler.Script, owner, values...)
		} else {
			h.tasks.Call(handler.Script, owner) // for a mod that a reload has added, the match begins
		}
		if owner.Idle() && earlier[key] != nil {
			owner = earlier[key]
			delete(earlier, key)
		}
		h.owners[key] = owner
	})
	for _, key := range sortedKeys(earlier) {
		h.tasks.End(earlier[key])
	}
	for _, m := range h.loaded.Mods {
		h.begun[m] = true
	}
}

// endThoseOfRemovedMods ends what the handlers of mods that are no longer loaded have started.
func (h *startHandlers) endThoseOfRemovedMods() {
	for _, key := range sortedKeys(h.owners) {
		if m := h.scripts.ModOfChunk(key.chunk); m != nil && h.loaded.Mod(m.ID) == nil {
			h.tasks.End(h.owners[key])
			delete(h.owners, key)
		}
	}
}

// forget makes the match begin anew for a mod, should a reload bring it back.
func (h *startHandlers) forget(m *loader.Mod) { delete(h.begun, m) }
