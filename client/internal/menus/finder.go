package menus

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

// finder is one showing of the list of games: those on the local network, and the servers that were played on.
type finder struct {
	*lobby
	name   string // as the player has typed it
	survey *session.Survey
	nearby *atomic.Pointer[searchResult] // nil within, while the search goes on
}

type searchResult struct {
	servers []string
	err     error
}

// showFinder is the first that sends anything to the local network.
func (l *lobby) showFinder(name string) {
	f := &finder{lobby: l, name: name, survey: l.session.NewSurvey()}
	f.search()
	back := l.ctx.Screens.Bookmark()
	l.ctx.ShowList(&screen.List{Heading: "Find games", Rows: f.rows, Back: func() {
		f.survey.Close()
		back()
	}})
}

func (f *finder) search() {
	f.survey.Close()
	result := new(atomic.Pointer[searchResult])
	f.nearby = result
	go func() {
		servers, err := f.searchNearby()
		result.Store(&searchResult{servers, err})
	}()
}

func (f *finder) rows() []ui.Row {
	const unlisted = "A game is listed if it is hosted from the menu, or its server has announce = true."
	columns := []string{"Players", "Ping"}
	rows := []ui.Row{
		{Label: "Look again", Note: unlisted, Do: f.search},
		{Label: "On this network", Cells: columns, Heading: true},
	}
	remark := func(text string) { rows = append(rows, ui.Row{Label: text, Heading: true, Color: ui.Dim}) }
	nearby := f.nearby.Load()
	switch {
	case nearby == nil:
		remark("Looking…")
		return rows
	case nearby.err != nil:
		remark(screen.Capitalised(nearby.err.Error()) + ".")
	case len(nearby.servers) == 0:
		remark("None was found.")
	}
	for _, server := range nearby.servers {
		rows = append(rows, f.serverRow(server))
	}
	isNearby := func(server string) bool { return slices.Contains(nearby.servers, server) }
	played := slices.DeleteFunc(f.prefs.Servers.Recent(), isNearby)
	if len(played) > 0 {
		rows = append(rows, ui.Row{Label: "Played on before", Cells: columns, Heading: true})
	}
	for _, server := range played {
		rows = append(rows, f.serverRow(server))
	}
	return rows
}

func (f *finder) serverRow(server string) ui.Row {
	seen := f.survey.Ask(server, f.ctx.Now)
	ping := fmt.Sprint(max(1, seen.Ping.Milliseconds()), " ms")
	row := ui.Row{Key: server, Label: cmp.Or(seen.Name, server), Note: server, Do: func() {
		f.survey.Close()
		if problem := f.join(server, f.name); problem != "" {
			f.ctx.Toasts.Show(problem, ui.Alarm)
		}
	}}
	switch seen.Outcome {
	case session.Asking:
		row.Cells = []string{"", "…"}
	case session.Answered:
		row.Cells = []string{fmt.Sprint(seen.Players), ping}
	case session.Locked:
		row.Cells = []string{"Password", ping}
	case session.Refusing:
		row.Cells = []string{"Closed", ping}
		row.Note += " says: " + screen.Printable(seen.Reason) + "."
	case session.Silent:
		row.Cells = []string{"", "No answer"}
		row.Color = ui.Dim
	}
	return row
}
