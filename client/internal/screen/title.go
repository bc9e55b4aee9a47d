package screen

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const menuTop = 474

// titleScreen is the main menu.
type titleScreen struct {
	*App
	menu ui.Menu
}

func (a *App) showTitle() {
	a.leave()
	a.place = protocol.Enter{}
	a.backdrop.playMusic()
	play, games := ui.Item{Label: "Play", Do: a.play}, ui.Item{Label: "Games", Do: a.openGames}
	settings := ui.Item{Label: "Settings", Do: func() { a.showSettings(a.wayBack()) }}
	credits := ui.Item{Label: "Credits", Do: a.showCredits}
	items := []ui.Item{
		play, games, {Label: "Replays", Do: a.showReplays}, {Label: "Join", Do: a.showJoin}, {Label: "Host", Do: a.host},
		{Label: "Mods", Do: a.openMods}, settings, credits, {Label: "Quit", Do: func() { a.frame.Last = true }},
	}
	if a.inBrowser() {
		items = []ui.Item{
			{Label: "Quick play", Do: a.onceNamed(a.play)},
			{Label: "Rooms", Do: a.onceNamed(a.openLobby)},
			{Label: "Games", Do: a.onceNamed(a.openGames)},
			settings, credits,
		}
	}
	a.show(&titleScreen{a, ui.Grid(menuTop, items...)})
}

func (a *App) play() { a.connect(target{enter: &protocol.Enter{}}) }

func (s *titleScreen) update() { s.menu.Update(&s.input, s.theme) }

func (s *titleScreen) draw(c *canvas.Canvas) {
	const entranceSeconds = 1.2
	away := 1 - motion.EaseOut.Apply(s.age()/entranceSeconds)
	s.backdrop.drawSky(c, s.time)
	s.backdrop.drawShip(c, 42-500*away, 690+60*away, s.time)
	s.backdrop.drawLogo(c, 108-60*away, s.time)
	s.menu.Draw(c, s.theme, s.time)
	if s.inBrowser() {
		s.drawWelcome(c)
	}

	hints := []hint{s.upAndDown(), s.hint(input.Accept, "Select")}
	if s.input.Device() != input.Gamepad {
		hints = append(hints, hint{"F11", "Fullscreen"})
	}
	s.drawHints(c, hints...)
	c.Text("v"+release.Version, canvas.Width-8*ui.Pixel, canvas.Height-16*ui.Pixel, s.theme.Body.Colored(ui.Steel).Aligned(scene.AlignRight))
	shade(c, 1-s.age()/fadeInSeconds)
}

// drawWelcome says whose server the page is of, and who the player is on it.
func (s *titleScreen) drawWelcome(c *canvas.Canvas) {
	welcome := "Welcome to " + s.options.Page.Server
	if s.playerName() != "" {
		welcome += ", " + s.playerName()
	}
	s.drawCentred(c, s.theme.Body.Truncate(welcome, canvas.Width/2), menuTop-20*ui.Pixel, ui.Amber)
}
