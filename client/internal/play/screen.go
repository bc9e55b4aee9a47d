package play

import (
	"fmt"
	"math"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/chat"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

const (
	// silenceShown is how long a server may be silent before the player is told.
	silenceShown = time.Second
	// resultsTop is below the results that a game draws, and above its HUD.
	resultsTop = 870
	// boardDelay is the seconds for which a ranked run's results are shown, before its place on the board is.
	boardDelay = 4
	// menuButtonSeconds is how long the button that opens the menu stays after the mouse has stopped.
	menuButtonSeconds = 2
)

// menuButton lets a player who has only a mouse open the menu.
var menuButton = ui.Item{
	Label: "Menu",
	Small: true,
	Area:  canvas.Box(canvas.Width-50*ui.Pixel, 6*ui.Pixel, 44*ui.Pixel, 20*ui.Pixel),
}

// Menus opens the screens that a match leads to.
type Menus struct{ Pause, Scores, Title func() }

// Screen is a match with no menu over it, and the buttons that follow its end.
type Screen struct {
	ctx     *screen.Context
	session *session.Session
	match   *Match
	chat    *chat.Chat
	menus   Menus

	shownAt         float64
	menuButtonUntil float64
	results         ui.Menu
	sinceOutcome    float64 // seconds
	isBoardDue      bool    // the player has neither seen it, nor begun to choose what to do next
}

// NewScreen returns the screen of a match.
func NewScreen(match *Match, roomChat *chat.Chat, menus Menus) *Screen {
	return &Screen{
		ctx:        match.ctx,
		session:    match.config.Session,
		match:      match,
		chat:       roomChat,
		menus:      menus,
		shownAt:    match.ctx.Time,
		isBoardDue: true,
		results: ui.ButtonRow(resultsTop,
			ui.Item{Label: "Play again", Do: match.remote.PlayAgain},
			ui.Item{Label: "Scores", Do: menus.Scores},
			ui.Item{Label: "Title", Do: menus.Title}),
	}
}

// Update gives the frame's input to the panels and the workshop, and opens the menus.
// The game's own actions go through Match.Controls instead.
func (s *Screen) Update() {
	in := s.ctx.Input
	s.revealMenuButton()
	keysTaken := s.match.workshop.HasKeys() || s.match.view.TakesEscape()
	s.updateTools()
	switch {
	case s.shouldAutoPause():
		s.menus.Pause()
	case keysTaken && !s.match.Over():
	case in.Triggered(input.Chat):
		s.chat.Open()
	case s.match.Over():
		s.updateResults()
	case in.Triggered(input.OpenMenu) || s.menuButtonClicked() || s.match.touch.WantsMenu():
		s.menus.Pause()
	}
}

func (s *Screen) updateTools() {
	m := s.match
	if !m.workshop.IsOpen() && !m.Over() {
		m.view.HandleInput()
	}
	if m.workshopAllowed() && !m.Over() {
		m.workshop.HandleInput()
	} else if !m.workshopAllowed() && s.ctx.Input.Triggered(input.Workshop) {
		s.ctx.Toasts.Show("The workshop is for the admins of a game started with --dev.", ui.Sky)
	}
}

func (s *Screen) updateResults() {
	s.sinceOutcome += s.ctx.Step
	result := s.session.LobbyState().Result
	switch {
	case s.sinceOutcome <= screen.InputDelay:
	case s.ctx.BackPressed():
		s.menus.Title()
	case s.isBoardDue && s.sinceOutcome > boardDelay && result != nil && result.Rank > 0:
		s.isBoardDue = false
		s.menus.Scores()
	default:
		s.results.Update(s.ctx.Input, s.ctx.Theme)
		s.isBoardDue = s.isBoardDue && s.results.Focus == 0
	}
}

// shouldAutoPause tells whether the only player has turned to another window in the midst of play.
// One who has the workshop open has gone to their editor, and wants to see the match meanwhile.
func (s *Screen) shouldAutoPause() bool {
	m := s.match
	unattended := m.config.Autopilot || m.config.Screenshot != ""
	return s.ctx.Input.Unfocused() && s.session.CanPause() && !unattended && !m.Over() && !m.workshop.IsOpen()
}

func (s *Screen) pointsAtMenuButton() bool {
	pointer, _ := s.ctx.Input.Pointer()
	return menuButton.Area.Contains(pointer) && !s.ctx.ByTouch()
}

func (s *Screen) menuButtonClicked() bool {
	return s.pointsAtMenuButton() && s.ctx.Input.Triggered(input.Click) && !s.match.workshop.IsOpen()
}

// revealMenuButton shows it when the mouse moves. A game with a camera is played by mouse, so there
// it shows only when the mouse is over it.
func (s *Screen) revealMenuButton() {
	_, moved := s.ctx.Input.Pointer()
	wanted := s.match.catalog().Camera == nil || s.pointsAtMenuButton()
	if moved && wanted && !s.match.workshop.IsOpen() {
		s.menuButtonUntil = s.ctx.Time + menuButtonSeconds
	}
}

// Draw draws the match, and over it the chat, the workshop and the buttons.
func (s *Screen) Draw(c *canvas.Canvas) {
	ctx, m := s.ctx, s.match
	m.Draw(c)
	if m.config.Screenshot == "" {
		screen.Darken(c, 1-(ctx.Time-s.shownAt)/screen.FadeSeconds)
	}
	s.drawChat(c)
	if !m.Over() {
		m.workshop.Draw(c)
	}
	const labelSeconds = 5 // it lies where games put their clocks
	if m.remote.Seat() == 0 && ctx.Time < max(s.shownAt+labelSeconds, s.menuButtonUntil) {
		ctx.DrawCentred(c, "Watching", 6*ui.Pixel, ui.Dim)
	}
	if s.sinceOutcome > screen.InputDelay {
		s.drawResults(c)
	} else if ctx.ByTouch() && !m.Over() {
		m.touch.Draw(c, ctx.Theme)
	} else if ctx.Time < s.menuButtonUntil && !m.Over() {
		menuButton.DrawButton(c, ctx.Theme, s.pointsAtMenuButton(), ctx.Time)
	}
	if state := s.session.LobbyState(); state.Resuming() {
		drawResume(c, ctx, state.Room, s.session.SecondsToStart(ctx.Now))
	}
	if silence := m.remote.Silence(ctx.Now); silence > silenceShown {
		s.drawSilence(c, silence)
	}
}

// drawChat shows the latest lines, or all that fit while the player types.
func (s *Screen) drawChat(c *canvas.Canvas) {
	area := canvas.Box(screen.Margin, 0, canvas.Width/2, canvas.Height-54*ui.Pixel)
	lifetime := math.Inf(1)
	if !s.match.menuOpen() {
		area.Min.Y = canvas.Height / 3
		lifetime = chat.RecentSeconds
	}
	s.chat.Log.Draw(c, s.ctx.Frame, area, lifetime)
}

func (s *Screen) drawResults(c *canvas.Canvas) {
	rank := s.ctx.Theme.Body.Truncate(s.session.DescribeResult(), canvas.Width-2*screen.Margin)
	s.ctx.DrawCentred(c, rank, resultsTop-18*ui.Pixel, ui.Amber)
	s.results.Draw(c, s.ctx.Theme, s.ctx.Time)
}

func (s *Screen) drawSilence(c *canvas.Canvas, silence time.Duration) {
	const top = 20 * ui.Pixel
	warning := fmt.Sprintf("No word from the server for %d s", int(silence.Seconds()))
	advice := "Wait for it, or press " + s.ctx.Input.Label(input.OpenMenu) + " for the menu"
	if s.ctx.ByTouch() {
		advice = "Wait for it, or leave by the menu"
	}
	ui.Panel(c, screen.CentredBox(top, 300*ui.Pixel, 40*ui.Pixel), ui.Glass, 1)
	s.ctx.DrawCentred(c, warning, top+8*ui.Pixel, ui.Alarm)
	s.ctx.DrawCentred(c, advice, top+21*ui.Pixel, ui.Silver)
}
