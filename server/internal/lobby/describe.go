package lobby

// What players may choose from.

import (
	"slices"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// Contents returns the mods, their games, and why any mod cannot be loaded in a room.
func (l *Lobby) Contents() ([]engine.Mod, []scene.GameInfo, []engine.Fault) {
	library := l.Library()
	infos, faults := library.Games(l.settings.Room.Match.Limits)
	return library.Mods(), infos, faults
}

// Describe returns what the server offers. Only an admin is told its paths. It is slow the first time after a reload.
func (l *Lobby) Describe(admin bool) *protocol.Lobby {
	mods, infos, faults := l.Contents()
	described := &protocol.Lobby{}
	if admin {
		described.ModFolder = l.settings.ModFolder
	}
	for _, info := range infos {
		if info.ID == l.quick.Game {
			described.Games = slices.Insert(described.Games, 0, withDefaults(info, l.quick.Options))
		} else {
			described.Games = append(described.Games, info)
		}
	}
	for _, r := range l.Rooms() {
		if state := r.Describe(); !state.Private {
			described.Rooms = append(described.Rooms, state)
		}
	}
	described.Mods = describeMods(mods, faults, admin)
	return described
}

// withDefaults makes the host's options those that a menu starts at.
func withDefaults(info scene.GameInfo, options map[string]string) scene.GameInfo {
	info.Menu = slices.Clone(info.Menu)
	for i, option := range info.Menu {
		value, isSet := options[option.Name]
		if !isSet {
			continue
		}
		info.Menu[i].Default = value
		if !hasChoice(option, value) {
			info.Menu[i].Choices = append(slices.Clone(option.Choices), scene.Choice{Value: value, Label: value})
		}
	}
	return info
}

func describeMods(mods []engine.Mod, faults []engine.Fault, admin bool) (described []protocol.Mod) {
	for _, m := range mods {
		described = append(described, protocol.Mod{
			ID:          m.ID,
			Name:        m.Name,
			Version:     m.Version,
			Description: m.Description,
			Disabled:    m.Disabled,
		})
	}
	for _, fault := range faults {
		problem := "it could not be loaded" // the details may hold the server's paths
		if admin {
			problem = fault.Error()
		}
		if i := slices.IndexFunc(described, func(m protocol.Mod) bool { return m.ID == fault.Mod }); i >= 0 {
			described[i].Problem = problem
		} else {
			described = append(described, protocol.Mod{ID: fault.Mod, Name: fault.Mod, Problem: problem})
		}
	}
	return described
}
