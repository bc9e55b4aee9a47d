package engine

import (
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// survey is what loading a library's mods showed, under some limits.
type survey struct {
	limits Limits
	cards  []scene.Card
	faults []Fault
}

// Games loads the mods to find the games that can be played within some limits, and why any mod
// would be left out. That is slow the first time, and then remembered until the limits differ.
func (l *Library) Games(limits Limits) ([]scene.Card, []Fault) {
	l.surveying.Lock()
	defer l.surveying.Unlock()
	if l.surveyed == nil || l.surveyed.limits != limits {
		l.surveyed = l.survey(limits)
	}
	return l.surveyed.cards, l.surveyed.faults
}

func (l *Library) survey(limits Limits) *survey {
	found := &survey{limits: limits, faults: l.Faults()}
	config := (&Setup{Limits: limits, Report: func(fault Fault) {
		if !slices.ContainsFunc(found.faults, func(f Fault) bool { return f.Mod == fault.Mod }) {
			found.faults = append(found.faults, fault)
		}
	}}).config()
	all, err := l.load(nil, l.shelf.IDs(), config)
	if err != nil {
		return found
	}
	defer all.Close()
	for _, game := range all.Games() {
		host, _ := l.modOfGame(game) // it has just loaded
		runtime, err := l.load([]string{host}, l.shelf.Extending(game), config)
		if err != nil {
			continue
		}
		if slices.Contains(runtime.Games(), game) {
			if card, fault := runtime.Card(game); fault != nil {
				config.Report(fault)
			} else {
				found.cards = append(found.cards, card)
			}
		}
		runtime.Close()
	}
	return found
}
