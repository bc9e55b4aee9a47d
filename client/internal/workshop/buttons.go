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

// buttons is those of one frame. The tools add them anew in each.
type buttons struct {
	*env
	all []button
}

func (b *buttons) clear() { b.all = b.all[:0] }

// add returns where the next button to its right goes.
func (b *buttons) add(at motion.Vec, label string, lit bool, do func()) motion.Vec {
	area := canvas.Box(at.X, at.Y, b.text.Width(label)+3*gap, buttonHeight)
	b.all = append(b.all, button{label, area, lit, do})
	return motion.Vec{X: area.Max.X + gap, Y: at.Y}
}

func (b *buttons) addSwitch(at motion.Vec, label string, on *bool) motion.Vec {
	return b.add(at, label, *on, func() { *on = !*on })
}

// handleClick runs the button that was clicked, if one was.
func (b *buttons) handleClick() (clicked bool) {
	pointer, _ := b.Input.Pointer()
	at := slices.IndexFunc(b.all, func(one button) bool { return one.area.Contains(pointer) })
	if at < 0 || !b.Input.Triggered(input.Click) {
		return false
	}
	b.Theme.Play(ui.MoveSound)
	b.all[at].do()
	return true
}

func (b *buttons) draw(c *canvas.Canvas) {
	pointer, _ := b.Input.Pointer()
	for _, one := range b.all {
		fill, border := ui.Slate, ui.Steel
		if one.lit {
			fill, border = ui.Navy, ui.Sky
		}
		if one.area.Contains(pointer) {
			border = scene.White
		}
		c.Fill(one.area, canvas.TintOf(fill))
		c.Outline(one.area, 2, canvas.TintOf(border))
		y := one.area.Min.Y + (buttonHeight-lineHeight)/2 + 1
		c.Text(one.label, canvas.Centre(one.area).X, y, b.text.Aligned(scene.AlignCenter))
	}
}
