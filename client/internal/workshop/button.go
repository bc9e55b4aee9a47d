package workshop

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	gap          = 8
	buttonHeight = 42
	lineHeight   = 24
)

type button struct {
	label string
	area  motion.Rect
	lit   bool
	do    func()
}

// addButton returns where the next one to its right goes.
func (w *Workshop) addButton(at motion.Vec, label string, lit bool, do func()) motion.Vec {
	area := canvas.Box(at.X, at.Y, w.text.Width(label)+3*gap, buttonHeight)
	w.buttons = append(w.buttons, button{label, area, lit, do})
	return motion.Vec{X: area.Max.X + gap, Y: at.Y}
}

func (w *Workshop) addSwitch(at motion.Vec, label string, on *bool) motion.Vec {
	return w.addButton(at, label, *on, func() { *on = !*on })
}

// press tells whether a button was clicked.
func (w *Workshop) press() bool {
	pointer, _ := w.In.Pointer()
	at := slices.IndexFunc(w.buttons, func(b button) bool { return b.area.Holds(pointer) })
	if at < 0 || !w.In.Triggered(input.Click) {
		return false
	}
	w.theme.Play(ui.MoveSound)
	w.buttons[at].do()
	return true
}

func (w *Workshop) drawButtons(c *canvas.Canvas) {
	pointer, _ := w.In.Pointer()
	for _, b := range w.buttons {
		fill, rim := ui.Slate, ui.Steel
		if b.lit {
			fill, rim = ui.Navy, ui.Sky
		}
		if b.area.Holds(pointer) {
			rim = scene.White
		}
		c.Fill(b.area, canvas.TintOf(fill))
		c.Outline(b.area, 2, canvas.TintOf(rim))
		c.Text(b.label, (b.area.Min.X+b.area.Max.X)/2, b.area.Min.Y+(buttonHeight-lineHeight)/2+1, w.text.Aligned(scene.AlignCenter))
	}
}

// drawLine draws one between two points, whatever the camera.
func drawLine(c *canvas.Canvas, from, to motion.Vec, width float64, tint canvas.Tint) {
	way := to.Sub(from)
	c.RotatedBox(canvas.Box(0, -width/2, way.Len(), width), 0, motion.Pose{Position: from, Angle: way.Angle()}, tint)
}
