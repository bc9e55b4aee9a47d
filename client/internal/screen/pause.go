package screen

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

const (
	pauseTop = 240
	// invitingTop leaves room below the menu for the invitation.
	invitingTop = 24
	pauseWidth  = ui.ButtonWidth + 4*margin
)

// pauseScreen is the menu that opens over a running match.
type pauseScreen struct {
	*match
	top    float64
	menu   ui.Menu
	resume func()
}

func (a *App) showPause() {
	s := &pauseScreen{match: a.visit.match, top: pauseTop, resume: a.wayBack()}
	items := []ui.Item{{Label: "Resume", Do: s.resume}, {Label: "Settings", Do: func() { a.showSettings(a.wayBack()) }}}
	if !a.visit.solo() {
		s.top = invitingTop
		items = append(items, ui.Item{Label: "Chat", Do: s.chat}, ui.Item{Label: "Copy link", Do: a.copyLink})
	}
	s.menu = ui.Column(s.top+headingHeight+20*ui.Pixel, append(items, ui.Item{Label: "Leave", Do: a.showTitle})...)
	a.theme.Play(ui.MoveSound)
	a.show(s)
}

func (s *pauseScreen) chat() {
	s.resume()
	s.openChat()
}

func (s *pauseScreen) update() {
	switch {
	case s.input.Triggered(input.OpenMenu) || s.input.Triggered(input.Back):
		s.theme.Play(ui.BackSound)
		s.resume()
	case s.input.Triggered(input.Chat):
		s.chat()
	default:
		s.menu.Update(&s.input, s.theme)
	}
}

func (s *pauseScreen) draw(c *canvas.Canvas) {
	heading, note := "Paused", s.view.Catalog.Title
	if room := s.visit.news.Room; s.session.Seat() == 0 || room != nil && room.Players() > 1 {
		heading, note = "Menu", "The match goes on meanwhile."
	}
	bottom := s.menu.Items[len(s.menu.Items)-1].Area.Max.Y + margin
	s.drawGround(c)
	s.drawDialog(c, heading, ui.Sky, s.top, pauseWidth, bottom-s.top)
	s.drawCentred(c, s.theme.Body.Truncate(note, pauseWidth-2*margin), s.top+headingHeight, ui.Dim)
	s.menu.Draw(c, s.theme, s.time)
	if i := s.visit.invitation(); i != nil {
		i.draw(c, s.theme, canvas.Box(middle-pauseWidth/2, bottom+4*ui.Pixel, pauseWidth, invitationHeight))
	}
	s.drawHints(c, s.hint(input.Accept, "Select"), s.hint(input.Back, "Resume"),
		s.keyHint(input.Chat, "Chat"), s.keyHint(input.ShowNetwork, "Network"))
}
