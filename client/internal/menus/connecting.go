package menus

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	connectingTop    = 330
	connectingWidth  = 960
	connectingHeight = 396

	// interruptedDelay is the seconds for which a player who is still tapping Fire cannot give up their seat with it.
	interruptedDelay = 2
)

// Connector opens the session, and shows how that goes.
type Connector struct {
	ctx        *screen.Context
	session    *session.Session
	settings   *settings.Settings
	inBrowser  bool
	unattended bool

	showTitle, showLobby, showJoin func()
}

// Connect leaves any server, connects to a target, and shows the wait.
func (n *Connector) Connect(target session.Target) {
	n.session.Open(target)
	n.ShowWaiting()
}

// enter asks for a room from the lobby, and calls back if the server refuses.
func (n *Connector) enter(enter protocol.Enter, back func()) {
	n.session.Enter(enter, func(reason string) {
		n.ctx.Theme.Play(ui.ErrorSound)
		showRefusal(n.ctx, reason)
		back()
	})
	n.ShowWaiting()
}

func showRefusal(ctx *screen.Context, reason string) {
	ctx.Toasts.Show(screen.Capitalised(reason)+".", ui.Alarm)
}

// ShowWaiting shows what the session is waiting for.
func (n *Connector) ShowWaiting() {
	const buttonTop = connectingTop + connectingHeight - screen.Margin - ui.ButtonHeight
	menu := ui.ButtonRow(buttonTop, ui.Item{Label: "Cancel", Do: n.showTitle})
	n.ctx.Screens.Show(&ConnectingScreen{ctx: n.ctx, session: n.session, menu: menu, cancel: n.showTitle})
}

// ConnectingScreen covers the time from choosing a server to having a seat.
type ConnectingScreen struct {
	ctx     *screen.Context
	session *session.Session
	menu    ui.Menu
	cancel  func()
}

// Update lets the player cancel.
func (s *ConnectingScreen) Update() {
	delay := screen.InputDelay // or a double click on Play would cancel it
	if s.session.InMatch() {
		delay = interruptedDelay
	}
	if s.ctx.BackPressed() {
		s.cancel()
	} else if s.ctx.Screens.Age() > delay {
		s.menu.Update(s.ctx.Input, s.ctx.Theme)
	}
}

// Draw draws the session's status, and its progress.
func (s *ConnectingScreen) Draw(c *canvas.Canvas) {
	const width, top = connectingWidth - 2*screen.Margin, connectingTop + screen.HeadingHeight
	ctx := s.ctx
	status, progress := s.session.Status(ctx.Now)
	ctx.DrawBackground(c)
	ctx.DrawDialog(c, s.session.Heading(), ui.Sky, connectingTop, connectingWidth, connectingHeight)
	ctx.DrawCentred(c, ctx.Theme.Body.Truncate(status, width), top, ui.Silver)

	bar := screen.CentredBox(top+20*ui.Pixel, width, 12*ui.Pixel)
	ui.Bar{Area: bar, Value: progress, Segments: 26, Color: ui.Sky}.Draw(c, 1)
	if progress == 0 { // it is not known, so a light runs to and fro
		const lightWidth = 33 * ui.Pixel
		const travel = width - lightWidth - 2*ui.Pixel
		x := bar.Min.X + ui.Pixel + travel*(1-math.Cos(3*ctx.Screens.Age()))/2
		c.Fill(canvas.Box(x, bar.Min.Y+ui.Pixel, lightWidth, 10*ui.Pixel), canvas.TintOf(ui.Sky).Faded(0.7))
	}
	s.menu.Draw(c, ctx.Theme, ctx.Time)
	ctx.DrawHints(c, ctx.Hint(input.Back, "Cancel"))
}
