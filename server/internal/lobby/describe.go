package lobby

// What players may choose from.

import (
	"slices"
	"sync"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// gameList is what loading a library's mods has shown.
type gameList struct {
	mutex   sync.Mutex
	library *engine.Library
	infos   []scene.GameInfo
	faults  []engine.Fault
}

// Contents returns the mods, their games, and why any mod cannot be loaded in a room.
func (l *Lobby) Contents() ([]engine.Mod, []scene.GameInfo, []engine.Fault) {
	games := &l.games
	games.mutex.Lock()
	defer games.mutex.Unlock()
	library := l.Library()
	if games.library != library {
		infos, faults, err := l.settings.Room.Workers.Games(library, l.settings.Room.Match.Limits)
		if err != nil {
			l.settings.Room.Log.Error("cannot list the games", "error", err)
			return library.Mods(), nil, library.Faults()
		}
		games.library = library
		games.infos = infos
		games.faults = faults
	}
	return library.Mods(), games.infos, games.faults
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
	described.Rooms = l.PublicRooms()
	if l.settings.OtherRooms != nil {
		described.Rooms = append(described.Rooms, l.settings.OtherRooms()...)
	}
	described.Mods = describeMods(mods, faults, admin)
	return described
}

// PublicRooms returns those that are here.
func (l *Lobby) PublicRooms() (described []protocol.Room) {
	for _, r := range l.Rooms() {
		if state := r.Describe(); !state.Private {
			described = append(described, state)
		}
	}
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

// Saves returns a player's, the latest first, and whether any may be missing. It may wait.
func (l *Lobby) Saves(key string) (described []protocol.Save, areUnread bool) {
	saves, err := l.settings.Room.Storage.Saves(key)
	if err != nil {
		l.settings.Room.Log.Error("cannot read the saves", "error", err)
	}
	for _, save := range saves {
		described = append(described, room.DescribeSave(save))
	}
	return described, err != nil
}
