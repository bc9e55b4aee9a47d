// Package matchview is a match on the screen, whether live or replayed: the renderer, with the
// selection, orders and panels over it. It decides which of those gets the mouse and the keys.
package matchview

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// View belongs to one match. It needs SetRenderer before its first frame.
type View struct {
	// Players has those at the screen by their number, or nil. The first must be there.
	Players [scene.MaxLocalPlayers]*Player

	settings *settings.Settings
	renderer *render.Renderer
}

// New returns a view with one player.
func New(chosen *settings.Settings, first *Player) *View {
	return &View{settings: chosen, Players: [scene.MaxLocalPlayers]*Player{first}}
}

// Renderer returns the present renderer, or nil before the first.
func (v *View) Renderer() *render.Renderer { return v.renderer }

// SetRenderer replaces the renderer, as after a keyframe. The selection and the panels stay as they are.
func (v *View) SetRenderer(renderer *render.Renderer) { v.renderer = renderer }

func (v *View) players(yield func(int, *Player) bool) {
	for number, p := range v.Players {
		if p != nil && !yield(number, p) {
			return
		}
	}
}

// Sync brings the selection and the panels up to date with the scene. It must come before HandleInput and Draw.
func (v *View) Sync() {
	var taken []motion.Rect
	for number, p := range v.players {
		p.sync(v.renderer, number, taken)
		taken = append(taken, p.panels.Areas()...)
	}
}

// TakesEscape tells whether Escape would close a panel or cancel an order.
func (v *View) TakesEscape() bool {
	for _, p := range v.players {
		if p.panels.TakesEscape() || p.orders.Aiming() {
			return true
		}
	}
	return false
}

// HandleInput gives the frame's input to the panels, the camera, the selection and the orders.
func (v *View) HandleInput() {
	for number, p := range v.players {
		p.handleInput(v.renderer.CameraOf(number))
	}
}

// Draw draws the match as the settings ask, with the players' bindings in its text.
func (v *View) Draw(c *canvas.Canvas) {
	comfort := render.Comfort{
		HighContrast: v.settings.HighContrast,
		LessFlash:    v.settings.LessFlash,
		NoShake:      v.settings.NoShake,
		SmallScreen:  v.Players[0].frame.Input.Device() == input.Touch,
	}
	v.renderer.Draw(c, comfort, v.expandActions)
	for _, p := range v.players {
		p.draw(c)
	}
}

// expandActions is a render.Expander.
func (v *View) expandActions(text string, seat int) string {
	return input.Expand(text, v.Players[0].actions, func(action int) string {
		var labels []string
		for number, p := range v.players {
			isTheirs := seat == 0 || seat == v.renderer.Seats()[number]
			if label := p.frame.Input.ActionLabel(p.actions, action); isTheirs && !slices.Contains(labels, label) {
				labels = append(labels, label)
			}
		}
		return strings.Join(labels, " or ")
	})
}
