package touch

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// thumbPlaces are where the first buttons go, within reach of the right thumb, and above a status bar.
var thumbPlaces = [...]motion.Rect{
	canvas.Box(1671, 750, 228, 228),
	canvas.Box(1446, 798, 204, 180),
	canvas.Box(1695, 549, 204, 180),
	canvas.Box(1470, 597, 204, 180),
}

// The list of the other actions runs down the left edge, below the button that opens it.
const (
	listLeft, listTop     = 6 * ui.Pixel, 40 * ui.Pixel
	listWidth, listHeight = 80 * ui.Pixel, 30 * ui.Pixel
	listGap               = 2 * ui.Pixel
	listRows              = 9
	// reach is how far a finger may miss a button.
	reach = 24
)

// buttons are those of a game's actions.
type buttons struct {
	shown  []button
	isOpen bool // the list is
}

type button struct {
	action string // "" for the one that opens the list
	label  string
	area   motion.Rect
}

// layOut gives the thumb no buttons in a game that is played by pointing, whose panels may be anywhere.
func (b *buttons) layOut(game *Game, isPointedAt bool) {
	b.shown = b.shown[:0]
	actions := game.View.Catalog.Actions
	for _, action := range actions[min(len(actions), motion.Down+1):min(len(actions), motion.MaxActions)] {
		isTapped := input.IsByPointer(&action) && (isPointedAt || game.steered() == nil)
		if action.ID != "" && !action.Auto && !isTapped && game.Seat != 0 {
			b.shown = append(b.shown, button{action: action.ID, label: input.TouchLabel(&action)})
		}
	}
	near := min(len(b.shown), len(thumbPlaces))
	if isPointedAt {
		near = 0
	}
	for i := range near {
		b.shown[i].area = thumbPlaces[i]
	}
	if near == len(b.shown) {
		return
	}
	opener := button{label: "Close"}
	if !b.isOpen {
		opener.label = "Actions"
		b.shown = b.shown[:near]
	}
	b.shown = slices.Insert(b.shown, near, opener)
	for i := range b.shown[near:] {
		left, top := listLeft+i/listRows*(listWidth+listGap), listTop+i%listRows*(listHeight+listGap)
		b.shown[near+i].area = canvas.Box(float64(left), float64(top), listWidth, listHeight)
	}
}

// at returns the nearest that a finger reaches. Beside the canvas, it reaches those at the edge.
func (b *buttons) at(point motion.Vec) (action string, found bool) {
	point = canvas.Screen().Clamp(point)
	nearest := float64(reach)
	for _, button := range b.shown {
		if miss := button.area.Clamp(point).Sub(point).Len(); miss <= nearest {
			action, found, nearest = button.action, true, miss
		}
	}
	return action, found
}

// draw keeps them faint, since hazards pass under them.
func (b *buttons) draw(c *canvas.Canvas, theme *ui.Theme, isHeld func(action string) bool) {
	for _, button := range b.shown {
		fill, border := canvas.TintOf(ui.Glass).Faded(0.35), canvas.TintOf(ui.Dim).Faded(0.6)
		if isHeld(button.action) {
			fill, border = canvas.TintOf(ui.Sky).Faded(0.3), canvas.TintOf(ui.Sky)
		}
		c.Fill(button.area, fill)
		c.Outline(button.area, ui.Pixel, border)

		style := theme.Body.Aligned(scene.AlignCenter)
		width := canvas.WidthOf(button.area) - 4*ui.Pixel
		lines := style.Wrap(button.label, width)
		lines = lines[:min(len(lines), int(canvas.HeightOf(button.area)/style.LineHeight()))]
		middle := canvas.Centre(button.area)
		top := middle.Y - style.Middle() - float64(len(lines)-1)*style.LineHeight()/2
		c.Text(strings.Join(lines, "\n"), middle.X, ui.Snap(top), style)
	}
}
