package screen

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/scene"
)

const maxToasts = 4

// Toasts is the messages that show for a while at the top, over any screen.
type Toasts struct {
	frame *ui.Frame
	log   io.Writer
	shown []toast
}

type toast struct {
	lines []string
	color scene.Color
	until float64
}

// Show shows a text for about as long as it takes to read twice.
func (t *Toasts) Show(text string, color scene.Color) {
	lines := Wrap(t.frame.Theme.Body, text, canvas.Width-6*Margin)
	until := t.frame.Time + 3 + 4*float64(len(lines))
	kept := t.shown[max(0, len(t.shown)-maxToasts+1):]
	t.shown = append(kept, toast{lines, color, until})
}

// Warn shows and logs a failure that the client goes on from.
func (t *Toasts) Warn(err error) {
	t.Log(err)
	t.Show(Capitalised(Printable(err.Error())), ui.Alarm)
}

// Log writes a failure to the terminal only.
func (t *Toasts) Log(err error) { fmt.Fprintln(t.log, "perilune:", Printable(err.Error())) }

// Withdraw removes one that is showing.
func (t *Toasts) Withdraw(text string) {
	t.shown = slices.DeleteFunc(t.shown, func(one toast) bool { return strings.Join(one.lines, " ") == text })
}

// Clear removes all that are showing.
func (t *Toasts) Clear() { t.shown = nil }

// Texts returns those that are showing, the oldest first.
func (t *Toasts) Texts() (texts []string) {
	for _, one := range t.shown {
		texts = append(texts, strings.Join(one.lines, " "))
	}
	return texts
}

// Draw drops those that have expired, and draws the rest.
func (t *Toasts) Draw(c *canvas.Canvas) {
	const padding = 5 * ui.Pixel
	t.shown = slices.DeleteFunc(t.shown, func(one toast) bool { return t.frame.Time > one.until })
	c.BeginPass()
	style := t.frame.Theme.Body.Aligned(scene.AlignCenter)
	top := float64(padding)
	for _, one := range t.shown {
		width := style.MaxWidth(one.lines) + 4*padding
		height := float64(len(one.lines))*style.LineHeight() + 2*padding
		ui.Panel(c, CentredBox(top, width, height), ui.Glass, 1)
		c.Text(strings.Join(one.lines, "\n"), Middle, top+padding, style.Colored(one.color))
		top += height + ui.Pixel
	}
}
