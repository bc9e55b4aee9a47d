package menus

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// IntroSeconds is how long the intro lasts, unless it is skipped.
	IntroSeconds = storySeconds + 1.4

	lineSeconds    = 2.6
	storySeconds   = 3 * lineSeconds
	lettersASecond = 36

	// bottomButtonsTop is that of the buttons under the intro and the credits.
	bottomButtonsTop = canvas.Height - 56*ui.Pixel
)

var story = [...]string{
	"Nine days ago, the harbour over the moon fell silent.",
	"What took it came from below, and it is still growing.",
	"There is one low pass in which to reach it.",
}

// IntroScreen tells the story. Accept starts the game from here, and anything else skips to the main menu.
type IntroScreen struct {
	Menu ui.Menu

	ctx      *screen.Context
	backdrop *Backdrop
	skip     func()
}

func (t *Title) showIntro() {
	t.ctx.Music.Play()
	menu := ui.ButtonRow(bottomButtonsTop, ui.Item{Label: "Play", Do: t.quickPlay}, ui.Item{Label: "Skip", Do: t.Show})
	t.ctx.Screens.Show(&IntroScreen{Menu: menu, ctx: t.ctx, backdrop: t.backdrop, skip: t.Show})
}

// Update runs the menu, and skips the intro at its end or at a press that the menu has no use for.
func (s *IntroScreen) Update() {
	in := s.ctx.Input
	s.Menu.Update(in, s.ctx.Theme)
	if s.ctx.Screens.Current() != s {
		return
	}
	_, pressed := in.PressedButton()
	used := in.Triggered(input.Left) || in.Triggered(input.Right) || in.FullscreenToggled()
	if s.ctx.Screens.Age() > IntroSeconds || in.Triggered(input.Back) || pressed && !used {
		s.skip()
	}
}

// Draw draws the story being typed, over ships that fly in and at last dash away.
func (s *IntroScreen) Draw(c *canvas.Canvas) {
	ctx := s.ctx
	age := ctx.Screens.Age()
	drawStars(c, ctx.Time+age*age)
	s.backdrop.drawScenery(c, 0.15+age/(2*lineSeconds))
	for i, start := range [...]motion.Vec{{X: -420, Y: 480}, {X: -900, Y: 630}, {X: -1200, Y: 420}} {
		dashSeconds := max(0, age-storySeconds+0.3*float64(2-i))
		x := start.X + 1500*motion.EaseOut.Apply(age/storySeconds) + 900*dashSeconds*dashSeconds
		s.backdrop.drawShip(c, x, start.Y, ctx.Time+2*float64(i))
	}
	for i, line := range story {
		typed := int((age - 0.5 - float64(i)*lineSeconds) * lettersASecond)
		typed = max(0, min(typed, len(line)))
		left := screen.Middle - ui.Snap(ctx.Theme.Body.Width(line)/2)
		c.Text(line[:typed], left, float64(50+18*i)*ui.Pixel, ctx.Theme.Body)
	}
	s.Menu.Draw(c, ctx.Theme, ctx.Time)
	ctx.DrawHints(c, ctx.Hint(input.Accept, s.Menu.Items[s.Menu.Focus].Label), ctx.Hint(input.Back, "Skip"))
	screen.Darken(c, 1-(IntroSeconds-age)/screen.FadeSeconds)
}
