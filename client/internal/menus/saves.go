package menus

import (
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

// continueRun goes to the server of the player's latest save. It asks which run only if there are several.
func (l *lobby) continueRun() {
	progress := &l.prefs.Progress
	l.connector.Connect(session.Target{Address: progress.Saved.Server, OnLobby: func() {
		listed := l.session.LobbyState().Lobby
		saves := listed.Saves
		start := func(plan protocol.Plan) {
			plan.Private, plan.WaitForReady = true, !l.session.Solo() // friends may want to come back too
			l.connector.enter(protocol.Enter{Create: &plan}, l.showTitle)
		}
		switch {
		case listed.SavesUnread:
			l.ctx.Toasts.Show("The server cannot read your saves just now.", ui.Alarm)
			l.showTitle()
		case len(saves) == 0:
			server := progress.Saved.Server
			progress.ForgetSaves(func(saved settings.Saved) bool { return saved.Server == server })
			l.ctx.Toasts.Show("The server no longer has a save of yours.", ui.Alarm)
			l.showTitle()
		case len(saves) == 1:
			start(protocol.Plan{Continue: saves[0].Run})
		default:
			rows := saveRows(saves, l.ctx.Now, start)
			l.ctx.ShowList(&screen.List{Heading: "Continue", Rows: func() []ui.Row { return rows }, Back: l.showTitle})
		}
	}})
}

func saveRows(saves []protocol.Save, now time.Time, chosen func(protocol.Plan)) (rows []ui.Row) {
	for _, save := range firstFew(saves, maxListed) {
		note := save.Title + ": " + save.Caption + "."
		if save.Unranked != "" {
			note += " " + protocol.UnrankedNotice + save.Unranked + "."
		}
		rows = append(rows, ui.Row{
			Label: "▶ " + save.Caption,
			Color: ui.Amber,
			Cells: []string{fmt.Sprint((save.Seconds+59)/60, " min played"), describeDay(time.Unix(save.SavedAt, 0), now)},
			Note:  note,
			Do:    func() { chosen(protocol.Plan{Game: save.Game, Continue: save.Run}) },
		})
	}
	return rows
}

func describeDay(then, now time.Time) string {
	if then.Format(time.DateOnly) == now.Format(time.DateOnly) {
		return then.Format("Today, 15:04")
	}
	return then.Format(time.DateOnly)
}
