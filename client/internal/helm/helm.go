// Package helm is what a player does in a match without asking its server: moving the camera,
// selecting, using panels, and making up the orders that are then sent.
package helm

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	panSpeed  = 1500 // pixels of the screen in a second
	edgeReach = 4
	zoomStep  = 1.25
)

// Frame is the match and the devices at one frame.
type Frame struct {
	In       *input.State
	View     *scene.View
	Renderer *render.Renderer
	Actions  []scene.Action // as the player has bound them
	Seat     int
	Time     float64 // in seconds
	Step     float64
}

// Helm belongs to one match.
type Helm struct {
	Frame
	theme *ui.Theme
	// send is nil for someone who can only look.
	send func(scene.Request)

	selection selection
	panels    map[scene.ID]*panel
	shown     []*panel // from back to front
	aiming    scene.Request
	mark      mark
	pointer   motion.Vec // at the last frame
}

// mark shows where an order was aimed.
type mark struct {
	at    motion.Vec
	until float64
}

// New returns a helm that gives its orders to send, which may be nil.
func New(theme *ui.Theme, send func(scene.Request)) *Helm {
	return &Helm{theme: theme, send: send, panels: map[scene.ID]*panel{}}
}

// Follow takes in a frame. It must come before Update and Draw.
func (h *Helm) Follow(frame Frame) {
	h.Frame = frame
	h.dropLost()
	h.followPanels()
}

// HasKeys tells whether a panel has them, or an order is being aimed, so that the game has none.
func (h *Helm) HasKeys() bool { return h.modal() != nil || h.aiming.Order != "" }

// TakesEscape tells whether that would close or call off something.
func (h *Helm) TakesEscape() bool {
	return h.modal() != nil && h.modal().Action != 0 || h.aiming.Order != ""
}

// HasPointer tells whether a click would go to a panel.
func (h *Helm) HasPointer() bool { return h.pointedAt() != nil }

// Update does what the player asks.
func (h *Helm) Update() {
	pointer, _ := h.In.Pointer()
	defer func() { h.pointer = pointer }()
	modal, pointed, aimed := h.modal(), h.pointedAt(), h.aiming.Order != ""
	h.togglePanels(h.presses)
	if modal != nil {
		h.useKeys(modal)
	} else {
		h.moveCamera(pointed == nil)
	}
	switch {
	case pointed != nil && !h.selection.dragging:
		h.useMouse(pointed)
	case modal != nil || h.send == nil:
	case h.aiming.Order != "":
		h.aim(h.Renderer.Camera().FromScreen(pointer), h.entityAt(pointer, false))
	default:
		h.updateSelection()
	}
	if modal == nil && h.send != nil {
		h.pressOrders(pointed == nil, aimed)
	}
}

func (h *Helm) moveCamera(overField bool) {
	camera := h.View.Catalog.Camera
	pointer, _ := h.In.Pointer()
	if camera == nil {
		return
	}
	if overField {
		h.Renderer.Zoom(math.Pow(zoomStep, max(-3, min(h.In.Wheel(), 3))), pointer)
	}
	if !camera.Pan {
		return
	}
	if h.In.Down(input.Mouse, "Middle") {
		h.Renderer.Pan(h.pointer.Sub(pointer))
	}
	if h.send == nil { // the keys are the viewer's
		return
	}
	push := h.In.Controls(h.Actions, motion.Vec{}, false).Push()
	if inner := canvas.Screen().Grow(motion.Vec{X: -edgeReach, Y: -edgeReach}); h.In.Device() == input.Mouse && canvas.Screen().Holds(pointer) && !inner.Holds(pointer) {
		outwards := pointer.Sub(inner.Clamp(pointer))
		push = outwards.Scale(1 / outwards.Len())
	}
	h.Renderer.Pan(push.Scale(panSpeed * h.Step))
}

// pressOrders leaves the mouse alone if that has just aimed an order, or called it off.
func (h *Helm) pressOrders(overField, aimed bool) {
	pointer, _ := h.In.Pointer()
	for i, order := range h.View.Catalog.Orders {
		action := scene.List[scene.Action](h.Actions).At(scene.Ref(order.Action))
		if action == nil {
			continue
		}
		device, pressed := h.In.ActionPressed(action)
		if !pressed || device == input.Mouse && (!overField || aimed) {
			continue
		}
		h.begin(scene.Ref(i+1), "")
		if device == input.Mouse {
			h.give(h.Renderer.Camera().FromScreen(pointer), h.entityAt(pointer, false))
		}
	}
}

// begin gives an order, or waits for it to be aimed.
func (h *Helm) begin(ref scene.Ref, value string) {
	order := h.View.Catalog.Orders.At(ref)
	if order == nil || h.send == nil || order.Units && len(h.selection.ids) == 0 {
		return
	}
	h.aiming = (scene.Request{Order: order.ID, Value: value})
	if order.Units {
		h.aiming.Units = slices.Clone(h.selection.ids)
	}
	if !order.Aimed {
		h.aiming.Queued = h.In.Down(input.Keyboard, "Shift")
		h.send(h.aiming)
		h.aiming = scene.Request{}
	}
}

func (h *Helm) aim(at motion.Vec, target scene.ID) {
	if h.In.Triggered(input.Back) {
		h.aiming = scene.Request{}
	} else if again := h.aiming; h.In.Triggered(input.Click) {
		h.give(at, target)
		if h.In.Down(input.Keyboard, "Shift") {
			h.aiming = again
		}
	}
}

const markSeconds = 0.4

// give sends the order that is being aimed, if there is one.
func (h *Helm) give(at motion.Vec, target scene.ID) {
	if request := h.aiming; request.Order != "" {
		request.Point, request.Target, request.Queued = at, target, h.In.Down(input.Keyboard, "Shift")
		h.send(request)
		h.aiming, h.mark = scene.Request{}, mark{at, h.Time + markSeconds}
	}
}

// Draw draws the selection and the panels, over the match.
func (h *Helm) Draw(c *canvas.Canvas) {
	c.BeginPass()
	h.drawSelection(c)
	if left := (h.mark.until - h.Time) / markSeconds; left > 0 {
		c.Circle(h.Renderer.Camera().ToScreen(h.mark.at), 6+30*left, ui.Pixel, canvas.TintOf(ui.Amber).Faded(2*left))
	}
	for _, p := range h.shown {
		h.drawPanel(c, p)
	}
	h.drawNote(c)
	if at := slices.IndexFunc(h.View.Catalog.Orders, func(o scene.Order) bool { return o.ID == h.aiming.Order }); at >= 0 && h.aiming.Order != "" {
		pointer, _ := h.In.Pointer()
		c.Circle(pointer, 9*ui.Pixel, ui.Pixel, canvas.TintOf(ui.Amber))
		c.Text(h.theme.Body.Truncate(h.View.Catalog.Orders[at].Title, canvas.Width/3), pointer.X+12*ui.Pixel, pointer.Y-6*ui.Pixel, h.theme.Body.Colored(ui.Amber))
	}
}
