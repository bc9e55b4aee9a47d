package screen

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// Middle is the x of the screen's centre.
	Middle = canvas.Width / 2
	// Margin is the room between a dialog's frame and what it holds.
	Margin = 16 * ui.Pixel
	// HeadingHeight is the room that a dialog's heading takes.
	HeadingHeight = 44 * ui.Pixel

	// InputDelay is the seconds for which a menu that interrupts play ignores input, as the player is still firing.
	InputDelay = 0.5
	// FadeSeconds is how long a screen takes to fade in or out.
	FadeSeconds = 0.4
)

// CentredBox returns a rectangle that is horizontally in the middle of the screen.
func CentredBox(top, width, height float64) motion.Rect {
	return canvas.Box(Middle-width/2, top, width, height)
}

// Darken darkens all that has been drawn.
func Darken(c *canvas.Canvas, opacity float64) {
	c.Fill(canvas.Screen(), canvas.TintOf(ui.Void).Faded(opacity))
}

// DrawBackground draws what lies behind a dialog, darkened.
func (ctx *Context) DrawBackground(c *canvas.Canvas) {
	ctx.background(c)
	Darken(c, 0.45)
}

// DrawDialog draws a panel in the middle of the screen, with a heading at its top.
func (ctx *Context) DrawDialog(c *canvas.Canvas, heading string, color scene.Color, top, width, height float64) {
	ui.Panel(c, CentredBox(top, width, height), ui.Glass, 1)
	c.Text(heading, Middle, top+10*ui.Pixel, ctx.Theme.Heading.Colored(color).Aligned(scene.AlignCenter))
	c.Fill(CentredBox(top+34*ui.Pixel, width-2*Margin, ui.Pixel), canvas.TintOf(ui.Slate))
}

// DrawCentred draws body text in the middle of the screen.
func (ctx *Context) DrawCentred(c *canvas.Canvas, text string, y float64, color scene.Color) {
	c.Text(text, Middle, y, ctx.Theme.Body.Colored(color).Aligned(scene.AlignCenter))
}

// DrawProgress draws a dialog with a line of status, and a bar that is filled from 0 to 1.
func (ctx *Context) DrawProgress(c *canvas.Canvas, heading, status string, progress float64) {
	const top, width, height = 390, 1200, HeadingHeight + 32*ui.Pixel + Margin
	const inside = width - 2*Margin
	ctx.DrawDialog(c, heading, ui.Sky, top, width, height)
	ctx.DrawCentred(c, ctx.Theme.Body.Truncate(status, inside), top+HeadingHeight, ui.Silver)
	ui.Bar{Area: CentredBox(top+HeadingHeight+20*ui.Pixel, inside, 12*ui.Pixel), Value: progress, Color: ui.Sky}.Draw(c, 1)
}
