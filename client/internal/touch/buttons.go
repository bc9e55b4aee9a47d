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

// marginPlaces take over where they all fit in the window's margin, so that the thumb hides nothing of the game.
var marginPlaces = [...]motion.Rect{thumbPlaces[0], thumbPlaces[2], canvas.Box(1695, 348, 204, 180)}

// A column runs down the left edge: the menu, the button that opens the list of the other actions, and that list.
const (
	listWidth, listHeight = 64 * ui.Pixel, 31 * ui.Pixel
	listGap               = 3 * ui.Pixel
	listRows              = 10
	// reach is how far a finger may miss a button.
	reach = 24
)

// These stand in for the ids of actions, each of which has a colon.
const (
	openMenu = "menu"
	openList = "list"
)

// buttons are those of a game's actions.
type buttons struct {
	shown  []button
	isOpen bool        // the list is
	window motion.Rect // on the canvas, and beyond
}

type button struct {
	action  string
	label   string
	area    motion.Rect
	isSolid bool
}

// layOut moves the buttons out to the window's margins, as far as it has any, so that they cover less of the game.
// It gives the thumb none in a game that is played by pointing, whose panels may be anywhere.
func (b *buttons) layOut(game *Game, margin motion.Vec, isPointedAt bool) {
	b.window = canvas.Screen().Grow(margin)
	b.shown = actionButtons(game, isPointedAt)
	near := min(len(b.shown), len(thumbPlaces))
	if isPointedAt {
		near = 0
	}
	outwards := motion.Rect{Max: motion.Vec{X: listWidth + 2*listGap, Y: 2 * (listHeight + listGap)}}.Clamp(margin)
	places := thumbPlaces[:]
	if near <= len(marginPlaces) && margin.X >= canvas.WidthOf(marginPlaces[1]) {
		places = marginPlaces[:]
	}
	for i := range near {
		b.shown[i].area = canvas.Moved(places[i], outwards)
	}

	column := []button{{action: openMenu, label: "Menu"}}
	switch {
	case near < len(b.shown) && b.isOpen:
		column = append(append(column, button{action: openList, label: "Close"}), b.shown[near:]...)
	case near < len(b.shown):
		column = append(column, button{action: openList, label: "Actions"})
	}
	for i := range column {
		left, top := listGap+i/listRows*(listWidth+listGap), listGap+i%listRows*(listHeight+listGap)
		column[i].area = canvas.Box(float64(left)-outwards.X, float64(top)-outwards.Y, listWidth, listHeight)
		column[i].isSolid = len(column) > 2
	}
	b.shown = append(b.shown[:near], column...)
}

func actionButtons(game *Game, isPointedAt bool) (all []button) {
	actions := game.View.Catalog.Actions
	actions = slices.Clone(actions[min(len(actions), motion.Down+1):min(len(actions), motion.MaxActions)])
	if !isPointedAt {
		slices.SortStableFunc(actions, func(a, b scene.Action) int { return importance(&b) - importance(&a) })
	}
	for _, action := range actions {
		isTapped := input.IsByPointer(&action) && (isPointedAt || game.steered() == nil)
		if action.ID != "" && !action.Auto && !isTapped && game.Seat != 0 {
			all = append(all, button{action: action.ID, label: input.TouchLabel(&action)})
		}
	}
	return all
}

// importance goes by the gamepad's button, since a game gives the handiest to what is done most.
func importance(action *scene.Action) (most int) {
	for _, name := range action.Buttons {
		most = max(most, 1+slices.Index([]string{"Y", "X", "B", "RT", "A"}, name))
	}
	return most
}

// at returns the nearest that a finger reaches.
func (b *buttons) at(point motion.Vec) (action string, found bool) {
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
	c.Clip = b.window
	defer func() { c.Clip = motion.Rect{} }()
	for _, button := range b.shown {
		fill, border := canvas.TintOf(ui.Glass).Faded(0.35), canvas.TintOf(ui.Dim).Faded(0.6)
		if button.isSolid {
			fill = canvas.TintOf(ui.Glass)
		}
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
