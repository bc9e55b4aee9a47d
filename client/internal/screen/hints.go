package screen

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

// Hint is a button, and what it does on this screen. The zero Hint is not shown.
type Hint struct{ Button, Meaning string }

// Hint names the button that gives a command on the player's device.
func (ctx *Context) Hint(command input.Command, meaning string) Hint {
	return Hint{ctx.Input.Label(command), meaning}
}

// KeyHint is for a command that only a keyboard gives. It is not shown to a player who holds a gamepad.
func (ctx *Context) KeyHint(command input.Command, meaning string) Hint {
	if ctx.Input.Device() == input.Gamepad {
		return Hint{}
	}
	return ctx.Hint(command, meaning)
}

// ChooseHint names the buttons that move up and down a menu.
func (ctx *Context) ChooseHint() Hint {
	return Hint{ctx.Input.Label(input.Up) + ctx.Input.Label(input.Down), "Choose"}
}

// DrawHints lists buttons along the bottom of the screen, unless the player has none.
func (ctx *Context) DrawHints(c *canvas.Canvas, hints ...Hint) {
	if ctx.ByTouch() {
		return
	}
	const height, gap = 20 * ui.Pixel, 20 * ui.Pixel
	const top = canvas.Height - height
	style := ctx.Theme.Body
	hints = slices.DeleteFunc(hints, func(h Hint) bool { return h == Hint{} })
	// Opaque, since a screen that lies over another draws its hints in the same place.
	c.Fill(canvas.Box(0, top, canvas.Width, height), canvas.TintOf(ui.Glass|0xFF))
	width := -float64(gap)
	for _, h := range hints {
		width += style.Width(h.Button+" "+h.Meaning) + gap
	}
	x := float64(Middle - int(width)/2/ui.Pixel*ui.Pixel) // on the grid of the art
	for _, h := range hints {
		c.Text(h.Button, x, top+4*ui.Pixel, style.Colored(ui.Amber))
		c.Text(h.Meaning, x+style.Width(h.Button+" "), top+4*ui.Pixel, style)
		x += style.Width(h.Button+" "+h.Meaning) + gap
	}
}
