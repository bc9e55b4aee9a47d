package screen

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

const (
	overlayTop    = 324
	overlayWidth  = ui.ButtonWidth + 2*margin
	overlayHeight = 414
	// handleSeconds is how long the button that opens the overlay stays after the mouse has stopped.
	handleSeconds = 2
)

// overlay is the menu that opens over a running match.
type overlay struct {
	*App
	open bool
	menu ui.Menu
	// handle lets a mouse open it, and shows until handleUntil.
	handle      ui.Item
	handleUntil float64
}

func newOverlay(a *App) overlay {
	const width, gap = 44 * ui.Pixel, 6 * ui.Pixel
	return overlay{App: a, handle: ui.Item{Label: "Menu", Small: true, Area: canvas.Box(canvas.Width-width-gap, gap, width, 20*ui.Pixel)}}
}

func (o *overlay) pointedAt() bool {
	pointer, _ := o.input.Pointer()
	return o.handle.Area.Holds(pointer)
}

func (o *overlay) update() {
	if _, moved := o.input.Pointer(); moved {
		o.handleUntil = o.time + handleSeconds
	}
	switch asked := o.input.Asks(input.OpenMenu); {
	case !o.open && (asked || o.pointedAt() && o.input.Asks(input.Click)):
		o.theme.Play(ui.MoveCue)
		o.open = true
		o.menu = ui.Column(overlayTop+headingHeight+20*ui.Pixel,
			ui.Item{Label: "Resume", Do: func() { o.open = false }},
			ui.Item{Label: "Leave", Do: o.showTitle},
		)
	case o.open && (asked || o.input.Asks(input.Back)):
		o.theme.Play(ui.BackCue)
		o.open = false
	case o.open:
		o.menu.Update(&o.input, o.theme)
	}
}

func (o *overlay) draw(c *canvas.Canvas) {
	if !o.open {
		if o.time < o.handleUntil {
			o.handle.DrawButton(c, o.theme, o.pointedAt(), o.time)
		}
		return
	}
	shade(c, 0.4)
	o.drawDialog(c, "Menu", ui.Sky, overlayTop, overlayWidth, overlayHeight)
	o.drawCentred(c, "The match goes on meanwhile.", overlayTop+headingHeight, ui.Dim)
	o.menu.Draw(c, o.theme, o.time)
	o.drawHints(c, o.hint(input.Accept, "Select"), o.hint(input.Back, "Resume"))
}
