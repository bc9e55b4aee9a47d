package engine

// How edited mods reach a match: a library is read again, and the match takes it between two ticks.

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
)

// Changes is how a library differs from the one that it was reread from.
type Changes struct {
	Files []string // as "mod:path"; a mod that has come or gone is its id alone
	// Hollow says that a file has been emptied or a mod has gone, as happens for a moment in some saves.
	Hollow bool
}

// Reread reads the same places again. It compiles and decodes what has changed, so that a Reload need not.
func (l *Library) Reread() (*Library, Changes, error) {
	next, err := open(l.reader.Again(), l.fill)
	if err != nil {
		return nil, Changes{}, err
	}
	return next, Changes(next.shelf.Adopt(&l.shelf, defs.Prepare)), nil
}

// Reload replaces the match's mods with those of a library, between two ticks, and keeps
// its world. If a mod that is running would fail, it returns that Fault, shows it to the
// players until the next Reload, and changes nothing. A match that has been reloaded
// cannot be repeated from its log.
func (m *Match) Reload(l *Library) error {
	m.runtime.ClearNotices()
	leftOut, fatal := m.reload(l)
	if fatal != nil {
		m.runtime.ShowRefusal(fatal)
		return Fault(*fatal)
	}
	m.reloaded = true
	m.runtime.ShowReloaded()
	for _, fault := range slices.Concat(l.shelf.Faults, leftOut) {
		m.runtime.Report(fault)
		m.runtime.ShowFault(fault)
	}
	return nil
}

func (m *Match) reload(l *Library) (leftOut []*mod.Fault, fatal *mod.Fault) {
	game := m.Catalog().Game
	host, _, _ := strings.Cut(game, ":")
	wanted := append(l.shelf.Extending(game), host)
	running := func(id string) bool {
		return slices.ContainsFunc(m.runtime.Mods(), func(loaded *mod.Mod) bool { return loaded.ID == id })
	}
	for _, loaded := range m.runtime.Mods() {
		if l.shelf.Get(loaded.ID) != nil {
			continue
		}
		if fault := l.shelf.WhyLost(loaded); fault != nil {
			return nil, fault
		} else if loaded.ID == host {
			return nil, &mod.Fault{Mod: host, Message: "the mod of the game that is being played " + l.shelf.WhyAbsent(host)}
		}
	}
	return l.choose(wanted, running, func(mods []*mod.Mod) *mod.Fault { return m.runtime.Reload(mods) })
}
