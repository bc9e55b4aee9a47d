package menus

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	pauseTop = 240
	// pauseTopWithInvitation leaves room for that below the menu.
	pauseTopWithInvitation = 24
	pauseWidth             = 2*ui.ButtonWidth + 3*screen.Margin
	pauseInvitationWidth   = ui.ButtonWidth + 4*screen.Margin
)

// PauseScreen is the menu that opens over a running match.
type PauseScreen struct {
	Menu ui.Menu

	ctx              *screen.Context
	session          *session.Session
	qrCode           *qrCode
	fullscreen       *fullscreenButton
	top              float64
	resume, openChat func()
}

// ShowPause opens the menu over the current screen, which is a match's.
func (r *Room) ShowPause() {
	s := &PauseScreen{ctx: r.ctx, session: r.session, top: pauseTop, resume: r.ctx.Screens.Bookmark()}
	s.qrCode, s.fullscreen = &r.qrCode, r.fullscreen
	s.openChat = func() {
		s.resume()
		r.chat.Open()
	}
	items := []ui.Item{{Label: "Resume", Do: s.resume}, {Label: "Settings", Do: r.showSettings}}
	if r.takesGuests() {
		items = append(items, ui.Item{Label: "Players", Do: r.players.show})
	}
	if !r.session.Solo() {
		s.top = pauseTopWithInvitation
		items = append(items, ui.Item{Label: "Chat", Do: s.openChat}, ui.Item{Label: "Copy link", Do: r.copyLink})
	}
	items = append(items, ui.Item{Label: "Leave", Do: r.leave})
	s.Menu = ui.Grid(s.top+screen.HeadingHeight+20*ui.Pixel, items...)
	r.ctx.Theme.Play(ui.MoveSound)
	r.ctx.Screens.Show(s)
}

// Update runs the menu.
func (s *PauseScreen) Update() {
	in := s.ctx.Input
	switch {
	case in.Triggered(input.OpenMenu) || in.Triggered(input.Back):
		s.ctx.Theme.Play(ui.BackSound)
		s.resume()
	case in.Triggered(input.Chat):
		s.openChat()
	default:
		s.fullscreen.update()
		s.Menu.Update(in, s.ctx.Theme)
	}
}

// headings tells the player whether the match waits for them, which it does only if all its players are at this screen.
func (s *PauseScreen) headings() (heading, note string) {
	if !s.session.CanPause() {
		return "Menu", "The match goes on meanwhile."
	}
	return "Paused", s.session.Remote().View().Catalog.Title
}

// Draw draws the menu over the match, with the invitation below it.
func (s *PauseScreen) Draw(c *canvas.Canvas) {
	ctx := s.ctx
	heading, note := s.headings()
	bottom := s.Menu.Items[len(s.Menu.Items)-1].Area.Max.Y + screen.Margin
	ctx.DrawBackground(c)
	ctx.DrawDialog(c, heading, ui.Sky, s.top, pauseWidth, bottom-s.top)
	ctx.DrawCentred(c, ctx.Theme.Body.Truncate(note, pauseWidth-2*screen.Margin), s.top+screen.HeadingHeight, ui.Dim)
	s.Menu.Draw(c, ctx.Theme, ctx.Time)
	s.fullscreen.draw(c)
	if invitation := s.session.Invitation(); invitation != nil {
		area := screen.CentredBox(bottom+4*ui.Pixel, pauseInvitationWidth, invitationHeight)
		drawInvitation(c, ctx.Theme, invitation, area)
		s.qrCode.draw(c, invitation.Link, motion.Vec{X: area.Max.X + 4*ui.Pixel, Y: area.Min.Y})
	}
	ctx.DrawHints(c,
		ctx.Hint(input.Accept, "Select"),
		ctx.Hint(input.Back, "Resume"),
		ctx.KeyHint(input.Chat, "Chat"),
		ctx.KeyHint(input.ShowNetwork, "Network"))
}
