// Package matchview is a match on the screen, whether live or replayed: the renderer, with the
// selection, orders and panels over it. It decides which of those gets the mouse and the keys.
package matchview

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/orders"
	"github.com/perilune-engine/perilune/client/internal/panels"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/selection"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// View belongs to one match. It needs SetRenderer before its first frame.
type View struct {
	frame    *ui.Frame
	settings *settings.Settings
	renderer *render.Renderer

	selection *selection.Selection
	orders    *orders.Issuer
	panels    *panels.Set

	actions     []scene.Action // as of the last Sync
	lastPointer motion.Vec
}

// New returns a view that gives the player's orders to send. With a nil send, they can only look around.
func New(frame *ui.Frame, chosen *settings.Settings, send func(scene.Request)) *View {
	units := selection.New(frame)
	issuer := orders.New(frame, units, send)
	return &View{
		frame:     frame,
		settings:  chosen,
		selection: units,
		orders:    issuer,
		panels:    panels.NewSet(frame, issuer),
	}
}

// Renderer returns the present renderer, or nil before the first.
func (v *View) Renderer() *render.Renderer { return v.renderer }

// SetRenderer replaces the renderer, as after a keyframe. The selection and the panels stay as they are.
func (v *View) SetRenderer(renderer *render.Renderer) { v.renderer = renderer }

// Actions returns the game's actions, as the player has bound them.
func (v *View) Actions() []scene.Action {
	return v.settings.Bindings.Apply(v.renderer.View().Catalog.Actions)
}

// Sync brings the selection and the panels up to date with the scene. It must come before HandleInput and Draw.
func (v *View) Sync() {
	v.actions = v.Actions()
	v.selection.Sync(v.renderer)
	v.orders.Sync(v.renderer, v.actions)
	v.panels.Sync(v.renderer, v.actions, v.selection.Class())
}

// HasKeys tells whether a panel has the keyboard, or an order is being aimed, so that the game gets no keys.
func (v *View) HasKeys() bool { return v.panels.HasKeys() || v.orders.Aiming() }

// TakesEscape tells whether Escape would close a panel or cancel an order.
func (v *View) TakesEscape() bool { return v.panels.TakesEscape() || v.orders.Aiming() }

// HasPointer tells whether a click would go to a panel.
func (v *View) HasPointer() bool { return v.panels.HasPointer() }

// HandleInput gives the frame's input to the panels, the camera, the selection and the orders.
func (v *View) HandleInput() {
	modal := v.panels.HasKeys()
	overPanel := v.panels.HasPointer()
	wasAiming := v.orders.Aiming()
	commanding := !modal && v.orders.Enabled()

	v.panels.UpdateKeys()
	if !modal {
		v.moveCamera(overPanel)
	}
	switch {
	case overPanel && !v.selection.Dragging():
		v.panels.UpdateMouse()
	case commanding && v.orders.Aiming():
		v.orders.AimAtPointer()
	case commanding:
		v.selection.Update()
	}
	if commanding {
		// A click that has just aimed or cancelled an order must not start another.
		v.orders.IssuePressed(!overPanel && !wasAiming)
	}
	v.lastPointer, _ = v.frame.Input.Pointer()
}

func (v *View) moveCamera(overPanel bool) {
	in := v.frame.Input
	viewpoint := v.renderer.Camera()
	if !overPanel {
		viewpoint.ZoomByWheel(in)
	}
	viewpoint.PanByDrag(in, v.lastPointer)
	if v.orders.Enabled() { // in a replay, the keys belong to the viewer
		viewpoint.Scroll(in, v.actions, v.frame.Step)
	}
}

// Draw draws the match as the player's settings ask, with their bindings in its text.
func (v *View) Draw(c *canvas.Canvas) {
	comfort := render.Comfort{
		HighContrast: v.settings.HighContrast,
		LessFlash:    v.settings.LessFlash,
		NoShake:      v.settings.NoShake,
	}
	actions := v.Actions()
	v.renderer.Draw(c, comfort, func(text string) string { return v.frame.Input.ExpandActions(text, actions) })
	v.selection.Draw(c)
	v.orders.DrawMarker(c)
	v.panels.Draw(c)
	v.orders.DrawCursor(c)
}
