package screen

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// gameRow goes round some games.
func gameRow(games []scene.Card, chosen *int) ui.Row {
	card := games[*chosen]
	return ui.Row{Label: "Game", Cells: []string{card.Title}, Note: card.Description, Change: func(step int) {
		*chosen = (*chosen + step + len(games)) % len(games)
	}}
}

// openGames is for play alone.
func (a *App) openGames() {
	a.connect(target{browse: func() {
		a.showGames("Games", "Start", a.showTitle, nil, func(plan protocol.Plan) {
			plan.Private = true
			a.enter(protocol.Enter{Create: &plan})
		})
	}})
}

// showGames lets the player choose one of the lobby's games, and its options. More may add rows.
func (a *App) showGames(heading, verb string, back func(), more func() []ui.Row, chosen func(protocol.Plan)) {
	games, game := a.visit.news.Lobby.Games, 0
	if len(games) == 0 {
		a.tell("This server offers no game.", ui.Alarm)
		back()
		return
	}
	if room := a.visit.news.Room; room != nil {
		game = max(0, slices.IndexFunc(games, func(card scene.Card) bool { return card.ID == room.Game }))
	}
	a.showList(heading, back, func() []ui.Row {
		card := games[game]
		plan := protocol.Plan{Game: card.ID, Options: map[string]string{}}
		rows := []ui.Row{gameRow(games, &game)}
		for _, option := range card.Menu[:min(len(card.Menu), listRows)] {
			row, value := a.optionRow(card.ID, option)
			rows = append(rows, row)
			if value != option.Default {
				plan.Options[option.Name] = value
			}
		}
		if more != nil {
			rows = append(rows, more()...)
		}
		start := ui.Row{Label: "▶ " + verb, Color: ui.Amber, Note: card.Description, Do: func() { chosen(plan) }}
		return slices.Insert(rows, 0, start)
	})
}

// optionRow offers the choices that the player has unlocked, and starts at the one that they last made.
func (a *App) optionRow(game string, option scene.Option) (_ ui.Row, value string) {
	values, labels, locked := []string{}, map[string]string{}, 0
	for _, choice := range option.Choices {
		if choice.Locked && choice.Value != option.Default && !a.profile.Progress.Has(game, scene.Unlock{Option: option.Name, Value: choice.Value}) {
			locked++
		} else {
			values, labels[choice.Value] = append(values, choice.Value), choice.Label
		}
	}
	if len(values) == 0 {
		values = append(values, option.Default)
	}
	value, made := a.settings.Options[game][option.Name]
	if !made || !slices.Contains(values, value) {
		value = option.Default
	}
	row := choiceRow(option.Label, "", &value, values, func(value string) string { return labels[value] })
	if locked > 0 {
		row.Note = fmt.Sprintf("Play on to unlock %d more.", locked)
	}
	return then(row, func() {
		if a.settings.Options[game] == nil {
			a.settings.Options[game] = map[string]string{}
		}
		a.settings.Options[game][option.Name] = value
	}), value
}
