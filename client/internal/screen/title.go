package screen

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// titleScreen is the first screen.
type titleScreen struct {
	*App
	menu ui.Menu
}

func (a *App) showTitle() {
	a.leave()
	a.backdrop.playMusic()
	a.show(&titleScreen{a, ui.Column(501,
		ui.Item{Label: "Play", Do: func() { a.connect("") }},
		ui.Item{Label: "Join", Do: a.showJoin},
		ui.Item{Label: "Quit", Do: func() { a.frame.Last = true }},
	)})
}

func (s *titleScreen) update() { s.menu.Update(&s.input, s.theme) }

func (s *titleScreen) draw(c *canvas.Canvas) {
	const entranceSeconds = 1.2
	away := 1 - motion.EaseOut.Apply(s.age()/entranceSeconds)
	s.backdrop.drawSky(c, s.time)
	s.backdrop.drawShip(c, 270-700*away, 720+60*away, s.time)
	s.backdrop.drawLogo(c, 120-60*away, s.time)
	s.menu.Draw(c, s.theme, s.time)

	hints := []hint{{s.input.Label(input.Up) + s.input.Label(input.Down), "Choose"}, s.hint(input.Accept, "Select")}
	if s.input.Device() != input.Gamepad {
		hints = append(hints, hint{"F11", "Fullscreen"})
	}
	s.drawHints(c, hints...)
	c.Text("v"+release.Version, canvas.Width-8*ui.Pixel, canvas.Height-16*ui.Pixel, s.theme.Body.In(ui.Steel).Aligned(scene.AlignRight))
	shade(c, 1-s.age()/fadeInSeconds)
}
