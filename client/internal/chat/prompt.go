package chat

import (
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

// Prompt is a line of chat that is being typed, over another screen. It has all the keys.
type Prompt struct {
	ctx      *screen.Context
	session  *session.Session
	roomArea motion.Rect

	under screen.Screen
	field *ui.Field
	menu  ui.Menu
	form  *screen.Form // takes the place of the rest for a player without a keyboard, or nil
}

func (p *Prompt) newForm() *screen.Form {
	form := &screen.Form{
		Heading: "Chat",
		Fields:  []ui.Item{{Field: p.field}},
		Verb:    "Send",
		Back:    p.close,
		Submit: func() string {
			p.send()
			return ""
		},
	}
	if invitation := p.session.Invitation(); invitation != nil { // the form covers it
		form.Note = "This room's code is " + invitation.Code + "."
	}
	return form
}

func (p *Prompt) close() { p.ctx.Screens.Swap(p.under) }

func (p *Prompt) send() {
	switch {
	case strings.TrimSpace(p.field.Text) == "":
		p.close()
	case p.session.LobbyState().Room == nil:
		p.ctx.Toasts.Show("This can be sent once you are back in the room.", ui.Alarm)
	default:
		p.session.Remote().Say(p.field.Text)
		p.close()
	}
}

// Area returns where the field is drawn.
func (p *Prompt) Area() motion.Rect {
	if p.session.Stage() == session.AwaitingReady {
		return p.roomArea
	}
	return screen.CentredBox(canvas.Height-48*ui.Pixel, canvas.Width-2*screen.Margin, PromptHeight)
}

// Update edits the line, and sends or cancels it.
func (p *Prompt) Update() {
	switch {
	case p.form != nil:
		p.form.Update()
	case p.ctx.BackPressed():
		p.close()
	default:
		in := p.ctx.Input.Typing()
		p.field.Edit(in)
		p.menu.Update(in, p.ctx.Theme)
	}
}

// Draw draws the field over the screen that it was opened from.
func (p *Prompt) Draw(c *canvas.Canvas) {
	if p.form != nil {
		p.form.Draw(c)
		return
	}
	p.under.Draw(c)
	p.menu.Items[0].Area = p.Area()
	p.menu.Draw(c, p.ctx.Theme, p.ctx.Time)
	p.ctx.DrawHints(c, p.ctx.Hint(input.Accept, "Send"), p.ctx.Hint(input.Back, "Cancel"))
}
