package screen

import (
	"cmp"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

// The layout of a List.
const (
	ListTop     = 48
	ListWidth   = 1440
	ListHeight  = HeadingHeight + ListRows*ui.RowHeight + (12*noteLines+10)*ui.Pixel + Margin
	ListRows    = 12 // in sight at once
	ListLeft    = Middle - ListWidth/2 + Margin
	ListRowsTop = ListTop + HeadingHeight

	listInside = ListWidth - 2*Margin
	noteLines  = 3
	noteTop    = ListRowsTop + ListRows*ui.RowHeight + 10*ui.Pixel
)

// List is a dialog of rows, with a note on the one that has the focus. Fill it in, and pass it to ShowList.
type List struct {
	Heading string
	Rows    func() []ui.Row // called in each frame; it must return at least one
	Back    func()

	// These are optional.
	BackLabel    string  // in place of "Back"
	RowsWidth    float64 // to leave room for DrawExtra
	OpenChat     func()
	BeforeUpdate func()
	DrawExtra    func(c *canvas.Canvas)
	DrawBehind   func(c *canvas.Canvas) // in place of the usual background

	// ShowList sets these.
	Widget     ui.List
	BackButton BackButton
	ctx        *Context
}

// ShowList shows a list.
func (ctx *Context) ShowList(l *List) {
	l.ctx = ctx
	l.BackLabel = cmp.Or(l.BackLabel, "Back")
	l.BackButton = ctx.NewBackButton(ListLeft, l.BackLabel)
	l.Widget.Area = canvas.Box(ListLeft, ListRowsTop, cmp.Or(l.RowsWidth, listInside), ListRows*ui.RowHeight)
	l.Widget.Tall = ctx.ByTouch()
	if l.DrawBehind == nil {
		l.DrawBehind = ctx.DrawBackground
	}
	ctx.Screens.Show(l)
}

// Update moves the focus, and does what is chosen.
func (l *List) Update() {
	ctx := l.ctx
	if l.BackButton.Pressed() {
		l.Back()
		return
	}
	if l.OpenChat != nil && ctx.Input.Triggered(input.Chat) {
		l.OpenChat()
		return
	}
	if l.BeforeUpdate != nil {
		l.BeforeUpdate()
	}
	l.Widget.Update(l.Rows(), ctx.Input, ctx.Theme)
}

// Draw draws the list and what lies behind it.
func (l *List) Draw(c *canvas.Canvas) {
	rows := l.Rows()
	l.DrawBehind(c)
	l.ctx.DrawDialog(c, l.Heading, ui.Sky, ListTop, ListWidth, ListHeight)
	l.BackButton.Draw(c)
	l.Widget.Draw(c, rows, l.ctx.Theme)
	if l.DrawExtra != nil {
		l.DrawExtra(c)
	}
	focused := rows[l.Widget.Focus]
	l.drawNote(c, focused)
	l.drawHints(c, focused)
}

func (l *List) drawNote(c *canvas.Canvas, row ui.Row) {
	style := l.ctx.Theme.Body.Colored(ui.Dim)
	if row.Color == ui.Alarm {
		style = style.Colored(ui.Alarm)
	}
	lines := Wrap(style, row.Note, listInside)
	if len(lines) > noteLines {
		rest := strings.Join(lines[noteLines-1:], " ")
		lines = append(lines[:noteLines-1], style.Truncate(rest, listInside))
	}
	c.Fill(canvas.Box(ListLeft, noteTop-6*ui.Pixel, listInside, ui.Pixel), canvas.TintOf(ui.Slate))
	c.Text(strings.Join(lines, "\n"), ListLeft, noteTop, style)
}

func (l *List) drawHints(c *canvas.Canvas, row ui.Row) {
	ctx := l.ctx
	hints := []Hint{ctx.ChooseHint()}
	if row.Change != nil {
		hints = append(hints, Hint{ctx.Input.Label(input.Left) + ctx.Input.Label(input.Right), "Change"})
	}
	if row.Do != nil {
		hints = append(hints, ctx.Hint(input.Accept, "Select"))
	}
	if l.OpenChat != nil {
		hints = append(hints, ctx.KeyHint(input.Chat, "Chat"))
	}
	hints = append(hints, ctx.Hint(input.Back, l.BackLabel))
	ctx.DrawHints(c, hints...)
}

// BackButton is the way out of a list for a player who has only a mouse.
type BackButton struct {
	ui.Item
	ctx *Context
}

// NewBackButton returns one that is level with a list's heading.
func (ctx *Context) NewBackButton(left float64, label string) BackButton {
	area := canvas.Box(left, ListTop+10*ui.Pixel, 52*ui.Pixel, 18*ui.Pixel)
	if ctx.ByTouch() {
		area = area.Grow(motion.Vec{X: 6 * ui.Pixel, Y: 5 * ui.Pixel})
	}
	return BackButton{ui.Item{Label: "← " + label, Small: true, Area: area}, ctx}
}

// Pressed tells whether the player has clicked it, or has asked to go back with any device.
func (b BackButton) Pressed() bool {
	return b.ctx.BackPressed() || b.ctx.Hovers(b.Area) && b.ctx.Input.Triggered(input.Click)
}

// Draw draws the button, lit while the mouse is over it.
func (b BackButton) Draw(c *canvas.Canvas) {
	b.DrawButton(c, b.ctx.Theme, b.ctx.Hovers(b.Area), b.ctx.Time)
}
