package engine

import (
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// Games loads the mods to find the games that can be played within some limits, and why any mod would be left out.
func (l *Library) Games(limits Limits) (infos []scene.GameInfo, faults []Fault) {
	faults = l.Faults()
	config := (&Setup{Limits: limits, Report: func(fault Fault) {
		if !slices.ContainsFunc(faults, func(f Fault) bool { return f.Mod == fault.Mod }) {
			faults = append(faults, fault)
		}
	}}).config()
	all, err := l.load(nil, l.installed.IDs(), config)
	if err != nil {
		return infos, faults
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
				infos = append(infos, info)
			}
		}
		s.Close()
	}
	return infos, faults
}
