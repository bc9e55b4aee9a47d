// Package orders turns a player's clicks and keys into the orders that a game defines, such as
// "move here" or "build that". An order that needs a target waits until the player has aimed it.
package orders

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/selection"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// markerSeconds is how long a ring shows where an order was aimed.
const markerSeconds = 0.4

// Issuer belongs to one match. Sync must come before its other methods, in every frame.
type Issuer struct {
	frame     *ui.Frame
	selection *selection.Selection
	send      func(scene.Request) // nil for a viewer who cannot give orders

	renderer *render.Renderer
	actions  scene.List[scene.Action] // as the player has bound them

	pending     scene.Request // the order that is being aimed, if any
	marker      motion.Vec
	markerUntil float64
}

// New returns an issuer that gives its orders to send. With a nil send it issues none.
func New(frame *ui.Frame, units *selection.Selection, send func(scene.Request)) *Issuer {
	return &Issuer{frame: frame, selection: units, send: send}
}

// Sync takes the match's present renderer, and the game's actions as the player has bound them.
func (o *Issuer) Sync(renderer *render.Renderer, actions []scene.Action) {
	o.renderer = renderer
	o.actions = actions
}

// Enabled tells whether orders can be given at all.
func (o *Issuer) Enabled() bool { return o.send != nil }

// Aiming tells whether an order waits for its target.
func (o *Issuer) Aiming() bool { return o.pending.Order != "" }

func (o *Issuer) definitions() scene.List[scene.Order] { return o.renderer.View().Catalog.Orders }

// ActionPressed returns the device on which an action, counted from 1, was pressed at this frame.
func (o *Issuer) ActionPressed(number int) (_ input.Device, pressed bool) {
	action := o.actions.At(scene.Ref(number))
	if action == nil {
		return 0, false
	}
	return o.frame.Input.ActionPressed(action)
}

// Begin sends an order, or if it needs a target, starts to aim it.
func (o *Issuer) Begin(ref scene.Ref, value string) {
	order := o.definitions().At(ref)
	if order == nil || !o.Enabled() || order.Units && len(o.selection.IDs()) == 0 {
		return
	}
	o.pending = scene.Request{Order: order.ID, Value: value}
	if order.Units {
		o.pending.Units = slices.Clone(o.selection.IDs())
	}
	if !order.Aimed {
		o.sendPending()
	}
}

func (o *Issuer) sendPending() {
	o.pending.Queued = o.shiftHeld()
	o.send(o.pending)
	o.pending = scene.Request{}
}

func (o *Issuer) shiftHeld() bool { return o.frame.Input.Down(input.Keyboard, "Shift") }

// complete sends the order that is being aimed, if there is one.
func (o *Issuer) complete(at motion.Vec, target scene.ID) {
	if !o.Aiming() {
		return
	}
	o.pending.Point = at
	o.pending.Target = target
	o.sendPending()
	o.marker = at
	o.markerUntil = o.frame.Time + markerSeconds
}

// underPointer returns the point of the field and the entity at which the pointer is.
func (o *Issuer) underPointer() (motion.Vec, scene.ID) {
	pointer, _ := o.frame.Input.Pointer()
	return o.renderer.Camera().ToField(pointer), o.selection.EntityAt(pointer)
}

// AimAtPointer is Aim for a pointer that is over the field.
func (o *Issuer) AimAtPointer() { o.Aim(o.underPointer()) }

// Aim completes the pending order on a click, and cancels it on Back. With Shift, it stays to be aimed again.
func (o *Issuer) Aim(at motion.Vec, target scene.ID) {
	switch {
	case o.frame.Input.Triggered(input.Back):
		o.pending = scene.Request{}
	case o.frame.Input.Triggered(input.Click):
		again := o.pending
		o.complete(at, target)
		if o.shiftHeld() {
			o.pending = again
		}
	}
}

// IssuePressed begins each order whose action was pressed. A mouse button also aims it at the
// pointer, and counts only if mouseFree.
func (o *Issuer) IssuePressed(mouseFree bool) {
	for i, order := range o.definitions() {
		device, pressed := o.ActionPressed(order.Action)
		byMouse := device == input.Mouse
		if !pressed || byMouse && !mouseFree {
			continue
		}
		o.Begin(scene.Ref(i+1), "")
		if byMouse {
			o.complete(o.underPointer())
		}
	}
}

// IssueOnMinimap sends the selected units to a point, for each aimed order whose mouse button was pressed.
func (o *Issuer) IssueOnMinimap(at motion.Vec) {
	for i, order := range o.definitions() {
		if !order.Aimed || !order.Units {
			continue
		}
		if device, pressed := o.ActionPressed(order.Action); pressed && device == input.Mouse {
			o.Begin(scene.Ref(i+1), "")
			o.complete(at, 0)
		}
	}
}

// DrawMarker draws a shrinking ring where the last order was aimed.
func (o *Issuer) DrawMarker(c *canvas.Canvas) {
	remaining := (o.markerUntil - o.frame.Time) / markerSeconds
	if remaining > 0 {
		at := o.renderer.Camera().Transform().ToScreen(o.marker)
		c.Circle(at, 6+30*remaining, ui.Pixel, canvas.TintOf(ui.Amber).Faded(2*remaining))
	}
}

// DrawCursor names the order that is being aimed, beside the pointer.
func (o *Issuer) DrawCursor(c *canvas.Canvas) {
	at := slices.IndexFunc(o.definitions(), func(order scene.Order) bool { return order.ID == o.pending.Order })
	if !o.Aiming() || at < 0 {
		return
	}
	pointer, _ := o.frame.Input.Pointer()
	style := o.frame.Theme.Body.Colored(ui.Amber)
	title := style.Truncate(o.definitions()[at].Title, canvas.Width/3)
	c.Circle(pointer, 9*ui.Pixel, ui.Pixel, style.Tint)
	c.Text(title, pointer.X+12*ui.Pixel, pointer.Y-6*ui.Pixel, style)
}
