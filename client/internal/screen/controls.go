package screen

import (
	"cmp"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// captureSeconds is how long a new button is waited for. It is the way out for a player who has only a mouse.
const captureSeconds = 5

// openControls needs a server, which alone knows the games' actions.
func (a *App) openControls() {
	back := a.wayBack()
	switch v := a.visit; {
	case v != nil && v.match != nil:
		catalog := v.session.Catalog()
		a.showControls(back, []scene.Card{{Title: catalog.Title, Actions: catalog.Actions}})
	case v != nil && v.news.Lobby != nil:
		a.showControls(back, v.news.Lobby.Games)
	default:
		a.connect(target{browse: func() {
			games := a.visit.news.Lobby.Games
			a.leave()
			a.showControls(back, games)
		}})
	}
}

func (a *App) showControls(back func(), games []scene.Card) {
	game := 0
	a.showList("Controls", back, func() (rows []ui.Row) {
		if len(games) > 1 {
			rows = append(rows, gameRow(games, &game))
		}
		rows = append(rows, ui.Row{Label: "Action", Cells: []string{"Keyboard", "Gamepad", "Mouse"}, Heading: true})
		var actions []scene.Action
		if len(games) > 0 {
			actions = a.settings.Bindings.Apply(games[game].Actions[:min(len(games[game].Actions), motion.MaxActions)])
		}
		for i := range actions {
			if actions[i].ID != "" { // or a reload has removed it
				rows = append(rows, a.actionRow(actions, i))
			}
		}
		return append(rows, ui.Row{Label: "Restore the defaults", Note: "Of the actions in this list.", Do: func() {
			for _, action := range actions {
				delete(a.settings.Bindings, action.ID)
			}
		}})
	})
}

func (a *App) actionRow(actions []scene.Action, i int) ui.Row {
	row := ui.Row{Label: actions[i].Title, Note: "Select it, and then press a key, a gamepad's button or a mouse button.", Do: func() {
		a.show(&captureScreen{a, actions[i], a.screen})
	}}
	for device := range input.Mouse + 1 {
		row.Cells = append(row.Cells, cmp.Or(a.input.BindingLabels(&actions[i], device), "·"))
	}
	if conflict := a.input.Conflict(actions, i); conflict != "" {
		row.Note, row.Color = conflict, ui.Alarm
	}
	return row
}

// captureScreen waits for an action's new button.
type captureScreen struct {
	*App
	action scene.Action
	under  screen
}

func (s *captureScreen) update() {
	if button, pressed := s.input.PressedButton(); pressed {
		s.settings.Bindings.Bind(s.action, button)
		s.theme.Play(ui.AcceptSound)
		s.screen = s.under
	} else if s.input.Triggered(input.OpenMenu) || s.age() > captureSeconds {
		s.theme.Play(ui.BackSound)
		s.screen = s.under
	}
}

func (s *captureScreen) draw(c *canvas.Canvas) {
	const top, width = 360, 1020
	s.under.draw(c)
	shade(c, 0.7)
	s.drawDialog(c, s.theme.Heading.Truncate(s.action.Title, width-2*margin), ui.Sky, top, width, 300)
	s.drawCentred(c, "Press its new key or button.", top+headingHeight, ui.Silver)
	s.drawCentred(c, "Press the one that it has, to unbind it.", top+headingHeight+14*ui.Pixel, ui.Dim)
	ui.Bar{
		Area:  canvas.Box(middle-width/2+margin, top+240, width-2*margin, 5*ui.Pixel),
		Value: 1 - s.age()/captureSeconds,
		Color: ui.Sky,
	}.Draw(c, 1)
	s.drawHints(c, s.hint(input.OpenMenu, "Cancel"))
}
