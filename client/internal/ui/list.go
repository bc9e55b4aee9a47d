package ui

import (
	"cmp"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// RowHeight is that of each row of a List.
const RowHeight = 17 * Pixel

const (
	rowPadding     = 7 * Pixel
	arrowWidth     = 16 * Pixel
	scrollbarWidth = 6 * Pixel
	// labelShare is the part of a row that is left of its cells.
	labelShare = 0.44
)

// Row is a line of a List.
type Row struct {
	Label string
	Cells []string // side by side, right of the label
	Note  string   // shown by the screen while the row has the focus
	Color scene.Color
	// Heading is for a row that cannot have the focus.
	Heading bool
	Gauge   *float64 // from 0 to 1, drawn beside the cell

	Do     func()
	Change func(step int) // left and right, and also Do if that is nil
}

// List is rows that scroll, one of which has the focus. Its owner makes them afresh for each frame.
type List struct {
	Area  motion.Rect
	Focus int
	top   int
	wheel float64 // what is left of a notch
}

func (l *List) visibleRows() int { return int((l.Area.Max.Y - l.Area.Min.Y) / RowHeight) }

// RowArea returns where a row is, which may be outside the list's.
func (l *List) RowArea(i int) motion.Rect {
	return canvas.Box(l.Area.Min.X, l.Area.Min.Y+float64(i-l.top)*RowHeight, l.Area.Max.X-l.Area.Min.X-scrollbarWidth-2*Pixel, RowHeight)
}

// Shows tells whether a row is scrolled into sight.
func (l *List) Shows(i int) bool { return i >= l.top && i < l.top+l.visibleRows() }

func cellsArea(row motion.Rect) motion.Rect {
	row.Min.X += math.Round((row.Max.X-row.Min.X)*labelShare/Pixel) * Pixel
	return row
}

func (l *List) scrollbar() motion.Rect {
	return motion.Rect{Min: motion.Vec{X: l.Area.Max.X - scrollbarWidth, Y: l.Area.Min.Y}, Max: l.Area.Max}
}

// moveFocus moves the focus on to the next row that can have it, and wraps round.
func (l *List) moveFocus(rows []Row, way int) {
	for range rows {
		l.Focus = (l.Focus + way + len(rows)) % len(rows)
		if !rows[l.Focus].Heading {
			break
		}
	}
	l.top = max(l.Focus-l.visibleRows()+2, min(l.top, l.Focus-1))
}

// clampTo is for rows that have changed since the last frame.
func (l *List) clampTo(rows []Row) {
	l.Focus = min(l.Focus, len(rows)-1)
	if rows[l.Focus].Heading {
		l.moveFocus(rows, 1)
	}
	l.top = max(0, min(l.top, len(rows)-l.visibleRows()))
}

// Update moves the focus, and does what is chosen. There must be a row.
func (l *List) Update(rows []Row, in *input.State, theme *Theme) {
	l.clampTo(rows)
	before := l.Focus
	if in.Triggered(input.Up) {
		l.moveFocus(rows, -1)
	} else if in.Triggered(input.Down) {
		l.moveFocus(rows, 1)
	}
	clicked := l.followMouse(rows, in)
	pointer, _ := in.Pointer()
	row, cells := rows[l.Focus], cellsArea(l.RowArea(l.Focus))
	switch chosen := clicked || in.Triggered(input.Accept); {
	case row.Change != nil && (in.Triggered(input.Left) || clicked && cells.Holds(pointer) && pointer.X < centre(cells).X):
		row.Change(-1)
		theme.Play(MoveSound)
	case row.Change != nil && (in.Triggered(input.Right) || chosen && row.Do == nil):
		row.Change(1)
		theme.Play(MoveSound)
	case row.Do != nil && chosen:
		theme.Play(AcceptSound)
		row.Do()
	case l.Focus != before:
		theme.Play(MoveSound)
	}
}

// followMouse tells whether the row that has the focus was clicked.
func (l *List) followMouse(rows []Row, in *input.State) (clicked bool) {
	pointer, moved := in.Pointer()
	var notches float64
	notches, l.wheel = math.Modf(l.wheel + max(-3, min(in.Wheel(), 3)))
	l.top -= int(notches)
	if bar := l.scrollbar(); in.Held(input.Click) && bar.Grow(motion.Vec{X: 2 * Pixel}).Holds(pointer) {
		l.top = int(float64(len(rows))*(pointer.Y-bar.Min.Y)/(bar.Max.Y-bar.Min.Y)) - l.visibleRows()/2
	}
	l.clampTo(rows)
	for i := l.top; i < min(len(rows), l.top+l.visibleRows()); i++ {
		if l.RowArea(i).Holds(pointer) && !rows[i].Heading && (moved || notches != 0 || in.Triggered(input.Click)) {
			l.Focus = i
			return in.Triggered(input.Click)
		}
	}
	return false
}

// Draw draws the rows that are in sight. There must be one.
func (l *List) Draw(c *canvas.Canvas, rows []Row, theme *Theme) {
	l.clampTo(rows)
	for i := l.top; i < min(len(rows), l.top+l.visibleRows()); i++ {
		rows[i].draw(c, theme, l.RowArea(i), i == l.Focus)
	}
	if bar := l.scrollbar(); len(rows) > l.visibleRows() {
		pitch := (bar.Max.Y - bar.Min.Y) / float64(len(rows))
		c.Fill(bar, canvas.TintOf(Slate))
		c.Fill(canvas.Box(bar.Min.X, bar.Min.Y+pitch*float64(l.top), scrollbarWidth, pitch*float64(l.visibleRows())), canvas.TintOf(Dim))
	}
}

func (r *Row) draw(c *canvas.Canvas, theme *Theme, area motion.Rect, focused bool) {
	style, cells := theme.Body.Colored(cmp.Or(r.Color, Silver)), cellsArea(area)
	y, labelEnd := area.Min.Y+3*Pixel, area.Max.X
	if r.Heading {
		style = style.Colored(cmp.Or(r.Color, Sky))
		c.Fill(canvas.Box(area.Min.X, area.Max.Y-2*Pixel, area.Max.X-area.Min.X, Pixel), canvas.TintOf(Slate))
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
		gauge := canvas.Box(cells.Min.X+4*Pixel, area.Min.Y+4*Pixel, math.Round((cells.Max.X-cells.Min.X)*0.7/Pixel)*Pixel, 9*Pixel)
		Bar{Area: gauge, Value: *r.Gauge, Segments: 10, Color: Sky}.Draw(c, 1)
		cells.Min.X = gauge.Max.X
	}
	for i, text := range r.Cells {
		width := (cells.Max.X - cells.Min.X) / float64(len(r.Cells))
		c.Text(style.Truncate(text, width), math.Round((cells.Min.X+width*(float64(i)+0.5))/Pixel)*Pixel, y, style.Aligned(scene.AlignCenter))
	}
}
