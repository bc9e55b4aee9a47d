package ui

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Item is a button or a text field.
type Item struct {
	Label string
	Area  motion.Rect
	Do    func()
	Small bool   // in the body font and with no arrow, as a key of a keypad is
	Field *Field // if set, the item shows this instead of a button
}

// Menu is items, one of which has the focus. Directions move it by their places on the screen.
type Menu struct {
	Items []Item
	Focus int
}

// The size of a button, and the gap between two.
const (
	ButtonWidth  = 178 * Pixel
	ButtonHeight = 26 * Pixel
	buttonGap    = 6 * Pixel
)

// ButtonRow returns a menu of buttons side by side in the middle of the screen, with their tops at y.
func ButtonRow(y float64, items ...Item) Menu { return ButtonRowWithin(canvas.Width, y, items...) }

// ButtonRowWithin is ButtonRow, with narrower buttons if they would not fit a width.
func ButtonRowWithin(width, y float64, items ...Item) Menu {
	pitch := min(ButtonWidth+buttonGap, Snap(width/float64(len(items))))
	left := (canvas.Width - pitch*float64(len(items)) + buttonGap) / 2
	for i := range items {
		items[i].Area = canvas.Box(left+float64(i)*pitch, y, pitch-buttonGap, ButtonHeight)
	}
	return Menu{Items: items}
}

// Grid returns a menu whose first button is as wide as the pairs that run down the screen below it, from y.
func Grid(y float64, items ...Item) Menu {
	for i := 1; i < len(items); i += 2 {
		top := y + float64((i+1)/2)*(ButtonHeight+buttonGap)
		pair := items[i:min(i+2, len(items))]
		ButtonRow(top, pair...) // which sets their areas in place
	}
	items[0].Area = canvas.Box(canvas.Width/2-ButtonWidth-buttonGap/2, y, 2*ButtonWidth+buttonGap, ButtonHeight)
	return Menu{Items: items}
}

var directions = [...]motion.Vec{input.Left: {X: -1}, input.Right: {X: 1}, input.Up: {Y: -1}, input.Down: {Y: 1}}

// Update moves the focus, and does what is chosen.
func (m *Menu) Update(in *input.State, theme *Theme) {
	focus := m.Focus
	for command, direction := range directions {
		if in.Triggered(input.Command(command)) {
			focus = m.neighbour(focus, direction)
		}
	}
	pointer, moved := in.Pointer()
	under := slices.IndexFunc(m.Items, func(item Item) bool { return item.Area.Contains(pointer) })
	clicked := under >= 0 && in.Triggered(input.Click)
	// Passing over a field on the way to a keypad must not pick it.
	if clicked || moved && under >= 0 && m.Items[under].Field == nil {
		focus = under
	}
	changed := focus != m.Focus
	m.Focus = focus

	switch item := m.Items[focus]; {
	case clicked || in.Triggered(input.Accept):
		if item.Small || item.Field != nil {
			theme.Play(MoveSound)
		} else {
			theme.Play(AcceptSound)
		}
		item.Do()
	case changed:
		theme.Play(MoveSound)
	}
}

// neighbour returns the nearest item in a direction, or wraps round to the farthest in line behind.
func (m *Menu) neighbour(from int, direction motion.Vec) int {
	const wrapCost, sidewaysCost = 1e6, 4
	origin := canvas.Centre(m.Items[from].Area)
	best := from
	lowest := math.Inf(1)
	for i, item := range m.Items {
		offset := item.Area.Clamp(origin).Sub(origin)
		ahead := offset.Dot(direction)
		sideways := math.Abs(offset.X*direction.Y - offset.Y*direction.X)
		cost := ahead + sidewaysCost*sideways
		if ahead < 0 {
			cost += wrapCost
		}
		inLine := direction.X == 0 || sideways == 0 // left and right keep to their row
		if ahead != 0 && inLine && cost < lowest {
			best = i
			lowest = cost
		}
	}
	return best
}

// Draw draws the items at a time in seconds.
func (m *Menu) Draw(c *canvas.Canvas, theme *Theme, time float64) {
	for i, item := range m.Items {
		if item.Field != nil {
			item.Field.draw(c, theme, item, i == m.Focus, time)
		} else {
			item.DrawButton(c, theme, i == m.Focus, time)
		}
	}
}

// DrawButton draws the item as a button.
func (item Item) DrawButton(c *canvas.Canvas, theme *Theme, focused bool, time float64) {
	style := theme.Heading.Colored(Dim)
	if item.Small {
		style = theme.Body
	}
	drawItemBase(c, item.Area, focused)
	middle := canvas.Centre(item.Area)
	if focused {
		style = style.Colored(scene.White)
	}
	if focused && !item.Small {
		nudge := math.Round(1.5*math.Sin(7*time)) * Pixel
		c.Text("▶", item.Area.Min.X+7*Pixel+nudge, middle.Y-theme.Body.Middle(), theme.Body.Colored(Amber))
	}
	c.Text(item.Label, middle.X, middle.Y-style.Middle(), style.Aligned(scene.AlignCenter))
}

// drawItemBase draws what lies under a button or a field.
func drawItemBase(c *canvas.Canvas, area motion.Rect, focused bool) {
	fill, border := Glass, Slate
	if focused {
		fill, border = Navy, Sky
	}
	size := area.Max.Sub(area.Min)
	c.Fill(area, canvas.TintOf(fill))
	c.Fill(canvas.Box(area.Min.X, area.Min.Y, size.X, size.Y/2), canvas.TintOf(border).Faded(0.2))
	c.Outline(area, Pixel, canvas.TintOf(border))
	c.Outline(inset(area, -Pixel), Pixel, canvas.TintOf(Void))
}
