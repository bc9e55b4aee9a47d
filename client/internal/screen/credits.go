package screen

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/scene"
)

var credits = [...]struct{ part, makers string }{
	{"Game, engine, art and music", "Perilune's developers"},
	{"Window and sound", "Ebitengine · Oto · oggvorbis"},
	{"Scripts and network", "GopherLua · quic-go · coder/websocket"},
	{"Scores and settings", "SQLite · BurntSushi/toml"},
	{"Colours for all eyes", "after Okabe and Ito, and Machado, Oliveira and Fernandes"},
}

// creditsScreen says who made the game.
type creditsScreen struct {
	*App
	menu ui.Menu
}

func (a *App) showCredits() {
	a.show(&creditsScreen{a, ui.ButtonRow(canvas.Height-56*ui.Pixel, ui.Item{Label: "Back", Do: a.wayBack()})})
}

func (s *creditsScreen) update() {
	if s.goesBack() {
		s.menu.Items[0].Do()
	} else {
		s.menu.Update(&s.input, s.theme)
	}
}

func (s *creditsScreen) draw(c *canvas.Canvas) {
	const top, pitch, width = 112 * ui.Pixel, 33 * ui.Pixel, 380 * ui.Pixel
	s.drawGround(c)
	s.backdrop.drawLogo(c, 10*ui.Pixel, s.time)
	ui.Panel(c, canvas.Box(middle-width/2, top-9*ui.Pixel, width, float64(len(credits))*pitch+26*ui.Pixel), ui.Glass, 1)
	for i, credit := range credits {
		y, style := top+float64(i)*pitch, s.theme.Body.Aligned(scene.AlignCenter)
		style.Tint = canvas.TintOf(ui.Sky).Faded(3*s.age() - float64(i))
		c.Text(credit.part, middle, y, style)
		style.Tint = canvas.TintOf(ui.Silver).Faded(3*s.age() - float64(i))
		c.Text(credit.makers, middle, y+13*ui.Pixel, style)
	}
	s.drawCentred(c, "Thank you for playing.", top+float64(len(credits))*pitch, ui.Amber)
	s.menu.Draw(c, s.theme, s.time)
	s.drawHints(c, s.hint(input.Back, "Back"))
}
