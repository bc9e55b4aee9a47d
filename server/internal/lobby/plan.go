package lobby

import (
	"fmt"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// CheckPlan returns what a room should play, as a client has asked. Only an admin may set what a game's menu lacks.
func (l *Lobby) CheckPlan(client *access.Client, plan protocol.Plan) (room.Plan, error) {
	var from *room.Continuation
	if plan.Continue != "" {
		var err error
		if from, err = room.ReadSave(l.settings.Room.Storage, client.Key, plan.Continue); err != nil {
			return room.Plan{}, err
		}
		plan.Game, plan.Options = from.Game, nil
	}
	infos := l.Describe(false).Games
	i := slices.IndexFunc(infos, func(info scene.GameInfo) bool { return info.ID == plan.Game })
	if i < 0 {
		return room.Plan{}, fmt.Errorf("the server has no game %.100q", plan.Game)
	}
	info := infos[i]
	options := map[string]string{}
	if plan.Game == l.quick.Game {
		maps.Copy(options, l.quick.Options)
	}
	for name, value := range plan.Options {
		if !client.Admin() && !menuOffers(info, name, value) {
			return room.Plan{}, fmt.Errorf("the game's menu does not offer %.40q for %.40q", value, name)
		}
		options[name] = value
	}
	plan.Options = options
	if from != nil {
		plan.Options = from.Options
	}
	if !plan.Private {
		plan.WaitForReady = true // whoever opens a room to others waits for them
	}
	return room.Plan{Plan: plan, Title: info.Title, Seats: info.MaxPlayers, From: from}, nil
}

func menuOffers(info scene.GameInfo, name, value string) bool {
	return slices.ContainsFunc(info.Menu, func(option scene.Option) bool {
		return option.Name == name && hasChoice(option, value)
	})
}

func hasChoice(option scene.Option, value string) bool {
	return slices.ContainsFunc(option.Choices, func(c scene.Choice) bool { return c.Value == value })
}
