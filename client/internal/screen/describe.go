package screen

// A room's options, in the words of its game's menu.

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/internal/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// menuOf returns a game's options, or none until the lobby has been heard of.
func menuOf(lobby *protocol.Lobby, game string) []scene.Option {
	if lobby != nil {
		for _, card := range lobby.Games {
			if card.ID == game {
				return card.Menu
			}
		}
	}
	return nil
}

// describeOptions lists those that a plan sets, such as "Difficulty: Hard. Ships: 5."
func describeOptions(lobby *protocol.Lobby, plan protocol.Plan) string {
	menu := menuOf(lobby, plan.Game)
	var options []string
	for _, name := range slices.Sorted(maps.Keys(plan.Options)) {
		label, value := capitalised(strings.ReplaceAll(name, "_", " ")), plan.Options[name]
		if at := slices.IndexFunc(menu, func(option scene.Option) bool { return option.Name == name }); at >= 0 {
			label, value = cmp.Or(menu[at].Label, label), choiceLabel(menu[at], value)
		}
		options = append(options, label+": "+value+".")
	}
	return strings.Join(options, " ")
}

func choiceLabel(option scene.Option, value string) string {
	for _, choice := range option.Choices {
		if choice.Value == value {
			return cmp.Or(choice.Label, value)
		}
	}
	return value
}
