package screen

import (
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

const (
	listTop    = 48
	listWidth  = 1440
	listRows   = 12
	noteLines  = 3
	listHeight = headingHeight + listRows*ui.RowHeight + (12*noteLines+10)*ui.Pixel + margin
	listLeft   = middle - listWidth/2 + margin
	noteTop    = listTop + headingHeight + listRows*ui.RowHeight + 10*ui.Pixel
)

// listScreen is a dialog of rows, with a note on the one that has the focus.
type listScreen struct {
	*App
	heading string
	rows    func() []ui.Row
	back    func()
	list    ui.List
	leave   ui.Item
	leaving string // what going back is called
	chats   bool   // the key for chat opens it

	// These may be nil.
	each   func()                 // before each update
	beside func(c *canvas.Canvas) // draws what else it has
	ground func(c *canvas.Canvas) // draws what lies behind it, in place of the usual
}

func (a *App) showList(heading string, back func(), rows func() []ui.Row) *listScreen {
	s := &listScreen{
		App: a, heading: heading, rows: rows, back: back, leaving: "Back",
		list:  ui.List{Area: canvas.Box(listLeft, listTop+headingHeight, listWidth-2*margin, listRows*ui.RowHeight)},
		leave: backButton(listLeft),
	}
	a.show(s)
	return s
}

// backButton is the way out of a list for a player who has only a mouse.
func backButton(left float64) ui.Item {
	return ui.Item{Label: "← Back", Small: true, Area: canvas.Box(left, listTop+10*ui.Pixel, 52*ui.Pixel, 18*ui.Pixel)}
}

func (a *App) mouseIsOn(item ui.Item) bool {
	pointer, _ := a.input.Pointer()
	return a.input.Device() == input.Mouse && item.Area.Holds(pointer)
}

func (s *listScreen) update() {
	if s.goesBack() || s.mouseIsOn(s.leave) && s.input.Triggered(input.Click) {
		s.back()
		return
	}
	if s.chats && s.input.Triggered(input.Chat) {
		s.openChat()
		return
	}
	if s.each != nil {
		s.each()
	}
	if s.screen == s {
		s.list.Update(s.rows(), &s.input, s.theme)
	}
}

func (s *listScreen) draw(c *canvas.Canvas) {
	rows := s.rows()
	if s.ground != nil {
		s.ground(c)
	} else {
		s.drawGround(c)
	}
	s.drawDialog(c, s.heading, ui.Sky, listTop, listWidth, listHeight)
	s.leave.DrawButton(c, s.theme, s.mouseIsOn(s.leave), s.time)
	s.list.Draw(c, rows, s.theme)
	if s.beside != nil {
		s.beside(c)
	}

	row := rows[s.list.Focus]
	note := s.wrap(row.Note, listWidth-2*margin)
	if len(note) > noteLines {
		note = append(note[:noteLines-1], s.theme.Body.Truncate(strings.Join(note[noteLines-1:], " "), listWidth-2*margin))
	}
	c.Fill(canvas.Box(listLeft, noteTop-6*ui.Pixel, listWidth-2*margin, ui.Pixel), canvas.TintOf(ui.Slate))
	color := ui.Dim
	if row.Color == ui.Alarm {
		color = ui.Alarm
	}
	c.Text(strings.Join(note, "\n"), listLeft, noteTop, s.theme.Body.Colored(color))

	hints := []hint{s.upAndDown()}
	if row.Change != nil {
		hints = append(hints, hint{s.input.Label(input.Left) + s.input.Label(input.Right), "Change"})
	}
	if row.Do != nil {
		hints = append(hints, s.hint(input.Accept, "Select"))
	}
	if s.chats {
		hints = append(hints, s.keyHint(input.Chat, "Chat"))
	}
	s.drawHints(c, append(hints, s.hint(input.Back, s.leaving))...)
}

func (a *App) upAndDown() hint {
	return hint{a.input.Label(input.Up) + a.input.Label(input.Down), "Choose"}
}
