package menus

import (
	"maps"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// menuOf returns a game's options, or none until the server has sent its lobby.
func menuOf(lobby *protocol.Lobby, game string) []scene.Option {
	if lobby == nil {
		return nil
	}
	for _, info := range lobby.Games {
		if info.ID == game {
			return info.Menu
		}
	}
	return nil
}

// describeOptions lists those that a plan sets, in the words of its game's menu: "Difficulty: Hard. Ships: 5."
func describeOptions(lobby *protocol.Lobby, plan protocol.Plan) string {
	menu := menuOf(lobby, plan.Game)
	var options []string
	for _, name := range slices.Sorted(maps.Keys(plan.Options)) {
		options = append(options, protocol.OptionLabel(name, plan.Options[name], menu)+".")
	}
	return strings.Join(options, " ")
}
