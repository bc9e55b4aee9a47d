package matchview

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/camera"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/orders"
	"github.com/perilune-engine/perilune/client/internal/panels"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/selection"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Player is the part of a View that is one person's: their selection, orders and panels, worked by their devices.
type Player struct {
	frame *ui.Frame
	bind  func([]scene.Action) []scene.Action

	selection *selection.Selection
	orders    *orders.Issuer
	panels    *panels.Set

	actions     []scene.Action // as of the last Sync
	lastPointer motion.Vec
}

// NewPlayer takes their input, what gives a game's actions their bindings, and what sends their orders.
// With a nil send, they can only look around.
func NewPlayer(frame *ui.Frame, bind func([]scene.Action) []scene.Action, send func(scene.Request)) *Player {
	units := selection.New(frame)
	issuer := orders.New(frame, units, send)
	return &Player{frame: frame, bind: bind, selection: units, orders: issuer, panels: panels.NewSet(frame, issuer)}
}

func (p *Player) sync(renderer *render.Renderer, number int, taken []motion.Rect) {
	p.actions = p.bind(renderer.View().Catalog.Actions)
	p.selection.Sync(renderer)
	p.orders.Sync(renderer, p.actions)
	p.panels.Sync(renderer, panels.Viewer{
		Seat:          renderer.Seats()[number],
		IsGuest:       number != 0,
		Actions:       p.actions,
		SelectedClass: p.selection.Class(),
		Taken:         taken,
	})
}

// HasKeys tells whether a panel has their keys, or an order is being aimed, so that the game gets none.
func (p *Player) HasKeys() bool { return p.panels.HasKeys() || p.orders.Aiming() }

// HasPointer tells whether a click would go to a panel.
func (p *Player) HasPointer() bool { return p.panels.HasPointer() }

// IsPanelAt tells whether one covers a point of the screen.
func (p *Player) IsPanelAt(at motion.Vec) bool {
	return slices.ContainsFunc(p.panels.Areas(), func(area motion.Rect) bool { return area.Contains(at) })
}

// WouldCommand tells whether a tap at a point of the screen stands for the mouse's right button.
func (p *Player) WouldCommand(at motion.Vec) bool {
	return !p.orders.Aiming() && p.selection.WouldCommand(at)
}

func (p *Player) handleInput(viewpoint *camera.Camera) {
	modal := p.panels.HasKeys()
	overPanel := p.panels.HasPointer()
	wasAiming := p.orders.Aiming()
	commanding := !modal && p.orders.Enabled()

	p.panels.UpdateKeys()
	if !modal {
		p.moveCamera(viewpoint, overPanel)
	}
	switch {
	case overPanel && !p.selection.Dragging():
		p.panels.UpdateMouse()
	case commanding && p.orders.Aiming():
		p.orders.AimAtPointer()
	case commanding:
		p.selection.Update()
	}
	if commanding {
		// A click that has just aimed or cancelled an order must not start another.
		p.orders.IssuePressed(!overPanel && !wasAiming)
	}
	p.lastPointer, _ = p.frame.Input.Pointer()
}

func (p *Player) moveCamera(viewpoint *camera.Camera, overPanel bool) {
	in := p.frame.Input
	if !overPanel {
		viewpoint.ZoomByWheel(in)
	}
	viewpoint.PanByDrag(in, p.lastPointer)
	if p.orders.Enabled() { // in a replay, the keys belong to the viewer
		viewpoint.Scroll(in, p.actions, p.frame.Step)
	}
}

func (p *Player) draw(c *canvas.Canvas) {
	p.selection.Draw(c)
	p.orders.DrawMarker(c)
	p.panels.Draw(c)
	p.orders.DrawCursor(c)
}
