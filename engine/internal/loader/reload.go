package loader

import (
	"reflect"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// backup is what a load that fails has to put back.
type backup struct {
	loaded Loaded
	teams  defs.Teams
	mods   map[*Mod]modBackup
}

type modBackup struct {
	code  code
	order int
	off   bool
}

func (l *Loader) backUp() *backup {
	b := &backup{loaded: *l.Loaded, teams: l.Teams, mods: map[*Mod]modBackup{}}
	for _, m := range l.Loaded.Mods {
		b.mods[m] = modBackup{code: m.code, order: m.Payer.Order, off: m.Payer.Off}
	}
	return b
}

// rollBack drops what has been loaded since a backup, but for the mods' own code.
func (l *Loader) rollBack(b *backup) {
	l.retire(l.Loaded, &b.loaded)
	*l.Loaded = b.loaded
	l.Teams = b.teams
	l.Phase.running = true
}

// Reload loads some mods beside those that are running, and then swaps the two and returns the old.
// On a fault it changes nothing. Either way, the mods are left with their budgets for loading.
// Chunks that are named count as edited even if they are not.
func (l *Loader) Reload(sources []*mod.Mod, edited []string) (old *Loaded, _ *mod.Fault) {
	b := l.backUp()
	l.Phase.running = false
	fault := l.Load(sources)
	if fault == nil {
		fault = l.chooseGameAgain(&b.loaded)
	}
	if fault == nil {
		l.swap(b, edited)
		return &b.loaded, nil
	}
	l.rollBack(b)
	for _, m := range l.Loaded.Mods {
		was := b.mods[m]
		m.code = was.code
		m.Payer.Order = was.order
		m.Payer.Off = was.off
		m.Payer.Account.Revert(m.Env)
	}
	return nil, fault
}

// swap makes the new load the one that runs.
func (l *Loader) swap(b *backup, edited []string) {
	old := &b.loaded
	for _, m := range old.Mods {
		for _, name := range m.Differences(b.mods[m].code.Mod) {
			edited = append(edited, m.ID+":"+name)
		}
	}
	l.Files.keepRequires(old, edited)
	l.Loaded.Changed = l.Loaded.Registry.ChangedSince(old.Registry, staleChunks(old.requires, edited))
	l.retire(old, l.Loaded)
	l.sortHandlers()
	l.beginRunning(b.mods)
}

// chooseGameAgain reads the game anew. Its field, seats and the cells of its fog stay as the match began with them.
func (l *Loader) chooseGameAgain(old *Loaded) *mod.Fault {
	set, was := l.Loaded.Set, old.Set.Catalog
	game, err := set.Choose(was.Game, l.settings)
	if err != nil {
		return old.Registry.Find("game", was.Game).Sites[0].Fault("the match that is running cannot go on: %v", err)
	}
	game.MinPlayers, game.MaxPlayers = old.Game.MinPlayers, old.Game.MaxPlayers
	set.Catalog.Field = was.Field
	if was.Fog == nil || set.Catalog.Fog == nil {
		set.Catalog.Fog = was.Fog
		game.Fog = old.Game.Fog
	} else {
		set.Catalog.Fog.Cell = was.Fog.Cell
	}
	l.Loaded.Game = game
	if reflect.DeepEqual(set.Catalog, was) {
		set.Catalog = was // so that nobody is sent it again
	}
	return nil
}

// retire ends the handlers of one load, and unloads those of its mods that another lacks.
func (l *Loader) retire(leaving, staying *Loaded) {
	for _, handler := range leaving.handlers {
		l.tasks.Cancel(handler.Task)
	}
	for _, m := range leaving.Mods {
		if staying.Mod(m.ID) == nil {
			l.unload(m)
		}
	}
}

func (l *Loader) unload(m *Mod) {
	l.tasks.SwitchOff(&m.Payer)
	l.Unloading(m)
	m.code = code{Mod: m.Mod}
	m.Options = nil
	m.Payer.Account.Revert(nil)
}

func (l *Loader) sortHandlers() {
	loadTime := l.Loaded.LoadTimeHandlers()
	l.tasks.SortHandlers(func(handler *task.Task) bool { return loadTime[handler] })
}
