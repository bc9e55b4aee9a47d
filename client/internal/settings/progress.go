package settings

import (
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// Any server can unlock things, so there is a limit to how many are kept.
const (
	maxGames   = 200
	maxUnlocks = 1000 // in each
)

// Progress is what a player has earned.
type Progress struct {
	Version int `toml:"version"`
	// Unlocked has, by game, each choice of its menu as OPTION=VALUE.
	Unlocked map[string][]string `toml:"unlocked"`
}

func noProgress() Progress { return Progress{version, map[string][]string{}} }

// Has tells whether a choice has been unlocked.
func (p *Progress) Has(game string, unlock scene.Unlock) bool {
	return slices.Contains(p.Unlocked[game], unlock.Option+"="+unlock.Value)
}

// Unlock remembers a choice.
func (p *Progress) Unlock(game string, unlock scene.Unlock) {
	had, known := p.Unlocked[game]
	roomForGame := known || len(p.Unlocked) < maxGames
	withinLimits := roomForGame && len(game) <= scene.MaxText && len(had) < maxUnlocks
	if withinLimits && !p.Has(game, unlock) {
		p.Unlocked[game] = append(had, unlock.Option+"="+unlock.Value)
	}
}
