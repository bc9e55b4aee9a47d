// Package screentest works screens as a player would, without a window.
package screentest

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

// FrameTime is the time from one of a Driver's frames to the next.
const FrameTime = 50 * time.Millisecond

// Driver presses buttons and moves the mouse, a frame at a time.
type Driver struct {
	T       *testing.T
	Context *screen.Context
	// RunFrame runs one frame of whatever is tested.
	RunFrame func(now time.Time, devices input.Snapshot)
	Pointer  motion.Vec
	Devices  input.Snapshot // of the frame that is running
}

// New returns a driver with a context of its own. In each frame it calls update, and then runs the current screen.
func New(t *testing.T, mixer *audio.Mixer, update func()) *Driver {
	t.Helper()
	theme, err := ui.LoadTheme(&canvas.Atlas{}, mixer)
	if err != nil {
		t.Fatal(err)
	}
	ctx := screen.NewContext(screen.Config{
		Theme:      theme,
		Mixer:      mixer,
		Log:        t.Output(),
		Background: func(*canvas.Canvas) {},
	})
	var c canvas.Canvas
	return &Driver{T: t, Context: ctx, RunFrame: func(now time.Time, devices input.Snapshot) {
		ctx.BeginFrame(now, devices)
		update()
		ctx.Screens.Current().Update()
		c.Clear()
		ctx.Screens.Current().Draw(&c)
	}}
}

// Run runs a frame, or like the window, none after the last: work in the background can end a run in any frame.
func (d *Driver) Run(devices input.Snapshot) {
	if !d.Context.Window.Quit {
		devices.Pointer = d.Pointer
		d.Devices = devices
		d.RunFrame(d.Context.Now.Add(FrameTime), devices)
	}
}

// Wait runs frames in which nothing is held.
func (d *Driver) Wait(seconds float64) {
	for range int(seconds / FrameTime.Seconds()) {
		d.Run(input.Snapshot{})
	}
}

// Until runs frames until work in the background has made a condition hold. It hands over blank captures.
func (d *Driver) Until(holds func() bool) {
	d.T.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		d.Run(input.Snapshot{})
		if capture := d.Context.Window.Capture; capture != nil {
			capture.Take(image.NewRGBA(image.Rectangle{Max: capture.Size}))
		}
		if holds() {
			return
		}
	}
	d.T.Fatalf("gave up at a %T", d.Context.Screens.Current())
}

// Hold runs one frame with a button down.
func (d *Driver) Hold(device input.Device, name string) {
	d.Run(input.Snapshot{Down: []input.Button{{Device: device, Name: name}}})
}

// Tap presses and releases each of some buttons in turn.
func (d *Driver) Tap(device input.Device, names string) {
	for name := range strings.FieldsSeq(names) {
		d.Hold(device, name)
		d.Run(input.Snapshot{})
	}
}

// Submit types a text, and presses Enter.
func (d *Driver) Submit(text string) {
	d.Run(input.Snapshot{Typed: []rune(text)})
	d.Tap(input.Keyboard, "Enter")
}

// Click moves to each of some items in turn, and clicks it.
func (d *Driver) Click(menu *ui.Menu, labels ...string) {
	for _, label := range labels {
		for _, item := range menu.Items {
			if item.Label == label {
				d.Pointer = item.Area.Min.Add(motion.Vec{X: 9, Y: 9})
			}
		}
		d.Tap(input.Mouse, "Left")
	}
}

// Choose moves down a list to a row, and presses keys there. It returns the row that then has the focus,
// or the zero Row if the list has gone.
func (d *Driver) Choose(label, keys string) ui.Row {
	d.T.Helper()
	list := Shown[*screen.List](d)
	for range list.Rows() {
		if strings.Contains(list.Rows()[list.Widget.Focus].Label, label) {
			d.Tap(input.Keyboard, keys)
			if d.Context.Screens.Current() != list {
				return ui.Row{}
			}
			return list.Rows()[list.Widget.Focus]
		}
		d.Tap(input.Keyboard, "Down")
	}
	d.T.Fatalf("%s has no row %q", list.Heading, label)
	return ui.Row{}
}

// Shown returns the current screen, and fails the test if it is of another type.
func Shown[S screen.Screen](d *Driver) S {
	d.T.Helper()
	s, is := d.Context.Screens.Current().(S)
	if !is {
		d.T.Fatalf("the screen is a %T, want a %T", d.Context.Screens.Current(), s)
	}
	return s
}

// CountQuads returns how many quads a function draws.
func CountQuads(draw func(*canvas.Canvas)) int {
	var c canvas.Canvas
	c.Clear()
	draw(&c)
	return len(c.Quads)
}
