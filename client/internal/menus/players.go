package menus

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/couch"
	"github.com/perilune-engine/perilune/client/internal/preferences"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

// playersMenu is the people at this screen.
type playersMenu struct {
	ctx      *screen.Context
	couch    *couch.Couch
	prefs    *preferences.Preferences
	controls *controlsMenu

	list *screen.List // the last that was shown
}

// show opens it over the current screen.
func (m *playersMenu) show() {
	m.list = &screen.List{Heading: "Players here", Back: m.ctx.Screens.Bookmark(), Rows: m.rows}
	m.ctx.ShowList(m.list)
}

func (m *playersMenu) isShown() bool { return m.list != nil && m.ctx.Screens.Current() == m.list }

func (m *playersMenu) rows() (rows []ui.Row) {
	const howToJoin = "Up to four can play at this screen. To join, press a button on another gamepad."
	for _, p := range m.couch.Players() {
		rows = append(rows, ui.Row{
			Label: cmp.Or(p.Name(), preferences.DefaultName),
			Cells: []string{p.Devices()},
			Note:  howToJoin,
			Do:    func() { m.showPlayer(p) },
		})
	}
	if m.couch.CanSplitKeyboard() {
		rows = append(rows, ui.Row{
			Label: "Add a player on the keyboard",
			Note:  "They get the keys around W A S D, and the first player those around the arrows. " + howToJoin,
			Do:    m.couch.SplitKeyboard,
		})
	}
	return rows
}

func (m *playersMenu) showPlayer(p *couch.Player) {
	if p.Number == 0 {
		m.controls.open(p)
		return
	}
	back := m.ctx.Screens.Bookmark()
	leave := func() {
		m.couch.Remove(p.Number)
		back()
	}
	m.ctx.ShowList(&screen.List{Heading: fmt.Sprint("Player ", p.Number+1), Back: back, Rows: func() []ui.Row {
		return []ui.Row{
			{Label: "Controls", Note: "Their own keys and buttons.", Do: func() { m.controls.open(p) }},
			{Label: "Name", Cells: []string{p.Name()}, Note: "It counts from the next match.", Do: func() { m.askName(p) }},
			{Label: "Leave", Note: "The others play on.", Do: leave},
		}
	}})
}

func (m *playersMenu) askName(p *couch.Player) {
	field := &ui.Field{Text: p.Name(), Limit: protocol.MaxName}
	askName(m.ctx, ui.Item{Label: "Their name", Field: field}, func(name string) {
		m.prefs.Settings.Guest(p.Number).Name = strings.TrimSpace(name)
	})
}
