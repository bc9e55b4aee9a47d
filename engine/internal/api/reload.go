package api

// A reload makes a new edition beside the one that is running, and then swaps the two or drops the new.

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// Mods returns the mods that are loaded, in order.
func (r *Runtime) Mods() []*mod.Mod { return sourcesOf(r.mods) }

func sourcesOf(mods []*loaded) (sources []*mod.Mod) {
	for _, m := range mods {
		sources = append(sources, m.Mod)
	}
	return sources
}

// Reload replaces the mods between two ticks, or returns a fault and changes nothing.
// Chunks that are named count as edited even if they are not.
func (r *Runtime) Reload(mods []*mod.Mod, edited ...string) *mod.Fault {
	old, teams, codes, off := r.edition, r.teams, map[*loaded]code{}, map[*loaded]bool{}
	for _, m := range r.mods {
		codes[m], off[m] = m.code, m.payer.Off
	}
	r.running = false
	fault := r.load(mods)
	if fault == nil {
		fault = r.chooseAgain(&old)
	}
	if fault == nil {
		r.swap(&old, codes, edited)
		old.registry.Retire()
		if host := r.modOfFile(r.Set.Catalog.Game); off[host] {
			r.startGame() // it was stopped with its mod
		}
		return nil
	}
	r.retire(&r.edition, old.byID)
	r.edition, r.teams, r.running = old, teams, true
	for _, m := range r.mods {
		m.code, m.payer.Order, m.payer.Off = codes[m], codes[m].order, off[m]
		m.payer.Account.Revert(m.env)
	}
	r.allowRunning()
	return fault
}

// chooseAgain reads the game anew. Its field, seats and the cells of its fog stay as the match began with them.
func (r *Runtime) chooseAgain(old *edition) *mod.Fault {
	id := old.Set.Catalog.Game
	game, err := r.Set.Choose(id, r.settings)
	if err != nil {
		return old.registry.Find("game", id).Sites[0].Fault("the match that is running cannot go on: %v", err)
	}
	r.Game, r.Set.Catalog.Field = game, old.Set.Catalog.Field
	if was, fog := old.Set.Catalog.Fog, r.Set.Catalog.Fog; was == nil || fog == nil {
		r.Set.Catalog.Fog, r.Game.Fog = was, old.Game.Fog
	} else {
		fog.Cell = was.Cell
	}
	r.Game.MinPlayers, r.Game.MaxPlayers = old.Game.MinPlayers, old.Game.MaxPlayers
	if reflect.DeepEqual(r.Set.Catalog, old.Set.Catalog) {
		r.Set.Catalog = old.Set.Catalog // so that nobody is sent it again
	}
	return nil
}

// retire ends an edition's handlers, and all that belongs to those of its mods that do not stay.
func (r *Runtime) retire(e *edition, staying map[string]*loaded) {
	for _, handler := range e.handlers {
		r.tasks.Cancel(handler.Task)
	}
	for _, m := range e.mods {
		if staying[m.ID] == nil {
			r.unload(m)
		}
	}
}

func (r *Runtime) unload(m *loaded) {
	r.silence(m)
	m.env, m.versions, m.modules, m.options, m.begun = nil, nil, nil, nil, false
	m.payer.Account.Revert(nil)
}

// silence stops a mod's scripts, and takes its widgets away.
func (r *Runtime) silence(m *loaded) {
	r.tasks.SwitchOff(&m.payer)
	r.removeWidgets(m, func(widgetKey) bool { return true })
	r.removePanels(m, func(widgetKey) bool { return true })
}

func (r *Runtime) swap(old *edition, codes map[*loaded]code, edited []string) {
	r.changed = r.registry.ChangedSince(old.registry, r.staleFiles(old, codes, edited))
	r.retire(old, r.byID)
	r.sortHandlers()
	r.open(codes)
	r.referee.forgive()

	restarting := r.migrate(old)
	for _, p := range r.seats {
		if p != nil {
			r.removeCues(p)
		}
	}
	if r.World.Now() == 0 {
		return // the match has yet to begin
	}
	r.announceStart()
	r.allowRunning()
	r.restartRuns(restarting)
}

func (r *Runtime) sortHandlers() {
	loadTime := r.loadTimeHandlers()
	r.tasks.SortHandlers(func(handler *task.Task) bool { return loadTime[handler] })
}

func (r *Runtime) restartRuns(entities []*entity) {
	for _, e := range entities {
		if e.remains == nil && e.def.Run != nil {
			r.startRun(e, r.scriptOf(e.def.Def, e.def.Run))
		}
	}
}

// staleFiles returns the chunks that were edited, and those that require one, however indirectly.
func (r *Runtime) staleFiles(old *edition, codes map[*loaded]code, edited []string) map[string]bool {
	for _, m := range old.mods {
		for _, name := range m.Differences(codes[m].Mod) {
			edited = append(edited, m.ID+":"+name)
		}
	}
	users := map[string][]string{}
	for file, required := range old.requires {
		for _, other := range required {
			users[other] = append(users[other], file)
			// What a running task required is not required again by loading.
			if !slices.Contains(edited, file) && !slices.Contains(r.requires[file], other) {
				r.requires[file] = append(r.requires[file], other)
			}
		}
	}
	stale := map[string]bool{}
	for queue := slices.Clone(edited); len(queue) > 0; queue = queue[1:] {
		if !stale[queue[0]] {
			stale[queue[0]], queue = true, append(queue, users[queue[0]]...)
		}
	}
	return stale
}

func (r *Runtime) loadTimeHandlers() map[*task.Task]bool {
	set := map[*task.Task]bool{}
	for _, handler := range r.handlers {
		set[handler.Task] = true
	}
	return set
}

// startKey knows a handler of mod_started from one edition to the next.
type startKey struct {
	file  string
	place int // among those of the file
}

func compareStartKeys(a, b startKey) int { return cmp.Or(cmp.Compare(a.file, b.file), a.place-b.place) }

// announceStart emits mod_started. What a handler starts replaces what it started
// before, so it may either start its tasks each time, or only the first.
func (r *Runtime) announceStart() {
	var reloaded []lua.LValue
	if r.World.Now() > 0 {
		reloaded = []lua.LValue{lua.LTrue}
	}
	earlier, loadTime, places := r.started, r.loadTimeHandlers(), map[string]int{}
	r.started = map[startKey]*task.Owner{}
	r.tasks.EmitBy(modStarted, reloaded, func(handler *task.Task) {
		if !loadTime[handler] {
			r.tasks.Call(handler.Script, handler.Owner(), reloaded...)
			return
		}
		file, _ := sandbox.Where(handler.Fn)
		places[file]++
		key, owner, values := startKey{file, places[file]}, &task.Owner{}, reloaded
		if !r.modOf(handler.Mod).begun {
			values = nil // the mod has been added, so for it the match begins
		}
		r.tasks.Call(handler.Script, owner, values...)
		if owner.Idle() && earlier[key] != nil {
			owner = earlier[key]
			delete(earlier, key)
		}
		r.started[key] = owner
	})
	for _, key := range slices.SortedFunc(maps.Keys(earlier), compareStartKeys) {
		r.tasks.End(earlier[key])
	}
	for _, m := range r.mods {
		m.begun = true
	}
}
