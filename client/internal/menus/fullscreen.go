package menus

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

// fullscreenButton is for a touch screen, which has no F11, and where a browser's bars take most room.
type fullscreenButton struct {
	ctx        *screen.Context
	isOn       *bool
	isPossible bool
}

func (b *fullscreenButton) item() (_ ui.Item, isShown bool) {
	area := canvas.Box(canvas.Width-86*ui.Pixel, 6*ui.Pixel, 80*ui.Pixel, 30*ui.Pixel)
	item := ui.Item{Label: "Fullscreen", Small: true, Area: area}
	if *b.isOn {
		item.Label = "Window"
	}
	return item, b.isPossible && b.ctx.ByTouch()
}

func (b *fullscreenButton) update() {
	if item, isShown := b.item(); isShown && b.ctx.Hovers(item.Area) && b.ctx.Input.Triggered(input.Click) {
		*b.isOn = !*b.isOn
	}
}

func (b *fullscreenButton) draw(c *canvas.Canvas) {
	if item, isShown := b.item(); isShown {
		item.DrawButton(c, b.ctx.Theme, false, b.ctx.Time)
	}
}
