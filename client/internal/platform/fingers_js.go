package platform

import (
	"image"
	"slices"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/motion"
)

// fingers reads a page's touches itself, because Ebitengine would lose a tap that is shorter than a frame.
type fingers struct {
	box      *textBox
	touches  []*touchPoint
	serial   int
	areInUse bool // and not a mouse
}

// touchPoint is in the page's pixels.
type touchPoint struct {
	identifier, serial  int // a browser uses its identifiers again
	start, at           motion.Vec
	framesSeen          int
	hasEnded, isSettled bool // it has lifted; a frame has had its last place
}

// IsTouchScreen tells whether fingers are the device's main way to point.
func IsTouchScreen() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

func newFingers(keys *keyboard) *fingers {
	f := &fingers{box: keys.box}
	f.areInUse = IsTouchScreen()
	listen(js.Global(), "touchstart", f.start)
	listen(js.Global(), "touchmove", func(event js.Value) { f.each(event, func(*touchPoint) {}) })
	listen(js.Global(), "touchend", func(event js.Value) { f.each(event, f.end) })
	listen(js.Global(), "touchcancel", func(event js.Value) { f.each(event, f.end) })
	listen(js.Global(), "mousemove", func(js.Value) { f.areInUse = false })
	return f
}

func placeOf(touch js.Value) motion.Vec {
	return motion.Vec{X: touch.Get("clientX").Float(), Y: touch.Get("clientY").Float()}
}

// start keeps the browser from scrolling, zooming and clicking, and Ebitengine from taking the text box's focus.
func (f *fingers) start(event js.Value) {
	if event.Get("target").Call("closest", "#loading").Truthy() {
		return
	}
	event.Call("preventDefault")
	event.Call("stopPropagation")
	js.Global().Call("focus") // within another site's frame
	f.areInUse = true
	f.box.finishComposing()
	changed := event.Get("changedTouches")
	for i := range changed.Length() {
		touch := changed.Index(i)
		f.serial++
		at := placeOf(touch)
		identifier := touch.Get("identifier").Int()
		f.touches = append(f.touches, &touchPoint{identifier: identifier, serial: f.serial, start: at, at: at})
	}
}

func (f *fingers) each(event js.Value, then func(*touchPoint)) {
	changed := event.Get("changedTouches")
	for i := range changed.Length() {
		for _, t := range f.touches {
			if !t.hasEnded && t.identifier == changed.Index(i).Get("identifier").Int() {
				t.isSettled = t.isSettled && t.at == placeOf(changed.Index(i))
				t.at = placeOf(changed.Index(i))
				then(t)
			}
		}
	}
}

func (f *fingers) end(t *touchPoint) {
	t.hasEnded = true
	f.box.summonKeyboard(t.at.Y)
}

// read gives each touch a frame at its start, and one at its end.
func (f *fingers) read(now *input.Snapshot, viewport image.Rectangle) {
	now.ByTouch = f.areInUse && f.box.focused()
	if f.areInUse { // as the page turns, a mouse that lies still is at another place of the canvas
		now.Pointer = motion.Vec{}
	}
	f.touches = slices.DeleteFunc(f.touches, func(t *touchPoint) bool { return t.hasEnded && t.isSettled })
	if len(f.touches) == 0 {
		return
	}
	bounds := document.Call("querySelector", "canvas").Call("getBoundingClientRect")
	corner := motion.Vec{X: bounds.Get("left").Float(), Y: bounds.Get("top").Float()}
	origin := motion.Vec{X: float64(viewport.Min.X), Y: float64(viewport.Min.Y)}
	for _, t := range f.touches {
		at := t.at
		if t.framesSeen == 0 {
			at = t.start
		}
		t.framesSeen++
		t.isSettled = at == t.at
		at = at.Sub(corner).Scale(ebiten.Monitor().DeviceScaleFactor()).Sub(origin)
		now.Fingers = append(now.Fingers, input.Finger{ID: t.serial, At: at.Scale(canvas.Width / float64(viewport.Dx()))})
	}
}
