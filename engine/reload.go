package engine

// How edited mods reach a match: a library is read again, and the match takes it between two ticks.

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/mod"
)

// Changes is how a library differs from the one that it was reread from.
type Changes struct {
	Files []string // as "mod:path"; a mod that has come or gone is its id alone
	// MaybeMidSave says that a file has been emptied or a mod has gone, as happens for a moment in some saves.
	MaybeMidSave bool
}

// Reread reads the same places again. It runs and compiles no Lua.
func (l *Library) Reread() (*Library, Changes, error) {
	next, err := readLibrary(l.reader.Again(), l.readMods)
	if err != nil {
		return nil, Changes{}, err
	}
	changes := next.installed.ReuseUnchanged(&l.installed)
	return next, Changes{Files: changes.Files, MaybeMidSave: changes.MaybeMidSave}, nil
}

// Reload replaces the match's mods with those of a library, between two ticks, and keeps
// its world. If a mod that is running would fail, it returns that Fault, shows it to the
// players until the next Reload, and changes nothing.
func (m *Match) Reload(l *Library) error {
	m.sim.Notices.Clear()
	leftOut, fatal := m.reloadFrom(l)
	if fatal != nil {
		m.sim.Notices.ShowRefusal(fatal)
		return Fault(*fatal)
	}
	m.sim.Notices.ShowReloaded()
	for _, fault := range slices.Concat(l.installed.Faults, leftOut) {
		m.sim.ReportFault(fault)
	}
	return nil
}

// reloadFrom takes a library's mods for the game. None that it is running may fail, but it may be gone.
func (m *Match) reloadFrom(l *Library) (leftOut []*mod.Fault, fatal *mod.Fault) {
	s := m.sim
	game := s.Loaded.Set.Catalog.Game
	gameMod, _, _ := strings.Cut(game, ":")
	for _, running := range s.Loaded.Sources() {
		if l.installed.Get(running.ID) != nil {
			continue
		}
		if fault := l.installed.WhyUnreadable(running); fault != nil {
			return nil, fault
		}
		if running.ID == gameMod {
			message := "the mod of the game that is being played " + l.installed.WhyAbsent(gameMod)
			return nil, &mod.Fault{Mod: gameMod, Message: message}
		}
	}
	isRunning := func(id string) bool { return s.Loaded.Mod(id) != nil }
	return l.loadAllThatWork(l.wantedBy(game), isRunning, m.tryReload)
}

// tryReload is one attempt, which is an entry in the log.
func (m *Match) tryReload(mods []*mod.Mod) *mod.Fault {
	if m.recorder != nil {
		m.recorder.addReload(mods)
	}
	fault := m.sim.Reload(mods)
	if fault == nil {
		m.sim.Standing.Unrank("the mods were reloaded")
	}
	return fault
}

// HasModsOf tells whether the match is running just the mods that a Reload would give it.
func (m *Match) HasModsOf(l *Library) bool {
	wanted, _ := l.installed.Order(l.wantedBy(m.Catalog().Game), nil)
	isSame := func(a, b *mod.Mod) bool { return a.Content() == b.Content() }
	return slices.EqualFunc(wanted, m.sim.Loaded.Sources(), isSame)
}
