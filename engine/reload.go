package engine

// How edited mods reach a match: a library is read again, and the match takes it between two ticks.

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sim"
)

// Changes is how a library differs from the one that it was reread from.
type Changes struct {
	Files []string // as "mod:path"; a mod that has come or gone is its id alone
	// MaybeMidSave says that a file has been emptied or a mod has gone, as happens for a moment in some saves.
	MaybeMidSave bool
}

// Reread reads the same places again. It compiles and decodes what has changed, so that a Reload need not.
func (l *Library) Reread() (*Library, Changes, error) {
	next, err := readLibrary(l.reader.Again(), l.readMods)
	if err != nil {
		return nil, Changes{}, err
	}
	changes := next.installed.ReuseUnchanged(&l.installed, defs.Prepare)
	return next, Changes{Files: changes.Files, MaybeMidSave: changes.MaybeMidSave}, nil
}

// Reload replaces the match's mods with those of a library, between two ticks, and keeps
// its world. If a mod that is running would fail, it returns that Fault, shows it to the
// players until the next Reload, and changes nothing. A match that has been reloaded
// cannot be repeated from its log.
func (m *Match) Reload(l *Library) error {
	m.sim.Notices.Clear()
	leftOut, fatal := l.reloadInto(m.sim)
	if fatal != nil {
		m.sim.Notices.ShowRefusal(fatal)
		return Fault(*fatal)
	}
	m.reloaded = true
	m.sim.Notices.ShowReloaded()
	for _, fault := range slices.Concat(l.installed.Faults, leftOut) {
		m.sim.ReportFault(fault)
	}
	return nil
}

// reloadInto gives a Sim the library's mods for its game. None that it is running may fail, but it may be gone.
func (l *Library) reloadInto(s *sim.Sim) (leftOut []*mod.Fault, fatal *mod.Fault) {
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
	wanted := append(l.installed.Extending(game), gameMod)
	isRunning := func(id string) bool { return s.Loaded.Mod(id) != nil }
	return l.loadAllThatWork(wanted, isRunning, func(mods []*mod.Mod) *mod.Fault { return s.Reload(mods) })
}
