package screen

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

const (
	failureWidth = 1440
	// The most of a message that is shown.
	maxFailureLines = 12
	maxFailureRunes = 2000
)

// failureScreen says what went wrong, and what can be done.
type failureScreen struct {
	*App
	heading     string
	lines       []string
	advice      string
	menu        ui.Menu
	top, height float64
}

// fail ends the visit to a server, and tells the player why.
func (a *App) fail(err error) {
	address := a.visit.address
	_, playing := a.screen.(*gameScreen)
	a.leave()
	message := printable(err.Error())
	if a.options.Screenshot != "" {
		a.frame.Last, a.frame.Err = true, errors.New(message)
	} else {
		fmt.Fprintln(a.options.Log, "perilune:", message)
	}

	s := &failureScreen{App: a, heading: "Cannot join", advice: "Try again, or ask the host to check the server."}
	back := ui.Item{Label: "Back", Do: a.showJoin}
	if address == "" {
		s.heading, s.advice = "Cannot start the game", "Put that right and try again. The terminal has the server's log."
		back.Do = a.showTitle
	} else {
		a.settings.Address = address // so that it can be corrected
	}
	if playing {
		s.heading = "Connection lost"
	}
	s.lines = a.theme.Body.Wrap(capitalised(message), failureWidth-2*margin)
	if len(s.lines) > maxFailureLines {
		s.lines = append(s.lines[:maxFailureLines-1], "…")
	}
	s.height = headingHeight + float64(len(s.lines)+3)*a.theme.Body.LineHeight() + ui.ButtonHeight + margin
	s.top = (canvas.Height - s.height) / 2
	s.menu = ui.Row(s.top+s.height-margin-ui.ButtonHeight, ui.Item{Label: "Try again", Do: func() { a.connect(address) }}, back)
	a.theme.Play(ui.ErrorCue)
	a.backdrop.playMusic()
	a.show(s)
}

// printable makes a message fit for a terminal, though a server may have written part of it.
func printable(message string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsControl(char) && char != '\n' {
			return ' '
		}
		return char
	}, fmt.Sprintf("%.*s", maxFailureRunes, message))
}

func capitalised(message string) string {
	first := fmt.Sprintf("%.1s", message)
	return strings.ToUpper(first) + message[len(first):]
}

func (s *failureScreen) update() {
	if s.goesBack() {
		s.showTitle()
	} else if s.age() > reflexSeconds {
		s.menu.Update(&s.input, s.theme)
	}
}

func (s *failureScreen) draw(c *canvas.Canvas) {
	s.backdrop.drawShaded(c, s.time)
	s.drawDialog(c, s.heading, ui.Alarm, s.top, failureWidth, s.height)
	s.drawCentred(c, strings.Join(s.lines, "\n"), s.top+headingHeight, ui.Silver)
	s.drawCentred(c, s.advice, s.top+headingHeight+float64(len(s.lines)+1)*s.theme.Body.LineHeight(), ui.Dim)
	s.menu.Draw(c, s.theme, s.time)
	s.drawHints(c, s.hint(input.Accept, "Select"), s.hint(input.Back, "Title"))
}
