package menus

import (
	"cmp"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/net/scene"
)

type credit struct{ part, makers string }

func creditsOf(looks *brand.Brand) []credit {
	first := credit{"Game, engine, art and music", "Perilune's developers"}
	if !looks.Intro { // it is not the campaign
		first = credit{"Made with Perilune", cmp.Or(strings.Join(looks.Authors, " · "), looks.Title)}
	}
	if len(looks.Authors) > 0 {
		first.part += ", by"
	}
	return append([]credit{first}, libraryCredits...)
}

var libraryCredits = []credit{
	{"Window and sound", "Ebitengine · Oto · oggvorbis"},
	{"Scripts and network", "GopherLua · quic-go · coder/websocket"},
	{"Scores and settings", "SQLite · BurntSushi/toml"},
	{"Colours for all eyes", "after Okabe and Ito, and Machado, Oliveira and Fernandes"},
}

// creditsScreen says who made the game.
type creditsScreen struct {
	ctx      *screen.Context
	backdrop *Backdrop
	credits  []credit
	menu     ui.Menu
	back     func()
}

func (t *Title) showCredits() {
	back := t.ctx.Screens.Bookmark()
	menu := ui.ButtonRow(bottomButtonsTop, ui.Item{Label: "Back", Do: back})
	credits := creditsOf(t.brand)
	t.ctx.Screens.Show(&creditsScreen{ctx: t.ctx, backdrop: t.backdrop, credits: credits, menu: menu, back: back})
}

func (s *creditsScreen) Update() {
	if s.ctx.BackPressed() || s.ctx.Input.Triggered(input.Click) {
		s.back()
	} else {
		s.menu.Update(s.ctx.Input, s.ctx.Theme)
	}
}

func (s *creditsScreen) Draw(c *canvas.Canvas) {
	const top, pitch, width = 112 * ui.Pixel, 33 * ui.Pixel, 380 * ui.Pixel
	height := float64(len(s.credits)) * pitch
	ctx := s.ctx
	ctx.DrawBackground(c)
	s.backdrop.drawLogo(c, ctx.Theme, 10*ui.Pixel, ctx.Time)
	ui.Panel(c, screen.CentredBox(top-9*ui.Pixel, width, height+26*ui.Pixel), ui.Glass, 1)
	style := ctx.Theme.Body.Aligned(scene.AlignCenter)
	for i, credit := range s.credits {
		y := top + float64(i)*pitch
		opacity := 3*ctx.Screens.Age() - float64(i) // they fade in one after another
		style.Tint = canvas.TintOf(ui.Sky).Faded(opacity)
		c.Text(credit.part, screen.Middle, y, style)
		style.Tint = canvas.TintOf(ui.Silver).Faded(opacity)
		c.Text(style.Truncate(credit.makers, width), screen.Middle, y+13*ui.Pixel, style)
	}
	ctx.DrawCentred(c, "Thank you for playing.", top+height, ui.Amber)
	s.menu.Draw(c, ctx.Theme, ctx.Time)
	ctx.DrawHints(c, ctx.Hint(input.Back, "Back"))
}
