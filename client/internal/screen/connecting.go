package screen

import (
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/remote"
)

const (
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
	s := &connectingScreen{App: a}
	s.menu = ui.ButtonRow(connectingTop+connectingHeight-margin-ui.ButtonHeight, ui.Item{Label: "Cancel", Do: a.showTitle})
	a.show(s)
}

func (s *connectingScreen) update() {
	if s.goesBack() {
		s.showTitle()
	} else if s.age() > reflexSeconds { // or a double click on Play would cancel it
		s.menu.Update(&s.input, s.theme)
	}
}

func (s *connectingScreen) describe() {
	v := s.visit
	s.status, s.progress = "", 0
	if v.session != nil {
		s.status, s.progress = v.loading()
	}
	switch {
	case s.status != "":
	case v.dropped != nil:
		s.status = fmt.Sprintf("Connection lost. Your seat is kept for %.0f s.", max(0, v.until.Sub(s.now).Seconds()))
	case v.news.Room != nil:
		s.status = "Waiting for a seat"
	case v.server != nil:
		s.status = "Starting the game on this computer"
	default:
		s.status = "Waiting for " + v.serverTitle()
	}
}

func (s *connectingScreen) draw(c *canvas.Canvas) {
	const width, top = connectingWidth - 2*margin, connectingTop + headingHeight
	s.describe()
	s.drawGround(c)
	s.drawDialog(c, "Connecting", ui.Sky, connectingTop, connectingWidth, connectingHeight)
	s.drawCentred(c, s.theme.Body.Truncate(s.status, width), top, ui.Silver)

	bar := ui.Bar{
		Area:     canvas.Box(middle-width/2, top+20*ui.Pixel, width, 12*ui.Pixel),
		Value:    s.progress,
		Segments: 26,
		Color:    ui.Sky,
	}
	bar.Draw(c, 1)
	if s.progress == 0 { // a light runs to and fro
		const light = 33 * ui.Pixel
		x := bar.Area.Min.X + ui.Pixel + (width-light-2*ui.Pixel)*(1-math.Cos(3*s.age()))/2
		c.Fill(canvas.Box(x, bar.Area.Min.Y+ui.Pixel, light, 10*ui.Pixel), canvas.TintOf(ui.Sky).Faded(0.7))
	}
	s.menu.Draw(c, s.theme, s.time)
	s.drawHints(c, s.hint(input.Back, "Cancel"))
}

// loading says how far the assets have come, or nothing once they are all there.
func (v *visit) loading() (status string, progress float64) {
	switch phase := v.session.Phase(); {
	case phase == remote.Downloading:
		have, total := v.session.Progress()
		return fmt.Sprintf("Downloading the game: %.1f of %.1f MB", float64(have)/megabyte, float64(total)/megabyte), float64(have) / float64(total)
	case phase == remote.Loaded && v.loaded < 1:
		return "Loading pictures and sounds", v.loaded
	}
	return "", 0
}
