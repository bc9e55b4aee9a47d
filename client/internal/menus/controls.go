package menus

import (
	"cmp"
	"fmt"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/couch"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// rebindSeconds is how long a new button is waited for. It is the way out for a player who has only a mouse.
const rebindSeconds = 5

// controlsMenu binds the games' actions to buttons.
type controlsMenu struct {
	ctx       *screen.Context
	session   *session.Session
	connector *Connector

	player *couch.Player // whose bindings it was last opened for
}

// open needs a server, which alone knows the games' actions. With none, it starts one just to ask.
func (m *controlsMenu) open(player *couch.Player) {
	m.player = player
	back := m.ctx.Screens.Bookmark()
	switch {
	case m.session.Stage() == session.Seated:
		catalog := m.session.Remote().Catalog()
		m.show([]scene.GameInfo{{Title: catalog.Title, Actions: catalog.Actions}}, back)
	case m.session.LobbyState().Lobby != nil:
		m.show(m.session.LobbyState().Lobby.Games, back)
	case m.session.Stage() == session.AwaitingReady: // the room has asked for the lobby; another server would replace it
		m.ctx.Toasts.Show("The server has yet to list its games. Try again in a moment.", ui.Sky)
	default:
		m.connector.Connect(session.Target{OnLobby: func() {
			games := m.session.LobbyState().Lobby.Games
			m.session.Close()
			m.show(games, back)
		}})
	}
}

func (m *controlsMenu) show(games []scene.GameInfo, back func()) {
	index := 0
	heading := "Controls"
	if m.player.Number > 0 {
		heading = listHeading(m.ctx, "Controls: "+m.player.Name())
	}
	m.ctx.ShowList(&screen.List{Heading: heading, Rows: func() []ui.Row { return m.rows(games, &index) }, Back: back})
}

func (m *controlsMenu) rows(games []scene.GameInfo, index *int) (rows []ui.Row) {
	if len(games) > 1 {
		rows = append(rows, gameRow(games, index))
	}
	rows = append(rows, ui.Row{Label: "Action", Cells: []string{"Keyboard", "Gamepad", "Mouse"}, Heading: true})
	var defaults []scene.Action
	if len(games) > 0 {
		defaults = firstFew(games[*index].Actions, motion.MaxActions)
	}
	actions, bound := m.player.Actions(defaults), m.player.Bound(defaults)
	for i := range actions {
		if actions[i].ID != "" { // or a reload has removed it
			row := m.actionRow(actions, i, bound[i])
			if clash := m.describeClash(defaults, i); clash != "" {
				row.Note = clash
				row.Color = ui.Alarm
			}
			rows = append(rows, row)
		}
	}
	return append(rows, ui.Row{Label: "Restore the defaults", Note: "Of the actions in this list.", Do: func() {
		for _, action := range actions {
			delete(m.player.Bindings(), action.ID)
		}
	}})
}

// actionRow shows an action as it is with the devices shared out, and changes it as it is bound.
func (m *controlsMenu) actionRow(actions []scene.Action, i int, bound scene.Action) ui.Row {
	row := ui.Row{
		Label: actions[i].Title,
		Note:  "Select it, and then press a key, a gamepad's button or a mouse button.",
		Do: func() {
			under := m.ctx.Screens.Current()
			m.ctx.Screens.Show(&rebindScreen{ctx: m.ctx, bindings: m.player.Bindings(), action: bound, under: under})
		},
	}
	for device := range input.Mouse + 1 {
		row.Cells = append(row.Cells, cmp.Or(m.ctx.Input.BindingLabels(&actions[i], device), "·"))
	}
	if conflict := m.ctx.Input.Conflict(actions, i); conflict != "" {
		row.Note = conflict
		row.Color = ui.Alarm
	}
	return row
}

// describeClash says who has a key that both players at the keyboard want for an action, or returns "".
func (m *controlsMenu) describeClash(actions []scene.Action, i int) string {
	key, guest := m.player.Clash(actions, i)
	if key == "" {
		return ""
	}
	label := m.ctx.Input.BindingLabels(&scene.Action{Keys: []string{key}}, input.Keyboard)
	return fmt.Sprintf("Both players at the keyboard want %s, and only %s has it.", label, guest.Name())
}

// rebindScreen waits for an action's new button.
type rebindScreen struct {
	ctx      *screen.Context
	bindings input.Bindings
	action   scene.Action
	under    screen.Screen
}

func (s *rebindScreen) Update() {
	ctx := s.ctx
	if button, pressed := ctx.Input.PressedButton(); pressed && !ctx.ByTouch() {
		s.bindings.Bind(s.action, button)
		ctx.Theme.Play(ui.AcceptSound)
		ctx.Screens.Swap(s.under)
	} else if pressed || ctx.Input.Triggered(input.OpenMenu) || ctx.Screens.Age() > rebindSeconds {
		ctx.Theme.Play(ui.BackSound)
		ctx.Screens.Swap(s.under)
	}
}

func (s *rebindScreen) Draw(c *canvas.Canvas) {
	const top, width, height = 360, 1020, 300
	const inside = width - 2*screen.Margin
	ctx := s.ctx
	s.under.Draw(c)
	screen.Darken(c, 0.7)
	ctx.DrawDialog(c, ctx.Theme.Heading.Truncate(s.action.Title, inside), ui.Sky, top, width, height)
	ctx.DrawCentred(c, "Press its new key or button.", top+screen.HeadingHeight, ui.Silver)
	ctx.DrawCentred(c, "Press the one that it has, to unbind it.", top+screen.HeadingHeight+14*ui.Pixel, ui.Dim)
	timeLeft := 1 - ctx.Screens.Age()/rebindSeconds
	ui.Bar{Area: screen.CentredBox(top+240, inside, 5*ui.Pixel), Value: timeLeft, Color: ui.Sky}.Draw(c, 1)
	ctx.DrawHints(c, ctx.Hint(input.OpenMenu, "Cancel"))
}
