package screen

import (
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

const draftHeight = 22 * ui.Pixel

// draftScreen is a line of chat that is being typed, over another screen. It has all the keys.
type draftScreen struct {
	*App
	under  screen
	line   *ui.Field
	menu   ui.Menu
	keypad *formScreen // for a player who opened it without a keyboard, or nil
}

// openChat leaves the screen in sight, unless the player needs a keypad.
func (a *App) openChat() {
	s := &draftScreen{App: a, under: a.screen}
	s.line = &ui.Field{Limit: protocol.MaxChat, Hint: "Say something, or type /help", Active: true}
	s.menu.Items = []ui.Item{{Field: s.line, Do: s.send}}
	if a.input.Device() != input.Keyboard {
		s.keypad = a.showForm("Chat", "Send", s.close, func() string {
			s.send()
			return ""
		}, ui.Item{Field: s.line})
		if i := a.visit.invitation(); i != nil {
			s.keypad.note = "This room's code is " + i.code + "."
		}
	}
	a.screen = s
}

// keepingDraft shows another screen, beneath the line of chat if the player is typing one.
func (a *App) keepingDraft(show func()) {
	draft, typing := a.screen.(*draftScreen)
	show()
	if typing {
		draft.under, a.screen = a.screen, draft
	}
}

func (s *draftScreen) close() { s.screen = s.under }

func (s *draftScreen) send() {
	switch {
	case strings.TrimSpace(s.line.Text) == "":
		s.close()
	case s.visit.news.Room == nil:
		s.tell("This can be sent once you are back in the room.", ui.Alarm)
	default:
		s.visit.session.Say(s.line.Text)
		s.close()
	}
}

func (s *draftScreen) area() motion.Rect {
	if s.visit.stage == gathering {
		return roomDraftArea()
	}
	return canvas.Box(margin, canvas.Height-48*ui.Pixel, canvas.Width-2*margin, draftHeight)
}

func (s *draftScreen) update() {
	switch {
	case s.keypad != nil:
		s.keypad.update()
	case s.goesBack():
		s.close()
	default:
		s.line.Edit(s.input.Typing())
		s.menu.Update(s.input.Typing(), s.theme)
	}
}

func (s *draftScreen) draw(c *canvas.Canvas) {
	if s.keypad != nil {
		s.keypad.draw(c)
		return
	}
	s.under.draw(c)
	s.menu.Items[0].Area = s.area()
	s.menu.Draw(c, s.theme, s.time)
	s.drawHints(c, s.hint(input.Accept, "Send"), s.hint(input.Back, "Cancel"))
}
