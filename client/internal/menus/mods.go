package menus

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

// modsMenu lists the mods of local play. Each change starts the server again, which finds out what
// that does to the other mods.
type modsMenu struct {
	ctx       *screen.Context
	session   *session.Session
	settings  *settings.Settings
	connector *Connector
	store     *ModStore
	builtIn   []string // which cannot be switched off
	back      func()

	isOpen bool            // it, or a screen over it, is shown
	lobby  *protocol.Lobby // the last that a server has sent, which is shown while the next starts
}

func (m *modsMenu) open() {
	m.connector.Connect(session.Target{OnLobby: func() {
		m.takeLobby()
		m.isOpen = true
		m.ctx.ShowList(&screen.List{Heading: "Mods", Rows: m.rows, Back: m.back, DrawExtra: m.drawFolder})
	}})
}

func (m *modsMenu) takeLobby() { m.lobby = m.session.LobbyState().Lobby }

func (m *modsMenu) restartServer() { m.session.Open(session.Target{OnLobby: m.takeLobby}) }

// refresh follows a change to the folder. A server that is in use for anything else goes on with the mods that it has.
func (m *modsMenu) refresh() {
	if m.isOpen {
		m.restartServer()
	}
}

func (m *modsMenu) rows() (rows []ui.Row) {
	for _, mod := range m.lobby.Mods {
		rows = append(rows, m.modRow(mod))
	}
	return append(rows, ui.Row{
		Label: "Get more mods",
		Note:  "Install, update and remove mods. You can also drop a mod's zip on this window.",
		Do:    m.store.show,
	}, ui.Row{
		Label: "Read the folder again",
		Note:  "To add a mod, put its folder or its zip in " + m.lobby.ModFolder,
		Do:    m.restartServer,
	})
}

func (m *modsMenu) modRow(mod protocol.Mod) ui.Row {
	label := cmp.Or(mod.Name, mod.ID) + "  " + mod.Version
	row := ui.Row{Label: label, Note: mod.Description, Cells: []string{"Built in"}}
	if !slices.Contains(m.builtIn, mod.ID) {
		on := !slices.Contains(m.settings.DisabledMods, mod.ID)
		row = ui.SwitchRow(label, mod.Description, &on).OnChange(func() { m.setEnabled(mod.ID, on) })
		if !on {
			row.Color = ui.Dim
			return row
		}
	}
	if mod.Problem != "" {
		row.Color = ui.Alarm
		row.Cells = []string{"Cannot load"}
		row.Note = mod.Problem
		row.Do = func() { m.showProblem(mod.Problem) }
	}
	return row
}

func (m *modsMenu) setEnabled(id string, on bool) {
	m.settings.DisabledMods = slices.DeleteFunc(m.settings.DisabledMods, func(other string) bool { return other == id })
	if !on {
		m.settings.DisabledMods = append(m.settings.DisabledMods, id)
	}
	m.restartServer()
}

func (m *modsMenu) showProblem(problem string) {
	m.ctx.ShowMessage(&screen.Message{
		Heading: "This mod is left out",
		Text:    problem,
		Advice:  "Mend or remove it, and then read the folder again.",
		Back:    m.ctx.Screens.Bookmark(),
	})
}

func (m *modsMenu) drawFolder(c *canvas.Canvas) {
	text := m.ctx.Theme.Body.Truncate("Folder: "+m.lobby.ModFolder, canvas.Width-2*screen.Margin)
	m.ctx.DrawCentred(c, text, screen.ListTop+screen.ListHeight+3*ui.Pixel, ui.Silver)
}
