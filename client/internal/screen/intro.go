package screen

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

// The intro's timing, in seconds.
const (
	lineSeconds    = 2.6
	introSeconds   = 3*lineSeconds + 1.4
	lettersASecond = 36
)

var story = [...]string{
	"Nine days ago, the harbour over the moon fell silent.",
	"What took it came from below, and it is still growing.",
	"There is one low pass in which to reach it.",
}

// introScreen tells the story. Accept starts the game from here, and anything else skips to the menu.
type introScreen struct {
	*App
	menu ui.Menu
}

func (a *App) showIntro() {
	a.backdrop.playMusic()
	a.show(&introScreen{
		a,
		ui.ButtonRow(canvas.Height-56*ui.Pixel, ui.Item{Label: "Play", Do: a.play}, ui.Item{Label: "Skip", Do: a.showTitle}),
	})
}

func (s *introScreen) update() {
	s.menu.Update(&s.input, s.theme)
	if s.screen != s {
		return
	}
	_, pressed := s.input.PressedButton()
	steers := s.input.Triggered(input.Left) || s.input.Triggered(input.Right) || s.input.FullscreenToggled()
	if s.age() > introSeconds || s.input.Triggered(input.Back) || pressed && !steers {
		s.showTitle()
	}
}

func (s *introScreen) draw(c *canvas.Canvas) {
	age := s.age()
	s.backdrop.drawStars(c, s.time+age*age)
	s.backdrop.drawScenery(c, 0.15+age/(2*lineSeconds))
	for i, start := range [...]motion.Vec{{X: -420, Y: 480}, {X: -900, Y: 630}, {X: -1200, Y: 420}} {
		dash := max(0, age-3*lineSeconds+0.3*float64(2-i))
		s.backdrop.drawShip(c, start.X+1500*motion.EaseOut.Apply(age/(3*lineSeconds))+900*dash*dash, start.Y, s.time+2*float64(i))
	}
	for i, line := range story {
		typed := max(0, min(int((age-0.5-float64(i)*lineSeconds)*lettersASecond), len(line)))
		c.Text(line[:typed], middle-math.Round(s.theme.Body.Width(line)/2/ui.Pixel)*ui.Pixel, float64(50+18*i)*ui.Pixel, s.theme.Body)
	}
	s.menu.Draw(c, s.theme, s.time)
	s.drawHints(c, s.hint(input.Accept, s.menu.Items[s.menu.Focus].Label), s.hint(input.Back, "Skip"))
	shade(c, 1-(introSeconds-age)/fadeInSeconds)
}
