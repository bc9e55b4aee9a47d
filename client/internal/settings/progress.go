package settings

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/net/protocol"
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
	// Saved is the player's latest save, for the title to offer. The server has the save itself.
	Saved *Saved `toml:"saved"`
	// EarlierSaves take its place in turn, as runs end.
	EarlierSaves []Saved `toml:"earlier_saves,omitempty"`
}

// Saved says where a save is.
type Saved struct {
	Server  string `toml:"server"` // empty for this computer's
	Run     string `toml:"run"`
	Caption string `toml:"caption"`
}

// NoteSave takes a server's word that it has made or removed one.
func (p *Progress) NoteSave(server string, save protocol.Save) {
	const mostRemembered = 8
	run := fmt.Sprintf("%.64s", save.Run)
	p.ForgetSaves(func(saved Saved) bool { return saved.Run == run })
	if save.Caption == "" {
		return
	}
	if p.Saved != nil {
		p.EarlierSaves = slices.Insert(p.EarlierSaves[:min(len(p.EarlierSaves), mostRemembered-1)], 0, *p.Saved)
	}
	p.Saved = &Saved{server, run, fmt.Sprintf("%.64s: %.80s", save.Title, save.Caption)}
}

// ForgetSaves leaves the latest of the others as Saved.
func (p *Progress) ForgetSaves(isGone func(Saved) bool) {
	p.EarlierSaves = slices.DeleteFunc(slices.Clone(p.EarlierSaves), isGone)
	if p.Saved != nil && isGone(*p.Saved) {
		p.Saved = nil
	}
	if p.Saved == nil && len(p.EarlierSaves) > 0 {
		p.Saved, p.EarlierSaves = new(p.EarlierSaves[0]), p.EarlierSaves[1:]
	}
}

func noProgress() Progress { return Progress{Version: version, Unlocked: map[string][]string{}} }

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
