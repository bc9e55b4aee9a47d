package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/api"
	"github.com/perilune-engine/perilune/engine/internal/mod"
)

// modOfGame returns the id of the installed mod that should define a game.
func (l *Library) modOfGame(game string) (string, error) {
	id, _, whole := strings.Cut(game, ":")
	if !whole {
		return "", fmt.Errorf("%q is not a game's id, which is written mod:name, such as base:campaign", game)
	}
	if l.shelf.Get(id) == nil {
		return "", fmt.Errorf("there is no game %q: mod %q %s", game, id, l.shelf.WhyAbsent(id))
	}
	return id, nil
}

// choose tries to load as many as it can of some mods, and gives up if one that is needed
// fails. Loading only defines, so after a mod has failed it can simply start again
// without it. It returns the faults of those that it left out, and if it gave up, why.
func (l *Library) choose(wanted []string, needed func(id string) bool, try func([]*mod.Mod) *mod.Fault) (leftOut []*mod.Fault, fatal *mod.Fault) {
	failed := map[string]bool{}
	for {
		mods, faults := l.shelf.Order(wanted, failed)
		if !slices.ContainsFunc(faults, func(f *mod.Fault) bool { return needed(f.Mod) }) {
			fault := try(mods)
			if fault == nil {
				return append(leftOut, faults...), nil
			}
			faults = append(faults, fault)
		}
		for _, fault := range faults {
			leftOut, failed[fault.Mod] = append(leftOut, fault), true
			if needed(fault.Mod) || fault.Mod == "" {
				return leftOut, fault
			}
		}
	}
}

func (l *Library) load(needed, wanted []string, config api.Config) (runtime *api.Runtime, _ error) {
	isNeeded := func(id string) bool { return slices.Contains(needed, id) }
	leftOut, fatal := l.choose(slices.Concat(needed, wanted), isNeeded, func(mods []*mod.Mod) (fault *mod.Fault) {
		// What an attempt prints counts only if it is the last.
		var printed [][2]string
		attempt := config
		attempt.Print = func(mod, line string) { printed = append(printed, [2]string{mod, line}) }
		runtime, fault = api.Load(mods, attempt)
		for _, line := range printed {
			if fault == nil || fault.Mod == line[0] {
				config.Print(line[0], line[1])
			}
		}
		return fault
	})
	for _, fault := range leftOut {
		config.Report(fault)
	}
	if fatal != nil {
		return nil, Fault(*fatal)
	}
	runtime.Print = config.Print
	for _, fault := range slices.Concat(l.shelf.Faults, leftOut) {
		runtime.ShowFault(fault)
	}
	return runtime, nil
}
