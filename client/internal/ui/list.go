package ui

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
)

// The height of each row of a List, and of one for fingers.
const (
	RowHeight     = 17 * Pixel
	TallRowHeight = 25 * Pixel
)

const (
	rowPadding     = 7 * Pixel
	arrowWidth     = 16 * Pixel
	scrollbarWidth = 6 * Pixel
	// labelShare is the part of a row that is left of its cells.
	labelShare = 0.44
)

// List is rows that scroll, one of which has the focus. Its owner makes them anew for each frame.
type List struct {
	Area  motion.Rect
	Focus int
	Tall  bool // its rows are
	top   int
	wheel float64 // what is left of a notch

	focusKey string // of the row that had the focus at the last Update
}

func (l *List) rowHeight() float64 {
	if l.Tall {
		return TallRowHeight
	}
	return RowHeight
}

func (l *List) visibleRows() int { return int(canvas.HeightOf(l.Area) / l.rowHeight()) }

// RowArea returns where a row is, which may be outside the list's.
func (l *List) RowArea(i int) motion.Rect {
	width := canvas.WidthOf(l.Area) - scrollbarWidth - 2*Pixel
	return canvas.Box(l.Area.Min.X, l.Area.Min.Y+float64(i-l.top)*l.rowHeight(), width, l.rowHeight())
}

// Shows tells whether a row is scrolled into sight.
func (l *List) Shows(i int) bool { return i >= l.top && i < l.top+l.visibleRows() }

func cellsArea(row motion.Rect) motion.Rect {
	row.Min.X += Snap(canvas.WidthOf(row) * labelShare)
	return row
}

func (l *List) scrollbar() motion.Rect {
	return motion.Rect{Min: motion.Vec{X: l.Area.Max.X - scrollbarWidth, Y: l.Area.Min.Y}, Max: l.Area.Max}
}

// moveFocus moves the focus on to the next row that can have it, and wraps round.
func (l *List) moveFocus(rows []Row, direction int) {
	for range rows {
		l.Focus = (l.Focus + direction + len(rows)) % len(rows)
		if !rows[l.Focus].Heading {
			break
		}
	}
	l.top = max(l.Focus-l.visibleRows()+2, min(l.top, l.Focus-1))
}

// followFocus goes with the focused row if it has moved, or a press would choose the one that took its place.
func (l *List) followFocus(rows []Row) {
	isIt := func(row Row) bool { return row.key() == l.focusKey }
	if l.focusKey == "" || l.Focus < len(rows) && isIt(rows[l.Focus]) {
		return
	}
	if now := slices.IndexFunc(rows, isIt); now >= 0 {
		l.top += now - l.Focus
		l.Focus = now
	}
}

// clampTo keeps the focus and the scrolling valid for rows that may have changed since the last frame.
func (l *List) clampTo(rows []Row) {
	l.Focus = min(l.Focus, len(rows)-1)
	if rows[l.Focus].Heading {
		l.moveFocus(rows, 1)
	}
	l.top = max(0, min(l.top, len(rows)-l.visibleRows()))
}

// Update moves the focus, and does what is chosen. There must be a row.
func (l *List) Update(rows []Row, in *input.State, theme *Theme) {
	l.followFocus(rows)
	l.clampTo(rows)
	before := l.Focus
	if in.Triggered(input.Up) {
		l.moveFocus(rows, -1)
	} else if in.Triggered(input.Down) {
		l.moveFocus(rows, 1)
	}
	clicked := l.followMouse(rows, in)
	pointer, _ := in.Pointer()
	row := rows[l.Focus]
	l.focusKey = row.key()
	cells := cellsArea(l.RowArea(l.Focus))
	chosen := clicked || in.Triggered(input.Accept)
	clickedLeft := clicked && cells.Contains(pointer) && pointer.X < canvas.Centre(cells).X
	switch {
	case row.Change != nil && (in.Triggered(input.Left) || clickedLeft):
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

// followMouse scrolls, and moves the focus to the row under the mouse. It tells whether that was clicked.
func (l *List) followMouse(rows []Row, in *input.State) (clicked bool) {
	pointer, moved := in.Pointer()
	var notches float64
	notches, l.wheel = math.Modf(l.wheel + in.LimitedWheel())
	l.top -= int(notches)
	bar := l.scrollbar()
	if in.Held(input.Click) && bar.Grow(motion.Vec{X: 2 * Pixel}).Contains(pointer) {
		middleRow := int(float64(len(rows)) * (pointer.Y - bar.Min.Y) / canvas.HeightOf(bar))
		l.top = middleRow - l.visibleRows()/2
	}
	l.clampTo(rows)
	for i := l.top; i < min(len(rows), l.top+l.visibleRows()); i++ {
		if l.RowArea(i).Contains(pointer) && !rows[i].Heading && (moved || notches != 0 || in.Triggered(input.Click)) {
			l.Focus = i
			return in.Triggered(input.Click)
		}
	}
	return false
}

// Draw draws the rows that are in sight. There must be one.
func (l *List) Draw(c *canvas.Canvas, rows []Row, theme *Theme) {
	l.followFocus(rows)
	l.clampTo(rows)
	for i := l.top; i < min(len(rows), l.top+l.visibleRows()); i++ {
		rows[i].draw(c, theme, l.RowArea(i), i == l.Focus)
	}
	if len(rows) > l.visibleRows() {
		l.drawScrollbar(c, len(rows))
	}
}

func (l *List) drawScrollbar(c *canvas.Canvas, rows int) {
	bar := l.scrollbar()
	pitch := canvas.HeightOf(bar) / float64(rows)
	thumb := canvas.Box(bar.Min.X, bar.Min.Y+pitch*float64(l.top), scrollbarWidth, pitch*float64(l.visibleRows()))
	c.Fill(bar, canvas.TintOf(Slate))
	c.Fill(thumb, canvas.TintOf(Dim))
}
