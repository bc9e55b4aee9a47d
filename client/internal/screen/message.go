package screen

import (
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const messageWidth = 1440

// Message says what went wrong, and what can be done. Fill it in, and pass it to ShowMessage.
type Message struct {
	Heading, Text, Advice string
	Back                  func()
	Buttons               []ui.Item // if nil, one that goes back
	IsCalm                bool      // nothing went wrong: it only offers a choice

	// ShowMessage sets these.
	Lines []string // of Text
	Area  motion.Rect
	Menu  ui.Menu
	ctx   *Context
}

// ShowMessage shows a message.
func (ctx *Context) ShowMessage(m *Message) {
	m.ctx = ctx
	if m.Buttons == nil {
		m.Buttons = []ui.Item{{Label: "Back", Do: m.Back}}
	}
	m.Lines = Wrap(ctx.Theme.Body, m.Text, messageWidth-2*Margin)
	adviceLines := strings.Count(m.Advice, "\n") + 1
	const blankLines = 2 // before and after the advice
	textHeight := float64(len(m.Lines)+adviceLines+blankLines) * ctx.Theme.Body.LineHeight()
	height := HeadingHeight + textHeight + ui.ButtonHeight + Margin
	m.Area = CentredBox((canvas.Height-height)/2, messageWidth, height)
	m.Menu = ui.ButtonRowWithin(messageWidth-2*Margin, m.Area.Max.Y-Margin-ui.ButtonHeight, m.Buttons...)
	ctx.Screens.Show(m)
}

// Update ignores all but Back for the first InputDelay.
func (m *Message) Update() {
	if m.ctx.BackPressed() {
		m.Back()
	} else if m.ctx.Screens.Age() > InputDelay {
		m.Menu.Update(m.ctx.Input, m.ctx.Theme)
	}
}

// Draw draws the message and what lies behind it.
func (m *Message) Draw(c *canvas.Canvas) {
	ctx := m.ctx
	textTop := m.Area.Min.Y + HeadingHeight
	ctx.DrawBackground(c)
	color := ui.Alarm
	if m.IsCalm {
		color = ui.Sky
	}
	ctx.DrawDialog(c, m.Heading, color, m.Area.Min.Y, messageWidth, canvas.HeightOf(m.Area))
	ctx.DrawCentred(c, strings.Join(m.Lines, "\n"), textTop, ui.Silver)
	ctx.DrawCentred(c, m.Advice, textTop+float64(len(m.Lines)+1)*ctx.Theme.Body.LineHeight(), ui.Dim)
	m.Menu.Draw(c, ctx.Theme, ctx.Time)
	ctx.DrawHints(c, ctx.Hint(input.Accept, "Select"), ctx.Hint(input.Back, "Back"))
}
