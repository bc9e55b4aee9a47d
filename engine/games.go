package engine

import (
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// gameList is what loading a library's mods showed, under some limits.
type gameList struct {
	limits Limits
	infos  []scene.GameInfo
	faults []Fault
}

// Games loads the mods to find the games that can be played within some limits, and why any mod
// would be left out. That is slow the first time, and then remembered until the limits differ.
func (l *Library) Games(limits Limits) ([]scene.GameInfo, []Fault) {
	l.gamesMutex.Lock()
	defer l.gamesMutex.Unlock()
	if l.games == nil || l.games.limits != limits {
		l.games = l.findGames(limits)
	}
	return l.games.infos, l.games.faults
}

func (l *Library) findGames(limits Limits) *gameList {
	found := &gameList{limits: limits, faults: l.Faults()}
	config := (&Setup{Limits: limits, Report: func(fault Fault) {
		if !slices.ContainsFunc(found.faults, func(f Fault) bool { return f.Mod == fault.Mod }) {
			found.faults = append(found.faults, fault)
		}
	}}).config()
	all, err := l.load(nil, l.installed.IDs(), config)
	if err != nil {
		return found
	}
	defer all.Close()
	for _, game := range all.Loaded.Games() {
		gameMod, _ := l.modOfGame(game) // it has just loaded
		s, err := l.load([]string{gameMod}, l.installed.Extending(game), config)
		if err != nil {
			continue
		}
		if slices.Contains(s.Loaded.Games(), game) {
			if info, fault := s.Loader.DescribeGame(game); fault != nil {
				config.Report(fault)
			} else {
				found.infos = append(found.infos, info)
			}
		}
		s.Close()
	}
	return found
}
