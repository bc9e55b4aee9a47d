package screen

import (
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

const messageWidth = 1440

// messageScreen says what went wrong, and what can be done.
type messageScreen struct {
	*App
	heading, advice string
	lines           []string
	menu            ui.Menu
	back            func()
	top, height     float64
}

func (a *App) showMessage(heading, text, advice string, back func(), buttons ...ui.Item) {
	s := &messageScreen{App: a, heading: heading, advice: advice, back: back, lines: a.wrap(text, messageWidth-2*margin)}
	s.height = headingHeight + float64(len(s.lines)+strings.Count(advice, "\n")+3)*a.theme.Body.LineHeight() + ui.ButtonHeight + margin
	s.top = (canvas.Height - s.height) / 2
	s.menu = ui.ButtonRow(s.top+s.height-margin-ui.ButtonHeight, buttons...)
	a.show(s)
}

func (s *messageScreen) update() {
	if s.goesBack() {
		s.back()
	} else if s.age() > reflexSeconds {
		s.menu.Update(&s.input, s.theme)
	}
}

func (s *messageScreen) draw(c *canvas.Canvas) {
	s.drawGround(c)
	s.drawDialog(c, s.heading, ui.Alarm, s.top, messageWidth, s.height)
	s.drawCentred(c, strings.Join(s.lines, "\n"), s.top+headingHeight, ui.Silver)
	s.drawCentred(c, s.advice, s.top+headingHeight+float64(len(s.lines)+1)*s.theme.Body.LineHeight(), ui.Dim)
	s.menu.Draw(c, s.theme, s.time)
	s.drawHints(c, s.hint(input.Accept, "Select"), s.hint(input.Back, "Back"))
}
