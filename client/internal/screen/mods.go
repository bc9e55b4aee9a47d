package screen

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

// builtIn is the mod that is always there.
const builtIn = "base"

// openMods lists those of local play. Each change starts the server afresh, which finds out what it does to the others.
func (a *App) openMods() {
	var lobby *protocol.Lobby
	reread := func() { a.begin(target{browse: func() { lobby = a.visit.news.Lobby }}) }
	a.connect(target{browse: func() {
		lobby = a.visit.news.Lobby
		a.showList("Mods", a.showTitle, func() (rows []ui.Row) {
			for _, mod := range lobby.Mods {
				rows = append(rows, a.modRow(mod, reread))
			}
			return append(rows, ui.Row{
				Label: "Read the folder again",
				Note:  "To add a mod, put its folder or its zip in " + lobby.ModFolder,
				Do:    reread,
			})
		}).beside = func(c *canvas.Canvas) {
			a.drawCentred(c, a.theme.Body.Truncate("Folder: "+lobby.ModFolder, canvas.Width-2*margin), listTop+listHeight+3*ui.Pixel, ui.Silver)
		}
	}})
}

func (a *App) modRow(mod protocol.Mod, changed func()) ui.Row {
	row := ui.Row{Label: cmp.Or(mod.Name, mod.ID) + "  " + mod.Version, Note: mod.Description, Cells: []string{"Built in"}}
	if mod.ID != builtIn {
		on := !slices.Contains(a.settings.DisabledMods, mod.ID)
		row = then(switchRow(row.Label, row.Note, &on), func() {
			a.settings.DisabledMods = slices.DeleteFunc(a.settings.DisabledMods, func(id string) bool { return id == mod.ID })
			if !on {
				a.settings.DisabledMods = append(a.settings.DisabledMods, mod.ID)
			}
			changed()
		})
		if !on {
			row.Color = ui.Dim
			return row
		}
	}
	if mod.Problem != "" {
		back := a.wayBack()
		row.Color, row.Cells, row.Note = ui.Alarm, []string{"Cannot load"}, mod.Problem
		row.Do = func() {
			a.showMessage("This mod is left out", mod.Problem, "Mend or remove it, and then read the folder again.", back, ui.Item{Label: "Back", Do: back})
		}
	}
	return row
}
