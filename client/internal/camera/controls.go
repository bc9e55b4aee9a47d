package camera

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	scrollSpeed = 1500 // pixels of the screen in a second
	// edgeWidth is how near to the screen's edge the pointer scrolls the camera, in pixels.
	edgeWidth = 4
	zoomStep  = 1.25 // for each notch of the wheel
)

// NotchesFor returns the turn of the wheel that zooms by a factor.
func NotchesFor(factor float64) float64 { return math.Log(factor) / math.Log(zoomStep) }

// ZoomByWheel zooms about the pointer.
func (c *Camera) ZoomByWheel(in *input.State) {
	pointer, _ := in.Pointer()
	c.Zoom(math.Pow(zoomStep, in.LimitedWheel()), pointer)
}

// PanByDrag makes the field follow the pointer from its last position, while the middle button is held.
func (c *Camera) PanByDrag(in *input.State, lastPointer motion.Vec) {
	if c.CanPan() && in.Down(input.Mouse, "Middle") {
		pointer, _ := in.Pointer()
		c.Pan(lastPointer.Sub(pointer))
	}
}

// Scroll pans for some seconds towards the edge that the pointer touches, or else by the game's steering actions.
func (c *Camera) Scroll(in *input.State, actions []scene.Action, seconds float64) {
	if !c.CanPan() {
		return
	}
	direction := in.Controls(actions, motion.Vec{}, false).Push()
	pointer, _ := in.Pointer()
	inner := canvas.Screen().Grow(motion.Vec{X: -edgeWidth, Y: -edgeWidth})
	atEdge := canvas.Screen().Contains(pointer) && !inner.Contains(pointer)
	if atEdge && in.Device() == input.Mouse {
		outwards := pointer.Sub(inner.Clamp(pointer))
		direction = outwards.Scale(1 / outwards.Len())
	}
	c.Pan(direction.Scale(scrollSpeed * seconds))
}
