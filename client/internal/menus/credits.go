package menus

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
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
	ctx      *screen.Context
	backdrop *Backdrop
	menu     ui.Menu
	back     func()
}

func (t *Title) showCredits() {
	back := t.ctx.Screens.Bookmark()
	menu := ui.ButtonRow(bottomButtonsTop, ui.Item{Label: "Back", Do: back})
	t.ctx.Screens.Show(&creditsScreen{ctx: t.ctx, backdrop: t.backdrop, menu: menu, back: back})
}

func (s *creditsScreen) Update() {
	if s.ctx.BackPressed() {
		s.back()
	} else {
		s.menu.Update(s.ctx.Input, s.ctx.Theme)
	}
}

func (s *creditsScreen) Draw(c *canvas.Canvas) {
	const top, pitch, width = 112 * ui.Pixel, 33 * ui.Pixel, 380 * ui.Pixel
	const height = float64(len(credits)) * pitch
	ctx := s.ctx
	ctx.DrawBackground(c)
	s.backdrop.drawLogo(c, 10*ui.Pixel, ctx.Time)
	ui.Panel(c, screen.CentredBox(top-9*ui.Pixel, width, height+26*ui.Pixel), ui.Glass, 1)
	style := ctx.Theme.Body.Aligned(scene.AlignCenter)
	for i, credit := range credits {
		y := top + float64(i)*pitch
		opacity := 3*ctx.Screens.Age() - float64(i) // they fade in one after another
		style.Tint = canvas.TintOf(ui.Sky).Faded(opacity)
		c.Text(credit.part, screen.Middle, y, style)
		style.Tint = canvas.TintOf(ui.Silver).Faded(opacity)
		c.Text(credit.makers, screen.Middle, y+13*ui.Pixel, style)
	}
	ctx.DrawCentred(c, "Thank you for playing.", top+height, ui.Amber)
	s.menu.Draw(c, ctx.Theme, ctx.Time)
	ctx.DrawHints(c, ctx.Hint(input.Back, "Back"))
}
