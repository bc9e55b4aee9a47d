package screen

import (
	"fmt"
	"math"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

const (
	fadeInSeconds = 0.4
	// silenceShown is how long a server may be silent before the player is told.
	silenceShown = time.Second
	// resultsTop is below the results that a game draws, and above its HUD.
	resultsTop = 870
	// handleSeconds is how long the button that opens the menu stays after the mouse has stopped.
	handleSeconds = 2
)

// gameScreen is a match that the player has in hand, and the menu that follows its end.
type gameScreen struct {
	*match
	appeared float64
	// handle lets a mouse open the menu, and shows until handleUntil.
	handle      ui.Item
	handleUntil float64

	results      ui.Menu
	sinceOutcome float64 // seconds
}

func (a *App) showGame() {
	const width, gap = 44 * ui.Pixel, 6 * ui.Pixel
	s := &gameScreen{
		match: a.visit.match, appeared: a.time,
		handle: ui.Item{Label: "Menu", Small: true, Area: canvas.Box(canvas.Width-width-gap, gap, width, 20*ui.Pixel)},
	}
	s.results = ui.ButtonRow(resultsTop,
		ui.Item{Label: "Play again", Do: s.session.PlayAgain}, ui.Item{Label: "Scores", Do: a.showScores}, ui.Item{Label: "Title", Do: a.showTitle})
	a.show(s)
}

func (s *gameScreen) pointsAtHandle() bool {
	pointer, _ := s.input.Pointer()
	return s.handle.Area.Holds(pointer)
}

// deserted tells whether the only player has turned to another window in the midst of play.
// One who has the workshop open has gone to their editor, and wants to see the match meanwhile.
func (s *gameScreen) deserted() bool {
	room := s.visit.news.Room
	alone := s.session.Seat() != 0 && (room == nil || room.Players() <= 1)
	unattended := s.options.Autopilot || s.options.Screenshot != ""
	return s.input.Unfocused() && alone && !unattended && !s.over() && !s.workshop.Open()
}

func (s *gameScreen) update() {
	if pointer, moved := s.input.Pointer(); moved && !s.workshop.Open() && (s.view.Catalog.Camera == nil || s.handle.Area.Holds(pointer)) {
		s.handleUntil = s.time + handleSeconds
	}
	busy := s.workshop.HasKeys() || s.helm.TakesEscape()
	if !s.workshop.Open() && !s.over() {
		s.helm.Update()
	}
	if s.mayWork() && !s.over() {
		s.workshop.Update()
	} else if !s.mayWork() && s.input.Triggered(input.Workshop) {
		s.tell("The workshop is for the admins of a game started with --dev.", ui.Sky)
	}
	switch {
	case s.deserted():
		s.showPause()
	case busy && !s.over():
	case s.input.Triggered(input.Chat):
		s.openChat()
	case !s.over():
		if s.input.Triggered(input.OpenMenu) || s.pointsAtHandle() && s.input.Triggered(input.Click) && !s.workshop.Open() {
			s.showPause()
		}
	case s.sinceOutcome <= reflexSeconds:
		s.sinceOutcome += s.step
	case s.goesBack():
		s.showTitle()
	default:
		s.results.Update(&s.input, s.theme)
	}
}

func (s *gameScreen) draw(c *canvas.Canvas) {
	s.match.draw(c)
	if s.options.Screenshot == "" {
		shade(c, 1-(s.time-s.appeared)/fadeInSeconds)
	}
	s.drawTalk(c)
	if !s.over() {
		s.workshop.Draw(c)
	}
	if s.session.Seat() == 0 {
		s.drawCentred(c, "Watching", 6*ui.Pixel, ui.Dim)
	}
	if s.sinceOutcome > reflexSeconds {
		s.drawCentred(c, s.theme.Body.Truncate(describeResult(s.visit.news.Result), canvas.Width-2*margin), resultsTop-18*ui.Pixel, ui.Amber)
		s.results.Draw(c, s.theme, s.time)
	} else if s.time < s.handleUntil && !s.over() {
		s.handle.DrawButton(c, s.theme, s.pointsAtHandle(), s.time)
	}
	if silence := s.session.Silence(s.now); silence > silenceShown {
		const top, width = 20 * ui.Pixel, 300 * ui.Pixel
		ui.Panel(c, canvas.Box(middle-width/2, top, width, 40*ui.Pixel), ui.Glass, 1)
		s.drawCentred(c, fmt.Sprintf("No word from the server for %d s", int(silence.Seconds())), top+8*ui.Pixel, ui.Alarm)
		s.drawCentred(c, "Wait for it, or press "+s.input.Label(input.OpenMenu)+" for the menu", top+21*ui.Pixel, ui.Silver)
	}
}

// drawTalk shows the latest chat, or all that fits while the player types.
func (s *gameScreen) drawTalk(c *canvas.Canvas) {
	area, seconds := canvas.Box(margin, 0, canvas.Width/2, canvas.Height-54*ui.Pixel), math.Inf(1)
	if s.inHand() {
		area.Min.Y, seconds = canvas.Height/3, chatSeconds
	}
	s.drawChat(c, area, seconds)
}
