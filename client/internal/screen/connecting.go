package screen

import (
	"fmt"
	"math"
	"time"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
)

const (
	// loadSpan is how much of a frame goes to decoding assets.
	loadSpan = 30 * time.Millisecond

	connectingTop    = 330
	connectingWidth  = 960
	connectingHeight = 396
)

// connectingScreen covers the time from choosing a server to having a seat.
type connectingScreen struct {
	*App
	menu     ui.Menu
	status   string
	progress float64 // zero while it is not known
}

func (a *App) showConnecting() {
	s := &connectingScreen{App: a, status: "Waiting for an answer from " + a.visit.address}
	if a.visit.server != nil {
		s.status = "Starting the game on this computer"
	}
	s.menu = ui.Row(connectingTop+connectingHeight-margin-ui.ButtonHeight, ui.Item{Label: "Cancel", Do: a.showTitle})
	a.show(s)
}

func (s *connectingScreen) update() {
	if s.exchange(motion.Controls{}) {
		s.follow(s.visit.session)
	}
	switch {
	case s.screen != s:
	case s.goesBack():
		s.showTitle()
	case s.age() > reflexSeconds: // or a double click on Play would cancel it
		s.menu.Update(&s.input, s.theme)
	}
}

func (s *connectingScreen) follow(session Session) {
	switch session.Phase() {
	case remote.Downloading:
		const megabyte = 1e6
		have, total := session.Progress()
		s.status = fmt.Sprintf("Downloading the game: %.1f of %.1f MB", float64(have)/megabyte, float64(total)/megabyte)
		s.progress = float64(have) / float64(total)
	case remote.Loaded:
		if s.visit.library == nil || s.visit.library.Catalog() != session.Catalog() {
			s.unload()
			s.visit.library = render.NewLibrary(session.Catalog(), session.Asset, s.options.Mixer)
		}
		s.status, s.progress = "Loading pictures and sounds", s.visit.library.Load(loadSpan)
		if s.progress == 1 {
			session.Ready()
		}
	case remote.Seating:
		s.status = "Waiting for a seat"
	case remote.Playing:
		s.showGame()
	}
}

func (s *connectingScreen) draw(c *canvas.Canvas) {
	const width, top = connectingWidth - 2*margin, connectingTop + headingHeight
	s.backdrop.drawShaded(c, s.time)
	s.drawDialog(c, "Connecting", ui.Sky, connectingTop, connectingWidth, connectingHeight)
	s.drawCentred(c, s.theme.Body.Wrap(s.status, width)[0], top, ui.Silver)

	bar := ui.Bar{Area: canvas.Box(middle-width/2, top+20*ui.Pixel, width, 12*ui.Pixel), Value: s.progress, Segments: 26, Color: ui.Sky}
	bar.Draw(c, 1)
	if s.progress == 0 { // a light runs to and fro
		const light = 33 * ui.Pixel
		x := bar.Area.Min.X + ui.Pixel + (width-light-2*ui.Pixel)*(1-math.Cos(3*s.age()))/2
		c.Fill(canvas.Box(x, bar.Area.Min.Y+ui.Pixel, light, 10*ui.Pixel), canvas.InkOf(ui.Sky).Faded(0.7))
	}
	s.menu.Draw(c, s.theme, s.time)
	s.drawHints(c, s.hint(input.Back, "Cancel"))
}
