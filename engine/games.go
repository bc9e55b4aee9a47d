package engine

import (
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// Games loads the mods to find the games that can be played, and why any mod would be left out.
// That is slow the first time, and then remembered.
func (l *Library) Games() ([]scene.Card, []Fault) {
	l.survey.Do(func() {
		l.surveyed = l.Faults()
		config := (&Setup{Report: func(fault Fault) {
			if !slices.ContainsFunc(l.surveyed, func(f Fault) bool { return f.Mod == fault.Mod }) {
				l.surveyed = append(l.surveyed, fault)
			}
		}}).config()
		all, err := l.load(nil, l.shelf.IDs(), config)
		if err != nil {
			return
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
					l.cards = append(l.cards, card)
				}
			}
			runtime.Close()
		}
	})
	return l.cards, l.surveyed
}
