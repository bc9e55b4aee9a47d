package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Row is a line of a List.
type Row struct {
	Label string
	Key   string   // tells it from the other rows, if its Label may change or repeat
	Cells []string // side by side, right of the label
	Note  string   // shown by the screen while the row has the focus
	Color scene.Color
	// Heading is for a row that cannot have the focus.
	Heading bool
	Gauge   *float64 // from 0 to 1, drawn beside the cell

	Do     func()
	Change func(step int) // left and right, and also Do if that is nil
}

func (r Row) key() string { return cmp.Or(r.Key, r.Label) }

// Cycle returns the value that is a step of 1 or -1 from the current one, and wraps round.
// The current one need not be among the values.
func Cycle[T comparable](values []T, current T, step int) T {
	return values[(slices.Index(values, current)+step+len(values))%len(values)]
}

// HeadingRow returns a row that cannot have the focus.
func HeadingRow(label string) Row { return Row{Label: label, Heading: true} }

// ChoiceRow returns a row that cycles a variable through some values.
func ChoiceRow[T comparable](label, note string, value *T, values []T, name func(T) string) Row {
	return Row{
		Label:  label,
		Note:   note,
		Cells:  []string{name(*value)},
		Change: func(step int) { *value = Cycle(values, *value, step) },
	}
}

// SwitchRow returns a row that turns something on and off.
func SwitchRow(label, note string, on *bool) Row {
	return ChoiceRow(label, note, on, []bool{false, true}, func(on bool) string {
		if on {
			return "On"
		}
		return "Off"
	})
}

// PercentRow returns a row with a gauge, which goes from a minimum to 100 in steps of 10.
func PercentRow(label, note string, percent *int, minimum int) Row {
	const stepSize = 10
	return Row{
		Label:  label,
		Note:   note,
		Cells:  []string{fmt.Sprint(*percent, "%")},
		Gauge:  new(float64(*percent) / 100),
		Change: func(step int) { *percent = max(minimum, min(*percent+step*stepSize, 100)) },
	}
}

// OnChange returns the row with something more to do after each change.
func (r Row) OnChange(do func()) Row {
	change := r.Change
	r.Change = func(step int) {
		change(step)
		do()
	}
	return r
}

func (r *Row) draw(c *canvas.Canvas, theme *Theme, area motion.Rect, focused bool) {
	style := theme.Body.Colored(cmp.Or(r.Color, Silver))
	cells := cellsArea(area)
	y := area.Min.Y + 3*Pixel + (canvas.HeightOf(area)-RowHeight)/2
	labelEnd := area.Max.X
	if r.Heading {
		style = style.Colored(cmp.Or(r.Color, Sky))
		c.Fill(canvas.Box(area.Min.X, area.Max.Y-2*Pixel, canvas.WidthOf(area), Pixel), canvas.TintOf(Slate))
	} else if focused {
		drawItemBase(c, inset(area, Pixel), true)
	}
	if len(r.Cells) > 0 {
		labelEnd = cells.Min.X
	}
	c.Text(style.Truncate(r.Label, labelEnd-area.Min.X-rowPadding), area.Min.X+rowPadding, y, style)
	if r.Change != nil {
		arrow := style.Colored(Steel)
		if focused {
			arrow = style.Colored(Amber)
		}
		c.Text("←", cells.Min.X+rowPadding, y, arrow)
		c.Text("→", cells.Max.X-rowPadding, y, arrow.Aligned(scene.AlignRight))
		cells = cells.Grow(motion.Vec{X: -arrowWidth})
	}
	if r.Gauge != nil {
		gauge := canvas.Box(cells.Min.X+4*Pixel, y+Pixel, Snap(canvas.WidthOf(cells)*0.7), 9*Pixel)
		Bar{Area: gauge, Value: *r.Gauge, Segments: 10, Color: Sky}.Draw(c, 1)
		cells.Min.X = gauge.Max.X
	}
	for i, text := range r.Cells {
		width := canvas.WidthOf(cells) / float64(len(r.Cells))
		x := Snap(cells.Min.X + width*(float64(i)+0.5))
		c.Text(style.Truncate(text, width), x, y, style.Aligned(scene.AlignCenter))
	}
}
