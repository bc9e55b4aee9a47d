package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/bindings"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sim"
)

// modOfGame returns the id of the installed mod that should define a game.
func (l *Library) modOfGame(game string) (string, error) {
	id, _, whole := strings.Cut(game, ":")
	if !whole {
		return "", fmt.Errorf("%q is not a game's id, which is written mod:name, such as base:campaign", game)
	}
	if l.installed.Get(id) == nil {
		return "", fmt.Errorf("there is no game %q: mod %q %s", game, id, l.installed.WhyAbsent(id))
	}
	return id, nil
}

// wantedBy returns the ids of the mods that extend a game, and of its own.
func (l *Library) wantedBy(game string) []string {
	own, _, _ := strings.Cut(game, ":")
	return append(l.installed.Extending(game), own)
}

// loadAllThatWork tries to load as many as it can of some mods, and gives up if one that is needed
// fails. Loading only defines, so after a mod has failed it can simply start again
// without it. It returns the faults of those that it left out, and if it gave up, why.
func (l *Library) loadAllThatWork(
	wanted []string, isNeeded func(id string) bool, load func([]*mod.Mod) *mod.Fault,
) (leftOut []*mod.Fault, fatal *mod.Fault) {
	failed := map[string]bool{}
	for {
		mods, faults := l.installed.Order(wanted, failed)
		if !slices.ContainsFunc(faults, func(f *mod.Fault) bool { return isNeeded(f.Mod) }) {
			fault := load(mods)
			if fault == nil {
				return append(leftOut, faults...), nil
			}
			faults = append(faults, fault)
		}
		for _, fault := range faults {
			leftOut = append(leftOut, fault)
			failed[fault.Mod] = true
			if isNeeded(fault.Mod) || fault.Mod == "" {
				return leftOut, fault
			}
		}
	}
}

// load returns a Sim with the mods that are needed, and those of the wanted ones that work.
func (l *Library) load(needed, wanted []string, config sim.Config) (*sim.Sim, error) {
	return l.loadWithAPI(needed, wanted, config, func(s *sim.Sim) { bindings.Install(s, nil) })
}

// loadWithAPI is load, with the Lua API left to a function that is called for each attempt.
func (l *Library) loadWithAPI(needed, wanted []string, config sim.Config, install func(*sim.Sim)) (*sim.Sim, error) {
	var s *sim.Sim
	isNeeded := func(id string) bool { return slices.Contains(needed, id) }
	leftOut, fatal := l.loadAllThatWork(slices.Concat(needed, wanted), isNeeded, func(mods []*mod.Mod) *mod.Fault {
		s = sim.New(config)
		install(s)
		return attemptLoad(s, mods)
	})
	for _, fault := range leftOut {
		config.Report(fault)
	}
	if fatal != nil {
		return nil, Fault(*fatal)
	}
	for _, fault := range slices.Concat(l.installed.Faults, leftOut) {
		s.Notices.ShowFault(fault)
	}
	return s, nil
}

// attemptLoad closes the Sim if a mod fails. It then prints only what that mod printed,
// since the others will be loaded again.
func attemptLoad(s *sim.Sim, mods []*mod.Mod) *mod.Fault {
	type printedLine struct{ mod, text string }
	var printed []printedLine
	show := s.Config.Print
	s.Config.Print = func(mod, text string) { printed = append(printed, printedLine{mod, text}) }
	fault := s.Loader.Load(mods)
	s.Config.Print = show
	if fault != nil {
		s.Close()
	}
	for _, line := range printed {
		if fault == nil || fault.Mod == line.mod {
			show(line.mod, line.text)
		}
	}
	return fault
}
