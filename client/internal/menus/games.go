package menus

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// gameChooser lets the player choose one of the lobby's games, and its options.
type gameChooser struct {
	ctx     *screen.Context
	session *session.Session
	profile *settings.Profile
}

// gameChoice is one use of the chooser.
type gameChoice struct {
	heading, verb string
	private       *bool // if set, there is a switch for it
	back          func()
	chosen        func(protocol.Plan)
}

// show starts at the game of the player's room, if they are in one.
func (g *gameChooser) show(choice gameChoice) {
	state := g.session.LobbyState()
	games := state.Lobby.Games
	if len(games) == 0 {
		g.ctx.Toasts.Show("This server offers no game.", ui.Alarm)
		choice.back()
		return
	}
	index := 0
	if state.Room != nil {
		index = max(0, slices.IndexFunc(games, func(info scene.GameInfo) bool { return info.ID == state.Room.Game }))
	}
	g.ctx.ShowList(&screen.List{
		Heading: choice.heading,
		Rows:    func() []ui.Row { return g.rows(choice, games, &index) },
		Back:    choice.back,
	})
}

func (g *gameChooser) rows(choice gameChoice, games []scene.GameInfo, index *int) []ui.Row {
	info := games[*index]
	plan := protocol.Plan{Game: info.ID, Options: map[string]string{}} // filled in below, before Do can run
	start := ui.Row{Label: "▶ " + choice.verb, Color: ui.Amber, Note: info.Description, Do: func() { choice.chosen(plan) }}
	rows := []ui.Row{start, gameRow(games, index)}
	if room := g.session.LobbyState().Room; room != nil && room.Continue != "" {
		rows[0].Label = "▶ Start afresh"
		keep := func() { choice.chosen(protocol.Plan{Game: room.Game, Continue: room.Continue, Private: plan.Private}) }
		note := room.Caption + ", with the options that it was saved with."
		rows = slices.Insert(rows, 0, ui.Row{Label: "▶ Keep your run", Color: ui.Amber, Note: note, Do: keep})
	}
	for _, option := range firstFew(info.Menu, screen.ListRows) {
		row, value := g.optionRow(info.ID, option)
		rows = append(rows, row)
		if value != option.Default {
			plan.Options[option.Name] = value
		}
	}
	if choice.private != nil {
		plan.Private = *choice.private
		rows = append(rows, ui.SwitchRow("Private", "Only those who have its link or its code can join.", choice.private))
	}
	rows = append(rows, boardsRow(g.ctx, g.session))
	saves := slices.DeleteFunc(slices.Clone(g.session.LobbyState().Lobby.Saves), func(save protocol.Save) bool {
		return save.Game != info.ID
	})
	if len(saves) > 0 {
		rows = append(rows, ui.HeadingRow("Or continue"))
	}
	return append(rows, saveRows(saves, g.ctx.Now, func(continued protocol.Plan) {
		continued.Private = plan.Private
		choice.chosen(continued)
	})...)
}

// gameRow cycles through some games.
func gameRow(games []scene.GameInfo, index *int) ui.Row {
	info := games[*index]
	return ui.Row{
		Label:  "Game",
		Cells:  []string{info.Title},
		Note:   info.Description,
		Change: func(step int) { *index = (*index + step + len(games)) % len(games) },
	}
}

// optionRow offers the choices that the player has unlocked, and starts at the one that they last made.
func (g *gameChooser) optionRow(game string, option scene.Option) (_ ui.Row, value string) {
	var values []string
	labels := map[string]string{}
	locked := 0
	for _, choice := range option.Choices {
		earned := g.profile.Progress.Has(game, scene.Unlock{Option: option.Name, Value: choice.Value})
		if choice.Locked && choice.Value != option.Default && !earned {
			locked++
			continue
		}
		values = append(values, choice.Value)
		labels[choice.Value] = choice.Label
	}
	if len(values) == 0 {
		values = append(values, option.Default)
	}
	value, remembered := g.profile.Settings.Options[game][option.Name]
	if !remembered || !slices.Contains(values, value) {
		value = option.Default
	}
	row := ui.ChoiceRow(option.Label, "", &value, values, func(value string) string { return labels[value] })
	if locked > 0 {
		row.Note = fmt.Sprintf("Play on to unlock %d more.", locked)
	}
	return row.OnChange(func() { g.remember(game, option.Name, value) }), value
}

func (g *gameChooser) remember(game, option, value string) {
	byGame := g.profile.Settings.Options
	if byGame[game] == nil {
		byGame[game] = map[string]string{}
	}
	byGame[game][option] = value
}
