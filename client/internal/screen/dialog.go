package screen

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	middle = canvas.Width / 2
	// margin is the room between a dialog's frame and what it holds.
	margin = 16 * ui.Pixel
	// headingHeight is the room that a dialog's heading takes.
	headingHeight = 44 * ui.Pixel
	// reflexSeconds is how long a menu that interrupts play ignores input: the player is still firing.
	reflexSeconds = 0.5
)

// shade darkens all that has been drawn.
func shade(c *canvas.Canvas, opacity float64) {
	c.Fill(canvas.Screen(), canvas.TintOf(ui.Void).Faded(opacity))
}

// drawDialog draws a panel in the middle of the screen, with a heading at its top.
func (a *App) drawDialog(c *canvas.Canvas, heading string, color scene.Color, top, width, height float64) {
	ui.Panel(c, canvas.Box(middle-width/2, top, width, height), ui.Glass, 1)
	c.Text(heading, middle, top+10*ui.Pixel, a.theme.Heading.Colored(color).Aligned(scene.AlignCenter))
	c.Fill(canvas.Box(middle-width/2+margin, top+34*ui.Pixel, width-2*margin, ui.Pixel), canvas.TintOf(ui.Slate))
}

// drawCentred draws a line of body text in the middle of the screen.
func (a *App) drawCentred(c *canvas.Canvas, text string, y float64, color scene.Color) {
	c.Text(text, middle, y, a.theme.Body.Colored(color).Aligned(scene.AlignCenter))
}

// hint is a button, and what it does here.
type hint struct{ button, meaning string }

func (a *App) hint(command input.Command, meaning string) hint {
	return hint{a.input.Label(command), meaning}
}

// keyHint is for a command that only a keyboard gives. It is blank for a player who holds a gamepad.
func (a *App) keyHint(command input.Command, meaning string) hint {
	if a.input.Device() == input.Gamepad {
		return hint{}
	}
	return a.hint(command, meaning)
}

// drawHints lists buttons along the bottom of the screen.
func (a *App) drawHints(c *canvas.Canvas, hints ...hint) {
	const height, gap = 20 * ui.Pixel, 20 * ui.Pixel
	style := a.theme.Body
	hints = slices.DeleteFunc(hints, func(h hint) bool { return h == hint{} })
	// Opaque, since a screen that lies over another draws its hints in the same place.
	c.Fill(canvas.Box(0, canvas.Height-height, canvas.Width, height), canvas.TintOf(ui.Glass|0xFF))
	width := -float64(gap)
	for _, h := range hints {
		width += style.Width(h.button+" "+h.meaning) + gap
	}
	x, y := float64(middle-int(width)/2/ui.Pixel*ui.Pixel), float64(canvas.Height-height+4*ui.Pixel)
	for _, h := range hints {
		c.Text(h.button, x, y, style.Colored(ui.Amber))
		c.Text(h.meaning, x+style.Width(h.button+" "), y, style)
		x += style.Width(h.button+" "+h.meaning) + gap
	}
}

func (a *App) drawProgress(c *canvas.Canvas, heading, status string, progress float64) {
	const top, width, height = 390, 1200, headingHeight + 32*ui.Pixel + margin
	a.drawDialog(c, heading, ui.Sky, top, width, height)
	a.drawCentred(c, a.theme.Body.Truncate(status, width-2*margin), top+headingHeight, ui.Silver)
	ui.Bar{
		Area:  canvas.Box(middle-width/2+margin, top+headingHeight+20*ui.Pixel, width-2*margin, 12*ui.Pixel),
		Value: progress,
		Color: ui.Sky,
	}.Draw(c, 1)
}
