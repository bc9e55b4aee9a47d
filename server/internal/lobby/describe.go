package lobby

// What players may choose from.

import (
	"slices"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// Survey returns the mods, their games, and why any mod cannot be loaded in a room.
func (l *Lobby) Survey() ([]engine.Mod, []scene.Card, []engine.Fault) {
	library := l.Library()
	cards, faults := library.Games(l.settings.Room.Match.Limits)
	return library.Mods(), cards, faults
}

// Describe returns what the server offers. Only an admin is told its paths. It is slow the first time after a reload.
func (l *Lobby) Describe(admin bool) *protocol.Lobby {
	mods, cards, faults := l.Survey()
	described := &protocol.Lobby{}
	if admin {
		described.ModFolder = l.settings.ModFolder
	}
	for _, card := range cards {
		if card.ID == l.quick.Game {
			described.Games = slices.Insert(described.Games, 0, withDefaults(card, l.quick.Options))
		} else {
			described.Games = append(described.Games, card)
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
func withDefaults(card scene.Card, options map[string]string) scene.Card {
	card.Menu = slices.Clone(card.Menu)
	for i, option := range card.Menu {
		value, isSet := options[option.Name]
		if !isSet {
			continue
		}
		card.Menu[i].Default = value
		if !hasChoice(option, value) {
			card.Menu[i].Choices = append(slices.Clone(option.Choices), scene.Choice{Value: value, Label: value})
		}
	}
	return card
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
